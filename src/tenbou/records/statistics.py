"""Counts over any number of games. They add up, so that each process can count its own share."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from tenbou.errors import InvalidHand, TenbouError, brief
from tenbou.messages import say
from tenbou.records.games import ReplayedGame, ReplayedHand, game_title
from tenbou.values import as_whole_number, fold

MOST_EXAMPLES = 5  # of each kind of note
_LEFT_OUT = ("unreadable", "repeated", "other_seats")
_NOTES = (*_LEFT_OUT, "counted_twice", "mismatch", "unverified", "unfinished", "same_name", "nameless")


@dataclass
class PlayerStatistics:
    """One name's counts. A rate or a mean is None where there is nothing to take it over."""

    name: str
    games: int = 0
    hands: int = 0
    wins: int = 0
    tsumo: int = 0
    deal_ins: int = 0
    riichi: int = 0
    called: int = 0
    scored_wins: int = 0  # those whose value is beyond doubt
    win_points: int = 0
    scored_deal_ins: int = 0
    deal_in_points: int = 0
    win_turns: int = 0
    places: dict[int, list[int]] = field(default_factory=dict)  # by the number of seats: how often first, and so on

    @property
    def win_rate(self) -> float | None:
        return _mean(self.wins, self.hands)

    @property
    def deal_in_rate(self) -> float | None:
        return _mean(self.deal_ins, self.hands)

    @property
    def riichi_rate(self) -> float | None:
        return _mean(self.riichi, self.hands)

    @property
    def call_rate(self) -> float | None:
        return _mean(self.called, self.hands)

    @property
    def mean_win(self) -> float | None:
        return _mean(self.win_points, self.scored_wins)

    @property
    def mean_deal_in(self) -> float | None:
        return _mean(self.deal_in_points, self.scored_deal_ins)

    @property
    def mean_turn(self) -> float | None:
        return _mean(self.win_turns, self.wins)

    def mean_place(self, seats: int = 4) -> float | None:
        counts = self.places.get(seats, ())
        return _mean(sum(place * count for place, count in enumerate(counts, 1)), sum(counts))

    def to_dict(self) -> dict[str, Any]:
        tables = sorted(self.places, reverse=True)
        return {key: getattr(self, key) for key in ("name", *_COUNTS, *_RATIOS)} | {
            "places": {str(seats): list(self.places[seats]) for seats in tables},
            "mean_place": {str(seats): self.mean_place(seats) for seats in tables},
        }

    def _take(self, other: "PlayerStatistics") -> None:
        for key in _COUNTS:
            setattr(self, key, getattr(self, key) + getattr(other, key))
        for seats, counts in other.places.items():
            self.places[seats] = list(map(int.__add__, counts, self.places.get(seats, [0] * seats)))


_COUNTS = tuple(each.name for each in fields(PlayerStatistics) if each.type is int)
_RATIOS = ("win_rate", "deal_in_rate", "riichi_rate", "call_rate", "mean_win", "mean_deal_in", "mean_turn")


def _mean(total: int, count: int) -> float | None:
    return total / count if count else None


class Example(NamedTuple):
    source: str
    number: int
    error: TenbouError | None


@dataclass(frozen=True)
class StatisticsNote:
    """So many games were left out, or counted with a reservation. `examples` has the first few."""

    reason: str
    count: int
    examples: tuple[Example, ...] = ()

    def message(self, lang: str = "en") -> str:
        return say(lang, f"records.stats.note.{self.reason}", count=self.count)

    def lines(self, lang: str = "en") -> list[str]:
        """Each example in words, and how many more there are."""
        lines = []
        for source, number, error in self.examples:
            title = game_title(source, number, lang)
            lines.append(
                say(lang, "records.stats.cause", game=title, cause=error.message(lang)) if error else title
            )
        more = self.count - len(lines)
        return [
            *filter(None, lines),
            *([say(lang, "records.stats.more", count=more)] if any(lines) and more else []),
        ]

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        return {
            "reason": self.reason,
            "count": self.count,
            "message": self.message(lang),
            "games": self.lines(lang),
        }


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
        self._players: dict[str, PlayerStatistics] = {}
        self._notes: dict[str, StatisticsNote] = {}
        self._seen: set[str] = set()
        self._first: list[Example] = []  # of the games counted, in case they turn out to be repeats
        for game in games:
            self.add(game)

    def add(self, game: ReplayedGame) -> bool:
        """Count a game, unless it is unreadable, a repeat or not asked for. Returns whether it was counted."""
        example = Example(game.source, game.number, game.error)
        chosen = [who for who, name in enumerate(game.names) if not self._wanted or fold(name) in self._wanted]
        seats = len(game.names)
        if game.error:
            self._note("unreadable", 1, [example])
        elif chosen and self._seats not in (None, seats):
            self._note("other_seats", 1, ())
        elif chosen and game.id in self._seen:
            self._note("repeated", 1, [example])
        elif chosen:
            self._add(game, chosen, example)
            return True
        return False

    def _add(self, game: ReplayedGame, chosen: list[int], example: Example) -> None:
        seats = len(game.names)
        self._seen.add(game.id)
        self._first = [*self._first, example][:MOST_EXAMPLES]
        self.games += 1
        self.tables[seats] += 1
        players = {who: self._player(game.names[who]) for who in chosen}
        for who, player in players.items():
            player.games += 1
            if game.places:
                player.places.setdefault(seats, [0] * seats)[game.places[who] - 1] += 1
        self._count([hand for hand in game.hands if hand.wins or hand.draw], players)
        names = [game.names[who] for who in chosen if game.names[who]]
        doubts = {
            game.status: game.status != "ok",
            "unfinished": not game.places,
            "same_name": len(set(names)) < len(names),
            "nameless": len(names) < len(chosen),
        }
        for reason in filter(doubts.__getitem__, doubts):
            self._note(reason, 1, [example])

    def _player(self, name: str) -> PlayerStatistics:
        return self._players.get(name) or self._players.setdefault(name, PlayerStatistics(name))

    def _count(self, hands: list[ReplayedHand], players: dict[int, PlayerStatistics]) -> None:
        self.hands += len(hands)
        riichi = [who for hand in hands for who in hand.riichi]
        called = [who for hand in hands for who in hand.called]
        for who, player in players.items():
            player.hands += len(hands)
            player.riichi += riichi.count(who)
            player.called += called.count(who)
        scores = []
        for hand in hands:
            if not hand.wins:
                self.draws += 1
                continue
            points = [win.score.points if win.score else 0 for win in hand.wins]
            for win, worth in zip(hand.wins, points, strict=True):
                if winner := players.get(win.winner):
                    self.wins += 1
                    winner.wins += 1
                    winner.tsumo += win.discarder is None
                    winner.win_turns += win.turn
                    if win.score:
                        scores.append(win.score)
                        winner.scored_wins += 1
                        winner.win_points += worth
            if (discarder := hand.wins[0].discarder) is not None and (loser := players.get(discarder)):
                loser.deal_ins += 1
                if all(points):
                    loser.scored_deal_ins += 1
                    loser.deal_in_points += sum(points)
        han = [score.han for score in scores]
        self.scored_wins += len(scores)
        self.yakuman += han.count(None)
        self.yaku.update([name for score in scores for name in score.yaku])
        self.han.update(filter(None, han))
        self.fu.update(filter(None, [score.fu for score in scores]))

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
        for name, player in other._players.items():
            self._player(name)._take(player)
        return self

    def __add__(self, other: "Statistics") -> Self:
        return deepcopy(self).__iadd__(other)

    @property
    def players(self) -> tuple[PlayerStatistics, ...]:
        """The most active first. All who have no name are one player, called ``""``."""
        return tuple(sorted(self._players.values(), key=lambda each: (-each.games, -each.hands, each.name)))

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
