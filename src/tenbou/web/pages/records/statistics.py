"""What the page shows of a collection's statistics, for everyone or for one player."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tenbou.messages import say
from tenbou.records import statistics_wording as wording
from tenbou.records.games import ReplayedGame
from tenbou.records.statistics import Statistics
from tenbou.web.exchange import Request, Response
from tenbou.web.pages.records import digest
from tenbou.web.pages.records.collection import Collection
from tenbou.web.pages.records.players import Players
from tenbou.web.rendering import render

_TURNS_A_BAR, _LAST_BAR = 3, 5
_MOST_LISTED = 12


def handle(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    players = Players(request, collection)
    name, sizes = players.chosen, {len(entry.names) for entry in collection.entries}
    seats = {"3": 3, "4": 4}.get(request.query.get("seats", ""))
    games = collection.games(digest.with_hands, lambda _, entry: name is None or name in entry.names)
    stats = Statistics(players=() if name is None else [name], seats=seats)
    counted = [game for game in games if stats.add(game)]
    everyone = stats.players
    shown: dict[str, Any] = {
        "players": players,
        "seats": seats,
        "is_mixed": {3, 4} <= sizes,
        "stats": stats,
        "player": next((each for each in everyone if each.name == name), None),
        "listed": everyone[:_MOST_LISTED],
        "others": everyone[_MOST_LISTED:],
        "turns": _turns(counted, name, request.lang),
        "wording": wording,
    }
    return Response(render(request, "records_statistics.html", **shown, **context))


def _turns(games: Iterable[ReplayedGame], name: str | None, lang: str) -> dict[str, int]:
    """The wins, a few turns to a bar."""
    turns = (win.turn for game in games for win in game.wins if name in (None, game.names[win.winner]))
    counts = Counter(min((turn - 1) // _TURNS_A_BAR, _LAST_BAR) for turn in turns)
    bars = {}
    for bar in range(_LAST_BAR + 1):
        key, first = "turns" if bar < _LAST_BAR else "turns_on", bar * _TURNS_A_BAR + 1
        bars[say(lang, f"web.records.stats.{key}", first=first, last=first + _TURNS_A_BAR - 1)] = counts[bar]
    return bars
