"""A timed round: ten cells of the table, always in the same mix, so that one round can be held against another."""

from collections.abc import Container
from random import Random
from typing import Any, NamedTuple, Self

from tenbou.learn.drill.question import Question
from tenbou.learn.drill.question_bank import first, for_skill
from tenbou.learn.progress.best import Result, best_of
from tenbou.learn.progress.passing import TIMED, counts
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.rules import Rules
from tenbou.scoring.price import counts_fu

LENGTH = 10
# Rules without fu have a smaller table, and a best of their own.
_MIX = {
    "fu": ("table_30", "table_40", "limits", "table_30", "table_20_25", "table_40", "table_50_up"),
    "no_fu": ("table_no_fu", "limits"),
}


class Round(NamedTuple):
    rules: Rules
    answers: tuple[Review, ...] = ()
    to_beat: Result | None = None  # the best before it

    @classmethod
    def begun(cls, since: int, progress: Progress, rules: Rules) -> Self:
        """The one that began at that moment, as far as it has come."""
        own = [review for review in progress.reviews if review.at >= since and TIMED in review.tags]
        before = (review for review in progress.reviews if review.at < since)
        return cls(rules, tuple(own[:LENGTH]), best_of(before, _table(rules)))

    @property
    def is_over(self) -> bool:
        return len(self.answers) == LENGTH

    @property
    def result(self) -> Result:
        return Result(sum(map(counts, self.answers)), sum(review.took for review in self.answers))

    @property
    def is_best(self) -> bool:
        return self.is_over and self.result.beats(self.to_beat)

    def question(self, number: int, random: Random, avoid: Container[Question] = ()) -> Question:
        """The first is number 0."""
        mix = _MIX[_table(self.rules)]
        return first(for_skill(mix[number % len(mix)], self.rules, random), lambda each: each not in avoid)

    def tagged(self, review: Review) -> Review:
        """The next answer, as it is to be kept."""
        after = self._replace(answers=(*self.answers, review))
        best = [after.result.tag(_table(self.rules))] if after.is_best else []
        return review._replace(tags=review.tags | {TIMED, *best})

    def to_dict(self) -> dict[str, Any]:
        def figures(result: Result | None) -> dict[str, float] | None:
            return result and {"correct": result.correct, "seconds": result.took / 1000}

        best = self.result if self.is_best else self.to_beat
        return {"result": figures(self.result), "best": figures(best), "is_best": self.is_best}


def _table(rules: Rules) -> str:
    return "fu" if counts_fu(rules) else "no_fu"
