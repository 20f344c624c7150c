"""A review is one answered question; progress is a set of them."""

from collections.abc import Iterable
from operator import attrgetter
from random import Random
from string import ascii_letters, digits
from typing import NamedTuple

from tenbou.errors import FileError

MAX_REVIEWS = 40_000  # about 2 million characters of JSON, which a browser's storage holds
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


class Progress:
    """The newest `MAX_REVIEWS` reviews, oldest first, each id once. Read-only."""

    __slots__ = ("reviews",)

    def __init__(self, reviews: Iterable[Review] = ()) -> None:
        once: dict[str, Review] = {}
        for review in reviews:
            once.setdefault(review.id, review)
        self.reviews = tuple(sorted(once.values(), key=attrgetter("at", "id"))[-MAX_REVIEWS:])

    def merged(self, reviews: Iterable[Review]) -> "Progress":
        """This progress, with those of the reviews that it does not have yet."""
        return Progress((*self.reviews, *reviews))

    def replaced(self, review: Review) -> "Progress":
        """This progress, with the review in place of the one that has its id, or else added."""
        return Progress((review, *self.reviews))

    def by_skill(self) -> dict[str, list[Review]]:
        found: dict[str, list[Review]] = {}
        for review in self.reviews:
            found.setdefault(review.skill, []).append(review)
        return found
