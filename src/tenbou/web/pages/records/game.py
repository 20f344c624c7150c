"""What the page shows of one game."""

from decimal import Decimal
from typing import Any, NamedTuple

from tenbou.records.report import GameReport, HandReport
from tenbou.records.wording import Words, hand_name
from tenbou.wording.phrases import option_text

# A page has room for this many wins, so that it stays light. A hand without one takes a third of that.
_WINS_A_PAGE = 12


class PageWords(Words):
    """Names a rule option as the Rules page does, and not as ``--set`` takes it."""

    def _details(self, reason: str, details: Any) -> dict[str, Any]:
        worded = super()._details(reason, details)
        if "options" in details:
            worded["options"] = [option_text(name, value, self.lang) for name, value in details["options"].items()]
        return worded


class Standing(NamedTuple):
    name: str
    score: int | None = None
    result: Decimal | None = None


class Mismatch(NamedTuple):
    number: int | None  # of the hand, from 1; None for the final result
    place: str
    text: str


def standings(words: Words) -> tuple[str, list[Standing]]:
    """The players, best first, and whose figures those are: a key under ``web.records.standings``."""
    report, record = words.report, words.report.record
    last = report.hands[-1].step if report.hands else None
    columns: list[tuple[Any, ...]]
    if report.final:
        kind, columns = "final", list(report.final)
    elif record.final_scores:
        kind, columns = "stated", [record.final_scores, *filter(None, [record.final_results])]
    elif last:
        kind, columns = "last", [last.state.scores]
    else:
        kind, columns = "players", []
    rows = [Standing(words.player(who), *(column[who] for column in columns)) for who in range(record.players)]
    return kind, sorted(rows, key=lambda row: -(row.score or 0))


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


def pages(report: GameReport) -> list[dict[int, HandReport]]:
    """The hands by number, a page at a time. A game too long for one page breaks where the round does."""
    whole = _paged(report, by_round=False)
    return whole if len(whole) == 1 else _paged(report, by_round=True)


def _paged(report: GameReport, by_round: bool) -> list[dict[int, HandReport]]:
    found: list[dict[int, HandReport]] = [{}]
    used = 0
    for number, hand in enumerate(report.hands, 1):
        size = max(3 * len(hand.wins), 1) + len(hand.mismatches) // 4
        is_new_round = number > 1 and hand.recorded.round != report.hands[number - 2].recorded.round
        if used and (used + size > 3 * _WINS_A_PAGE or (by_round and is_new_round)):
            found.append({})
            used = 0
        found[-1][number] = hand
        used += size
    return found
