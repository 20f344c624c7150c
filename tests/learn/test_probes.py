"""The question that tells the causes of a wrong answer apart, on hands worked out by hand."""

import json

import pytest

from tenbou import Rules, Win, price
from tenbou.learn.answers import AnswerError
from tenbou.learn.drill.marking import mark
from tenbou.learn.drill.question import HandQuestion, TableQuestion
from tenbou.learn.slips.draft import draft_of
from tenbou.learn.slips.probes import probes
from tenbou.learn.verdict import check
from tenbou.learn.wording.verdict import sentences

TENHOU = Rules.preset("tenhou")
# 20 + 2 for tsumo + 4 and 4 for the sets + 2 for the wait = 32 fu, and 1 han: 400/700.
HAKU = HandQuestion("payment", TENHOU, Win.parse("222m456p789s55s (555z)", tsumo=True))
FIGURES = {"win": 2, "wait": 2, "pair": 0, "222m": 4, "555z": 4, "sum": 32, "fu": 30, "han": 1}


def asked(own):
    """The marking of 300/500 from one whose figures differ so, and how many questions it took."""
    marking, count, figures = mark(HAKU, "300/500"), 0, FIGURES | own
    figures["sets"] = figures["222m"] + figures["555z"]
    while probe := marking.probe:
        key = probe.to_dict()["tiles"] if probe.topic == "set" else probe.topic
        marking, count = marking.replied(figures[key]), count + 1
    return marking, count


@pytest.mark.parametrize(
    ("own", "slip"),
    [
        ({"wait": 0, "sum": 30}, "wait_fu_missed"),
        ({"win": 0, "sum": 30}, "tsumo_fu_missed"),
        ({"222m": 2, "sum": 30}, "open_closed_mixed_up"),
        ({"555z": 2, "sum": 30}, "terminal_simple_mixed_up"),
        ({"222m": 0, "555z": 0, "sum": 24}, "sets_not_counted"),
        ({}, "fu_not_rounded_up"),
    ],
)
def test_the_replies_find_the_cause_among_six(own, slip):
    marking, count = asked(own)
    assert marking.slips[0] == slip
    assert 1 <= count <= 3
    assert slip in marking.review("a", 0, 0).fits


def test_a_cause_is_a_fact_only_once_the_learner_has_shown_it():
    assert not mark(HAKU, "300/500").certain
    marking, _ = asked({"wait": 0, "sum": 30})
    assert (marking.certain, marking.slips) == (True, ("wait_fu_missed",))
    assert "You left out the 2 fu" in sentences(marking.verdict, "en")[0]
    assert "かもしれません" not in sentences(marking.verdict, "ja")[0]


def test_one_explanation_is_given_and_the_others_are_only_named():
    first, others = sentences(mark(HAKU, "300/500").verdict, "en")
    assert "Perhaps you" in first
    assert others.startswith("Also possible: ")
    assert "fu =" not in others


def test_han_and_fu_are_a_reply_to_any_question():
    assert mark(HAKU, "300/500").replied("１翻３２符").slips == ("fu_not_rounded_up",)
    assert mark(HAKU, "1 han 32 fu, 300/500").slips == ("fu_not_rounded_up",)


def test_one_who_cannot_say_is_asked_no_more():
    marking = mark(HAKU, "300/500")
    passed = marking.replied(None)
    assert (passed.probe, passed.slips, passed.certain) == (None, marking.slips, False)
    with pytest.raises(AnswerError, match="No question"):
        passed.replied("2")
    with pytest.raises(AnswerError):
        marking.replied("lots")


@pytest.mark.parametrize(("reply", "slip"), [("はい", "dealer_mixed_up"), ("No", "limit_missed")])
def test_a_dealers_mangan_is_told_from_a_haneman(reply, slip):
    marking = mark(TableQuestion("limits", TENHOU, price(5)), "12000")
    assert (marking.probe.takes, marking.probe.expected) == ("yes_no", "no")
    assert marking.replied(reply).slips == (slip,)


def test_a_reply_that_fits_no_cause_is_left_aside_and_the_learner_is_told():
    marking = mark(HAKU, "300/500")
    mistyped = marking.replied("99")
    assert (mistyped.slips, mistyped.probe, mistyped.certain) == (marking.slips, None, False)
    assert mistyped.review("a", 0, 0) == marking.review("a", 0, 0)
    first, *_, last = sentences(mistyped.verdict, "en")
    assert "Perhaps you" in first
    assert "leaves that reply aside" in last


def test_counts_that_fit_no_cause_are_not_blamed_on_the_answer():
    assert "with the han or fu that you gave" in sentences(mark(HAKU, "9 han 30 fu 300/500").verdict, "en")[0]


@pytest.mark.parametrize(("reply", "slip"), [("0", "yaku_missed"), ("1", "pinfu_tsumo_fu_added")])
def test_30_fu_for_a_pinfu_tsumo_may_be_a_missed_pinfu(reply, slip):
    marking = mark(HandQuestion("fu", TENHOU, Win.parse("123m567m345p67s99p5s", tsumo=True)), "30")
    assert (marking.certain, marking.probe.yaku) == (False, "pinfu")
    assert marking.replied(reply).slips[0] == slip


def test_a_han_too_many_may_be_a_false_pinfu():
    middle_wait = HandQuestion("han", TENHOU, Win.parse("123m567m345p68s99p7s", riichi=True))
    assert "wait_fu_missed" in mark(middle_wait, "2").slips
    assert "closed_ron_fu_missed" not in mark(middle_wait, "2").slips


def test_every_question_has_words_and_takes_its_right_reply():
    value = check(HAKU.win.replace(honba=2), "0").value
    found = {probe.topic: probe for probe in probes(draft_of(value), "payment")}
    rights = {"wait": "2", "sum": "32", "fu": "40", "dora": "0", "honba": "200", "base": "320", "cell": "400/700"}
    assert {topic: found[topic].expected for topic in rights} == rights
    assert found["wait"].to_dict()["tiles"] == "55s"
    for probe in found.values():
        assert probe.read(probe.expected) == probe.expected
        assert json.dumps(probe.to_dict("ja")) != json.dumps(probe.to_dict("en"))
        assert probe.hint("ja") != probe.hint("en")


@pytest.mark.parametrize(
    ("hand", "record", "answer", "slip"),
    [
        ("234m567m345p67s88p5s", {"riichi": True}, "4 han 30 fu 7700", "too_many_han"),
        ("333z567m345p67s88p5s", {"riichi": True}, "2 han 40 fu 2600", "too_many_han"),  # west is no yaku here
        ("567m345p67s88p5s (234m)", {}, "2000", "closed_only_yaku"),
        ("567m345p68s88p7s (234m)", {"tsumo": True}, "500/1000", "closed_only_yaku"),
        ("111m999p345p67s88p5s", {"riichi": True}, "1 han 30 fu 1000", "sets_not_counted"),  # 46 fu
    ],
)
def test_the_likeliest_of_too_many_han_and_too_few_sets(hand, record, answer, slip):
    assert check(Win.parse(hand, **record), answer).slips[0] == slip


def test_a_total_in_place_of_shares_is_tagged():
    assert "total" in mark(HAKU, "1500").review("a", 0, 0).tags
    assert "total" not in mark(HAKU, "400/700").review("a", 0, 0).tags
