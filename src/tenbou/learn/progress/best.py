"""How a timed round went, and the best of them, which a tag on that round's last review keeps."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tenbou.learn.progress.reviews import Review

_BEST = re.compile(r"best:(\w+):(\d{1,2}):(\d{1,7})")


class Result(NamedTuple):
    correct: int
    took: int  # milliseconds on the questions, and none between them

    def beats(self, other: "Result | None") -> bool:
        """More right answers come before speed, so that guessing fast wins nothing."""
        return self.correct > 0 and (other is None or (self.correct, -self.took) > (other.correct, -other.took))

    def tag(self, table: str) -> str:
        return f"best:{table}:{self.correct}:{self.took}"


def holds_a_best(review: Review) -> bool:
    return any(map(_BEST.fullmatch, review.tags))


def best_of(reviews: Iterable[Review], table: str) -> Result | None:
    best = None
    for found in (_BEST.fullmatch(tag) for review in reviews for tag in review.tags):
        if found and found[1] == table and (result := Result(int(found[2]), int(found[3]))).beats(best):
            best = result
    return best
