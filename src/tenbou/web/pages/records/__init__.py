"""Records: choosing files, the verdict on them all, and each game hand by hand.

The other views are imported when asked for, since the static site is slow to load them.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from tenbou.errors import TenbouError, brief
from tenbou.messages import say
from tenbou.records.audit import audit
from tenbou.records.events import Record
from tenbou.records.export import hand_options
from tenbou.records.formats import MAX_BYTES
from tenbou.records.wording import hand_at, hand_name, seat_name
from tenbou.rules import Rules
from tenbou.values import as_whole_number
from tenbou.web.exchange import Notice, Request, Response, Upload
from tenbou.web.pages.records import digest, game, opening, uploads
from tenbou.web.pages.records.collection import WORST_FIRST, Collection
from tenbou.web.pages.records.uploads import RecordsError
from tenbou.web.rendering import render

GAMES_A_PAGE = 20
LIMITS = {"games": opening.MOST_GAMES, "bytes": MAX_BYTES}


def handle(request: Request) -> Response:
    if "remove" in request.form:
        return Response(store={uploads.PREFIX + request.form["remove"]: None})
    if "pasted" in request.form:
        return _paste(request)
    if "total" in request.form:
        return _step(request)
    if not request.query.get("record"):
        return Response() if request.posted else _start(request)
    try:
        file = uploads.find(request.documents, request.query["record"])
        if file.kind == "record":  # as the first release kept it
            audited = opening.opened([Upload("file", file.name, file.data)], request.now)
            file = file._replace(kind=audited.kind, data=audited.data)
            return _stored(request, file) if not request.posted else _view(request, Collection(file))
        collection = Collection(file) if file.kind == "collection" else None
    except RecordsError as error:
        if request.posted:
            raise
        return _start(request, error.message(request.lang))
    if not collection:
        from tenbou.web.pages.records import sheet

        return sheet.handle(request, file, limits=LIMITS)
    return _view(request, collection)


def _start(request: Request, fault: str | None = None) -> Response:
    files, damaged = uploads.recent(request.documents)
    context = {"files": files, "damaged": damaged, "fault": fault, "most": uploads.MOST_FILES, "limits": LIMITS}
    return Response(render(request, "records.html", **context))


def _paste(request: Request) -> Response:
    pasted = Upload(
        "file", say(request.lang, "web.records.pasted"), request.form["pasted"].encode(errors="replace")
    )
    if isinstance(fault := next(opening.read(pasted)), TenbouError):
        raise fault
    file = opening.opened([pasted], request.now)
    return Response(store=uploads.store_with(file, request.documents), url=Collection(file).address())


def _step(request: Request) -> Response:
    try:
        file = opening.stepped(request)
    except RecordsError as error:  # what has been audited so far would only mislead
        store = {uploads.PREFIX + request.query["record"]: None}
        return Response(store=store, url="records.html", notice=Notice(error.message(request.lang), "error"))
    return _stored(replace(request, posted=False), file)


def _stored(request: Request, file: uploads.StoredUpload) -> Response:
    return replace(_view(request, Collection(file)), store=uploads.store_with(file, request.documents))


def _view(request: Request, collection: Collection) -> Response:
    shown = request.query.get("view")
    context: dict[str, Any] = {"collection": collection, "limits": LIMITS, "view": collection.address(view=shown)}
    if not collection.is_whole:
        return Response(render(request, "records_opening.html", **context | {"view": "opening"}))
    if shown == "standings":
        return _standings(request, collection, context)
    if request.posted and "again" not in request.form:
        return _download(request, collection)
    if shown == "statistics":
        from tenbou.web.pages.records import statistics

        return Response(
            render(request, "records_statistics.html", **statistics.context(request, collection), **context)
        )
    if shown == "practice":
        from tenbou.web.pages.records import own_wins

        return own_wins.handle(request, collection, **context)
    if "game" in request.query or (len(collection.entries) == 1 and collection.entries[0].status != "unreadable"):
        return _game(request, collection, context)
    return _games(request, collection, context)


def _number(request: Request, key: str, most: int) -> int:
    number = as_whole_number(request.query.get(key) or 1)
    if number is None or not 1 <= number <= most:
        raise RecordsError("no_such_part", value=brief(request.query[key]))
    return number


def _games(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    entries = sorted(enumerate(collection.entries, 1), key=lambda pair: WORST_FIRST.index(pair[1].status))
    first = _number(request, "start", len(entries))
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


def _game(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    number = _number(request, "game", len(collection.entries))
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
    words = game.PageWords(audit(record), request.lang)
    pages, wanted = game.pages(words.report), _number(request, "hand", len(record.hands))
    at = next((at for at, page in enumerate(pages) if wanted in page), 0)
    html = render(
        request,
        "records_game.html",
        **context | {"view": here(page=at)},
        said=words,
        rules=Rules.preset(words.report.rules.extends).replace(hand_options(words.report)),
        standings=game.standings(words),
        mismatches=game.mismatches(words),
        pages=pages,
        at=at,
        hand_name=hand_name,
    )
    return Response(html)


def _standings(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    from tenbou.records.league import league_results
    from tenbou.web.pages.records import standings

    named = request.query.get("rules")
    games = league_results(collection.games(digest.with_ending), rules=request.rules if named == "mine" else named)
    return standings.handle(request, games, file=None, **context)


def _download(request: Request, collection: Collection) -> Response:
    from tenbou.web.pages.records import downloads

    if request.form.get("download") == "table":
        download = downloads.win_table(collection)
    else:
        only = _number(request, "game", len(collection.entries)) if "game" in request.query else None
        download = downloads.win_lines(collection, only)
    return Response(
        download=download, notice=None if download else Notice(say(request.lang, "web.records.no_wins"))
    )
