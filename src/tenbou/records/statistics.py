"""Counts over any number of games. They add up, so that each process can count its own share."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from itertools import starmap
from operator import add
from typing import Any, Self

from tenbou.errors import InvalidHand, brief
from tenbou.records.games import ReplayedGame
from tenbou.records.player_statistics import PlayerStatistics
from tenbou.records.statistics_notes import Example, StatisticsNote
from tenbou.records.tally import COUNTS, FIRST_PLACE, Tally, tally
from tenbou.values import as_whole_number, fold

MOST_EXAMPLES = 5  # of each kind of note
_LEFT_OUT = ("unreadable", "repeated", "other_seats")
_NOTES = (*_LEFT_OUT, "counted_twice", "mismatch", "unverified", "unfinished", "same_name", "nameless")


class Statistics:
    """The statistics of some games. ``a + b`` are those of both.

    `players` keeps only these names, with their games and their wins. `seats` keeps only games of 3 or 4 players.
    """

    games: int
    hands: int
    draws: int
    wins: int
    scored_wins: int  # those whose value is beyond doubt; only they are in `yaku`, `han`, `fu` and `yakuman`
    yakuman: int  # wins that have no han
    tables: Counter[int]  # games, by the number of seats
    yaku: Counter[str]
    han: Counter[int]
    fu: Counter[int]

    def __init__(
        self, games: Iterable[ReplayedGame] = (), *, players: str | Iterable[str] = (), seats: int | None = None
    ) -> None:
        self._wanted = frozenset(map(fold, [players] if isinstance(players, str) else players))
        self._seats = None if seats is None else as_whole_number(seats)
        if seats is not None and self._seats not in (3, 4):
            raise InvalidHand("bad_choice", key="seats", value=brief(seats), known=("3", "4"))
        self.games = self.hands = self.draws = self.wins = self.scored_wins = self.yakuman = 0
        self.tables, self.yaku, self.han, self.fu = Counter(), Counter(), Counter(), Counter()
        self._rows: dict[str, list[int]] = {}
        self._notes: dict[str, StatisticsNote] = {}
        self._seen: set[str] = set()
        self._first: list[Example] = []  # of the games counted, in case they turn out to be repeats
        for game in games:
            self.add(game)

    def add(self, game: ReplayedGame) -> bool:
        """Count a game, unless it is unreadable, a repeat or not asked for. Returns whether it was counted."""
        return self.add_tally(tally(game, self._wanted))

    def add_tally(self, game: Tally) -> bool:
        """The half of `add` that cannot be left to another process. Internal, and not promised."""
        example = Example(game.source, game.number, game.error)
        if game.error:
            self._note("unreadable", 1, [example])
        elif game.rows and self._seats not in (None, game.seats):
            self._note("other_seats", 1, ())
        elif game.rows and game.id in self._seen:
            self._note("repeated", 1, [example])
        elif game.rows:
            self._count(game)
            self._first = [*self._first, example][:MOST_EXAMPLES]
            for reason in game.doubts:
                self._note(reason, 1, [example])
            return True
        return False

    def _count(self, game: Tally) -> None:
        self._seen.add(game.id)
        self.games += 1
        self.tables[game.seats] += 1
        self.hands += game.hands
        self.draws += game.draws
        self.wins += game.wins
        self.scored_wins += len(game.han)
        self.yakuman += game.han.count(None)
        self.yaku.update(game.yaku)
        self.han.update(filter(None, game.han))
        self.fu.update(filter(None, game.fu))
        self._add_rows(game.rows)

    def _add_rows(self, rows: Iterable[tuple[str, list[int]]]) -> None:
        for name, row in rows:
            self._rows[name] = [*map(add, self._rows[name], row)] if name in self._rows else row

    def _note(self, reason: str, count: int, examples: Iterable[Example]) -> None:
        before = self._notes.get(reason) or StatisticsNote(reason, 0)
        self._notes[reason] = StatisticsNote(
            reason, before.count + count, (*before.examples, *examples)[:MOST_EXAMPLES]
        )

    def __iadd__(self, other: "Statistics") -> Self:
        """Sums cannot be taken apart: unless all the other's games are repeats, those count twice, with a note."""
        if not isinstance(other, Statistics):
            return NotImplemented
        shared = len(self._seen & other._seen)
        for note in list(other._notes.values()):
            if shared < len(other._seen) or note.reason in _LEFT_OUT:
                self._note(note.reason, note.count, note.examples)
        if shared == len(other._seen):
            if shared:
                self._note("repeated", other.games, other._first)
            return self
        if shared:
            self._note("counted_twice", shared, ())
        self._seen |= other._seen
        self._first = [*self._first, *other._first][:MOST_EXAMPLES]
        for key in ("games", "hands", "draws", "wins", "scored_wins", "yakuman"):
            setattr(self, key, getattr(self, key) + getattr(other, key))
        for key in ("tables", "yaku", "han", "fu"):
            getattr(self, key).update(getattr(other, key))
        self._add_rows(other._rows.items())
        return self

    def __add__(self, other: "Statistics") -> Self:
        return deepcopy(self).__iadd__(other)

    @property
    def players(self) -> tuple[PlayerStatistics, ...]:
        """The most active first. All who have no name are one player, called ``""``."""
        return tuple(
            sorted(starmap(_player, self._rows.items()), key=lambda each: (-each.games, -each.hands, each.name))
        )

    @property
    def notes(self) -> tuple[StatisticsNote, ...]:
        notes = [self._notes[reason] for reason in _NOTES if reason in self._notes]
        more = {"unscored": self.wins - self.scored_wins, "mixed": self.tables[3] if self.tables[4] else 0}
        return (*notes, *(StatisticsNote(reason, count) for reason, count in more.items() if count))

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What ``tenbou stats --json`` prints."""
        return {
            **{key: getattr(self, key) for key in ("games", "hands", "draws", "wins", "scored_wins", "yakuman")},
            "yaku": dict(sorted(self.yaku.items(), key=lambda item: (-item[1], item[0]))),
            "han": {str(han): count for han, count in sorted(self.han.items())},
            "fu": {str(fu): count for fu, count in sorted(self.fu.items())},
            "players": [player.to_dict() for player in self.players],
            "notes": [note.to_dict(lang) for note in self.notes],
        }

    def to_text(self, lang: str = "en") -> str:
        """The tables and the notes."""
        from tenbou.records.statistics_wording import note_lines, statistics_document
        from tenbou.wording.document import as_text

        return as_text([*statistics_document(self, lang), *note_lines(self, lang)])


def _player(name: str, row: list[int]) -> PlayerStatistics:
    places = {seats: row[first : first + seats] for seats, first in FIRST_PLACE.items()}
    counts: list[Any] = [*row[:COUNTS], {seats: each for seats, each in places.items() if any(each)}]
    return PlayerStatistics(name, *counts)
