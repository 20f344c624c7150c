"""When each skill is next due, by FSRS."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from tenbou.learn.progress.days import DAY, day_of, start_of
from tenbou.learn.progress.passing import passed_skills
from tenbou.learn.progress.reviews import LONGEST_ANSWER, RECENT, Day, Progress, Review, Summary
from tenbou.learn.progress.skills import SKILLS

_DAYS_KEPT = 40  # older ones hardly move a card, and leaving them out bounds the work
# A skill is asked many times in a sitting, so FSRS's steps of minutes are not wanted. Its fuzz would be a hidden
# source of randomness.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


class Standing(NamedTuple):
    """How one skill stands."""

    skill: str
    answered: int = 0
    correct: int = 0
    accuracy: float | None = None  # of the recent answers
    seconds: float | None = None  # the median of the recent right answers
    passed: bool = False
    due: int | None = None  # the start of its day, in milliseconds since 1970

    def is_due(self, now: int) -> bool:
        return self.due is not None and self.due <= now


def standings(progress: Progress) -> dict[str, Standing]:
    """Every skill, in the course's order."""
    found = progress.by_skill()
    passed = passed_skills(found)
    return {skill: _standing(progress, skill, found.get(skill, ()), skill in passed) for skill in SKILLS}


def _standing(progress: Progress, skill: str, reviews: Sequence[Review], passed: bool) -> Standing:
    if not reviews:
        return Standing(skill, passed=passed)
    recent, (answered, correct, days) = reviews[-RECENT:], summed_up(progress, skill, reviews)
    due = start_of(_due_day(tuple((each.day, _rating(each)) for each in days)), progress.zone)
    return Standing(skill, answered, correct, accuracy(recent), seconds(recent), passed, due)


def accuracy(reviews: Sequence[Review]) -> float:
    return sum(review.correct for review in reviews) / len(reviews)


def seconds(reviews: Sequence[Review]) -> float | None:
    times = [review.took for review in reviews if review.correct]
    return median(times) / 1000 if times else None


def summed_up(progress: Progress, skill: str, reviews: Sequence[Review]) -> Summary:
    """These reviews of a skill, together with its earlier ones."""
    earlier = progress.earlier.get(skill, Summary())
    days = {each.day: each for each in earlier.days}
    fluent = 1000 * SKILLS[skill].fluent if skill in SKILLS else LONGEST_ANSWER
    end = len(reviews)
    for _ in range(_DAYS_KEPT):
        if not end:
            break
        day = day_of(reviews[end - 1].at, progress.zone)
        start = bisect_left(reviews, start_of(day, progress.zone), hi=end - 1, key=attrgetter("at"))
        times = [review.took for review in reviews[start:end] if review.correct]
        _, answered, correct, slow = days.get(day, (day, 0, 0, 0))
        slow += sum(took > fluent for took in times)
        days[day], end = Day(day, answered + end - start, correct + len(times), slow), start
    correct = earlier.correct + sum(review.correct for review in reviews)
    return Summary(earlier.answered + len(reviews), correct, tuple(sorted(days.values())[-_DAYS_KEPT:]))


@lru_cache(maxsize=256)
def _due_day(grades: tuple[tuple[int, Rating], ...]) -> int:
    """A skill is one card, and a day's answers together are one review of it. FSRS is shown whole days alone."""
    card = Card(card_id=0, due=moment(0))
    for day, rating in grades:
        card, _ = _SCHEDULER.review_card(card, rating, moment(max(day, 0) * DAY))
    return round(card.due.timestamp() * 1000) // DAY


def _rating(day: Day) -> Rating:
    right = day.correct / day.answered
    if right < 0.7:
        return Rating.Again
    return Rating.Hard if right < 0.9 or 2 * day.slow > day.correct else Rating.Good


def moment(at: int) -> datetime:
    return datetime.fromtimestamp(at / 1000, UTC)
