"""Records: choosing files, and the view of them that an address asks for.

Some views are imported when asked for, since the static site is slow to load them.
"""

from dataclasses import replace
from typing import Any

from tenbou.errors import TenbouError
from tenbou.messages import say
from tenbou.records.formats import MAX_BYTES
from tenbou.web.exchange import Notice, Request, Response, Upload
from tenbou.web.pages.records import digest, game, opening, uploads, verdict
from tenbou.web.pages.records.collection import Collection
from tenbou.web.pages.records.uploads import RecordsError
from tenbou.web.rendering import render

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
        from tenbou.web.pages.records import downloads

        return downloads.handle(request, collection)
    if shown == "statistics":
        from tenbou.web.pages.records import statistics

        return statistics.handle(request, collection, context)
    if shown == "practice":
        from tenbou.web.pages.records import own_wins

        return own_wins.handle(request, collection, context)
    if "game" in request.query or (len(collection.entries) == 1 and collection.entries[0].status != "unreadable"):
        return game.handle(request, collection, context)
    return verdict.handle(request, collection, context)


def _standings(request: Request, collection: Collection, context: dict[str, Any]) -> Response:
    from tenbou.records.league import league_results
    from tenbou.web.pages.records import standings

    named = request.query.get("rules")
    games = league_results(collection.games(digest.with_ending), rules=request.rules if named == "mine" else named)
    return standings.handle(request, games, file=None, **context)
