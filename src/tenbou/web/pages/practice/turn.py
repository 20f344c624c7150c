"""A question as far as it has been answered: what its address says, held against what is stored."""

from typing import NamedTuple, Self
from zlib import crc32

from tenbou.learn.drill.attempt import Attempt
from tenbou.learn.drill.question import DrillError
from tenbou.learn.drill.timed import Round
from tenbou.learn.drill.token import read_token
from tenbou.learn.progress.document import is_sound
from tenbou.learn.progress.passing import TIMED
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.rules import Rules
from tenbou.web.pages.practice.address import Address
from tenbou.web.pages.practice.stored_progress import Store, StoredProgress

# A review that is saved before its question is over has this tag, with a checksum of the answers so far. Only the
# address that has those answers may go on to refine it.
_OPEN = "open:"


def round_at(here: Address, progress: Progress, rules: Rules) -> Round | None:
    return Round.begun(here.since, progress, rules) if here.kind == TIMED else None


class Turn(NamedTuple):
    here: Address
    kept: StoredProgress
    attempt: Attempt
    review: Review | None  # the one that is stored for it

    @classmethod
    def at(cls, here: Address, kept: StoredProgress, now: int) -> Self:
        question, progress = read_token(here.q), kept.progress
        if not is_sound(Review(here.id, 0, question.skill, 0, False)):
            raise DrillError("bad_token")
        review = next((each for each in reversed(progress.reviews) if each.id == here.id), None)
        before = (
            each for each in progress.reviews if each is not review and each.at <= (review.at if review else now)
        )
        history = Progress(before, progress.earlier, progress.zone)
        attempt = Attempt(question, history, probing=not (question.test or here.kind == TIMED))
        if here.steps or question.kind == "steps":
            attempt = attempt.in_steps()
        for typed in here.answers:
            # A later history may call for fewer probes than were answered.
            attempt = attempt if attempt.is_over else attempt.heard(typed)
        return cls(here, kept, attempt, review)

    @property
    def counts(self) -> bool:
        """False if the question has been answered otherwise, as in another tab or before going Back."""
        if self.review is None:
            return True
        if any(tag.startswith(_OPEN) for tag in self.review.tags):
            return self._open_tag in self.review.tags
        return self.attempt.is_over and self.attempt.correct == self.review.correct

    @property
    def _open_tag(self) -> str:
        return f"{_OPEN}{crc32(f'{self.here.steps} {self.here.answer}'.encode(errors='replace')):x}"

    def heard(self, typed: str) -> Self:
        """Raises `AnswerError` if it is no answer."""
        return self._replace(attempt=self.attempt.heard(typed), here=self.here.with_answer(typed))

    def saved(self, now: int, took: int) -> tuple[Self, Store]:
        """A refined review keeps its moment, and after a probe its time too."""
        attempt, first = self.attempt, self.review
        took = first.took if first and not attempt.steps else took
        review = attempt.review(self.here.id, first.at if first else now, took)
        if review is None or self.kept.fault:
            return self, {}
        if not attempt.is_over:
            review = review._replace(tags=review.tags | {self._open_tag})
        if timed := round_at(self.here, attempt.history, attempt.question.rules):
            review = timed.tagged(review)
        kept, store = self.kept.with_review(review)
        return self._replace(kept=kept, review=review), store
