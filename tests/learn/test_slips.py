"""Simulated learners, who do their own arithmetic and have one bad habit each."""

from functools import cache
from random import Random

import pytest

from tenbou import Rules, TenbouError, readings
from tenbou.learn.generator.wins import deal, deal_where, deal_without_yaku
from tenbou.learn.slips.kinds import KINDS, SLIPS
from tenbou.learn.verdict import check
from tenbou.learn.wording.verdict import sentences
from tests.learn.slipped import slipped_answers

PRESETS = ("tenhou", "tenhou-sanma", "mleague")
BONUSES = {"dora", "ura_dora", "aka_dora", "kita"}
KUISAGARI = {"sanshoku", "ittsu", "chanta", "junchan", "honitsu", "chinitsu"}


def up(number, unit):
    return -(-number // unit) * unit


def count_han(score, habits, random):
    win, yaku = score.win, dict(score.yaku)
    kinds = [tile.kind for tile in (*win.hand.tiles, win.win)] + [30] * win.kita
    if not yaku:
        return sum(score._bonuses) if "dora_as_yaku" in habits else 0
    if "yaku_missed" in habits:
        del yaku[random.choice(sorted(yaku))]
    if "indicator_as_dora" in habits:
        yaku["dora"] = sum(kinds.count(tile.kind) for tile in win.dora_indicators)
        if win.riichi or win.double_riichi:
            yaku["ura_dora"] = sum(kinds.count(tile.kind) for tile in win.ura_indicators)
    extra = len(KUISAGARI & set(yaku)) if "kuisagari_missed" in habits and win.hand.is_open else 0
    extra += "too_many_han" in habits
    if "closed_only_yaku" in habits and win.hand.is_open and win.tsumo:
        extra += 1
    return sum(yaku.values()) + extra if set(yaku) - BONUSES else 0


def count_fu(score, habits, random):
    win, closed, fu = score.win, not score.win.hand.is_open, 20
    if "chiitoitsu" in score.yaku:
        return 30 if "chiitoitsu_rounded" in habits else 25
    if win.tsumo and "tsumo_fu_missed" not in habits:
        fu += 2 * ("pinfu" not in score.yaku or "pinfu_tsumo_fu_added" in habits)
    if closed and not win.tsumo and "closed_ron_fu_missed" not in habits:
        fu += 10
    if score.wait in ("kanchan", "penchan", "tanki") and "wait_fu_missed" not in habits:
        fu += 2
    winds = [27 + ["east", "south", "west", "north"].index(wind) for wind in (win.seat, win.round)]
    for group in score.groups:
        if group.shape == "pair" and "pair_fu_missed" not in habits:
            fu += min(2 * [*winds, 31, 32, 33].count(group.kind), score.rules.double_wind_fu)
        elif group.is_triplet and "sets_not_counted" not in habits:
            concealed = group.concealed ^ ("open_closed_mixed_up" in habits and random.random() < 0.7)
            outer = group.kind >= 27 or group.kind % 9 in (0, 8)
            outer ^= "terminal_simple_mixed_up" in habits and random.random() < 0.7
            fu += 2 * (1 + concealed) * (1 + outer) * (4 if group.shape == "kan" else 1)
    if "fu_not_rounded_up" in habits:
        return random.choice([fu, fu // 10 * 10])
    return max(up(fu, 10), 20 if closed else 30)


def answer(score, habits, random):
    """What a learner says, and the han and fu behind it."""
    if "cheaper_reading" in habits:
        score = random.choice(readings(score.win, score.rules))
    if "other_rules" in habits:
        other = random.choice(["tenhou", "mleague"]) if score.rules.players == 4 else "majsoul-sanma"
        score = readings(score.win, other)[0]
    rules, han, fu = score.rules, count_han(score, habits, random), count_fu(score, habits, random)
    if not han:
        return "no yaku", None, None
    base = fu * 2 ** (han + 2)
    if "limit_missed" not in habits and (han >= 5 or base >= (1920 if rules.kiriage_mangan else 2000)):
        limits = [(13 if rules.counted_yakuman else 99, 8000), (11, 6000), (8, 4000), (6, 3000), (0, 2000)]
        base = next(points for least, points in limits if han >= least)
    if "base_rounded_first" in habits:
        base = up(base, 100)
    dealer = score.dealer ^ ("dealer_mixed_up" in habits)
    tsumo = score.tsumo ^ ("ron_tsumo_mixed_up" in habits)
    honba = score.honba * 100 * (1 if tsumo else rules.players - 1)
    if "honba_mixed_in_or_missed" in habits:
        base, honba = random.choice([(base, 0), (base + honba, 0), (base, score.honba * (300 if tsumo else 100))])
        honba = 0 if rules.players == 3 and tsumo else honba
    times = ([2] if dealer else [1, 2]) if tsumo else [6 if dealer else 4]
    paid = [up(base * n, 1 if "not_rounded_per_payer" in habits else 100) + honba for n in times]
    return "/".join(map(str, paid)) + " all" * (tsumo and dealer), han, fu


@cache
def hands(lean, count=25):
    random, dealt = Random(f"slips {lean}"), []
    for rules in map(Rules.preset, PRESETS):
        for _ in range(count):
            if lean == "no yaku":
                win = deal_without_yaku(random, rules)
            else:
                win = deal_where(random, rules, lambda score: not score.yakuman, lean=lean).win
            dealt.append(readings(win.replace(honba=random.choice([0, 0, 1, 2, 3])), rules)[0])
    return dealt


def wrong_answers(habits, scores):
    random = Random(0)
    for score in scores:
        try:
            said, han, fu = answer(score, habits, random)
        except TenbouError:  # the hand cannot occur under the other rules
            continue
        verdict = check(score.win, said, rules=score.rules)
        if not verdict.correct:
            yield score, said, {"han": han, "fu": fu}, verdict


def hands_for(slip, count=25):
    leans = {"dora_as_yaku": "no yaku", "other_rules": "over_limit"}
    return hands(leans.get(slip, KINDS[slip].lean), count) + hands(None, 4 * count)


def test_a_learner_without_a_habit_is_always_right():
    assert list(wrong_answers((), hands(None, 100) + hands("no yaku"))) == []


@pytest.mark.parametrize("slip", SLIPS)
def test_a_habit_is_always_named(slip):
    wrong = list(wrong_answers({slip}, hands_for(slip)))
    assert len(wrong) >= 3
    for score, said, counts, verdict in wrong:
        assert slip in verdict.slips, (score.win, score.rules, said)
        assert all(len(finding.slips) == 1 for finding in verdict.findings)
        assert said in slipped_answers(score, slip, rare=True)
        narrowed = check(score.win, said, rules=score.rules, **counts)
        assert slip in narrowed.slips
        assert set(narrowed.slips) <= set(verdict.slips)


@pytest.mark.parametrize(
    "habits",
    [
        ("closed_ron_fu_missed", "dealer_mixed_up"),
        ("yaku_missed", "honba_mixed_in_or_missed"),
        ("indicator_as_dora", "not_rounded_per_payer"),
        ("ron_tsumo_mixed_up", "base_rounded_first"),
    ],
)
def test_two_habits_are_explained_by_one_slip_or_by_three_pairs_at_most(habits):
    named = 0
    for *_, verdict in wrong_answers(habits, hands(None)):
        (size,) = {len(finding.slips) for finding in verdict.findings}
        assert size == 1 or len(verdict.findings) <= 3
        named += set(habits) in [set(finding.slips) for finding in verdict.findings]
    assert named


@pytest.mark.parametrize("name", ["tenhou", "majsoul-sanma", "ema"])
def test_every_answer_that_a_slip_gives_is_wrong_and_can_be_put_in_words(name):
    random, rules = Random(name), Rules.preset(name)
    for _ in range(6):
        win = deal(random, rules).win.replace(honba=2)
        for slip in SLIPS:
            for said in slipped_answers(readings(win, rules)[0], slip, rare=True):
                verdict = check(win, said, rules=rules)
                assert slip in verdict.slips
                assert sentences(verdict, "en") != sentences(verdict, "ja")
