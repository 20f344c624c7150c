"""Drill questions: how they are set, chosen and marked."""

import json
from itertools import islice
from random import Random

import pytest

from tenbou import Rules, TenbouError, Win, price, score_win
from tenbou.learn.drill.chances import chances, wrong_answers
from tenbou.learn.drill.marking import expected, give_up, mark
from tenbou.learn.drill.next_question import next_question
from tenbou.learn.drill.question import DrillError, HandQuestion, PartQuestion, TableQuestion, value_of
from tenbou.learn.drill.question_bank import for_skill, own_question, skills_of
from tenbou.learn.drill.token import read_token, write_token
from tenbou.learn.drill.wording import feedback, prompt, question_steps
from tenbou.learn.progress.document import read_document, write_document
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.skills import course
from tenbou.learn.progress.weakness import top_weakness
from tenbou.learn.slips.kinds import SLIPS
from tenbou.scoring.price import why_impossible

TENHOU = Rules.preset("tenhou")
NO_FU = Rules.preset("tenhou-sanma").replace(fu_scoring="fixed_30", sanma_tsumo="halves")
RULE_SETS = [TENHOU, Rules.preset("ema").replace(red_fives=[1, 2, 1]), Rules.preset("majsoul-sanma"), NO_FU]
START, DAY = 1767225600000, 86_400_000


def play(count, answer=expected, *, seed=0, rules=TENHOU, kind=None, progress=None, at=START):
    """Each question with the progress after it."""
    random, progress = Random(seed), progress or Progress()
    for number in range(count):
        question = next_question(progress, rules, random, at + number, kind=kind)
        typed = answer(question)
        marking = give_up(question) if typed is None else mark(question, typed)
        progress = progress.merged([marking.review(f"{at}-{number}", at + number, 3000)])
        yield question, progress


def with_habit(slip):
    def answer(question):
        # Lifting 4 han 30 fu to mangan is a second habit, which is rightly named as other rules.
        lifts = slip == "limit_missed" and not value_of(question).limit
        return expected(question) if lifts else [*wrong_answers(question, slip), expected(question)][0]

    return answer


@pytest.fixture(scope="module")
def sound():
    """A learner who is always right."""
    return list(play(90))


@pytest.mark.parametrize("slip", SLIPS)
def test_a_habit_is_named_within_30_whole_hands_and_then_met_every_fifth(slip):
    played = list(play(50, with_habit(slip), kind="honba" if "honba" in slip else "payment"))
    assert top_weakness(played[29][1]) == slip
    met = [slip in chances(question) for question, _ in played[30:]]
    assert all(any(met[at : at + 5]) for at in range(len(met) - 4))


def test_a_sound_learner_takes_the_course_in_order_and_has_no_weakness(sound):
    order = [question.skill for question, _ in sound if question.purpose == "course"]
    assert list(dict.fromkeys(order))[:9] == [
        "limits", "table_30", "table_40", "table_20_25", "table_50_up", "set_fu", "wait_fu", "fu", "han"
    ]  # fmt: skip
    assert "sanma" in order
    assert {top_weakness(progress) for _, progress in sound} == {None}


def test_a_slip_is_followed_by_a_new_hand_on_which_it_matters():
    question = HandQuestion("payment", TENHOU, Win.parse("234m567m345p57s99p6s", riichi=True))
    progress = Progress([mark(question, "1000").review("a", START, 1)])
    for seed in range(5):
        following = next_question(progress, TENHOU, Random(seed), START, kind="payment")
        assert (following.purpose, following != question) == ("follow_up", True)
        assert chances(following) & progress.reviews[0].fits


def test_a_passed_skill_comes_back_when_it_is_due():
    *_, (_, progress) = play(4, kind="limits")
    assert next_question(progress, TENHOU, Random(0), START + 9, kind="table").skill == "table_30"
    assert next_question(progress, TENHOU, Random(0), START + 30 * DAY, kind="table").skill == "limits"


def test_the_document_is_all_the_state_there_is(sound):
    progress = sound[20][1]
    again = read_document(write_document(progress))
    assert next_question(progress, TENHOU, Random(1), START) == next_question(again, TENHOU, Random(1), START)


@pytest.mark.parametrize("rules", RULE_SETS, ids=range(4))
def test_every_skill_gives_questions_that_survive_a_token_and_take_a_number_pad(rules):
    for skill in course(rules):
        for question in islice(for_skill(skill, rules, Random(2)), 12):
            rebuilt = read_token(write_token(question))
            assert json.dumps(rebuilt.to_dict()) == json.dumps(question.to_dict())
            on_a_pad = expected(question).removesuffix(" all").replace("/", "-").replace("no yaku", "0")
            assert set(on_a_pad) <= set("0123456789-")
            assert mark(rebuilt, on_a_pad).correct
            assert prompt(question, "en") != prompt(question, "ja")
            assert feedback(give_up(question), "ja")
            assert question_steps(question, "ja")


def test_fu_are_asked_only_where_they_matter_and_cells_are_possible():
    assert not any(question.score.limit for question in islice(for_skill("fu", TENHOU, Random(0)), 60))
    assert not any(question.price.fu for question in for_skill("limits", TENHOU, Random(0)))
    assert not any(why_impossible(question.price) for question in for_skill("table_20_25", TENHOU, Random(0)))
    assert own_question(Win.parse("234m567m345p57s99p6s", riichi=True, dora_count=4), TENHOU, "fu") is None
    with pytest.raises(DrillError, match="do not count fu"):
        skills_of("parts", NO_FU)


KANCHAN = Win.parse("111m567m345p57s77z6s", riichi=True)  # 20 + 10 + 8 + 2 + 2 = 42 fu


def part(skill, at):
    return PartQuestion(skill, TENHOU, score_win(KANCHAN), at)


@pytest.mark.parametrize(
    ("question", "right", "wrong", "slip"),
    [
        (TableQuestion("table_30", TENHOU, price(3, 30)), "3900", "5800", "dealer_mixed_up"),
        (TableQuestion("limits", TENHOU, price(5, dealer=True, tsumo=True)), "4000", "12000 all", None),
        (part("set_fu", 0), "８符", "4", "open_closed_mixed_up"),
        (part("set_fu", 1), "0", "2", None),
        (part("set_fu", 4), "2", "0", "pair_fu_missed"),
        (part("wait_fu", 3), "2 fu", "0", "wait_fu_missed"),
        (HandQuestion("fu", TENHOU, KANCHAN), "50", "42", "fu_not_rounded_up"),
        (HandQuestion("han", TENHOU, KANCHAN), "1", "7", None),
        (HandQuestion("honba", TENHOU, KANCHAN.replace(honba=2)), "2200", "1600", "honba_mixed_in_or_missed"),
        (HandQuestion("payment", TENHOU, KANCHAN.replace(riichi=False, dora_count=1)), "0", "1600", "dora_as_yaku"),
    ],
)
def test_marking(question, right, wrong, slip):
    assert mark(question, right).correct
    assert feedback(mark(question, right), "en")[1:] == []
    marking = mark(question, wrong)
    assert not marking.correct
    assert slip is None or slip in marking.review("a", START, 10**9).fits & chances(question)
    with pytest.raises(TenbouError):
        mark(question, "dunno")


@pytest.mark.parametrize(
    "token",
    [
        "", "skill=fu", "skill=nope&rules=ema", "skill=limits&rules=ema&han=500", "skill=limits&rules=ema&x=1",
        "skill=fu&rules=ema&hand=234m567m345p57s99p6s", "skill=payment&rules=ema&hand=1359m1359p1359s12z",
        "skill=set_fu&rules=ema&hand=234m567m345p57s99p6s&riichi=1&at=9", "skill=limits&rules=a.toml&han=5",
        "skill=limits&rules=ema&han=5" + "&" * 3000,
    ],
    ids=lambda token: token[:60],
)  # fmt: skip
def test_a_bad_token_is_refused(token):
    with pytest.raises(DrillError):
        read_token(token)
