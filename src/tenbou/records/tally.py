"""What one game adds to statistics, in plain values that are cheap to send from another process."""

from collections.abc import Set
from typing import NamedTuple

from tenbou.errors import TenbouError
from tenbou.records.games import ReplayedGame
from tenbou.values import fold

# A player's row has the counts of `PlayerStatistics` in their order, and then the places at each size of table.
_GAMES, _HANDS, _WINS, _TSUMO, _DEAL_INS, _RIICHI, _CALLED = range(7)
_SCORED_WINS, _WIN_POINTS, _SCORED_DEAL_INS, _DEAL_IN_POINTS, _WIN_TURNS, COUNTS = range(7, 13)
FIRST_PLACE = {4: COUNTS, 3: COUNTS + 4}
_WIDTH = COUNTS + 4 + 3


class Tally(NamedTuple):
    source: str
    number: int
    error: TenbouError | None
    id: str
    seats: int
    doubts: list[str]  # the reasons of its notes
    hands: int
    draws: int
    wins: int
    rows: list[tuple[str, list[int]]]  # by name
    yaku: list[str]  # of the scored wins, as are these two
    han: list[int | None]
    fu: list[int | None]


def tally(game: ReplayedGame, wanted: Set[str]) -> Tally:
    """With the rows and wins of the players whose folded names are `wanted`, or of all."""
    seats = len(game.names)
    chosen = [who for who, name in enumerate(game.names) if not wanted or fold(name) in wanted]
    rows, scores = [[0] * _WIDTH for _ in game.names], []
    hands = draws = 0
    for hand in game.hands:
        if not (hand.wins or hand.draw):
            continue
        hands += 1
        draws += not hand.wins
        for who in hand.riichi:
            rows[who][_RIICHI] += 1
        for who in hand.called:
            rows[who][_CALLED] += 1
        points = []
        for win in hand.wins:
            row = rows[win.winner]
            row[_WINS] += 1
            row[_TSUMO] += win.discarder is None
            row[_WIN_TURNS] += win.turn
            if win.score:
                points.append(win.score.points)
                row[_SCORED_WINS] += 1
                row[_WIN_POINTS] += points[-1]
                if win.winner in chosen:
                    scores.append(win.score)
        if hand.wins and (discarder := hand.wins[0].discarder) is not None:
            row = rows[discarder]
            row[_DEAL_INS] += 1
            if len(points) == len(hand.wins):
                row[_SCORED_DEAL_INS] += 1
                row[_DEAL_IN_POINTS] += sum(points)
    for who, row in enumerate(rows):
        row[_GAMES], row[_HANDS] = 1, hands
        if game.places:
            row[FIRST_PLACE[seats] + game.places[who] - 1] = 1
    return Tally(
        game.source,
        game.number,
        game.error,
        game.id,
        seats,
        _doubts(game, [game.names[who] for who in chosen]),
        hands,
        draws,
        sum([rows[who][_WINS] for who in chosen]),
        [(game.names[who], rows[who]) for who in chosen],
        [name for score in scores for name in score.yaku],
        [score.han for score in scores],
        [score.fu for score in scores],
    )


def _doubts(game: ReplayedGame, chosen: list[str]) -> list[str]:
    names = [*filter(None, chosen)]
    doubts = {
        game.status: game.status != "ok",
        "unfinished": not game.places,
        "same_name": len(set(names)) < len(names),
        "nameless": len(names) < len(chosen),
    }
    return [*filter(doubts.__getitem__, doubts)]
