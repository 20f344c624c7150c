"""The order of the course: what is asked when, what passes a stage, and the placement test."""

from random import Random

import pytest

from tenbou import Rules, learn
from tenbou.learn.drill import placement
from tenbou.learn.drill.chances import wrong_answers
from tenbou.learn.drill.marking import expected, mark
from tenbou.learn.drill.next_question import next_question
from tenbou.learn.drill.question import DrillError, HandQuestion
from tenbou.learn.drill.question_bank import for_skill
from tenbou.learn.drill.token import read_token, write_token
from tenbou.learn.drill.wording import lesson_for
from tenbou.learn.guide import LESSONS
from tenbou.learn.guide.contents import lesson
from tenbou.learn.progress.passing import has_passed
from tenbou.learn.progress.position import position, unopened
from tenbou.learn.progress.recent import cut_down
from tenbou.learn.progress.report import report
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS, course
from tenbou.learn.progress.wording import guessing_sentence
from tenbou.learn.slips.kinds import SLIPS
from tenbou.messages import say

TENHOU = Rules.preset("tenhou")
RULE_SETS = [
    TENHOU,
    TENHOU.replace(fu_scoring="round_numbers"),
    Rules.preset("tenhou-sanma"),
    Rules.preset("kansai"),
]
START, HOUR = 1767225600000, 3_600_000
LIMIT_RONS = {5: 8000, 6: 12000, 7: 12000, 8: 16000, 9: 16000, 10: 16000, 11: 24000, 12: 24000}
GUESSES = {
    "points": ["1000", "2000", "2600", "3900", "5200", "7700", "8000", "12000", "16000"],
    "pair": ["500/1000", "1000/2000", "2000/4000", "3000/6000", "4000/8000"],
    "all": ["1000", "2000", "4000", "6000", "8000"],
    "fu": ["30", "40", "50"],
    "han": ["1", "2", "3"],
}


def play(count, answer=expected, *, seed=0, rules=TENHOU, progress=None, **asking):
    """Each question with the progress before it, and the progress at the end. Questions pass through a token."""
    random, progress, played = Random(seed), progress or Progress(), []
    for _ in range(count):
        now = START + len(progress.reviews)
        question = next_question(progress, rules, random, now, **asking)
        played.append((question, progress))
        marking = mark(read_token(write_token(question)), answer(question))
        progress = progress.merged([marking.review(str(now), now, 3000)])
    return played, progress


def guesser(seed):
    random = Random(seed)
    return lambda question: random.choice(GUESSES[question.takes])


def shaky(seed):
    random, guess = Random(seed), guesser(seed)
    return lambda question: guess(question) if random.random() < 0.2 else expected(question)


def old_reviews(skill, count=4):
    """As the first release kept them, without tags."""
    return [Review(f"{skill}{n}", START - 99 + n, skill, 1000, True) for n in range(count)]


def slipped(skill, slip):
    """Two wrong answers that make a habit."""
    fits = frozenset([slip])
    return [Review(f"slip{n}", START - 200 + n, skill, 1000, False, fits, fits) for n in range(2)]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("slip", ["dealer_mixed_up", "base_rounded_first"])
def test_follow_ups_do_not_hold_up_a_pass(slip, seed):
    before = Progress([*old_reviews("limits"), *slipped("table_30", slip)])
    _, progress = play(5, seed=seed, progress=before, kind="table_30")
    assert "table_30" in position(progress, TENHOU).passed


@pytest.mark.parametrize("seed", range(4))
def test_a_pass_leads_to_the_next_stage_before_any_follow_up(seed):
    before = Progress([*slipped("limits", "limit_missed"), *old_reviews("limits")])
    question = next_question(before, TENHOU, Random(seed), START - 1)
    assert (question.skill, question.purpose) == ("table_30", "course")


@pytest.mark.parametrize("seed", range(4))
def test_follow_ups_keep_a_learner_from_their_stage_for_four_questions_at_most(seed):
    # Two slips fit alike, so every question on the table is a candidate to tell them apart.
    fits = frozenset(["base_rounded_first", "not_rounded_per_payer"])
    missed = [Review(f"miss{n}", START - 9 + n, "table_30", 1000, False, fits, fits) for n in range(4)]
    passed = [*old_reviews("limits"), *old_reviews("table_30")]
    begun = Review("begun", START - 50, "table_40", 1000, True)
    asked = [
        next_question(Progress([*passed, begun, *missed[:count]]), TENHOU, Random(seed), START) for count in (3, 4)
    ]
    assert [question.skill for question in asked] == ["table_30", "table_40"]


def test_one_answer_to_every_wait_is_often_wrong():
    answers = [
        expected(next_question(Progress(), TENHOU, Random(seed), START, kind="wait_fu")) for seed in range(100)
    ]
    assert 35 <= answers.count("2") <= 65


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_yaku_lesson_names_every_yaku_of_the_first_hands(lang):
    played, _ = play(60, lambda question: "12", kind="han")
    used = {name for question, _ in played for name in question.score.found}
    text = str(lesson("yaku", TENHOU, lang).blocks).lower()
    assert len(used) >= 8
    assert [name for name in used if say(lang, f"yaku.{name}.name").lower().removesuffix("牌") not in text] == []


def test_without_fu_the_lesson_gives_the_base_of_every_han_that_is_asked():
    table = lesson("payments", TENHOU.replace(fu_scoring="round_numbers")).blocks[1]
    assert [row[:2] for row in table.rows] == [["1", "250"], ["2", "500"], ["3", "1,000"], ["4", "2,000"]]


@pytest.mark.parametrize(("kind", "slip", "taught"), [("limits", "dealer", "limits"), ("wait_fu", "wait", "waits")])
def test_a_slip_leads_to_the_lesson_that_the_stage_has_taught(kind, slip, taught):
    slip = next(name for name in SLIPS if name.startswith(slip))
    question = next(for_skill(kind, TENHOU, Random(0), slip))
    assert lesson_for(mark(question, wrong_answers(question, slip)[0])) == taught


def test_every_skill_names_a_lesson():
    assert {skill.lesson for skill in SKILLS.values()} <= set(LESSONS)


@pytest.mark.parametrize("rules", RULE_SETS, ids=range(4))
def test_a_sound_learner_passes_each_stage_in_four_answers(rules):
    stages = course(rules)
    played, progress = play(4 * len(stages) + 16, rules=rules)
    asked = [question.skill for question, _ in played]
    upto = stages.index("payment") + 1
    assert asked[: 4 * upto] == [skill for skill in stages[:upto] for _ in range(4)]
    assert played[0][0].takes == "points"
    assert position(progress, rules).stage is None


@pytest.mark.parametrize("rules", RULE_SETS, ids=range(4))
def test_no_question_runs_ahead_and_the_first_hands_are_gentle(rules):
    stages, hands = course(rules), 0
    for question, progress in play(90, shaky(1), rules=rules)[0]:
        passed = position(progress, rules).passed
        assert passed >= set(stages[: stages.index(question.skill)])
        if isinstance(question, HandQuestion) and "payment" not in passed and (score := question.score):
            hands += 1
            assert ((score.fu or 0) <= 50, score.win.kita) == (True, 0)
            assert "kan" not in [group.shape for group in score.groups]
            assert score.yaku.keys().isdisjoint(["ippatsu", "sanshoku", "ittsu", "honitsu", "toitoi", "iipeikou"])
    assert hands >= 12


def test_a_program_gets_through_the_course_on_plain_questions():
    played, progress = play(64, plain=True)
    assert {question.kind for question, _ in played} == {"table", "parts", "fu", "han", "payment", "honba", "sanma"}
    assert position(progress, TENHOU).stage is None


@pytest.mark.parametrize("seed", range(5))
def test_ron_figures_for_limit_tsumos_do_not_pass_the_first_stage(seed):
    def ron_figure(question):
        value = question.to_dict()["value"]
        return LIMIT_RONS.get(value["han"], 32000) * (3 if value["dealer"] else 2) // 2

    _, progress = play(40, ron_figure, seed=seed)
    assert position(progress, TENHOU).stage == "limits"


@pytest.mark.parametrize(
    ("sorts", "passed"),
    [
        ("points points points points points", False),
        ("points all points all", False),
        ("points pair all points", True),
        ("points pair all,total points points", False),
        ("points pair,total pair all points", True),
    ],
)
def test_a_pass_shows_both_sorts_of_tsumo(sorts, passed):
    tags = [frozenset(f"paid:{each}".split(",")) for each in sorts.split()]
    assert has_passed([Review(str(n), n, "limits", 1, True, tags=each) for n, each in enumerate(tags)]) == passed


def test_old_progress_keeps_its_passes_and_is_not_sent_to_the_steps():
    before = [skill for skill in course(TENHOU) if skill not in ("steps", "honba", "sanma")]
    progress = Progress(review for skill in before for review in old_reviews(skill))
    assert position(progress, TENHOU).stage == "honba"
    assert unopened(progress, TENHOU) == ["honba", "sanma"]


def test_a_later_stage_that_was_passed_out_of_turn_waits_for_its_turn():
    played, _ = play(8, guesser(0), progress=Progress(old_reviews("payment")))
    assert {question.skill for question, _ in played} == {"limits"}
    late = next_question(Progress(old_reviews("payment")), TENHOU, Random(0), START + 9000 * HOUR)
    assert late.skill == "limits"


def test_one_who_guesses_at_payments_is_told_the_stage_and_keeps_their_chosen_kind():
    played, progress = play(15, guesser(2), kind="payment", progress=Progress(old_reviews("limits")))
    assert {question.kind for question, _ in played} == {"payment"}
    data = report(progress, TENHOU, START).to_dict()
    assert (data["guessing"], data["needed_stage"], data["top_weakness"]) == (["payment"], "table_30", None)
    assert "Table: 30 fu" in guessing_sentence(position(progress, TENHOU), "en")


def test_one_who_guesses_at_a_passed_stage_goes_back_to_it_until_they_know_it():
    progress = Progress(old_reviews("limits") + old_reviews("table_30"))
    _, progress = play(16, guesser(1), kind="table_30", progress=progress)
    asked = [question.skill for question, _ in play(24, progress=progress)[0]]
    assert asked[0] == "table_30"
    assert "table_40" in asked


@pytest.mark.parametrize(("misses", "needed"), [(2, "table_30"), (12, "limits")])
def test_one_who_guesses_goes_back_to_a_stage_that_they_passed_by_luck(misses, needed):
    rows = [("limits", False)] * misses + [("limits", True)] * 4 + [("table_30", False)] * 8
    progress = Progress(Review(str(n), n, skill, 1, right) for n, (skill, right) in enumerate(rows))
    assert position(progress, TENHOU).needed == needed


def test_a_slip_is_drilled_by_its_id_in_the_earliest_stage_that_shows_it():
    for question, _ in play(3, kind="Wait fu missed")[0]:
        assert (question.skill, expected(question)) == ("wait_fu", "2")
    assert not any(mark(question, "0").correct for question in (learn.ask("wait_fu_missed", n) for n in range(8)))
    with pytest.raises(DrillError, match="do not count fu"):
        play(1, kind="wait_fu_missed", rules=RULE_SETS[1])


def placed(answer, rules=TENHOU, seed=0):
    progress = Progress()
    while not placement.is_over(progress, rules, START + 99):
        _, progress = play(
            1, answer, seed=seed + len(progress.reviews), rules=rules, progress=progress, kind="placement"
        )
    return progress


@pytest.mark.parametrize("rules", RULE_SETS, ids=range(4))
def test_an_expert_is_placed_at_honba_within_eleven_questions(rules):
    progress = placed(expected, rules)
    assert len(progress.reviews) == placement.length(rules) <= 11
    assert position(progress, rules).stage == "honba"
    assert next_question(progress, rules, Random(0), START + 99, kind="placement").purpose != "placement"
    assert next_question(progress, rules, Random(0), START + 2 * HOUR, kind="placement").purpose == "placement"


@pytest.mark.parametrize(
    ("unknown", "stage"),
    [("limits", "limits"), ("table_20_25", "table_20_25"), ("fu", "set_fu"), ("payment", "han")],
)
def test_the_test_stops_where_knowledge_does(unknown, stage):
    def answer(question):
        return expected(question) if question.skill != unknown else "110"

    assert position(placed(answer), TENHOU)[2:] == ([], None)  # nobody is called a guesser for it
    assert position(placed(answer), TENHOU).stage == stage


def test_one_miss_is_forgiven():
    answers = iter(["100"])
    progress = placed(lambda question: next(answers, expected(question)))
    assert (len(progress.reviews), position(progress, TENHOU).stage) == (12, "honba")


@pytest.mark.parametrize("rules", RULE_SETS[:2], ids=range(2))
def test_a_guesser_skips_nothing(rules):
    assert not any(position(placed(guesser(seed), rules, 20 * seed), rules).passed for seed in range(40))


def test_a_placement_outlives_the_cutting_down_of_progress():
    later = (Review(f"r{n}", START + HOUR + n, "payment", 1000, False) for n in range(700))
    assert position(cut_down(placed(expected).merged(later))[0], TENHOU).reached[-1] == "honba"
