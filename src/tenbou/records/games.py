"""Games as a program wants them: what happened in each hand, with the audit's verdict."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date as Date  # noqa: N812
from decimal import Decimal
from hashlib import blake2b
from io import BytesIO, TextIOBase
from operator import attrgetter
from typing import IO, Any

from tenbou.errors import TenbouError
from tenbou.game import State, places, settle
from tenbou.messages import printable, say
from tenbou.records.audit import audit_file
from tenbou.records.conduct import conduct
from tenbou.records.events import Act, Record
from tenbou.records.folders import find_files
from tenbou.records.inference import Overrides
from tenbou.records.report import GameReport, HandReport, Status
from tenbou.rules import AnyRules, Rules, choose_rules
from tenbou.scoring.score import Score
from tenbou.tiles.wind import WINDS, Wind
from tenbou.values import is_blank

Source = str | os.PathLike[str] | bytes | IO[bytes]

_TURNS = (Act.DRAW, Act.DISCARD)  # which every format writes alike
_KIND = attrgetter("kind")
_DAY_IN_NAME = re.compile(r"(?<![0-9])([0-9]{8})[0-9]{2}gm-")  # Tenhou's XML has its id only as the file's name


@dataclass(frozen=True, slots=True)
class ReplayedWin:
    """Players are numbered from 0, the first dealer."""

    winner: int
    discarder: int | None  # None on tsumo
    turn: int  # one more than the winner's discards
    score: Score | None  # None if it could not be checked, or differs from the record
    liable: int | None = None


@dataclass(frozen=True, slots=True)
class ReplayedHand:
    """With neither `wins` nor a `draw`, the record stops before the result."""

    round: Wind
    dealer: int
    honba: int
    status: Status
    wins: tuple[ReplayedWin, ...]
    draw: str | None  # its kind, or "unknown"
    riichi: tuple[int, ...]  # who declared
    called: tuple[int, ...]  # who took another's discard
    scores: tuple[int, ...] | None  # at the deal
    changes: tuple[int, ...] | None  # with honba and sticks; None unless the hand is ok


@dataclass(frozen=True, slots=True)
class ReplayedGame:
    """One game. What cannot be read is a game too, with an `error` and no hands."""

    source: str
    number: int  # from 1 in a file of several games, and otherwise 0
    status: Status
    error: TenbouError | None = None
    id: str = ""  # the same for the same players and play, in any format
    date: Date | None = None
    names: tuple[str, ...] = ()  # one for each player; "" where the record has none
    rules: Rules | None = None
    hands: tuple[ReplayedHand, ...] = field(default=(), repr=False)
    scores: tuple[int, ...] | None = None  # final; None if the record stops before the end
    places: tuple[int, ...] | None = None
    results: tuple[Decimal, ...] | None = None  # as the record states them, in thousands
    report: GameReport | None = field(default=None, repr=False, compare=False)  # internal, and not promised

    @property
    def wins(self) -> tuple[ReplayedWin, ...]:
        return tuple(win for hand in self.hands for win in hand.wins)

    def verdict(self, lang: str = "en") -> dict[str, Any]:
        """What ``tenbou audit --json`` prints for it."""
        from tenbou.records.wording import Words, unreadable

        head = {"file": self.source, "game": self.number} if self.number else {"file": self.source}
        if self.report:
            return head | Words(self.report, lang).verdict()
        assert self.error
        return head | unreadable(self.error, lang)


def game_label(source: str, number: int) -> str:
    """For tables and exports, in every language."""
    return f"{source}#{number}" if number else source


def game_title(source: str, number: int, lang: str) -> str:
    return say(lang, "records.command.game", file=source, number=number) if number else printable(source)


def read_games(
    source: Source | Iterable[Source],
    *,
    rules: AnyRules = None,
    options: Mapping[str, Any] | None = None,
    name: str = "",
) -> Iterator[ReplayedGame]:
    """Each game in files, folders, bytes or binary streams, one file at a time. A bad file raises nothing.

    Without `rules` they are inferred from each record. `name` is the `source` of games that come from no path.
    """
    choose_rules(rules, options)  # refused now, and not as the fault of each file
    overrides = Overrides(None if is_blank(rules) else choose_rules(rules), options or {})
    one = isinstance(source, str | os.PathLike | bytes | bytearray) or hasattr(source, "read")
    sources: Any = [source] if one else source
    return (game for each in sources for file in _files(each) for game in games_in(file, overrides, name))


def _files(source: Source) -> Iterable[str | IO[bytes]]:
    if isinstance(source, str | os.PathLike):
        return find_files([os.fspath(source)])
    if isinstance(source, bytes | bytearray):
        return [BytesIO(source)]
    if isinstance(source, TextIOBase) or not hasattr(source, "read"):
        raise TypeError(f"expected a path, bytes or a file opened as binary, not {type(source).__name__}")
    return [source]


def audited(file: str | IO[bytes], overrides: Overrides) -> list[tuple[int, GameReport | TenbouError]]:
    """Each game of one file, with its number."""
    found = audit_file(file, overrides)
    return list(enumerate(found, 1 if len(found) > 1 else 0))


def games_in(file: str | IO[bytes], overrides: Overrides, name: str = "") -> list[ReplayedGame]:
    source = file if isinstance(file, str) else name or str(getattr(file, "name", ""))
    return [replayed(found, source, number) for number, found in audited(file, overrides)]


def replayed(report: GameReport | TenbouError, source: str = "", number: int = 0) -> ReplayedGame:
    """An audit's outcome as a game."""
    if isinstance(report, TenbouError):
        return ReplayedGame(source, number, "unreadable", report)
    record = report.record
    names = tuple(name.strip() for name in (*record.names, *[""] * record.players)[: record.players])
    unchecked = (HandReport(hand, None, conduct=conduct(hand, None)) for hand in record.hands)
    scores = _final_scores(report)
    return ReplayedGame(
        source,
        number,
        report.status,
        id=_identity(record, names),
        date=record.played or _day_in(source),
        names=names,
        rules=report.rules,
        hands=tuple(map(_hand, report.hands or unchecked)),
        scores=scores,
        places=scores and places(list(map(float, scores)), report.rules),
        results=record.final_results,
        report=report,
    )


def _hand(hand: HandReport) -> ReplayedHand:
    recorded, did = hand.recorded, hand.conduct
    status: Status = "mismatch" if hand.mismatches else "ok" if hand.step and not hand.unverified else "unverified"
    wins: dict[int, ReplayedWin] = {}
    for who, source, score, liable in hand.wins if status == "ok" else _doubtful_wins(hand):
        wins[who] = ReplayedWin(who, None if source == who else source, did[who].turn, score, liable)
    riichi: tuple[int, ...] = ()
    called: tuple[int, ...] = ()
    for who, each in enumerate(did):
        if each.riichi:
            riichi += (who,)
        if each.called:
            called += (who,)
    return ReplayedHand(
        WINDS[recorded.round],
        recorded.dealer,
        recorded.honba,
        status,
        tuple(wins.values()),
        str(hand.draw or recorded.draw.kind or "unknown") if recorded.draw and not wins else None,
        riichi,
        called,
        hand.before.scores if hand.before else recorded.scores,
        hand.step.changes if hand.step and status == "ok" else None,
    )


def _doubtful_wins(hand: HandReport) -> Iterator[tuple[int, int, Score | None, int | None]]:
    """As the record tells them, with our score where nothing speaks against it."""
    doubted = {found.who for found in hand.mismatches}
    scored = {} if hand.unverified else {won.who: won for won in hand.wins if won.who not in doubted}
    for stated in hand.recorded.wins:
        won = scored.get(stated.who)
        yield stated.who, stated.source, won and won.score, won and won.liable


def last_table(report: GameReport) -> State | None:
    """The table after the last hand, if that hand is right."""
    last = report.hands[-1] if report.hands else None
    return last.step.state if last and last.step and not (last.mismatches or last.unverified) else None


def _final_scores(report: GameReport) -> tuple[int, ...] | None:
    """As stated, or else as the last hand leaves them if it ends the game."""
    record, state = report.record, last_table(report)
    if record.final_scores:
        return record.final_scores[: record.players]
    # East 4 alone does not show that the game was east-only.
    if state and state.ended and (record.rounds or len(record.hands) >= record.players or state.ended == "bust"):
        with suppress(TenbouError):  # scores that do not add up
            accounts = settle(state.scores, report.rules, riichi_sticks=state.riichi_sticks).accounts
            return tuple(account.score + account.sticks for account in accounts)
    return None


def _identity(record: Record, names: tuple[str, ...]) -> str:
    """The first deal is not enough: bots are set to play the same walls again."""
    first = record.hands[0]
    marks = [
        kind for tiles in (*first.dealt, first.dora_indicators[:1]) for kind in sorted(map(_KIND, tiles or ()))
    ]
    for hand in record.hands:
        marks.append(len(hand.actions) % 256)
        for each in hand.actions[-6:]:
            if each.tile and each.act in _TURNS:
                marks.append(each.tile.kind)
    return blake2b(ascii(names).encode() + bytes(marks), digest_size=8).hexdigest()


def _day_in(source: str) -> Date | None:
    with suppress(ValueError):
        if found := _DAY_IN_NAME.search(os.path.basename(source)):  # noqa: PTH119
            return Date.fromisoformat(found[1])
    return None
