"""What the audit found in a game, in the page's words."""

from typing import Any, NamedTuple

from tenbou.records.wording import Words, hand_name
from tenbou.wording.phrases import option_text


class PageWords(Words):
    """Names a rule option as the Rules page does, and not as ``--set`` takes it."""

    def _details(self, reason: str, details: Any) -> dict[str, Any]:
        worded = super()._details(reason, details)
        if "options" in details:
            worded["options"] = [option_text(name, value, self.lang) for name, value in details["options"].items()]
        return worded


class Mismatch(NamedTuple):
    number: int | None  # of the hand, from 1; None for the final result
    place: str
    text: str


def mismatches(words: Words) -> list[Mismatch]:
    in_hands = [
        Mismatch(number, hand_name(hand.recorded, words.lang), words.finding(found))
        for number, hand in enumerate(words.report.hands, 1)
        for found in hand.mismatches
    ]
    end = words.say("view.end")
    return in_hands + [Mismatch(None, end, words.finding(found)) for found in words.report.final_mismatches]


def first_fault(words: Words) -> str:
    """Why a game is not ok, in a line."""
    if found := mismatches(words):
        return words.say("view.in_place", place=found[0].place, text=found[0].text)
    return next(iter(words.notes()), "")
