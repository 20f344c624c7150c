"""The one verdict on a collection, over its games, the worst first."""

from collections import Counter
from typing import Any

from tenbou.records.report import Status
from tenbou.records.wording import hand_at, seat_name
from tenbou.web.exchange import Request, Response
from tenbou.web.pages.records.collection import Collection, number_in
from tenbou.web.rendering import render

GAMES_A_PAGE = 20
WORST_FIRST: tuple[Status, ...] = ("mismatch", "unreadable", "unverified", "ok")


def handle(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    entries = sorted(enumerate(collection.entries, 1), key=lambda pair: WORST_FIRST.index(pair[1].status))
    first = number_in(request, "start", len(entries))
    html = render(
        request,
        "records_games.html",
        **context | {"view": collection.address(start=first)},
        statuses=Counter(entry.status for _, entry in entries),
        wins=sum(entry.wins for _, entry in entries),
        entries=entries[first - 1 :][:GAMES_A_PAGE],
        earlier=first > 1 and max(first - GAMES_A_PAGE, 1),
        later=len(entries) >= first + GAMES_A_PAGE and first + GAMES_A_PAGE,
        hand_at=hand_at,
        seat_name=seat_name,
    )
    return Response(html)
