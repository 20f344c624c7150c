"""A whole hand in steps, and the course as a program takes it."""

import pytest

import tenbou
from tenbou import learn
from tenbou.learn.drill.marking import expected
from tenbou.learn.drill.question import HandQuestion

KANCHAN = "123m456p789s24s99p3s"  # with riichi, by ron: 20 + 10 + 2 = 32 fu, so 1 han 40 fu, 1,300
DAISANGEN = "123m99p555z666z77z7z"


def steps_of(hand, rules="tenhou", **record):
    return learn.Steps(HandQuestion("steps", tenbou.Rules.preset(rules), tenbou.Win.parse(hand, **record)))


def marks(steps, *answers):
    for answer in answers:
        steps = steps.answered(answer)
    return [marking.correct for marking in steps.markings], steps.step


def test_one_error_does_not_spoil_the_rest():
    steps = steps_of(KANCHAN, riichi=True, honba=1)
    assert marks(steps, 2, 40, 1600) == ([False, True, True], None)
    assert marks(steps, 1, 30, 1300) == ([True, False, False], None)
    review = steps.answered(1).answered(30).answered(1300).review("id", 0, 0)
    assert (review.skill, review.correct) == ("steps", False)
    assert {"wait_fu_missed", "honba_mixed_in_or_missed"} <= review.fits


def test_the_payment_is_blamed_on_no_slip_of_an_earlier_step():
    last = steps_of(KANCHAN, riichi=True).answered(1).answered(40).answered(1000).markings[-1]
    assert not {"wait_fu_missed", "fu_not_rounded_up"} & set(last.slips)


@pytest.mark.parametrize(
    ("hand", "record", "answers"),
    [
        (KANCHAN, {}, ["役なし"]),
        (KANCHAN, {"dora_count": 3}, [0]),
        (KANCHAN, {"riichi": True, "dora_count": 3}, [4, 40, 8000]),  # here the fu make the mangan
        (KANCHAN, {"riichi": True, "dora_count": 4}, [5, 8000]),
        (KANCHAN, {"riichi": True, "dora_count": 13}, ["yakuman", 32000]),
        (DAISANGEN, {}, ["役満", 32000]),
        (DAISANGEN, {"tsumo": True, "seat": "east"}, [13, "16000 all"]),
        ("11z222z555z666z77z7z", {}, ["2 yakuman", 64000]),
        ("11z222z555z666z77z7z", {}, ["ダブル役満", 64000]),
    ],
)
def test_only_the_steps_that_matter_are_asked(hand, record, answers):
    assert marks(steps_of(hand, **record), *answers) == ([True] * len(answers), None)


@pytest.mark.parametrize(
    ("answer", "marked"),
    [
        ("1 han 40 fu 1300", ([True] * 3, None)),
        ("４０符１翻、１，３００点", ([True] * 3, None)),
        ("一翻四十符", ([True, True], "payment")),
        ("1 han, 1300", ([True], "fu")),
        ("1 han 30 fu 1000", ([True, False], "payment")),
        ("2han 40fu 2600", ([False], "fu")),
    ],
)
def test_an_answer_runs_on_as_far_as_it_is_right(answer, marked):
    assert marks(steps_of(KANCHAN, riichi=True), answer) == marked


@pytest.mark.parametrize("rules", tenbou.rules.PRESETS)
def test_the_last_step_asks_for_what_the_hand_pays(rules):
    for seed in range(12):
        question = learn.ask("honba", seed, rules=rules)
        steps = learn.Steps(question)
        while steps.step:
            steps = steps.shown()
        assert steps.to_dict()["steps"][-1]["expected"] in (expected(question), "0")


def test_nothing_is_given_away_before_the_last_step():
    steps = steps_of(KANCHAN, riichi=True)
    assert learn.describe(steps).endswith("How many han, with dora? (a number, or no yaku)")
    assert steps.answered(1).to_dict()["expected"] is None
    assert "40" not in learn.describe(steps.answered(1), "ja")


def test_a_tutor_keeps_the_course_and_a_best_in_its_document():
    tutor = learn.Tutor(seed=1)
    for kind in [None] * 5 + ["timed"] * 10:
        question = tutor.ask(kind)
        tutor.record(tutor.mark(question, expected(question)), 2.5)
    assert tutor.report()["round"]["best"] == {"correct": 10, "seconds": 25}
    again = learn.Tutor(tutor.to_json())
    assert again.report()["answered"] == 15
    assert again.report()["stage"] != "limits"


@pytest.mark.parametrize(
    "call",
    [
        lambda: learn.Steps(learn.ask("table")),
        lambda: learn.Steps(KANCHAN),
        lambda: steps_of(KANCHAN).answered("lots"),
        lambda: steps_of(KANCHAN).answered("40 fu"),
        lambda: steps_of(KANCHAN).answered(0).answered(0),
        lambda: steps_of(KANCHAN).answered(0).shown(),
        lambda: steps_of(KANCHAN).replied(0),
        lambda: learn.Tutor("{"),
        lambda: learn.Tutor({}),
        lambda: learn.Tutor().ask("tabel"),
        lambda: learn.Tutor().record(steps_of(KANCHAN), 1),
        lambda: learn.Tutor().record(steps_of(KANCHAN).answered(0), float("nan")),
    ],
)
def test_what_cannot_be_used_is_refused(call):
    with pytest.raises(tenbou.TenbouError) as refusal:
        call()
    assert refusal.value.message("en") != refusal.value.message("ja")
