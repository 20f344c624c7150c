"""The model of a learner, by hand and against the simulated learners of the benchmark."""

from random import Random

import pytest

from tenbou import Rules, Win
from tenbou.learn.drill.chances import chances
from tenbou.learn.drill.follow_up import follow_up
from tenbou.learn.drill.marking import mark
from tenbou.learn.drill.question import HandQuestion
from tenbou.learn.progress.learner import learner
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.ways import DID, MAY, WAYS, tags_for, ways_in
from tenbou.learn.progress.weakness import commonest_slips, guessing, top_weakness
from tenbou.learn.slips.kinds import KINDS

TENHOU = Rules.preset("tenhou")
WAIT, TSUMO, ROUNDING = "wait_fu_missed", "tsumo_fu_missed", "fu_not_rounded_up"
HAKU = HandQuestion("payment", TENHOU, Win.parse("222m456p789s55s (555z)", tsumo=True))  # 32 fu


def history(*rows, skill="payment"):
    """Reviews without tags, as a first release wrote them. `fits` of None is a wrong answer that nothing fits."""
    return Progress(
        Review(str(n), n, skill, 1000, fits == [], frozenset(fits or ()), frozenset(could))
        for n, (fits, could) in enumerate(rows)
    )


@pytest.mark.parametrize("slip", [WAIT, TSUMO, ROUNDING, "sets_not_counted", "open_closed_mixed_up"])
def test_the_verdict_and_progress_name_the_same_habit_from_old_reviews(slip):
    progress = history(*[([slip], [slip])] * 4)
    marking = mark(HAKU, "300/500", progress)
    assert marking.slips[0] == top_weakness(progress) == commonest_slips(progress)[0].slip == slip
    assert not marking.certain


def test_a_follow_up_separates_two_suspects():
    progress = history(*[([WAIT, ROUNDING], [WAIT, ROUNDING])] * 3)
    assert top_weakness(progress) is None
    found = [chances(follow_up(progress, TENHOU, Random(seed), ["payment"])) for seed in range(6)]
    assert all(len(each & {WAIT, ROUNDING}) == 1 for each in found)


def test_follow_ups_do_not_go_on_where_they_cannot_separate_the_suspects():
    progress = Progress()
    for n in range(3):
        question = HandQuestion("fu", TENHOU, Win.parse("123m567m345p67s99p5s", tsumo=True))
        progress = progress.merged([mark(question, "30", progress).review(str(n), n, 1000)])
    assert None in [follow_up(progress, TENHOU, Random(seed), ["fu"]) for seed in range(4)]


def test_mangan_for_everything_is_a_guess_though_a_slip_fits_each():
    question = HandQuestion("payment", TENHOU, Win.parse("222m567m345p67s88p5s", riichi=True, dora_indicators="4p"))
    progress = Progress(mark(question, "8000").review(str(n), n, 1000) for n in range(2))  # 3 han 40 fu
    assert all("too_many_han" in review.fits for review in progress.reviews)
    assert follow_up(progress, TENHOU, Random(0), ["payment"]) is None
    progress = Progress(mark(question, "8000").review(str(n), n, 1000) for n in range(6))
    assert (guessing(progress), top_weakness(progress)) == (["payment"], None)


def test_a_follow_up_keeps_to_the_skills_allowed_and_can_drill_one_slip():
    progress = history(([WAIT], [WAIT]))
    assert follow_up(progress, TENHOU, Random(0), ["limits"]) is None
    assert follow_up(Progress(), TENHOU, Random(0), ["payment"]) is None
    assert TSUMO in chances(follow_up(Progress(), TENHOU, Random(0), ["payment"], slip=TSUMO))


def test_a_guesser_has_no_weakness_and_no_follow_up():
    lucky, wild = ([WAIT], [WAIT]), (None, [WAIT])
    progress = history(wild, lucky, wild, wild, wild, lucky, wild, wild)
    assert (guessing(progress), top_weakness(progress), commonest_slips(progress)) == (["payment"], None, [])
    assert follow_up(progress, TENHOU, Random(0), ["payment"]) is None


def test_one_who_has_stopped_guessing_is_let_go():
    assert guessing(history(*[(None, [])] * 20, *[([], [])] * 5)) == []


def test_a_habit_that_spoils_every_answer_is_not_guessing():
    progress = history(*[(["too_many_han"], ["too_many_han"])] * 10)
    assert (guessing(progress), top_weakness(progress)) == ([], "too_many_han")


def test_every_way_has_a_bit_which_stays_where_it_is():
    assert sorted(WAYS) == sorted(way for kind in KINDS.values() for way in kind.ways)
    assert tags_for(DID, ["all_open"]) == {"did:200"}
    assert ways_in(MAY, ["may:1", "did:2", "may:zz", f"may:{1 << 200 | 1 << 32:x}"]) == {"as_dealer", "guest_wind"}


def test_only_a_bounded_tail_is_weighed():
    progress = history(*[([WAIT], [WAIT])] * 50, *[([], [])] * 2000)
    assert len(learner(progress).reviews) == 400
    assert top_weakness(progress) is None


def test_the_longest_run_of_any_answer_leaves_sound_odds():
    everything = sorted(chances(HAKU))
    for row in (([], everything), (everything, everything), (None, everything)):
        model = learner(history(*[row] * 400))
        assert all(0 <= chance <= 1 + 1e-9 for chance in (*model.habits.values(), *model.guessing.values()))
