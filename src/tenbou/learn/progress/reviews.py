"""A review is one answered question; progress is a set of them."""

from collections.abc import Iterable, Mapping
from datetime import UTC
from operator import attrgetter
from random import Random
from string import ascii_letters, digits
from typing import NamedTuple

from tenbou.errors import FileError
from tenbou.learn.progress.days import Zone

MAX_REVIEWS = 40_000  # up to about 4 million characters of JSON, of the 5 million that a browser keeps
TAIL = 500  # the newest reviews, which are always at hand; to choose or mark a question, look no further back
RECENT = 20  # a skill's answers that its accuracy and speed are taken over
LONGEST_ANSWER = 300_000  # milliseconds; whoever takes longer has left the desk


class ProgressError(FileError):
    """A progress document or store that cannot be used."""

    _catalogue = "learn.progress.error"


class Review(NamedTuple):
    id: str
    at: int  # milliseconds since 1970, UTC
    skill: str
    took: int  # milliseconds
    correct: bool
    fits: frozenset[str] = frozenset()  # the slips that explain a wrong answer
    chances: frozenset[str] = frozenset()  # the slips that would have changed the answer
    tags: frozenset[str] = frozenset()  # what else is known of it: each up to 80 of a-z, 0-9 and _ : . + = -


def new_id(random: Random) -> str:
    """An id for a review. Use a source that is not seeded, or two sittings would share their ids."""
    return "".join(random.choices(ascii_letters + digits, k=10))


class Day(NamedTuple):
    """A day's answers in one skill."""

    day: int  # since 1970, by the learner's calendar
    answered: int
    correct: int
    slow: int  # of the right answers


class Summary(NamedTuple):
    """A skill's answers, in sum."""

    answered: int = 0
    correct: int = 0
    days: tuple[Day, ...] = ()  # the latest, in order


class Progress:
    """The newest `MAX_REVIEWS` reviews, oldest first, each id once. Read-only.

    On a web question it has been cut down (recent.py): `earlier` then sums up, by skill, the reviews that it lacks.
    """

    __slots__ = ("earlier", "reviews", "zone")

    def __init__(
        self, reviews: Iterable[Review] = (), earlier: Mapping[str, Summary] = {}, zone: Zone = UTC
    ) -> None:
        self.earlier, self.zone = earlier, zone
        once: dict[str, Review] = {}
        for review in reviews:
            once.setdefault(review.id, review)
        self.reviews = tuple(sorted(once.values(), key=attrgetter("at", "id"))[-MAX_REVIEWS:])

    def merged(self, reviews: Iterable[Review]) -> "Progress":
        """This progress, with those of the reviews that it does not have yet."""
        return Progress((*self.reviews, *reviews), self.earlier, self.zone)

    def replaced(self, review: Review) -> "Progress":
        """This progress, with the review in place of the one that has its id, or else added."""
        return Progress((review, *self.reviews), self.earlier, self.zone)

    def by_skill(self) -> dict[str, list[Review]]:
        found: dict[str, list[Review]] = {}
        for review in self.reviews:
            found.setdefault(review.skill, []).append(review)
        return found
