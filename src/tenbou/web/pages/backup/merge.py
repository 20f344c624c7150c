"""An import under way: what it would store and say, and what it has to ask first."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from tenbou.messages import say
from tenbou.web.exchange import Request
from tenbou.wording.document import Table


class Question(NamedTuple):
    """Which of two things to keep."""

    title: str
    about: str
    answers: dict[str, str]  # a label for "mine", for "theirs" and perhaps for "both"
    lines: Sequence[str] = ()
    more: Sequence[str] = ()  # lines that are folded away
    table: Table | None = None


@dataclass
class Merge:
    request: Request
    lang: str
    store: dict[str, str | None] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    games: Counter[str] = field(default_factory=Counter)  # by what became of them
    evenings: Counter[str] = field(default_factory=Counter)
    questions: dict[str, Question] = field(default_factory=dict)
    is_short: bool = False  # of something that the files hold

    @property
    def documents(self) -> dict[str, str]:
        """As they would be after what has been merged so far."""
        return {name: text for name, text in {**self.request.documents, **self.store}.items() if text is not None}

    def say(self, key: str, /, **details: object) -> str:
        return say(self.lang, f"web.backup.{key}", **details)

    def tell(self, key: str, /, **details: object) -> None:
        self.remarks.append(self.say(key, **details))

    def ask(self, question: Question, mine: str, theirs: str) -> str:
        """The answer, or "mine" until there is one. It holds only for the two texts that were asked about."""
        key = "keep-" + sha256(json.dumps([mine, theirs]).encode()).hexdigest()[:12]
        self.questions[key] = question
        answer = self.request.form.get(key, "")
        return answer if answer in question.answers else "mine"

    @property
    def is_answered(self) -> bool:
        return all(self.request.form.get(key) in asked.answers for key, asked in self.questions.items())

    def may_replace(self, name: str, theirs: str) -> bool:
        """Ask about a stored document that cannot be read, and so cannot be merged with."""
        answers = {"mine": self.say("answer.leave"), "theirs": self.say("answer.replace")}
        question = Question(self.say(f"unreadable.{name}"), self.say("unreadable.about"), answers)
        if self.ask(question, self.documents[name], theirs) == "theirs":
            return True
        self.tell(f"left.{name}")
        return False

    def take_unreadable(self, name: str, text: str) -> None:
        """A backup's document that cannot be read goes back as it was, but never over another."""
        if name not in self.documents:
            self.store[name] = text
            self.tell(f"untouched.{name.partition(':')[0]}")
        elif self.documents[name] != text:
            self.is_short = True
            self.tell(f"passed_over.{name.partition(':')[0]}")
