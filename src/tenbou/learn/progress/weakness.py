"""What the model of a learner says of them: their habits, their commonest slips, and where they guess."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tenbou.learn.progress.learner import PAIR, by_slip, learner
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS

_HABIT, _GUESSING = 0.85, 0.8  # how likely each must be before it is said
_COUNTED = 2000  # reviews


class Suspect(NamedTuple):
    slip: str
    rate: float  # the chance that it is made when it next can be
    chance: float  # that it is a habit
    fitted: int  # recent wrong answers

    @property
    def is_habit(self) -> bool:
        return self.chance >= _HABIT and self.fitted > 1  # one answer alone never makes a habit


class SlipCount(NamedTuple):
    slip: str
    made: int
    chances: int


def evidence(reviews: Sequence[Review]) -> Iterator[Review]:
    """A wrong answer that nothing explains neither blames a slip nor clears one."""
    return (review for review in reviews if review.correct or review.fits)


def suspects(progress: Progress) -> list[Suspect]:
    """The slips that fit a recent wrong answer, worst first."""
    model = learner(progress)
    fitted = Counter(slip for review in model.reviews for slip in review.fits)
    rates, chances = by_slip(model.rates), by_slip(model.habits)
    found = (Suspect(slip, rates[slip], chances[slip], times) for slip, times in fitted.items() if slip in rates)
    return sorted(found, key=lambda suspect: (-suspect.rate, suspect.slip))


def top_weakness(progress: Progress) -> str | None:
    """The slip that is most of a habit now, if any is."""
    return next((suspect.slip for suspect in suspects(progress) if suspect.is_habit), None)


def guessing(progress: Progress) -> list[str]:
    """The skills at which the learner's latest answers are guesses, in the course's order."""
    chances = learner(progress).guessing
    return [skill for skill in SKILLS if chances.get(skill, 0) >= _GUESSING]


def commonest_slips(progress: Progress) -> list[SlipCount]:
    """Each wrong answer counts for its likeliest cause. What fits a guess by luck does not count."""
    ever, guessed = by_slip(learner(progress).ever), guessing(progress)
    fitted, chances, made = Counter[str](), Counter[str](), Counter[str]()
    reviews = (review for review in evidence(progress.reviews[-_COUNTED:]) if review.skill not in guessed)
    alike = Counter((review.fits, review.chances, PAIR in review.tags) for review in reviews)
    for (fits, could, _), times in alike.items():
        fitted.update(dict.fromkeys(fits, times))
        chances.update(dict.fromkeys(could | fits, times))
    # The model's habits come first. Beyond them and its memory, the slip that fits most often when it can.
    rank = {slip: (round(ever[slip] * 2), fitted[slip] / (chances[slip] + 1), slip) for slip in fitted}
    for (fits, _, pair), times in alike.items():
        made.update(dict.fromkeys(sorted(fits, key=rank.__getitem__)[-1 - pair :], times))
    return sorted((SlipCount(slip, n, chances[slip]) for slip, n in made.items()), key=lambda s: (-s.made, s.slip))
