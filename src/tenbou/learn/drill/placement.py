"""The placement test: a few questions from each part of the course, in order, until the second miss."""

from collections.abc import Callable, Container
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tenbou.learn.drill.gentle import is_gentle
from tenbou.learn.drill.question import PartQuestion, Question, value_of
from tenbou.learn.drill.question_bank import first, for_skill
from tenbou.learn.progress.passing import PLACEMENT, PLACES, counts
from tenbou.learn.progress.reviews import Progress
from tenbou.rules import Rules
from tenbou.scoring.price import Limit, counts_fu

_MISSES = 2
_SITTING = 3_600_000  # after so long a pause, the test starts afresh
_LOOKED_AT = 100  # reviews


class _Rung(NamedTuple):
    skill: str
    takes: str | None = None
    places: bool = False  # a right answer skips every stage up to this one
    suits: Callable[[Question], bool] = lambda question: not value_of(question).limit
    lean: str = "gentle"


def _beyond_mangan(question: Question) -> bool:
    return value_of(question).limit is not Limit.MANGAN


def _has_fu(question: Question) -> bool:
    return isinstance(question, PartQuestion) and question.item.fu > 2


def _fu(*wanted: int) -> Callable[[Question], bool]:
    return lambda question: value_of(question).fu in wanted


def _below_mangan(question: Question) -> bool:
    return bool(value_of(question).base) and not value_of(question).limit and is_gentle(question)


# None has the answer that a guesser tries first, such as mangan or 30 fu, and no stage is skipped on one answer.
_LIMITS = (_Rung("limits", "pair", suits=_beyond_mangan), _Rung("limits", "all", suits=_beyond_mangan))
_HANDS = (_Rung("payment", "points", suits=_below_mangan), _Rung("payment", "pair", True, _below_mangan))
_WITH_FU = (
    *_LIMITS,
    _Rung("table_30", "pair"),
    _Rung("table_40", "points", places=True),
    _Rung("table_20_25"),
    _Rung("table_50_up", places=True),
    _Rung("set_fu", suits=_has_fu),
    _Rung("fu", suits=_fu(40), lean="fu_40"),
    _Rung("fu", places=True, suits=_fu(50, 60), lean="triplets"),
    *_HANDS,
)
_WITHOUT_FU = (*_LIMITS, _Rung("table_no_fu", "pair"), _Rung("table_no_fu", "points", True), *_HANDS)


def length(rules: Rules) -> int:
    """Of a test with no miss."""
    return len(_rungs(rules))


def is_over(progress: Progress, rules: Rules, now: int) -> bool:
    """Whether a test has ended within the hour. Another is not set until then."""
    return _next_rung(progress, rules, now) is None


def placement_question(
    progress: Progress, rules: Rules, random: Random, now: int, avoid: Container[Question] = ()
) -> Question | None:
    """None once the test is over. A first miss is asked again, with another question."""
    if (rung := _next_rung(progress, rules, now)) is None:
        return None
    question = first(
        for_skill(rung.skill, rules, random, lean=rung.lean),
        lambda each: rung.takes in (None, each.takes) and rung.suits(each) and each not in avoid,
    )
    return replace(question, purpose="placement", test=frozenset([PLACEMENT, PLACES][: 1 + rung.places]))


def _rungs(rules: Rules) -> tuple[_Rung, ...]:
    return _WITH_FU if counts_fu(rules) else _WITHOUT_FU


def _next_rung(progress: Progress, rules: Rules, now: int) -> _Rung | None:
    rungs, right, missed, last = _rungs(rules), 0, 0, 0
    for review in progress.reviews[-_LOOKED_AT:]:
        if PLACEMENT in review.tags:
            # A change of rules may have changed the rungs.
            if review.at - last > _SITTING or right >= len(rungs) or review.skill != rungs[right].skill:
                right = missed = 0
            if review.skill == rungs[right].skill:
                right, missed = right + counts(review), missed + (not counts(review))
            last = review.at
    if now - last > _SITTING:
        return rungs[0]
    return rungs[right] if right < len(rungs) and missed < _MISSES else None
