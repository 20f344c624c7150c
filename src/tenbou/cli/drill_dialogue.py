"""One sitting of a drill: ask, read, mark and save."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from random import SystemRandom

import typer

from tenbou.cli.drill_screen import Screen
from tenbou.errors import TenbouError
from tenbou.learn.drill.attempt import SHOW_ME, Attempt
from tenbou.learn.drill.milestones import opens_stage
from tenbou.learn.drill.question import Question
from tenbou.learn.drill.steps import can_be_stepped
from tenbou.learn.drill.timed import Round
from tenbou.learn.progress.reviews import Progress, Review, new_id
from tenbou.messages import printable
from tenbou.storage.progress import ProgressStore
from tenbou.values import fold
from tenbou.wording.document import BLANK

_STOP = ("q", "quit", "exit", "終了", "おわり")
_IN_STEPS = ("steps", "step", "s", "順に解く", "手順")
_LONGEST_LINE = 1000


def now() -> int:
    return time.time_ns() // 1_000_000


class Dialogue:
    def __init__(self, store: ProgressStore | None, screen: Screen, *, in_steps: bool = False) -> None:
        self.store, self.screen, self.in_steps = store, screen, in_steps
        self.reviews: list[Review] = []
        self.round: Round | None = None
        self._offered_steps = False
        self.progress()  # a store that cannot be used is refused before the first question

    def progress(self) -> Progress:
        return self.store.load() if self.store else Progress(self.reviews, zone=None)

    def begin_round(self) -> Round:
        self.round = Round.begun(now(), self.progress(), self.screen.rules)._replace(answers=())
        self.screen.round_begins(self.round)
        return self.round

    def run(self, questions: Iterable[Question], count: int | None) -> None:
        """Ask until the questions or the answers run out, or the learner stops."""
        if sys.stdin.isatty():
            with suppress(ImportError):  # Windows has no readline, and edits lines without it
                import readline  # noqa: F401
        try:
            self.screen.welcome()
            for number, question in enumerate(questions, 1):
                self._hear(self._ask(question, number, count))
        except (EOFError, KeyboardInterrupt):
            self.screen.tell([BLANK])
        self.screen.summary(self.reviews, self.progress(), self.round)

    def _ask(self, question: Question, number: int, count: int | None) -> Attempt:
        screen, is_test = self.screen, bool(self.round or question.test)
        attempt = Attempt(question, self.progress(), probing=screen.tutor and not is_test)
        if screen.tutor and opens_stage(question, attempt.history, screen.rules):
            screen.stage_opens(question.skill)
        if can_be_stepped(question) and (self.in_steps or question.kind == "steps"):
            attempt = attempt.in_steps()
        screen.question(attempt, number, count)
        if not (self._offered_steps or is_test):
            self._offered_steps = screen.offer_steps(attempt)
        return attempt

    def _hear(self, attempt: Attempt) -> None:
        """Each answer is saved before anything more is shown, so that stopping loses none."""
        review_id, started, took, review = new_id(SystemRandom()), time.monotonic(), 0, None
        while not attempt.is_over:
            before = attempt
            try:
                attempt = self._answered(before)
            except (EOFError, KeyboardInterrupt):
                if review and before.probe:  # the answer is still owed
                    self._show(before, before.heard(SHOW_ME), review, stops=True)
                raise
            if not before.probe:
                took = round(1000 * (time.monotonic() - started))
            # Answers through a pipe may come within a millisecond, and must still keep their order.
            at = review.at if review else max([now(), *(each.at + 1 for each in self.reviews[-1:])])
            if review := attempt.review(review_id, at, took):
                review = self._save(review)
            self._show(before, attempt, review)

    def _show(self, before: Attempt, attempt: Attempt, review: Review | None, stops: bool = False) -> None:
        if attempt.steps:
            self.screen.steps_marked(attempt.steps, slice(before.settled, attempt.settled))
        if review and attempt.is_over:
            self.screen.marking(attempt, review)
        elif attempt.probe:
            self.screen.probe(attempt.probe, is_first=not before.probe)
        elif attempt.steps and not stops:
            self.screen.step(attempt.steps)

    def _answered(self, attempt: Attempt) -> Attempt:
        """Read lines until one is an answer. Raises `EOFError` if the learner stops."""
        may_step = attempt.probing and can_be_stepped(attempt.question) and not (attempt.steps or attempt.marking)
        while fold(typed := self._read_line()) not in _STOP:
            if may_step and fold(typed) in _IN_STEPS:
                return attempt.in_steps()
            try:
                if typed or attempt.probe:
                    return attempt.heard(typed or SHOW_ME)
            except TenbouError as error:
                self.screen.refusal(error)
        raise EOFError

    def _read_line(self) -> str:
        as_json = self.screen.out.as_json
        if sys.stdin.isatty():
            return input("" if as_json else "> ").strip()
        if not (line := sys.stdin.buffer.readline(_LONGEST_LINE)):
            raise EOFError
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_LINE)
        typed = line.decode("utf-8-sig", "replace").strip()
        if not as_json:
            typer.echo(f"> {printable(typed)}")  # a pipe does not echo, and the transcript should read as one
        return typed

    def _save(self, review: Review) -> Review:
        if self.round:
            review = self.round.tagged(review)
            self.round = self.round._replace(answers=(*self.round.answers, review))
        if self.store:
            self.store.replace(review)
        self.reviews = [*(each for each in self.reviews if each.id != review.id), review]
        return review
