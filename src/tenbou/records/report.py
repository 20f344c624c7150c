"""What an audit finds: a game hand by hand, as we worked it out, with each difference from the record."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from tenbou.errors import TenbouError
from tenbou.game import State, Step
from tenbou.game.state import moved
from tenbou.records.conduct import Conduct
from tenbou.records.events import DrawKind, Record, RecordedHand
from tenbou.rules import Rules
from tenbou.scoring.score import Score

Status = Literal["ok", "mismatch", "unverified", "unreadable"]
STATUSES: tuple[Status, ...] = ("ok", "mismatch", "unverified", "unreadable")


class Finding(NamedTuple):
    """`reason` is a key under ``records.finding``. A difference has the details ``stated`` and ``ours``."""

    reason: str
    details: Mapping[str, Any] = {}
    who: int | None = None  # the winner whom it concerns
    cause: TenbouError | None = None  # a refusal by the replay, the scoring or the game


def differences(who: int | None = None, /, **pairs: tuple[object, object]) -> list[Finding]:
    """A finding for each pair of a stated value and ours that differ. None was not stated."""
    found = []
    for reason, (stated, ours) in pairs.items():
        if stated is not None and stated != ours:
            found.append(Finding(reason, {"stated": stated, "ours": ours}, who))
    return found


class ScoredWin(NamedTuple):
    who: int
    source: int  # the discarder, or `who` on tsumo
    score: Score
    liable: int | None


class HandReport(NamedTuple):
    """One hand. Whatever could not be worked out is left empty."""

    recorded: RecordedHand
    before: State | None
    mismatches: tuple[Finding, ...] = ()
    unverified: Finding | None = None  # why it could not be checked
    wins: tuple[ScoredWin, ...] = ()
    draw: DrawKind | None = None
    tenpai: tuple[int, ...] = ()
    step: Step | None = None
    conduct: tuple[Conduct, ...] = ()  # by player; known whether or not the hand could be checked

    @property
    def gains(self) -> dict[str, tuple[int, ...]]:
        """What each player gains, by kind of transfer. Together they lead from the deal to the scores after."""
        if not self.step:
            return {}
        made, nothing = self.step.transfers, (0,) * len(self.step.state.scores)
        kinds = dict.fromkeys(transfer.kind for transfer in made)
        return {kind: moved(nothing, tuple(each for each in made if each.kind == kind)) for kind in kinds}


class FinalResult(NamedTuple):
    scores: tuple[int, ...]  # with the leftover sticks handed out
    results: tuple[Decimal, ...]


@dataclass(frozen=True)
class GameReport:
    record: Record
    rules: Rules
    hands: tuple[HandReport, ...]
    notes: tuple[Finding, ...] = ()
    final_mismatches: tuple[Finding, ...] = ()
    final: FinalResult | None = None  # ours, where it is the record's too

    @property
    def status(self) -> Status:
        """``ok`` means that every hand and payment that the record states was checked, and is right."""
        if self.final_mismatches or any(hand.mismatches for hand in self.hands):
            return "mismatch"
        return "ok" if self.hands and not any(hand.unverified for hand in self.hands) else "unverified"

    @property
    def wins(self) -> int:
        """How many were checked."""
        return sum(len(hand.wins) for hand in self.hands)
