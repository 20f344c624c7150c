"""A question that is not about a score, and so marks and words itself. It has no slips and no verdict."""

from abc import abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Self

from tenbou.learn.answers import AnswerError, AnyAnswer
from tenbou.learn.drill.question import Question, Takes
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.tiles import Tile

Say = Callable[..., str]  # `say`, or a page's own, which draws the tiles


class NoAnswer(AnswerError):
    _catalogue = "learn.puzzle.error"


class Choice(NamedTuple):
    """A key of the pad."""

    typed: str
    label: str
    tile: Tile | None = None


class Puzzle(Question):
    """An answer is right if `read` makes `expected` of it.

    On a page, the macros of ``practice/puzzle.html`` draw its mat and its pad.
    """

    @property
    def takes(self) -> Takes:
        return "choice"

    @property
    @abstractmethod
    def expected(self) -> str:
        """The right answer, as it may be typed."""

    @abstractmethod
    def read(self, answer: AnyAnswer) -> str:
        """The answer, spelt as `expected` is. Raises `AnswerError` if it is no answer."""

    @abstractmethod
    def prompt(self, lang: str) -> dict[str, Any]:
        """The fields of a `Prompt`, by name."""

    @abstractmethod
    def choices(self, lang: str) -> list[Choice]:
        """What can be tapped."""

    @abstractmethod
    def in_words(self, answer: str, lang: str) -> str:
        """`expected`, or what `read` gave, as a learner is shown it."""

    @abstractmethod
    def explanation(self, lang: str, words: Say = say) -> list[str]:
        """Why the answer is right, a sentence a line. It stands where a score has its working."""

    @abstractmethod
    def token_keys(self) -> dict[str, Any]:
        """All that `from_token_keys` needs beside the skill and the rules."""

    @classmethod
    @abstractmethod
    def deal(cls, skill: str, rules: Rules, random: Random) -> Self | None:
        """One try at a question."""

    @classmethod
    @abstractmethod
    def from_token_keys(cls, skill: str, rules: Rules, keys: dict[str, str]) -> Self | None:
        """None, or a `ValueError` or `LookupError`, if they make no question."""
