"""A question as data."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Literal

from tenbou.errors import NoYaku, TenbouError
from tenbou.learn.progress.passing import PAID, PAYMENTS
from tenbou.learn.progress.skills import SKILLS
from tenbou.rules import Rules
from tenbou.scoring import arithmetic
from tenbou.scoring.groups import Group
from tenbou.scoring.items import FuItem, group_fu, triplet_source
from tenbou.scoring.price import Price
from tenbou.scoring.score import Score, readings, score_win
from tenbou.scoring.win import Win
from tenbou.tiles import write_tiles

# One payment (3900), a non-dealer's tsumo (1000/2000), a dealer's (2000 all), or a plain number of fu or han.
# A `Puzzle` takes one of its choices, or several of them.
Takes = Literal["points", "pair", "all", "fu", "han", "choice", "choices"]
Purpose = Literal["chosen", "course", "review", "check_up", "follow_up", "own", "placement"]


class DrillError(TenbouError):
    """A drill that cannot be set, or a question that cannot be rebuilt."""

    _catalogue = "learn.drill.error"


@dataclass(frozen=True)
class Question(ABC):
    skill: str
    rules: Rules
    purpose: Purpose = field(default="chosen", compare=False, kw_only=True)  # why it is asked now
    test: frozenset[str] = field(default=frozenset(), compare=False, kw_only=True)  # the placement test's tags

    @property
    def kind(self) -> str:
        return SKILLS[self.skill].kind

    @property
    def takes(self) -> Takes:
        """The sort of answer, for choosing a number pad."""
        if self.kind in ("parts", "fu", "han"):
            return "han" if self.kind == "han" else "fu"
        won = self.win if isinstance(self, HandQuestion) else value_of(self)
        return "points" if not won.tsumo else "all" if won.dealer else "pair"

    @property
    def takes_no_yaku(self) -> bool:
        """Whether "no yaku" is among the answers that make sense. It does not tell whether it is right."""
        return self.kind in ("steps", "payment", "honba", "sanma")

    @property
    def tags(self) -> frozenset[str]:
        """Those that its review gets, whatever the answer."""
        return self.test | ({PAID + self.takes} if self.takes in PAYMENTS else set())

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """What the learner may see, and nothing that gives the answer away."""
        names = ("kind", "skill", "purpose", "takes", "takes_no_yaku")
        options = self.rules.differences(Rules.preset(self.rules.extends))
        return {name: getattr(self, name) for name in names} | {"rules": self.rules.extends, "options": options}


@dataclass(frozen=True)
class TableQuestion(Question):
    """What do these han and fu pay?"""

    price: Price

    def to_dict(self) -> dict[str, Any]:
        names = ("han", "fu", "yakuman", "dealer", "tsumo")
        return super().to_dict() | {"value": {name: getattr(self.price, name) for name in names}}


@dataclass(frozen=True)
class HandQuestion(Question):
    """What does this win pay, or how many fu or han has it?"""

    win: Win

    @property
    def score(self) -> Score | None:
        """None if the hand has no yaku."""
        try:
            return score_win(self.win, self.rules)
        except NoYaku:
            return None

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"win": self.win.to_dict()}


@dataclass(frozen=True)
class PartQuestion(Question):
    """How many fu has this set, pair or wait? Only the one group of the win is shown."""

    score: Score
    at: int  # in `Score.groups`

    @property
    def group(self) -> Group:
        return self.score.groups[self.at]

    @property
    def part(self) -> Literal["wait", "pair", "set"]:
        return "wait" if self.skill == "wait_fu" else "pair" if self.group.shape == "pair" else "set"

    @property
    def item(self) -> FuItem:
        """The answer and its source, which is ``run``, ``plain_pair``, ``ryanmen`` or ``shanpon`` where it is 0."""
        group, score = self.group, self.score
        if self.part == "wait":
            return FuItem(score.wait.value, arithmetic.wait_fu(score.wait))
        if group.is_triplet:
            return FuItem(triplet_source(group), group_fu(group))
        of_pair = (item for item in score.fu_items if item.source.endswith("_pair"))
        return next(of_pair, FuItem("plain_pair", 0)) if self.part == "pair" else FuItem("run", 0)

    def to_dict(self) -> dict[str, Any]:
        group, win = self.group, self.score.win
        part = {
            "asked": self.part,
            "tiles": write_tiles(group.before_the_win),
            "meld": group.meld and group.meld.kind,
            "win": None if group.winning is None else str(win.win),
            "tsumo": win.tsumo,
            "seat": win.seat,
            "round": win.round,
        }
        return super().to_dict() | {"part": part}


def value_of(question: Question) -> Price:
    """The table cell, or the best reading of the hand."""
    if isinstance(question, HandQuestion):
        return readings(question.win, question.rules)[0]
    assert isinstance(question, TableQuestion | PartQuestion)
    return question.price if isinstance(question, TableQuestion) else question.score
