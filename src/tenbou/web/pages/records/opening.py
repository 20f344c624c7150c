"""Auditing record files into a collection: a few at once, or many in steps, as the page's script sends them."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Any

from tenbou.errors import TenbouError
from tenbou.messages import LANGUAGES, printable
from tenbou.records.audit import audit
from tenbou.records.errors import UnreadableRecord
from tenbou.records.events import Record
from tenbou.records.formats import MAX_BYTES, read_records
from tenbou.records.games import replayed
from tenbou.values import as_whole_number
from tenbou.web.errors import WebError
from tenbou.web.exchange import Request, Upload
from tenbou.web.pages.records import uploads
from tenbou.web.pages.records.collection import Collection, Entry, File, Reach, without_files, written
from tenbou.web.pages.records.digest import digest
from tenbou.web.pages.records.findings import PageWords, first_fault
from tenbou.web.pages.records.uploads import RecordsError, StoredUpload

MOST_GAMES = 3000
# Room for the files themselves, zipped. Those that are ok get some only in a small collection.
_ROOM, _ROOM_IF_OK, _SMALL = 750_000, 600_000, 120
_FULL = 1_000_000  # past this size no file is kept, since the digests may need the rest
_FIRST_STEP, _LONGEST_STEP = 150, 500  # games. Steps grow within a file, since each reads it from its start

Line = tuple[File | Entry | Reach, dict[str, Any] | None]


def read(upload: Upload) -> Iterator[Record | UnreadableRecord]:
    """Each game, and then the fault if the rest cannot be read."""
    try:
        if upload.field == "too_large":  # the script sends only its name
            raise UnreadableRecord("too_large", limit=MAX_BYTES >> 20)
        yield from read_records(upload.data)
    except UnreadableRecord as error:
        yield error


def is_record(upload: Upload) -> bool:
    return isinstance(next(read(upload), None), Record)


def is_in_steps(request: Request) -> bool:
    """Whether a post's files are for one collection, and not for the importer to tell their kinds."""
    form, files = request.form, request.uploads
    if "total" not in form:
        return "again" in form
    is_all = form["total"] == str(len(files)) and all(file.field != "too_large" for file in files)
    return not is_all or any(map(is_record, files))


def opened(files: Sequence[Upload], now: datetime) -> StoredUpload:
    """All in one step."""
    file_id = uploads.checksum(" ".join(uploads.checksum(file.data) for file in files).encode())
    return _begun(file_id, files, len(files), now)._replace(data=_audited(files, Reach(len(files)), None))


def stepped(request: Request) -> StoredUpload:
    """The address's collection, after the next step. `first` is the position of the first file sent."""
    file_id, files = request.query.get("record", ""), request.uploads
    first, total = (as_whole_number(request.form.get(key)) for key in ("first", "total"))
    if (
        not re.fullmatch("[0-9a-f]{10}", file_id)
        or first is None
        or not total
        or not 0 < len(files) <= total - first
    ):
        raise WebError("bad_message")
    if total > MOST_GAMES:
        raise RecordsError("too_many", limit=MOST_GAMES)
    if not first and uploads.PREFIX + file_id not in request.documents:
        data = _audited(files, Reach(total), None, _FIRST_STEP)
        return _begun(file_id, files, total, request.now)._replace(data=data)
    before = Collection(uploads.find(request.documents, file_id))
    if before.reach[:2] != (total, first):
        return before.stored  # a step that was sent twice
    most = min(max(before.reach.games, _FIRST_STEP), _LONGEST_STEP)
    return before.stored._replace(data=_audited(files, before.reach, before, most))


def _begun(file_id: str, files: Sequence[Upload], total: int, now: datetime) -> StoredUpload:
    name = printable(files[0].name[: uploads.LONGEST_NAME]) + (f" +{total - 1:,}" if total > 1 else "")
    return StoredUpload(file_id, name, now.timestamp(), b"", "collection")


def _audited(files: Sequence[Upload], reach: Reach, before: Collection | None, most: int = MOST_GAMES + 1) -> bytes:
    """What there was, and up to `most` games more."""
    kept, count = (before.stored.data, len(before.entries)) if before else (b"", 0)
    used = sum(len(file.data) for file in before.files) * 3 // 4 if before else 0
    lines: list[Line] = []
    for upload in files:
        found = islice(enumerate(read(upload), 1), reach.games, reach.games + most)
        games = [_line(reach.file, position, each, upload.name) for position, each in found]
        count, most = count + len(games), most - len(games)
        if count > MOST_GAMES:
            raise RecordsError("too_many", limit=MOST_GAMES)
        if not reach.games:
            statuses = {entry.status for entry, _ in games}
            room = _ROOM if statuses & {"mismatch", "unverified"} else _ROOM_IF_OK * (reach.total <= _SMALL)
            is_wanted = room > used and len(kept) < _FULL and statuses != {"unreadable"}
            data = uploads.zipped(upload.data) if is_wanted else b""
            data = data if used + len(data) <= room else b""
            used += len(data)
            name, size = upload.name[: uploads.LONGEST_NAME * 2], len(upload.data)
            lines.append((File(name, size, uploads.checksum(upload.data), b64encode(data).decode()), None))
        lines += games
        if not most:
            reach = reach._replace(games=reach.games + len(games))
            break
        reach = Reach(reach.total, reach.file + 1)
    kept += written([*lines, (reach, None)])
    if len(kept) > uploads.MAX_BYTES and len(kept := without_files(kept)) > uploads.MAX_BYTES:
        raise RecordsError("no_room", count=count)
    return kept


def _line(file: int, position: int, found: Record | TenbouError, name: str) -> tuple[Entry, dict[str, Any] | None]:
    if isinstance(found, TenbouError):
        if position == 1 and name.lower().endswith(uploads.SHEET_ENDINGS):
            found = RecordsError("sheet_alone")
        return Entry(file, position, "unreadable", {lang: found.message(lang) for lang in LANGUAGES}, []), None
    report = audit(found)
    game = replayed(report, name)
    cause = {lang: first_fault(PageWords(report, lang)) for lang in LANGUAGES if game.status != "ok"}
    span = [[hand.round, hand.dealer, hand.honba] for hand in (found.hands[0], found.hands[-1])]
    return Entry(file, position, game.status, cause, list(game.names), report.wins, span), digest(game, report)
