"""One question from its first answer to its last, whether in steps or with a probe."""

from typing import NamedTuple, Self

from tenbou.learn.drill.marking import Marking, give_up, mark
from tenbou.learn.drill.question import DrillError, Question
from tenbou.learn.drill.steps import Steps
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.slips.probes import Probe
from tenbou.values import fold

SHOW_ME = "?"
_SHOW_ME = (SHOW_ME, "pass", "skip", "パス", "わからない", "スキップ")


class Attempt(NamedTuple):
    question: Question
    history: Progress  # as it was before the question, so that the same answers are always marked alike
    steps: Steps | None = None
    marking: Marking | None = None  # of the answer, or of the latest step
    probing: bool = True

    def in_steps(self) -> Self:
        return self._replace(steps=Steps(self.question))

    @property
    def probe(self) -> Probe | None:
        return self.marking.probe if self.marking and self.probing else None

    @property
    def settled(self) -> int:
        """How many steps have a marking that may be shown. One that is being probed would give the reply away."""
        return len(self.steps.markings) - bool(self.probe) if self.steps else 0

    @property
    def is_over(self) -> bool:
        return bool(self.marking) and not self.probe and not (self.steps and self.steps.step)

    @property
    def correct(self) -> bool:
        """Whether nothing has gone wrong so far."""
        return self.steps.correct if self.steps else not self.marking or self.marking.correct

    def heard(self, typed: str) -> Self:
        """After one more answer. Raises `AnswerError` if it is none."""
        if self.is_over:
            raise DrillError("bad_token")
        passed = fold(typed) in _SHOW_ME
        reply = None if passed else typed
        if steps := self.steps:
            if self.probe:
                steps = steps.replied(reply)
            else:
                steps = steps.shown() if passed else steps.answered(typed, self.history)
            return self._replace(steps=steps, marking=steps.markings[-1])
        if self.marking:
            return self._replace(marking=self.marking.replied(reply))
        return self._replace(marking=give_up(self.question) if passed else mark(self.question, typed, self.history))

    def review(self, review_id: str, at: int, took: int) -> Review | None:
        """What to keep now. A wrong answer counts at once; a hand that is right so far, only at its end."""
        if self.marking is None or (self.correct and not self.is_over):
            return None
        return (self.steps or self.marking).review(review_id, at, took)
