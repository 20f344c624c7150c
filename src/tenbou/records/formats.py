"""A file's bytes to its records. The format is told by the content alone."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from typing import Any
from urllib.parse import unquote

from tenbou.records import mjai, tenhou_json, tenhou_xml
from tenbou.records.errors import UnreadableRecord
from tenbou.records.events import Record
from tenbou.records.links import format_error, link_error
from tenbou.values import nests_deeper

MAX_BYTES = 16 * 2**20  # before and after unzipping; a game with a bot's commentary takes 1 MiB
MAX_LINK = 500_000  # characters; a whole game takes 30,000
MAX_DEPTH = 32  # of JSON; a record needs 5

_DECODER = json.JSONDecoder()
_FILLED = re.compile(r"[^\s\ufeff]")  # files joined end to end keep their byte order marks
_OPENING = re.compile(r'[\s\ufeff]*(?:\{\s*(?:["}]|$)|\[\s*(?:[\[\]{]|$))')
_LATER_OPENING = re.compile(r'\n\{\s*"(?:ver|title|name|rule|log|type)"')
_LINK = re.compile(r"[#&?]json=((?:\{|%7[Bb]).*)")


def read_records(data: bytes) -> Iterator[Record]:
    """Each game in a file, plain or gzipped. Raises `UnreadableRecord`, after any games that precede the fault."""
    data = _unzipped(data)
    try:
        yield from _read(data)
    except UnreadableRecord as error:
        raise (error.reason == "foreign" and format_error(data)) or error from None


def _read(data: bytes) -> Iterator[Record]:
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "replace")
    if not (first := _FILLED.search(text)):
        raise UnreadableRecord("empty")
    if first[0] == "<":
        yield tenhou_xml.read(data)
    elif _OPENING.match(text):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            raise UnreadableRecord("bad_encoding", position=error.start + 1) from None
        yield from _records(_documents(text))
    elif _LINK.search(text):
        yield from _records(_linked_documents(text))
    elif _LATER_OPENING.search(text):  # JSON under a comment or heading: say where it goes wrong
        yield from _records(_documents(text))
    else:
        raise format_error(data) or link_error(text) or UnreadableRecord("foreign")


def _unzipped(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b") and len(data) <= MAX_BYTES:
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise UnreadableRecord("bad_gzip") from None
    if data.startswith(b"PK\x03\x04"):
        raise UnreadableRecord("zip")
    if len(data) > MAX_BYTES:
        raise UnreadableRecord("too_large", limit=MAX_BYTES >> 20)
    return data


def _records(documents: Iterator[Any]) -> Iterator[Record]:
    parts = chain.from_iterable(map(_parts, documents))
    first = next(parts, None)
    if tenhou_json.is_document(first):
        return tenhou_json.read(chain([first], parts))
    if mjai.is_event(first):
        return mjai.read(chain([first], parts))
    raise UnreadableRecord("foreign")


def _parts(document: Any) -> list[Any]:
    """The Tenhou documents or mjai events in a document, which may be one itself or a list of them."""
    if isinstance(document, dict) and "type" not in document:
        for key in ("mjai_log", "events", "log"):  # as review tools wrap mjai
            if isinstance(inner := document.get(key), list) and inner and mjai.is_event(inner[0]):
                return inner
    return document if isinstance(document, list) and not tenhou_json.is_document(document) else [document]


def _documents(text: str) -> Iterator[Any]:
    """JSON documents one after another, however they are spread over lines."""
    _check_depth(text)
    end = 0
    while start := _FILLED.search(text, end):
        try:
            document, end = _DECODER.raw_decode(text, start.start())
        except ValueError as error:  # a number with thousands of digits has no place of its own
            fault = (
                error if isinstance(error, json.JSONDecodeError) else json.JSONDecodeError("", text, start.start())
            )
            raise UnreadableRecord("bad_json", line=fault.lineno, column=fault.colno) from None
        yield document


def _linked_documents(text: str) -> Iterator[Any]:
    """The documents in links to Tenhou's viewer, one a line: ``https://tenhou.net/6/#json={...}&ts=0``."""
    for number, link in enumerate(_LINK.finditer(text), 1):
        if len(link[1]) > MAX_LINK:
            raise UnreadableRecord("link_too_long", number=number, limit=MAX_LINK)
        _check_depth(content := unquote(link[1]))
        try:
            document, _ = _DECODER.raw_decode(content)
        except ValueError:
            raise UnreadableRecord("bad_link", number=number) from None
        yield document


def _check_depth(text: str) -> None:
    if nests_deeper(text, MAX_DEPTH):
        raise UnreadableRecord("json_too_deep", limit=MAX_DEPTH)
