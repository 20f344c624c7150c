"""One game, hand by hand."""

from decimal import Decimal
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from tenbou.records.audit import audit
from tenbou.records.events import Record
from tenbou.records.export import hand_options
from tenbou.records.report import GameReport, HandReport
from tenbou.records.wording import Words, hand_name
from tenbou.rules import Rules
from tenbou.web.exchange import Request, Response
from tenbou.web.pages.records import opening
from tenbou.web.pages.records.collection import Collection, number_in
from tenbou.web.pages.records.findings import PageWords, mismatches
from tenbou.web.pages.records.uploads import RecordsError
from tenbou.web.rendering import render

# A page has room for this many wins, so that it stays light. A hand without one takes a third of that.
_WINS_A_PAGE = 12


class Standing(NamedTuple):
    name: str
    score: int | None = None
    result: Decimal | None = None


def handle(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    number = number_in(request, "game", len(collection.entries))
    entry = collection.entries[number - 1]
    if entry.status == "unreadable":
        raise RecordsError("no_such_part", value=number)
    here = partial(collection.address, game=number if len(collection.entries) > 1 else None)
    context |= {"title": collection.title(entry, request.lang), "here": here, "file": collection.files[entry.file]}
    upload = collection.upload(entry, request.uploads)
    if not upload:
        return Response(render(request, "records_again.html", **context | {"view": here()}))
    record = next(islice(opening.read(upload), entry.position - 1, None), None)
    if not isinstance(record, Record):
        raise RecordsError("damaged")
    words = PageWords(audit(record), request.lang)
    pages, wanted = _pages(words.report), number_in(request, "hand", len(record.hands))
    at = next((at for at, page in enumerate(pages) if wanted in page), 0)
    html = render(
        request,
        "records_game.html",
        **context | {"view": here(page=at)},
        said=words,
        rules=Rules.preset(words.report.rules.extends).replace(hand_options(words.report)),
        standings=_standings(words),
        mismatches=mismatches(words),
        pages=pages,
        at=at,
        hand_name=hand_name,
    )
    return Response(html)


def _standings(words: Words) -> tuple[str, list[Standing]]:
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


def _pages(report: GameReport) -> list[dict[int, HandReport]]:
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
