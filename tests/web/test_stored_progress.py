"""Long progress in the browser: a question sees a small part of it, and nothing is lost."""

import json
from datetime import datetime
from random import Random
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

import pytest

from tenbou.learn.progress.document import read_document, read_with_summary, write_document
from tenbou.learn.progress.recent import cut_down
from tenbou.learn.progress.reviews import MAX_REVIEWS, Progress, Review
from tenbou.learn.progress.schedule import standings
from tenbou.learn.progress.skills import SKILLS
from tenbou.web.links import link
from tenbou.web.zone import BrowserZone

NOW = 1_767_225_600_000
CELL = urlencode({"skill": "table_30", "han": 3, "fu": 30, "rules": "tenhou"})


def history(count, seed=0):
    """Skills come and go, so that some were passed long ago and some never."""
    random, at, reviews = Random(seed), NOW - count * 3_000_000, []
    for n in range(count):
        if n % 60 == 0:
            skill, rate = random.choice(list(SKILLS)), random.choice([0.1, 0.2, 0.95])
        at += random.choice([10_000] * 30 + [50_000_000])
        usual = [("paid:points",), ("paid:pair",), ("paid:all",), (), ("total",), ("timed",)]
        tags = frozenset(random.choice(usual * 100 + [("placement", "places")]))
        took = random.randrange(60_000)
        reviews.append(Review(f"r{seed}-{n}", at, skill, took, random.random() < rate, tags=tags))
    return reviews


class Browser:
    def __init__(self, ask, reviews=()):
        self.ask, self.time = ask, NOW
        self.documents = {"progress": write_document(Progress(reviews))} if reviews else {}

    def __call__(self, url="practice.html", **more):
        self.time += 1000
        sent = {name: text for name, text in self.documents.items() if "kind=" not in url or name == "progress"}
        answer = self.ask(url, documents=sent, time=self.time, **more)
        assert all(name in sent or name not in self.documents for name in answer.store)
        self.documents = {name: text for name, text in (self.documents | answer.store).items() if text is not None}
        return answer

    def answer(self, name):
        self(link("practice.html", kind="table_30", since=NOW, q=CELL, id=name), form={"answer": "3900"})

    def export(self):
        return self(form={"action": "export"}).download["text"]

    def restore(self, text):
        return self(uploads={"file": ("backup.json", text.encode())})

    @property
    def part(self):
        return max(self.documents)


@pytest.fixture
def browser(ask):
    browser = Browser(ask, history(1500))
    browser.answer("first")
    return browser


@pytest.mark.parametrize("seed", range(4))
def test_progress_that_is_cut_down_again_and_again_stands_as_the_whole_does(seed):
    reviews, head, zone = history(3000, seed), Progress(), ZoneInfo("America/New_York")
    for end in range(250, 3001, 250):
        head, _ = cut_down(Progress([*head.reviews, *reviews[end - 250 : end]], head.earlier, zone))
        head = read_with_summary(write_document(head))
        assert standings(Progress(head.reviews, head.earlier, zone)) == standings(
            Progress(reviews[:end], zone=zone)
        )
    assert len(head.reviews) < 1000


def test_released_progress_is_put_away_at_the_first_answer_and_exported_whole(browser):
    more = [Review(f"new{n}", NOW + n, "fu", 1, True) for n in range(259)]
    browser.documents["progress"] = write_document(read_with_summary(browser.documents["progress"]).merged(more))
    browser.answer("second")
    assert len(browser.documents) > 2
    assert len(browser.documents["progress"]) < 70_000
    exported = read_document(browser.export()).reviews
    assert (exported[:1500], len(exported)) == (tuple(history(1500)), 1761)
    assert "earlier" not in json.loads(browser.export())


def test_a_backup_has_one_document_and_adds_only_what_is_new(browser, ask):
    backup = browser("backup.html", form={}).download["text"]
    assert json.loads(backup)["documents"] == {"progress": browser.export()}
    assert not browser.restore(backup).store
    other = Browser(ask, history(900, seed=1))
    other.restore(backup)
    assert len(read_document(other.export()).reviews) == 2401


def test_a_damaged_part_is_told_kept_and_discarded_alone(browser, ask):
    part, sound = browser.part, len(read_document(browser.documents["progress"]).reviews)
    browser.documents[part] = damaged = browser.documents[part][:-9]
    assert "earlier answers are damaged" in browser().html
    assert "answers are not saved" not in browser().html
    browser.answer("second")
    browser.restore(write_document(Progress(history(5, seed=1))))
    assert browser.export() == damaged
    other = Browser(ask)
    other.restore(browser("backup.html", form={}).download["text"])
    assert other.documents[part] == damaged
    for each in (browser, other):
        each(form={"action": "discard"})
        assert len(read_document(each.export()).reviews) == sound + 6


def test_a_missing_part_is_told_and_a_backup_brings_it_back(browser):
    whole = browser.export()
    del browser.documents[browser.part]
    assert "answers are missing" in browser().html
    browser.restore(whole)
    assert "answers are missing" not in browser().html
    assert browser.export() == whole


@pytest.mark.parametrize(
    "earlier", [[], {"fu": 1}, {"fu": [1, 1, [[1, 0, 0, 0]]]}, {"fu": [1, 1, [["", 1, 1, 1]]]}]
)
def test_a_damaged_summary_is_told_and_mended_without_loss(browser, earlier):
    whole = browser.export()
    browser.documents["progress"] = damaged = json.dumps(
        json.loads(browser.documents["progress"]) | {"earlier": earlier}
    )
    browser.answer("second")
    assert "is damaged" in browser().html
    assert browser.documents["progress"] == damaged
    browser(form={"action": "discard"})
    assert browser.export() == whole


def test_the_overview_lets_the_oldest_reviews_go(ask):
    browser = Browser(ask, history(MAX_REVIEWS))
    browser.answer("first")
    head = read_with_summary(browser.documents["progress"])
    more = [Review(f"new{n}", NOW + n, "fu", 1, True) for n in range(150)]
    browser.documents["progress"] = write_document(head.merged(more))
    browser()
    assert sum(len(json.loads(text)["reviews"]) for text in browser.documents.values()) == MAX_REVIEWS


def test_the_browsers_offsets_give_the_local_time_of_each_season():
    change = 1_772_953_200_000  # 8 March 2026, 07:00 UTC
    zone = BrowserZone(-240, [(NOW, -300), (change, -240)])
    for at in (NOW - 1000, change - 1000, change):
        assert str(datetime.fromtimestamp(at / 1000, zone)) == str(
            datetime.fromtimestamp(at / 1000, ZoneInfo("America/New_York"))
        )
