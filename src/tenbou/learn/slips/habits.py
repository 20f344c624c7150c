"""Habits, and how likely each is before anything is known of a learner. The figures are judged, not measured.

A habit is a slip in any of its usual forms, or one fixed way of making it. One who takes every concealed set for
open is always right about an open one, and that right answer must not clear them.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tenbou.learn.slips.kinds import KINDS

RATES = {0.95: 0.65, 0.5: 0.35}  # how often a habit shows when it can, and the share of habits that are so
LAPSES = {0.03: 0.7, 0.25: 0.18}  # how often one who works it out lands anywhere, and the share of learners
GUESSERS, GUESSED_WRONG = 0.12, 0.85  # the rest of the learners, and how often they are wrong
ALL_MANGAN, MANGAN_IS_RIGHT = 0.15, 0.2  # the guessers who call everything mangan, and how often that is right
_PER_HABIT, _PER_ONE_OFF = 1 / 300, 1 / 1500  # of a slip's odds


class Habit(NamedTuple):
    slip: str
    odds: float  # against not having it
    aim: float  # the chance that it gives one particular answer of those that fit it


def _habits() -> dict[str, Habit]:
    found = {}
    for slip, kind in KINDS.items():
        odds = kind.odds * _PER_HABIT
        found[slip] = Habit(slip, odds / 2 if kind.ways else odds, kind.aim)
        found |= {way: Habit(slip, odds / 2 / len(kind.ways), 1) for way in kind.ways}
    return found


HABITS = _habits()
ONE_OFF = {slip: kind.odds * _PER_ONE_OFF for slip, kind in KINDS.items()}  # how often it is made without a habit


class Leanings(NamedTuple):
    """What to expect of a learner's next answer."""

    rates: Mapping[str, float]  # the chance that each habit shows, if it can
    guess: float  # the chance of a wrong answer that no slip lies behind


def _stranger() -> Leanings:
    whole = 1 + sum(habit.odds for habit in HABITS.values())
    rate = sum(rate * share for rate, share in RATES.items())
    guess = GUESSERS * GUESSED_WRONG + sum(lapse * share for lapse, share in LAPSES.items())
    return Leanings({name: rate * habit.odds / whole for name, habit in HABITS.items()}, guess)


STRANGER = _stranger()


def luck(asked: str) -> float:
    """The chance that a wrong guess is one particular answer. There are few counts to choose from."""
    return 0.11 if asked == "payment" else 0.25
