"""A review's tags, and refining a review, in the document and in the store."""

import json
import sqlite3
from contextlib import closing

import pytest

from tenbou.learn.progress.document import read_document, write_document
from tenbou.learn.progress.reviews import Progress, ProgressError, Review
from tenbou.storage.progress import ProgressStore

PLAIN = Review("a", 1000, "limits", 2000, True)
TAGGED = Review("b", 2000, "payment", 9000, False, tags=frozenset({"timed", "said:wait_fu_missed"}))


def test_tags_stand_beside_rows_of_seven_values():
    text = write_document(Progress([PLAIN, TAGGED]))
    document = json.loads(text)
    assert (document["version"], [len(row) for row in document["reviews"]]) == (1, [7, 7])
    assert read_document(text).reviews == (PLAIN, TAGGED)


@pytest.mark.parametrize("tags", [[], {"total": "b"}, {"total": [1]}, {"<b>": ["b"]}])
def test_damaged_tags_are_refused(tags):
    with pytest.raises(ProgressError, match="tags"):
        read_document(json.dumps(json.loads(write_document(Progress([TAGGED]))) | {"tags": tags}))


def test_a_refined_review_reaches_another_drill(tmp_path):
    one, other = ProgressStore(tmp_path), ProgressStore(tmp_path)
    one.add([PLAIN, TAGGED])
    other.load()
    refined = TAGGED._replace(fits=frozenset({"wait_fu_missed"}), tags=frozenset({"known"}))
    one.replace(refined)
    assert one.add([TAGGED]) == 0
    assert one.load().reviews == other.load().reviews == (PLAIN, refined)


def test_a_store_without_tags_is_read_as_it_is_and_takes_them(tmp_path):
    ProgressStore(tmp_path).add([PLAIN])
    store = ProgressStore(tmp_path)
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("ALTER TABLE reviews DROP COLUMN tags")
    before = store.path.read_bytes()
    assert (store.load().reviews, store.path.read_bytes()) == ((PLAIN,), before)
    store.add([TAGGED])
    assert ProgressStore(tmp_path).load().reviews == (PLAIN, TAGGED)
