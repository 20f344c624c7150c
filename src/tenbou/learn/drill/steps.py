"""A whole hand worked in steps. Each is marked at once, and the next starts from the right figure."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from tenbou.errors import brief
from tenbou.learn.answers import AnswerError, AnyAnswer
from tenbou.learn.drill.marking import Marking, expected, give_up, mark
from tenbou.learn.drill.question import DrillError, HandQuestion, Question, TableQuestion, value_of
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.slips.probes import Probe
from tenbou.scoring.price import LIMIT_HAN, Limit, price
from tenbou.scoring.yaku import YAKUMAN_HAN
from tenbou.values import fold

StepName = Literal["han", "fu", "payment"]

_COUNT = {
    "han": re.compile(r"(?:\d+|[一二三四五六七八九十]+) ?(?:han|[翻飜]|ハン)"),
    "fu": re.compile(r"(?:\d+|[一二三四五六七八九十百]+) ?(?:fu|符)"),
}
_PUNCTUATION = " ,、。・/:="
_YAKUMAN = re.compile(r"(?:(double|ダブル)|(triple|トリプル)|([1-7]) ?[x×倍]?|counted|数え)? ?(?:yakuman|役満)")


class StepsError(DrillError):
    _catalogue = "learn.steps.error"


def can_be_stepped(question: object) -> bool:
    """Whether it asks what a whole hand pays."""
    return isinstance(question, HandQuestion) and question.takes_no_yaku


@dataclass(frozen=True)
class Steps:
    """A whole hand, and the marking of each step so far. Read-only: answering gives a new one."""

    question: Question
    markings: tuple[Marking, ...] = ()

    def __post_init__(self) -> None:
        if not can_be_stepped(self.question):
            raise StepsError("not_a_hand", value=brief(getattr(self.question, "kind", self.question)))

    @property
    def names(self) -> tuple[StepName, ...]:
        """The steps that this hand has. They give away whether it has a yaku, or is a limit."""
        value = value_of(self.question)
        if not value.base:
            return ("han",)
        fu_matter = value.fu and value.han and value.han < LIMIT_HAN[Limit.MANGAN]
        return ("han", "fu", "payment") if fu_matter else ("han", "payment")

    @property
    def step(self) -> StepName | None:
        """The one to answer now, or None after the last."""
        return next(iter(self.names[len(self.markings) :]), None)

    @property
    def asking(self) -> Question:
        """That step as a question. The payment is a cell of the table, since its han and fu are known by then."""
        question, step = self.question, self.step
        if step is None:
            raise StepsError("finished")
        if step != "payment":
            return replace(question, skill=step)
        won = value_of(question)
        kept = {name: getattr(won, name) for name in ("yakuman", "dealer", "tsumo", "honba", "rules")}
        return TableQuestion(
            question.skill, won.rules, price(won.han, won.fu if "fu" in self.names else None, **kept)
        )

    @property
    def correct(self) -> bool:
        """Whether every step so far is right."""
        return all(marking.correct for marking in self.markings)

    @property
    def slips(self) -> tuple[str, ...]:
        """Those of each wrong step in turn, likeliest first."""
        return tuple(dict.fromkeys(slip for marking in self.markings for slip in marking.slips))

    def answered(self, answer: AnyAnswer, progress: Progress | None = None) -> Self:
        """With this step marked, and the later ones too if the answer runs on, as ``3 han 30 fu 3900`` does.

        Raises `AnswerError` if it is no answer. Then ask again.
        """
        steps, parts = self, self._parts(answer) or {self.step: answer}
        while steps.step in parts:
            marking = mark(steps.asking, parts[steps.step], progress)
            steps = replace(steps, markings=(*steps.markings, marking))
            if not marking.correct:  # what follows was worked from a wrong figure, so it is asked afresh
                break
        return steps

    @property
    def probe(self) -> Probe | None:
        """That of the latest step, if several causes fit it. It need not be asked."""
        return self.markings[-1].probe if self.markings else None

    def replied(self, reply: AnyAnswer) -> Self:
        """With the latest step marked afresh, as `Marking.replied` does it."""
        if not self.markings:
            raise AnswerError("nothing_asked")
        return replace(self, markings=(*self.markings[:-1], self.markings[-1].replied(reply)))

    def shown(self) -> Self:
        """With this step given up."""
        return replace(self, markings=(*self.markings, give_up(self.asking)))

    def review(self, review_id: str, at: int, took: int) -> Review:
        """One for the hand, with the evidence of every step."""
        each = [marking.review(review_id, at, took) for marking in self.markings]
        evidence = {
            name: frozenset[str]().union(*(getattr(review, name) for review in each))
            for name in ("fits", "chances", "tags")
        }
        evidence["tags"] |= self.question.tags
        return Review(review_id, at, self.question.skill, each[0].took, self.correct, **evidence)

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """The keys of a `Marking`, for the hand as a whole, and each step's own under `steps`."""
        steps = [
            {"step": name, **each.to_dict(lang)} for name, each in zip(self.names, self.markings, strict=False)
        ]
        return {
            "answered": any(marking.answered for marking in self.markings),
            "correct": self.correct,
            "expected": None if self.step else expected(self.question),
            "slips": list(self.slips),
            "certain": next((marking.certain for marking in self.markings if marking.slips), False),
            "findings": [finding for step in steps for finding in step["findings"]],
            "steps": steps,
        }

    def _parts(self, answer: AnyAnswer) -> dict[StepName | None, AnyAnswer]:
        """What an answer gives for each step, where it names its units."""
        if not isinstance(answer, str) or self.step == "payment":
            return {}
        rest, parts = fold(answer).strip(), dict[StepName | None, AnyAnswer]()
        if self.step == "han" and (named := _YAKUMAN.fullmatch(rest)):
            multiple, value = int(named[3] or 1 + (named.lastindex or 0)), value_of(self.question)
            counted = value.limit is Limit.YAKUMAN and multiple == 1 and value.han
            return {"han": counted or multiple * YAKUMAN_HAN}
        for unit in ("han", "fu"):
            if found := _COUNT[unit].search(rest):
                parts[unit], rest = found[0], rest.replace(found[0], " ", 1)
        if re.search(r"\d", rest):
            parts["payment"] = rest.strip(_PUNCTUATION)
        return parts if self.step in parts else {}
