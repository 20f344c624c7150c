"""The one model of a learner, which the verdict, the follow-ups and Progress all ask.

A learner has up to two habits, each shown nearly always or half the time, and may since have dropped one. At each
skill they either work the answer out, with the odd slip or lapse, or guess. Every such account is weighed by how
likely it makes the recent reviews. So 32 fu scored as 30 blames both the wait and the rounding, and a right answer
on a hand where only rounding mattered moves the blame to the wait.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS
from tenbou.learn.progress.ways import DID, MAY, ways_in
from tenbou.learn.slips.habits import (
    ALL_MANGAN,
    GUESSED_WRONG,
    GUESSERS,
    HABITS,
    LAPSES,
    MANGAN_IS_RIGHT,
    ONE_OFF,
    RATES,
    STRANGER,
    Leanings,
    luck,
)

# A wrong answer's tags: two slips together; a cause that the learner's figures bore out; mangan was the answer.
PAIR, SHOWN, MANGAN = "pair", "shown", "mangan"

_MOST_REVIEWS, _MOST_WRONG = 400, 40
_SPELL = 16  # answers to a skill, through which a learner is taken to be guessing or not
_PAIRED = 6  # habits, the likeliest, that are also tried two at a time
_CHANGE = 0.015  # the chance, at each opportunity, that a habit is dropped or picked up
_LEARNT = 3.5  # how much likelier a right answer is from one who has just stopped guessing
_ELSEWHERE = 0.25  # what a right answer counts for in a kind of question where the habit has never shown

Account = tuple[tuple[str, float], ...]  # habits with their rates


class Wrong(NamedTuple):
    """A wrong answer, as evidence."""

    fits: frozenset[str]  # habits
    chances: frozenset[str]
    pair: bool
    luck: float  # that a guess gives it
    one_off: float  # that a slip which is no habit gives it


class Spell(NamedTuple):
    skill: str
    right: int
    wrong: list[Wrong]
    streak: int  # right answers since the last wrong one
    all_mangan: bool  # every wrong answer was mangan, to which many slips lead as well


class Learner(NamedTuple):
    habits: Mapping[str, float]  # the chance that they have each habit now
    rates: Mapping[str, float]  # that it shows when it next can
    ever: Mapping[str, float]  # that they have or had it
    guessing: Mapping[str, float]  # that they are guessing, at each skill lately practised
    reviews: Sequence[Review]  # those weighed, newest first

    def leanings(self, skill: str) -> Leanings:
        guessing = self.guessing.get(skill, GUESSERS)
        lapse = (STRANGER.guess - GUESSERS * GUESSED_WRONG) / (1 - GUESSERS)
        return Leanings(self.rates, (guessing * GUESSED_WRONG + (1 - guessing) * lapse) / max(1 - guessing, 0.05))


def learner(progress: Progress) -> Learner:
    """What the latest reviews say. The work is bounded, however long the history."""
    tail, wrong = [], 0
    for review in progress.reviews[: -_MOST_REVIEWS - 1 : -1]:
        tail.append(review)
        if (wrong := wrong + (not review.correct)) == _MOST_WRONG:
            break
    return _weigh(tuple(tail))


@lru_cache(2 * _MOST_REVIEWS)
def _habits_of(review: Review) -> tuple[frozenset[str], frozenset[str]]:
    """The habits that fit it, and those that had a chance. A later version may know more."""
    known = frozenset(HABITS)
    return known & (review.fits | ways_in(DID, review.tags)), known & (review.chances | ways_in(MAY, review.tags))


def _kind(skill: str) -> str:
    return SKILLS[skill].kind if skill in SKILLS else skill


def _wrong(review: Review) -> Wrong:
    fits, chances = _habits_of(review)
    few = _kind(review.skill) in ("parts", "fu", "han") or review.skill == "limits"
    lucky = luck("count" if few else "payment") * (0.1 if SHOWN in review.tags else 1)
    pair = PAIR in review.tags
    each = [ONE_OFF[slip] * HABITS[slip].aim for slip in sorted(fits) if slip in ONE_OFF]
    return Wrong(fits, chances | fits, pair, lucky, prod(each) if pair else sum(each))


def _spells(reviews: Sequence[Review]) -> Iterator[Spell]:
    """The newest of each skill comes first."""
    by_skill: dict[str, list[Review]] = {}
    for review in reviews:
        by_skill.setdefault(review.skill, []).append(review)
    for skill, own in by_skill.items():
        for at in range(0, len(own), _SPELL):
            spell = own[at : at + _SPELL]
            wrong = [_wrong(review) for review in spell if not review.correct]
            streak = next((count for count, review in enumerate(spell) if not review.correct), len(spell))
            all_mangan = bool(wrong) and all(review.correct or MANGAN in review.tags for review in spell)
            yield Spell(skill, len(spell) - len(wrong), wrong, streak, all_mangan)


def _by_slips(wrong: Wrong, account: Account) -> float:
    """The chance of this answer from one who works it out, and does not lapse."""
    live = [(name, rate) for name, rate in account if name in wrong.chances]
    aims = [HABITS[name].aim * (name in wrong.fits) for name, _ in live]
    alone = 0.02 if wrong.pair else 1  # half of a pair needs a one-off slip beside it
    if not live:
        return wrong.one_off
    if len(live) == 1:
        return live[0][1] * aims[0] * alone + (1 - live[0][1]) * wrong.one_off
    (_, a), (_, b) = live
    # Two habits at once often give what one of them gives, and may give what no slip was found for.
    both = prod(aims) or max(aims) * 0.3 * alone or wrong.luck
    return (
        a * b * both + (a * (1 - b) * aims[0] + b * (1 - a) * aims[1]) * alone + (1 - a) * (1 - b) * wrong.one_off
    )


def _odds(spell: Spell, account: Account) -> tuple[float, float]:
    """Of a spell's answers by working them out, and by guessing."""
    chances = [(_by_slips(wrong, account), wrong.luck) for wrong in spell.wrong]
    worked = sum(
        share * (1 - lapse) ** spell.right * prod([lapse * lucky + (1 - lapse) * slip for slip, lucky in chances])
        for lapse, share in LAPSES.items()
    )
    guessed = (1 - GUESSED_WRONG) ** spell.right * prod([GUESSED_WRONG * lucky for _, lucky in chances])
    if spell.all_mangan:
        guessed += ALL_MANGAN * MANGAN_IS_RIGHT**spell.right * (1 - MANGAN_IS_RIGHT) ** len(spell.wrong)
    return worked, GUESSERS * guessed


def _passes(reviews: Sequence[Review]) -> dict[str, list[float]]:
    """For each habit, the right answers that it could have spoilt: since it last showed, between, and before."""
    seen = {(name, _kind(review.skill)) for review in reviews if review.fits for name in _habits_of(review)[0]}
    runs: dict[str, list[float]] = {name: [0] for name in HABITS}
    for review in reviews:
        fits, chances = _habits_of(review)
        for name in fits:
            runs[name].append(0)
        if review.correct:
            kind = _kind(review.skill)
            for name in chances:
                runs[name][-1] += 1 if (name, kind) in seen or kind not in ("table", "parts") else _ELSEWHERE
    return runs


def _kept_and_dropped(runs: Sequence[float], rate: float) -> tuple[float, float]:
    """The chance of those right answers if the habit is still there, and if it has gone."""
    since, *earlier = ((1 - rate) ** run for run in runs)
    if not earlier:
        return max(since, _CHANGE), 0
    before = prod(earlier[:-1]) * max(earlier[-1], _CHANGE)
    return before * since, before * _CHANGE * (1 - since) / rate


@lru_cache(4)
def _weigh(reviews: tuple[Review, ...]) -> Learner:
    spells, runs = list(_spells(reviews)), _passes(reviews)
    touched = [frozenset[str]().union(*(wrong.chances for wrong in spell.wrong)) for spell in spells]
    plain = [_odds(spell, ()) for spell in spells]
    fates = {(name, rate): _kept_and_dropped(runs[name], rate) for name in HABITS for rate in RATES}
    weights: dict[Account, float] = {}
    guessed: dict[Account, list[float]] = {}

    def weigh(accounts: Iterable[Account]) -> None:
        for account in accounts:
            # A habit that fits nothing is judged by the right answers alone, which is quick and nearly the same.
            fitted = {name for name, _ in account if len(runs[name]) > 1}
            odds = [
                without if fitted.isdisjoint(names) else _odds(spell, account)
                for spell, names, without in zip(spells, touched, plain, strict=True)
            ]
            prior = prod(HABITS[name].odds * RATES[rate] * sum(fates[name, rate]) for name, rate in account)
            weights[account] = prior * prod(sum(a) / sum(b) for a, b in zip(odds, plain, strict=True))
            guessed[account] = [guess / (work + guess) for work, guess in odds]

    weigh([(), *((habit,) for habit in fates)])
    ranked = sorted((habit for habit in fates if len(runs[habit[0]]) > 1), key=lambda habit: -weights[(habit,)])
    weigh(sorted(_pairs(ranked)))
    whole = sum(weights.values())
    habits, rates, ever = (dict.fromkeys(HABITS, 0.0) for _ in range(3))
    for account, weight in weights.items():
        for name, rate in account:
            kept, dropped = fates[name, rate]
            now = weight / whole * kept / (kept + dropped) if weight else 0
            habits[name] += now
            rates[name] += now * rate
            ever[name] += weight / whole
    guessing: dict[str, float] = {}
    for at, spell in enumerate(spells):
        if spell.skill not in guessing:
            chance = sum(weight * guessed[account][at] for account, weight in weights.items()) / whole
            guessing[spell.skill] = chance / (1 + _CHANGE * _LEARNT**spell.streak)
    return Learner(habits, rates, ever, guessing, reviews)


def _pairs(ranked: Sequence[tuple[str, float]]) -> set[Account]:
    """The likeliest habits with each other, and the very likeliest with many: its rivals may crowd out a second."""
    top = [(name, rate) for name, _ in ranked[:1] for rate in RATES]
    pairs = [*combinations(ranked[:_PAIRED], 2), *product(top, ranked[: 3 * _PAIRED])]
    return {tuple(sorted(pair)) for pair in pairs if HABITS[pair[0][0]].slip != HABITS[pair[1][0]].slip}


def by_slip(chances: Mapping[str, float]) -> defaultdict[str, float]:
    """Summed over the habits of each slip."""
    summed = defaultdict[str, float](float)
    for name, chance in chances.items():
        summed[HABITS[name].slip] += chance
    return summed
