"""Marking an answer to a question, and the review that it leaves."""

from typing import Any, NamedTuple

from tenbou.errors import brief
from tenbou.learn.answers import Answer, AnswerError, AnyAnswer, read_answer, read_number
from tenbou.learn.drill.chances import habit_answers
from tenbou.learn.drill.puzzle import Puzzle
from tenbou.learn.drill.question import DrillError, PartQuestion, Question, value_of
from tenbou.learn.progress.learner import MANGAN, PAIR, SHOWN, by_slip, learner
from tenbou.learn.progress.passing import TOTAL
from tenbou.learn.progress.reviews import LONGEST_ANSWER, Progress, Review
from tenbou.learn.progress.ways import DID, MAY, tags_for
from tenbou.learn.slips.draft import draft_of, work
from tenbou.learn.slips.habits import STRANGER
from tenbou.learn.slips.kinds import KINDS, SLIPS
from tenbou.learn.slips.probes import Probe
from tenbou.learn.verdict import Verdict, check_count, check_price
from tenbou.scoring import arithmetic

_MANGANS = {tuple(arithmetic.MANGAN * each for each in times) for times in ((4,), (6,), (1, 2), (2,))}


class Marking(NamedTuple):
    question: Question
    answered: bool  # false if the learner asked to be shown
    correct: bool
    slips: tuple[str, ...] = ()  # likeliest first
    verdict: Verdict | None = None  # none for a set, pair or wait, which has no steps to go wrong

    @property
    def certain(self) -> bool:
        """Whether the first slip is known to be the cause, and not merely the likeliest."""
        if self.verdict:
            return self.verdict.certain
        # A wait or pair given no fu has had them left out. A set's wrong fu may be a guess among a few.
        return self.slips in (("wait_fu_missed",), ("pair_fu_missed",))

    @property
    def probe(self) -> Probe | None:
        """The question that best tells the causes apart, if several fit. The marking stands if it is not asked."""
        return self.verdict.probe if self.verdict else None

    def replied(self, reply: AnyAnswer) -> "Marking":
        """The marking once `probe` is answered; None is "I cannot say". Raises `AnswerError` if it is no reply.

        Where the reply leaves the cause open, the result has a further `probe`: three in all at most.
        """
        if not self.verdict:
            raise AnswerError("nothing_asked")
        verdict = self.verdict.replied(reply)
        return self._replace(slips=tuple(verdict.slips), verdict=verdict)

    def review(self, review_id: str, at: int, took: int) -> Review:
        """What is kept of it. `at` is in milliseconds since 1970, and `took` in milliseconds."""
        could = habit_answers(self.question)
        fits, tags = _evidence(self.verdict) if self.verdict else (set(self.slips), set())
        if not self.verdict:  # a part's answer is not kept, but is one that all its slips give
            said = {answer for slip in self.slips[:1] for answer in could[slip]}
            said = said.intersection(*(could[slip] for slip in self.slips))
            tags = tags_for(DID, (way for way in could.keys() - KINDS.keys() if said.intersection(could[way])))
        tags |= tags_for(MAY, could.keys() - KINDS.keys()) | self.question.tags
        took = min(max(took, 0), LONGEST_ANSWER)
        kept = frozenset(fits), frozenset(could.keys() & KINDS.keys()), frozenset(tags)
        return Review(review_id, at, self.question.skill, took, self.correct, *kept)

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        findings = self.verdict.to_dict(lang)["findings"] if self.verdict else []
        marks = {"answered": self.answered, "correct": self.correct, "expected": expected(self.question)}
        return marks | {"slips": list(self.slips), "certain": self.certain, "findings": findings}


def _evidence(verdict: Verdict) -> tuple[set[str], set[str]]:
    """The slips to hold against the learner, and the review's tags."""
    if verdict.correct:
        is_total = verdict.asked == "payment" and verdict.given.amounts != work(verdict.draft).answer.amounts
        return set(), {TOTAL} if is_total else set()
    # Pairs of slips fit many a guess, so only the likeliest counts, and only if it comes first.
    first = verdict.findings[0].slips if verdict.causes else ()
    pair = len(first) > 1
    causes = [cause for cause in verdict.causes if (cause.slips == first if pair else len(cause.slips) == 1)]
    steps = [step for cause in causes for step in cause.missteps]
    tags = tags_for(DID, (way for step in steps for way in step.variation.ways))
    facts = {PAIR: pair, SHOWN: verdict.shown and steps, MANGAN: verdict.given.amounts in _MANGANS}
    tags |= {tag for tag, holds in facts.items() if holds}
    return {step.slip for step in steps}, tags


def expected(question: Question) -> str:
    """The right answer, as it may be typed."""
    if isinstance(question, Puzzle):
        return question.expected
    if isinstance(question, PartQuestion):
        return str(question.item.fu)
    worked = work(draft_of(value_of(question)))
    return str(getattr(worked, question.takes) if question.takes in ("fu", "han") else worked.answer)


def mark(question: Question, answer: AnyAnswer, progress: Progress | None = None) -> Marking:
    """With `progress`, the learner's history orders the slips.

    Raises `AnswerError` if it is no answer. Then ask again, and count nothing.
    """
    if not isinstance(question, Question):
        raise DrillError("not_a_question", value=brief(question))
    if isinstance(question, Puzzle):
        return Marking(question, True, question.read(answer) == question.expected)
    leanings = STRANGER if progress is None else learner(progress).leanings(question.skill)
    if isinstance(question, PartQuestion):
        given, answers = str(read_number(answer, "fu")), habit_answers(question)
        odds = by_slip({name: leanings.rates[name] for name in answers if given in answers[name]})
        slips = sorted((slip for slip in SLIPS if slip in odds), key=lambda slip: -odds[slip])
        return Marking(question, True, given == expected(question), tuple(slips))
    value, unit = value_of(question), question.takes
    if unit in ("fu", "han"):
        verdict = check_count(value, unit, answer, leanings)
    else:
        verdict = check_price(value, _payment(question, answer), leanings)
    return Marking(question, True, verdict.correct, tuple(verdict.slips), verdict)


def give_up(question: Question) -> Marking:
    return Marking(question, False, False)


def _payment(question: Question, typed: AnyAnswer) -> Answer:
    """A number pad has no "all", so the right share without it needs no reminder."""
    answer = read_answer(typed)
    announced = answer._replace(each=True)
    return announced if str(announced) == expected(question) else answer
