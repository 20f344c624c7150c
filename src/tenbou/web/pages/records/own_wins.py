"""Practising a player's wins. Each is asked on the Practice page, whose Next comes back here for another."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tenbou.learn.drill.question import Question
from tenbou.learn.drill.question_bank import OWN_KINDS, own_question
from tenbou.learn.drill.token import write_token
from tenbou.learn.progress.reviews import new_id
from tenbou.records.export import hand_options
from tenbou.rules import Rules
from tenbou.values import as_whole_number
from tenbou.web.exchange import Request, Response
from tenbou.web.links import link
from tenbou.web.pages.practice.stored_progress import now
from tenbou.web.pages.records import digest
from tenbou.web.pages.records.collection import Collection
from tenbou.web.pages.records.players import Players
from tenbou.web.rendering import render


def handle(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    """With ``win``, that win's question or the next that suits. Otherwise, or after the last, the choices."""
    query, players = request.query, Players(request, collection)
    kind = query["kind"] if query.get("kind") in OWN_KINDS else OWN_KINDS[0]
    first = max(as_whole_number(query.get("win")) or 0, 0)
    name = players.offered[0] if players.chosen is None and players.offered else players.chosen
    is_asking = bool(first) and name is not None and not players.fault
    for number, question in _questions(collection, name or "", kind, first) if is_asking else ():
        own = link(
            "", record=collection.stored.id, view="practice", player=players.key(name), kind=kind, win=number + 1
        )
        review = new_id(Random(f"{request.seed} {now(request)}"))
        asked = {"since": query.get("since") or now(request), "q": write_token(question), "id": review}
        return Response(url=link("practice.html", kind="own", **asked, why="own", own=own.removeprefix("?")))
    outcome = None if not is_asking else "done" if first > 1 else "none"
    choices = {"players": players, "name": name, "kinds": OWN_KINDS, "kind": kind, "outcome": outcome}
    return Response(render(request, "records_practice.html", **choices, **context))


def _questions(collection: Collection, name: str, kind: str, first: int) -> Iterator[tuple[int, Question]]:
    """In the order played, from the player's win of that number. A game that was given twice is asked once."""
    seen, number = set(), 0
    for game in collection.games(digest.with_wins, lambda _, entry: name in entry.names):
        if (report := game.report) and game.id not in seen:
            seen.add(game.id)
            for won in (won for hand in report.hands for won in hand.wins if game.names[won.who] == name):
                number += 1
                if number >= first:
                    rules = Rules.preset(report.rules.extends).replace(hand_options(report))
                    if question := own_question(won.score.win, rules, kind):
                        yield number, question
