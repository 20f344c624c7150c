"""The Practice page as a tutor: steps, probes, a stage's opening, the placement test and the timed round."""

import re
from urllib.parse import parse_qsl

import pytest

from tenbou.learn.drill.chances import wrong_answers
from tenbou.learn.drill.marking import expected
from tenbou.learn.drill.token import read_token
from tenbou.learn.progress.document import read_document
from tenbou.learn.progress.reviews import Review
from tenbou.learn.slips.kinds import SLIPS
from tenbou.messages import say
from tests.web.test_practice import CELL, KANCHAN, NOW, asking, history, href, stored, words

STEPS = KANCHAN | {"skill": "steps"}


class Tab:
    """An address and the browser's storage, as the shell carries them from page to page."""

    def __init__(self, ask, address, documents=None, lang="en"):
        self.ask, self.documents, self.lang, self.time = ask, dict(documents or {}), lang, NOW
        self.go(address)

    def go(self, address, form=None):
        self.time += 1000
        self.page = self.ask(address, form=form, documents=self.documents, time=self.time, lang=self.lang)
        self.address = self.page.url or address
        self.documents |= self.page.store
        return self

    def say(self, *answers, took=2000):
        for answer in answers:
            self.go(self.address, {"answer": answer, "took": str(took)})
        return self

    def follow(self, name="next"):
        return self.go(href(self.page, f'id="{name}"'))

    def reloads_alike(self):
        before = self.page.html
        return self.go(self.address).page.html == before and not self.page.store

    @property
    def text(self):
        return words(self.page)

    @property
    def question(self):
        return read_token(dict(parse_qsl(self.address.partition("?")[2]))["q"])

    @property
    def reviews(self):
        return read_document(self.documents["progress"]).reviews if "progress" in self.documents else ()


def test_a_wrong_step_is_explained_and_the_right_figure_carried_on(ask):
    tab = Tab(ask, asking(STEPS)).say("1")
    assert re.search("Right 1 han Fu Payment .* Riichi 1 How many fu", tab.text)
    assert (tab.reviews, tab.reloads_alike()) == ((), True)
    tab.say("30")
    assert "40" not in tab.text
    assert [review.correct for review in tab.reviews] == [False]
    tab.say("?")
    assert "Go on with 40 fu" in tab.text
    assert "1,300" not in tab.text
    assert "?hand=" not in tab.page.html
    assert tab.reloads_alike()
    tab.follow().say("1300", took=9000)
    assert "2 of 3 steps right 1,300" in tab.text
    (review,) = tab.reviews
    assert (review.skill, review.correct, review.took) == ("steps", False, 9000)
    assert "wait_fu_missed" in review.fits
    assert tab.reloads_alike()


def test_any_whole_hand_may_be_worked_in_steps_but_no_cell(ask):
    tab = Tab(ask, asking(KANCHAN), lang="ja").follow("in-steps").say("１翻", "40符", "1,300点")
    assert 'class="verdict right"' in tab.page.html
    assert [(review.skill, review.correct) for review in tab.reviews] == [("payment", True)]
    assert "in-steps" not in Tab(ask, asking(CELL)).page.html


def test_the_steps_shown_give_nothing_away(ask):
    no_yaku, haneman = STEPS | {"riichi": 0}, STEPS | {"dora_count": 5}
    for keys in (STEPS, no_yaku, haneman):
        assert "Yaku and han Fu Payment Seat" in Tab(ask, asking(keys)).text
    assert 'class="verdict right"' in Tab(ask, asking(no_yaku)).say("no yaku").page.html
    assert re.search("Fu: no need .* What is paid", Tab(ask, asking(haneman)).say("6").text)


def test_a_wrong_step_cannot_be_taken_back(ask):
    tab = Tab(ask, asking(STEPS)).say("7")
    first = tab.reviews
    assert "answered this one already" in tab.go(asking(STEPS)).text
    assert tab.say("1 han 40 fu 1300").reviews == first


def test_a_probe_comes_before_the_answer_and_its_reply_refines_the_one_review(ask):
    tab = Tab(ask, asking(KANCHAN)).say("1000", took=7000)
    assert "Not 1,000." in tab.text
    assert not re.search("1,300|40 fu|missed", tab.text)
    (first,) = tab.reviews
    assert {"wait_fu_missed", "fu_not_rounded_up"} <= first.fits
    assert tab.reloads_alike()
    assert "not counted" in tab.say("lots").text
    # One who forgets the wait: 20 + 10 + 0.
    while "To find out why" in tab.text:
        tab.say("0" if "this wait" in tab.text else "10" if "winning by" in tab.text else "30", took=50_000)
    assert "Your slip Wait fu missed You left out" in tab.text
    (review,) = tab.reviews
    assert (review[:5], review.fits) == (first[:5], {"wait_fu_missed"})
    assert not any(tag.startswith("open") for tag in review.tags)
    assert tab.reloads_alike()


@pytest.mark.parametrize("again", ["1000", "1300", "2000", "?"])
def test_the_first_answer_stands_while_its_probe_is_open(ask, again):
    tab = Tab(ask, asking(KANCHAN)).say("1000")
    first, probe = tab.reviews, tab.address
    tab.go(asking(KANCHAN), {"answer": again})
    assert tab.reviews == first
    assert ("To find out why" if again == "1000" else "answered this one already") in tab.text
    assert "To find out why" in tab.go(probe).text


def test_a_marked_page_is_not_swayed_by_its_own_review_or_later_ones(ask):
    tab = Tab(ask, asking(KANCHAN)).say("1000", "?")
    diagnosis = re.search('id="diagnosis".*?</section>', tab.page.html, re.S)[0]
    slip = frozenset(["fu_not_rounded_up"])
    habit = [Review(f"h{n}", NOW * 2 + n, "payment", 1, False, slip, slip) for n in range(6)]
    assert diagnosis in ask(tab.address, documents=stored([*tab.reviews, *habit])).html
    before = stored(review._replace(at=n) for n, review in enumerate(habit))
    assert "slip Fu not rounded up" in Tab(ask, asking(KANCHAN), before).say("1000", "?").text


def test_a_stage_opens_with_its_lesson_and_its_pass_leads_on_to_the_next(ask):
    tab = Tab(ask, "practice.html?kind=course")
    assert href(tab.page, 'id="lesson"') == "lesson-limits.html"
    assert tab.reloads_alike()
    assert "What is paid?" in tab.follow().text
    tab.go("practice.html?kind=limits")
    while "Passed:" not in tab.say(expected(tab.question)).text:
        tab.follow()
    assert "A new stage Table: 30 fu" in tab.follow().text
    tab.go("practice.html?kind=han")
    while "Passed:" not in tab.say(expected(tab.question)).text:
        tab.follow()
    assert tab.follow().question.skill == "han"


def test_a_total_is_right_but_is_told_that_the_stage_needs_shares(ask):
    mangan = asking({"skill": "limits", "han": 5, "tsumo": 1})
    assert re.search("Right 2,000/4,000 .* Only the shares count", Tab(ask, mangan).say("8000").text)
    assert "Only the shares" not in Tab(ask, mangan).say("2000/4000").text
    assert "Only the shares" not in Tab(ask, mangan, stored(history("1111"))).say("8000").text


def test_the_placement_test_asks_no_probe_and_ends_at_the_start_page(ask):
    tab = Tab(ask, "practice.html?kind=placement")
    assert "11 questions" in tab.text
    for _ in range(4):
        tab.say(expected(tab.question)).follow()
    assert "See the result" not in tab.say("?").text
    assert "See the result" in tab.follow().say("?").text
    tab.follow()
    assert re.search("placement test is over.* 3 of 13 stages passed", tab.go(tab.address).text)


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("kind", ["waits", "furiten", "comeback", "wait_fu_missed"])
def test_the_other_drills_are_asked_and_marked(ask, kind, lang):
    tab = Tab(ask, f"practice.html?kind={kind}", lang=lang)
    assert tab.say("what").page.status == 400
    assert 'class="verdict right"' in tab.say(expected(tab.question)).page.html
    assert 'class="verdict shown"' in tab.follow().say("?").page.html
    assert [review.correct for review in tab.reviews] == [True, False]


def play_round(tab, misses, took):
    tab.go("practice.html?kind=timed").follow()
    for number in range(10):
        assert f"{number + 1} / 10" in tab.text
        if number < misses:
            tab.say("?", took=took).follow()
        else:
            tab.say(expected(tab.question), took=took)
    assert tab.reloads_alike()
    return tab.text


def test_a_timed_round_keeps_the_best_by_right_answers_and_then_speed(ask):
    tab = Tab(ask, "practice.html")
    assert "9 of 10 in 40.0 s That is your best" in play_round(tab, 1, 4000)
    assert "8 of 10 in 10.0 s Your best: 9 of 10 in 40.0 s" in play_round(tab, 2, 1000)
    assert "9 of 10 in 30.0 s That is your best" in play_round(tab, 1, 3000)
    assert len(tab.reviews) == 30


def test_a_best_outlasts_the_reviews_that_are_put_away(ask):
    tab = Tab(ask, "practice.html")
    play_round(tab, 0, 4000)
    later = [Review(f"r{n}", tab.time + n, each.skill, 1, True) for n, each in enumerate(tab.reviews * 80, 1)]
    tab.documents, tab.time = stored([*tab.reviews, *later]), tab.time + 1000
    tab.go(asking(CELL)).say("3900")
    assert len(tab.reviews) < 600
    assert "Your best: 10 of 10 in 40.0 s" in tab.go("practice.html?kind=timed").text


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("slip", SLIPS)
def test_each_slip_is_drilled_and_its_explanation_drawn(ask, slip, lang):
    tab = Tab(ask, f"practice.html?kind={slip}", lang=lang)
    tab.say(wrong_answers(tab.question, slip)[0])
    if 'id="reply"' in tab.page.html:
        tab.say("?")
    assert say(lang, f"learn.slip.{slip}.name") in tab.text
