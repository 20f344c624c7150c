"""Reading a club's sheet for its standings. The address holds every choice."""

import gzip
import re
import zlib
from contextlib import suppress
from io import BytesIO
from typing import Any

from tenbou.errors import TenbouError
from tenbou.game.season.teams import split_names
from tenbou.rules import choose_rules
from tenbou.sheets import FIGURES, LAYOUTS, UNITS, ClubSheet, read_club_sheet
from tenbou.web.exchange import Request, Response
from tenbou.web.links import link
from tenbou.web.pages.records import standings
from tenbou.web.pages.records.sheet_advice import for_the_page
from tenbou.web.pages.records.uploads import SHEET_ENDINGS, RecordsError, StoredUpload

ENCODINGS = ("utf-8", "cp932", "cp1252", "utf-16")
_CHOICES = {"layout": LAYOUTS, "unit": UNITS, "figures": FIGURES}
_MAX_BYTES = 20_000_000


def is_sheet(name: str, data: bytes) -> bool:
    """Of a file that is no record. One named as a sheet is kept even if refused, since a choice may help."""
    with suppress(TenbouError):
        return name.lower().endswith(SHEET_ENDINGS) or bool(
            read_club_sheet(BytesIO(data), encoding=_encoding(data)).games
        )
    return False


def handle(request: Request, file: StoredUpload, **context: object) -> Response:
    query, data = request.query, _unzipped(file)
    encoding = query["encoding"] if query.get("encoding") in ENCODINGS else _encoding(data)
    sheet: ClubSheet | TenbouError
    try:
        sheet = _read(request, data, encoding)
        is_refused = not sheet.games or bool(sheet.left_out)
        is_doubted = any(for_the_page(each) != each for each in sheet.notes)
    except TenbouError as error:
        sheet, is_refused, is_doubted = error, True, False
    return standings.handle(
        request,
        sheet,
        view=link("records.html", record=file.id),
        file=file,
        asks_how_to_read=is_refused or is_doubted or any(map(query.get, (*_CHOICES, "ignore"))),
        encodings=() if data.startswith(b"PK\x03\x04") else ENCODINGS,  # a workbook has its own
        encoding=encoding,
        choices=_CHOICES,
        **context,
    )


def _unzipped(file: StoredUpload) -> bytes:
    try:
        return gzip.GzipFile(fileobj=BytesIO(file.data)).read(_MAX_BYTES + 1)  # the reader refuses so many
    except (OSError, EOFError, zlib.error):
        raise RecordsError("damaged") from None


def _encoding(data: bytes) -> str:
    """The one to offer first. Western text seldom decodes as two Japanese characters in a row."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "utf-16"
    with suppress(UnicodeError):
        data.decode("utf-8")
        return "utf-8"
    with suppress(UnicodeError):
        if re.search("[ぁ-ヿ一-鿿]{2}", data.decode("cp932")):
            return "cp932"
    return "utf-8"


def _read(request: Request, data: bytes, encoding: str) -> ClubSheet:
    query = request.query
    # The default rules leave the sheet to have games of three and of four.
    own = None if request.rules == choose_rules(None) else request.rules
    chosen: dict[str, Any] = {name: query.get(name) for name in _CHOICES}
    rules, ignore = query.get("rules") or own, split_names(query.get("ignore", ""))
    return read_club_sheet(BytesIO(data), rules=rules, encoding=encoding, ignore=ignore, **chosen)
