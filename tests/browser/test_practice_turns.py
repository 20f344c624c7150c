"""Steps, a probe and the clock, by thumb."""

import json
from urllib.parse import urlencode

import pytest

from tenbou.web.links import link
from tests.browser.test_practice_page import OUT_OF_REACH, QUESTION, marks, press

# Haku and a dora by tsumo: 20 + 2 + 4 + 4 + 2 = 32, so 2 han 40 fu, 700/1,300.
HAKU = {"skill": "steps", "hand": "222m456p5789s (555z)", "win": "5s", "tsumo": 1, "dora_indicators": "3p"}
STEPS = link("practice.html", kind="steps", since=1, q=urlencode(HAKU | {"rules": "tenhou"}), id="one")


def answer(app, *keys):
    press(app, *keys)
    app.page.dblclick("#submit", delay=60)
    app.idle()


def out_of_reach(app):
    app.page.wait_for_selector("#actions:not(.settling)")
    return app.page.locator("#question i, #steps, #reply :is(label, button, a, #answer)").evaluate_all(OUT_OF_REACH)


@pytest.mark.parametrize(("locale", "carried"), [("en", "40 fu"), ("ja", "40符")])
def test_a_hand_is_worked_in_steps_with_a_slip_on_the_way(new_app, locale, carried):
    app = new_app(locale=locale, viewport={"width": 375, "height": 553}).open("practice.html").open(STEPS)
    page = app.page
    answer(app, "2")
    assert (page.locator("#steps .right").count(), page.input_value("#answer"), out_of_reach(app)) == (1, "", [])

    answer(app, "3", "0")
    app.reload()
    assert (marks(app), out_of_reach(app), app.faults()) == ([0], [], [])
    assert carried not in page.inner_text("main")
    app.tap("#pass")
    assert page.inner_text("#verdict .figure") == carried
    app.tap("#diagnosis > a")
    page.go_back()
    app.tap("#next")
    assert carried in page.inner_text("#steps .wrong")
    assert (out_of_reach(app), app.faults()) == ([], [])

    answer(app, "7", "00", "/", "1", "3", "00")
    assert (page.inner_text("#verdict .figure"), marks(app)) == ("700/1,300", [0])
    page.go_back()
    page.wait_for_selector("#start")


def test_a_probe_lights_the_tiles_that_it_asks_about(app):
    page = app.open(STEPS).page
    answer(app, "2")
    answer(app, "3", "0")
    assert "sets" in page.inner_text("#reply label")
    lit = page.locator("#question .hand i").evaluate_all(
        "all => all.filter(i => getComputedStyle(i).opacity == 1).map(i => i.innerHTML.match(/#(..)/)[1])"
    )
    assert lit == ["2m"] * 3 + ["5z"] * 3


def test_a_reply_on_the_pad_names_the_slip_and_a_reload_says_the_same(app):
    page = app.open("practice.html").open(QUESTION).page
    answer(app, "1", "0", "00")
    assert "1,300" not in page.inner_text("main")
    page.go_back()
    page.go_forward()
    app.idle()
    answer(app, "3", "0")  # the fu before rounding, of one who forgets the wait
    said = page.inner_text("main")
    assert "You left out the 2 fu" in said
    app.reload()
    assert (page.inner_text("main"), marks(app)) == (said, [0])


def test_neither_a_reload_nor_a_change_to_steps_resets_the_clock(app):
    app.page.clock.install()
    app.open(QUESTION).page.clock.fast_forward(40_000)
    app.reload()
    app.page.clock.fast_forward(40_000)
    app.tap("#in-steps")
    app.page.fill("#answer", "1 han 40 fu 1300")
    app.tap("#submit")
    assert json.loads(app.stored("progress"))["reviews"][0][3] >= 80_000


def test_a_timed_round_shows_its_clock_and_ends_with_its_result(app):
    page = app.open("practice.html?kind=timed").page
    app.tap("#next")
    page.wait_for_function("() => document.querySelector('#clock').textContent != '0:00'")
    assert app.faults() == []
    for _ in range(10):
        app.tap("#pass")
        app.tap("#next")
    assert page.inner_text("h1").startswith("0 of 10 in")
    assert app.faults() == []


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_tile_keys_choose_several_waits_whichever_way_the_phone_is_held(new_app, locale):
    nobetan = urlencode({"skill": "waits", "hand": "111999p2345s222z", "rules": "tenhou"})
    app = new_app(locale=locale).open(link("practice.html", kind="waits", q=nobetan, id="one"))
    keys = app.page.locator("#pad button")
    for number, (width, height) in [(22, (375, 667)), (0, (667, 375)), (19, (844, 340)), (0, (375, 553))]:
        app.page.set_viewport_size({"width": width, "height": height})
        assert out_of_reach(app) == []
        assert keys.evaluate_all("all => all.every(key => key.scrollWidth <= key.clientWidth + 1)")
        keys.nth(number).tap()  # 5s, 1m, 2s, and 1m again to take it back
    assert app.page.locator("#pad [aria-pressed=true]").count() == 2
    answer(app)
    assert marks(app) == [1]


@pytest.mark.parametrize("kind", ["furiten", "comeback"])
def test_a_choice_key_replaces_the_one_before(app, kind):
    page = app.open(f"practice.html?kind={kind}").page
    first, last = page.locator("#pad button").first, page.locator("#pad button").last
    first.tap()
    last.tap()
    assert [key.get_attribute("aria-pressed") for key in (first, last)] == ["false", "true"]
    assert (page.input_value("#answer"), app.faults()) == (last.get_attribute("data-choice"), [])
    answer(app)
    assert len(marks(app)) == 1
