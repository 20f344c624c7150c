"""A collection's wins as a file."""

import json
from io import StringIO

from tenbou.messages import say
from tenbou.records.export import win_records
from tenbou.records.games import ReplayedGame
from tenbou.records.win_table import write_wins
from tenbou.web.exchange import Download, Notice, Request, Response
from tenbou.web.pages.records import digest
from tenbou.web.pages.records.collection import Collection, number_in


def handle(request: Request, collection: Collection) -> Response:
    if request.form.get("download") == "table":
        download = _win_table(collection)
    else:
        only = number_in(request, "game", len(collection.entries)) if "game" in request.query else None
        download = _win_lines(collection, only)
    return Response(
        download=download, notice=None if download else Notice(say(request.lang, "web.records.no_wins"))
    )


def _win_lines(collection: Collection, only: int | None) -> Download | None:
    """The wins of one game or of all, as ``tenbou audit --export`` writes them."""
    lines = [
        json.dumps(win, ensure_ascii=False) + "\n"
        for game in collection.games(digest.with_wins, lambda number, _: only in (None, number))
        if game.report
        for win in win_records(game.report, f"{game.source}#{game.number}" if game.number else game.source)
    ]
    return Download("tenbou-wins.jsonl", "".join(lines), "application/jsonl") if lines else None


def _win_table(collection: Collection) -> Download | None:
    """A game that was given twice is there once, as in the statistics."""
    games: dict[str, ReplayedGame] = {}
    for game in collection.games(digest.with_hands):
        if game.wins:
            games.setdefault(game.id, game)
    sheet = StringIO(newline="")
    write_wins(games.values(), sheet)
    return Download("tenbou-wins.csv", "\ufeff" + sheet.getvalue(), "text/csv") if games else None
