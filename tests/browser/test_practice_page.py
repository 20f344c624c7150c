"""A learner at a drill, by thumb and by keyboard."""

import json
from urllib.parse import urlencode

import pytest

from tenbou.web.links import link

# Riichi on a closed wait by ron: 20 + 10 + 2 = 32, so 1 han 40 fu, 1,300.
KANCHAN = {"skill": "payment", "hand": "123m456p789s24s99p", "win": "3s", "riichi": 1, "seat": "south"}
QUESTION = link("practice.html", kind="table", since=1, q=urlencode(KANCHAN | {"rules": "tenhou"}), id="one")


def press(app, *keys):
    for key in keys:
        app.page.locator("#pad").get_by_role("button", name=key, exact=True).tap()


def marks(app):
    return [row[4] for row in json.loads(app.stored("progress"))["reviews"]]


def test_a_wrong_answer_is_diagnosed_and_counted_once(app):
    page = app.open(QUESTION).page
    assert page.evaluate("document.documentElement.scrollHeight") <= 740
    assert app.faults() == []
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    press(app, "no yaku", "2", "00", "all", "Delete", "/", "4")
    assert (page.input_value("#answer"), requests) == ("200/4", [])
    app.tap("#submit")
    assert "not counted" in page.inner_text("#refusal")
    assert app.stored("progress") is None

    press(app, "1", "0", "00")
    page.dblclick("#submit", delay=60)
    app.idle()
    assert marks(app) == [0]
    app.tap("#pass")
    assert page.inner_text("#verdict .figure") == "1,300"
    yours, right = page.locator("#diagnosis > .ways dd").all_inner_texts()
    assert ("30 fu" in yours, "40 fu" in right) == (True, True)
    assert not page.locator("#other-slips h3").first.is_visible()
    assert app.faults() == []

    app.reload()
    app.tap("#diagnosis > a")
    assert page.inner_text("h1") == "Counting fu"
    page.go_back()
    page.wait_for_selector("#diagnosis")
    assert marks(app) == [0]
    assert json.loads(app.stored("progress"))["reviews"][0][3] > 0


def test_a_keyboard_goes_from_question_to_question_and_on_to_the_charts(new_app):
    app = new_app(locale="ja", color_scheme="dark").open(QUESTION)
    for typed in ["1300", *"?" * 9]:
        app.page.click("#question")
        app.page.keyboard.type(typed)
        for screen in ("#verdict", "#reply"):
            app.page.keyboard.press("Enter")
            app.page.wait_for_selector(screen)
    assert marks(app) == [1] + [0] * 9
    assert app.page.inner_text("#tally") == "1 / 10"
    app.tap(".drill-top a")
    app.tap("text=成績")
    assert app.page.get_by_role("img", name="正答率：最初は20%、現在は0%。").is_visible()
    assert app.faults() == []


FOUR_KANS = {
    "skill": "payment",
    "hand": "77z [1111z] [9999m] [4444z] [2222p]",
    "win": "7z",
    "seat": "east",
    "honba": 2,
    "riichi_sticks": 2,
    "dora_indicators": "12345s",
    "ura_indicators": "56789p",
    "rules": "tenhou",
} | dict.fromkeys(["riichi", "tsumo", "haitei"], 1)
# What a tap at the middle of each would miss, and what reaches past the screen.
OUT_OF_REACH = """parts => parts.filter(part => {
  const box = part.getBoundingClientRect();
  const isOnTop = part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  return !isOnTop || box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
}).map(part => part.outerHTML)"""


@pytest.mark.server_only
@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_longest_question_and_the_whole_pad_are_in_sight_on_small_phones(new_app, locale):
    app = new_app(locale=locale).open(link("practice.html", kind="payment", q=urlencode(FOUR_KANS), id="one"))
    parts = app.page.locator("#question, #question i, #reply :is(label, button, #answer)")
    for width, height in [(375, 553), (844, 390), (844, 340), (667, 331), (390, 664), (360, 740)]:
        app.page.set_viewport_size({"width": width, "height": height})
        assert parts.evaluate_all(OUT_OF_REACH) == [], (width, height)
        keys = [key.bounding_box() for key in app.page.locator("#reply button").all()]
        assert min(min(key["width"], key["height"]) for key in keys) >= 44
    assert app.faults() == []
