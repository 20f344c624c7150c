"""Where a learner is in a drill. The address holds all of it, so a reload shows the same question."""

import re
from typing import NamedTuple, Self
from zlib import crc32

from tenbou.learn.drill.question import Question
from tenbou.learn.drill.token import write_token
from tenbou.values import fold_name
from tenbou.web.exchange import Request
from tenbou.web.links import link
from tenbou.web.pages.practice.stored_progress import now

COURSE = "course"
_NOT_REPEATED = 8  # questions


class Seen:
    """The last few questions, each as a checksum, since their tokens would not fit an address."""

    def __init__(self, text: str) -> None:
        self._sums = text.split("-")[-_NOT_REPEATED:] if text else []

    def __contains__(self, question: object) -> bool:
        return isinstance(question, Question) and _checksum(question) in self._sums

    def after(self, question: Question) -> str:
        return "-".join([*self._sums, _checksum(question)][-_NOT_REPEATED:])


def _checksum(question: Question) -> str:
    return f"{crc32(write_token(question).encode()):08x}"[:5]


class Address(NamedTuple):
    kind: str  # COURSE, or what `tenbou drill --kind` takes
    since: int  # when the sitting began
    seen: str = ""
    q: str = ""  # the question's token
    id: str = ""  # of the review that its answer leaves, which is why no answer can count twice
    why: str = ""  # the question's purpose
    answer: str = ""  # each one so far, a line apiece: to its steps, or to it and its probes
    steps: str = ""  # set if the learner chose to work it in steps
    read: str = ""  # how many answers there were when a wrong step's explanation was last left
    opening: str = ""  # set while its stage's opening is shown in its place
    own: str = ""  # for a player's own wins: the query by which the Records page asks the next

    @classmethod
    def of(cls, request: Request) -> Self:
        query = request.query
        began = query.get("since", "")
        since = int(began) if re.fullmatch("[0-9]{1,15}", began) else now(request)
        return cls(fold_name(query["kind"]), since, *(query.get(name, "") for name in cls._fields[2:]))

    @property
    def url(self) -> str:
        if self.own and not self.q:
            return f"records.html?since={self.since}&{self.own}"
        return link("practice.html", **self._asdict())

    @property
    def way_out(self) -> str:
        return f"records.html?{self.own.rpartition('&win=')[0]}" if self.own else "practice.html"

    @property
    def answers(self) -> list[str]:
        return self.answer.split("\n") if self.answer else []

    def with_answer(self, typed: str) -> Self:
        return self._replace(answer="\n".join([*self.answers, typed]), opening="")

    def onward(self, question: Question) -> "Address":
        return Address(self.kind, self.since, Seen(self.seen).after(question), own=self.own)
