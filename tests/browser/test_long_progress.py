"""Long progress in a real browser's storage, and its calendar."""

import json
import time

import pytest

from tenbou.learn.progress.document import write_document
from tenbou.learn.progress.reviews import Progress, Review

pytestmark = pytest.mark.server_only

STORED = (
    "Object.keys(localStorage).filter((key) => key.startsWith('tenbou:progress')).map((key) => localStorage[key])"
)


def test_two_tabs_answer_while_old_progress_is_put_away(app):
    start = round(time.time() * 1000) - 10_000_000
    old = Progress(Review(f"old{n}", start + n, "limits", 2000, True) for n in range(1000))
    app.open("lessons.html").store("progress", write_document(old))
    tabs = [app.open("practice.html?kind=limits"), app.another_tab().open("practice.html?kind=limits")]
    tabs[0].tap("[name=pass]")
    with tabs[1].page.expect_request(lambda request: "form" in (request.post_data_json or {})) as sent:
        tabs[1].tap("[name=pass]")
    assert list(sent.value.post_data_json["documents"]) == ["progress"]
    counts = [len(json.loads(text)["reviews"]) for text in app.page.evaluate(STORED)]
    assert (len(counts), sum(counts)) == (2, 1002)
    assert "1,002" in app.open("practice.html?view=progress").page.inner_text("main")


def test_the_browser_says_when_its_clocks_change(new_app):
    page = new_app(timezone_id="America/New_York").open("lessons.html").page
    offsets = page.evaluate("import('./static/zone.js').then((zone) => zone.offsets(Date.UTC(2026, 0, 1)))")
    assert [1_772_953_200_000, -240] in offsets  # 8 March 2026, 07:00 UTC
