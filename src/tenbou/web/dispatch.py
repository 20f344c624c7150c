"""From a message to its answer: the one way into the pages, for the server and for a browser's worker."""

import json
from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from urllib.parse import parse_qsl

from tenbou.errors import TenbouError
from tenbou.web import pages, settings
from tenbou.web.errors import NotFound, WebError
from tenbou.web.exchange import Fields, Notice, Request, Response, Upload
from tenbou.web.rendering import render
from tenbou.web.zone import BrowserZone

MAX_FIELDS = 1000


def answer(message: str | bytes) -> str:
    """Answer a message from the shell. Both are JSON, and docs/web-internals.md lists their keys."""
    try:
        request = _read(json.loads(message))
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, OSError, RecursionError):
        response = Response(status=400, notice=Notice(WebError("bad_message").message(), "error"))
    else:
        response = respond(request)
    parts = {name: part._asdict() for name in ("download", "notice") if (part := getattr(response, name))}
    return json.dumps(vars(response) | parts | {"store": dict(response.store)}, ensure_ascii=False)


def first_paint(url: str, languages: Sequence[str]) -> Response:
    """A page as it is before the browser has said what it keeps."""
    return respond(replace(_request(url, languages, {}), first_paint=True))


def respond(request: Request) -> Response:
    """The page's response. A refused form leaves the page as it is, with what was entered."""
    try:
        if len(request.query) + len(request.form) > MAX_FIELDS:
            raise WebError("too_many_fields", limit=MAX_FIELDS)
        return pages.handler("backup" if request.uploads else request.page)(request)
    except TenbouError as error:
        status = 404 if isinstance(error, NotFound) else 400
        if request.posted:
            return Response(status=status, notice=Notice(error.message(request.lang), "error"))
        return error_page(request, error, status)


def error_page(request: Request, error: TenbouError, status: int) -> Response:
    return Response(render(request, "error.html", status=status, cause=error.message(request.lang)), status)


def _request(url: str, languages: Sequence[str], documents: Mapping[str, str]) -> Request:
    path, _, query = url.partition("#")[0].partition("?")
    pairs = parse_qsl(query, keep_blank_values=True)
    chosen = settings.Settings.stored(documents.get(settings.NAME))
    return Request(
        page=path.removeprefix("./").removesuffix(".html") or "index",
        lang=chosen.lang([*(value for name, value in pairs if name == "lang"), *languages]),
        query=Fields(pair for pair in pairs if pair[0] != "lang"),
        documents=documents,
        settings=chosen,
    )


def _read(message: dict[str, Any]) -> Request:
    documents = {name: _text(text) for name, text in message.get("documents", {}).items()}
    zone = BrowserZone(message.get("zone", 0), message.get("offsets", ()))
    return replace(
        _request(_text(message["url"]), message.get("languages", ()), documents),
        posted="form" in message,
        form=Fields((_text(name), _text(value)) for name, value in message.get("form", ())),
        uploads=tuple(
            Upload(_text(file["field"]), _text(file["name"]), b64decode(file["data"], validate=True))
            for file in message.get("uploads", ())
        ),
        now=datetime.fromtimestamp(message.get("time", 0) / 1000, zone),
        zone=zone,
        seed=int(message.get("seed", 0)),
    )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("expected text")
    return value
