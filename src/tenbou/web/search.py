"""The search of the glossary or the yaku list. Its text is `q` in the address."""

from collections.abc import Callable
from typing import NamedTuple, Self

from tenbou.learn.guide.search import Hits
from tenbou.web.exchange import Request


class Search(NamedTuple):
    typed: str = ""
    ids: tuple[str, ...] = ()
    nearest: str | None = None
    elsewhere: int = 0  # how many the other of the two pages would find

    @classmethod
    def of(cls, request: Request, here: Callable[[str], Hits], there: Callable[[str], Hits]) -> Self:
        if not (typed := request.query.get("q", "")[:60]).strip():
            return cls()
        (ids, nearest), others = here(typed), there(typed).ids
        # A yaku's name is no misspelt term: tanyao must not lead to tanki.
        return cls(typed, tuple(ids), None if others else nearest, len(others))
