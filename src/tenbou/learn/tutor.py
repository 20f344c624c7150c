"""A learner's course, for a program: what to ask next, marking by their history, and their progress."""

import time
from math import isfinite
from numbers import Real
from random import Random, SystemRandom
from typing import Any, SupportsIndex

from tenbou.errors import brief
from tenbou.learn.answers import AnyAnswer
from tenbou.learn.drill.marking import Marking, mark
from tenbou.learn.drill.question import DrillError, Question
from tenbou.learn.drill.steps import Steps
from tenbou.learn.drill.timed import Round
from tenbou.learn.progress.document import read_document, write_document
from tenbou.learn.progress.passing import TIMED
from tenbou.learn.progress.reviews import Progress, new_id
from tenbou.rules import AnyRules, choose_rules
from tenbou.values import as_whole_number, fold_name, is_blank

Seed = SupportsIndex | str | None
_NOT_REPEATED = 8  # questions


def seeded(seed: object) -> Random:
    # Text is not read as a number, so that a seed gives what it gives on the command line.
    if seed is None or isinstance(seed, str | bytes) or (isinstance(seed, float) and isfinite(seed)):
        return Random(seed)
    if (number := as_whole_number(seed)) is None:
        raise DrillError("bad_seed", value=brief(seed))
    return Random(number)


class Tutor:
    """`progress` is a document, as `to_json` and ``tenbou drill --export`` write it. No file is touched."""

    progress: Progress  # the history, as `mark` and `Steps.answered` take it

    def __init__(self, progress: str | None = None, *, seed: Seed = None, rules: AnyRules = None) -> None:
        if not isinstance(progress, str | None):
            raise DrillError("not_a_document", value=brief(progress))
        self.progress = Progress(() if progress is None else read_document(progress).reviews, zone=None)
        self._rules, self._random = choose_rules(rules), seeded(seed)
        self._asked: list[Question] = []
        self._round: Round | None = None

    def ask(self, kind: str | None = None) -> Question:
        """The course's next question, or one of what ``--kind`` takes. Any but ``timed`` ends a timed round."""
        from tenbou.learn.drill.next_question import next_question  # with the scheduler

        kind, timed = None if is_blank(kind) else kind, self._round
        if fold_name(str(kind)) == TIMED:
            timed = timed if timed and not timed.is_over else Round.begun(self._now(), self.progress, self._rules)
            question = timed.question(len(timed.answers), self._random, self._asked)
        else:
            timed = None
            question = next_question(
                self.progress, self._rules, self._random, self._now(), kind=kind, avoid=self._asked
            )
        self._round, self._asked = timed, [*self._asked[-_NOT_REPEATED:], question]
        return question

    def mark(self, question: Question, answer: AnyAnswer) -> Marking:
        """With the slips in the order that this learner's history gives. It counts only once it is recorded."""
        return mark(question, answer, self.progress)

    def record(self, marking: Marking | Steps, seconds: float) -> None:
        """Count a question once, after any probes or steps, with the time that it took."""
        if not isinstance(marking, Marking | Steps) or (isinstance(marking, Steps) and marking.step):
            raise DrillError("not_marked", value=brief(marking))
        if not isinstance(seconds, Real) or not isfinite(seconds) or float(seconds) < 0:
            raise DrillError("bad_seconds", value=brief(seconds))
        review = marking.review(new_id(SystemRandom()), self._now(), round(1000 * float(seconds)))
        if (timed := self._round) and not timed.is_over:
            review = timed.tagged(review)
            self._round = timed._replace(answers=(*timed.answers, review))
        self.progress = self.progress.merged([review])

    def report(self) -> dict[str, Any]:
        """As ``tenbou drill --progress --json`` gives it, with `round` after a timed round's last answer."""
        from tenbou.learn.progress.report import report

        timed = {"round": self._round.to_dict()} if self._round and self._round.is_over else {}
        return report(self.progress, self._rules, self._now()).to_dict() | timed

    def to_json(self) -> str:
        return write_document(self.progress)

    def _now(self) -> int:
        """After the last answer, however fast they come."""
        return max([time.time_ns() // 1_000_000, *(review.at + 1 for review in self.progress.reviews[-1:])])
