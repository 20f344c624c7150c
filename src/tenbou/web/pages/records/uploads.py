"""The files opened last, which the browser's tab keeps so that each has an address to come back to."""

import gzip
import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from datetime import datetime
from hashlib import sha256
from typing import Literal, NamedTuple, get_args

from tenbou.errors import TenbouError
from tenbou.messages import printable

PREFIX = "record:"
MOST_FILES = 2
MAX_BYTES = 1_800_000  # of all together, zipped: in base64, what the smallest sessionStorage holds
MAX_SHEET = 750_000
SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm")
LONGEST_NAME = 120

# A record file as it came, a club's sheet, or a `Collection`.
Kind = Literal["record", "sheet", "collection"]
_HEADERS = {kind: {"format": f"tenbou-{kind}", "version": 1} for kind in get_args(Kind)}


class RecordsError(TenbouError):
    """A file that cannot be kept, or found again."""

    _catalogue = "web.records.error"


class StoredUpload(NamedTuple):
    id: str
    name: str
    opened: float  # seconds since the epoch
    data: bytes  # gzip
    kind: Kind


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()[:10]


def zipped(data: bytes) -> bytes:
    return data if data.startswith(b"\x1f\x8b") else gzip.compress(data, 6, mtime=0)


def keep_sheet(name: str, data: bytes, now: datetime) -> StoredUpload:
    if len(kept := zipped(data)) > MAX_SHEET:
        raise RecordsError("too_large", limit=MAX_SHEET // 1000)
    return StoredUpload(checksum(data), printable(name[:LONGEST_NAME]), now.timestamp(), kept, "sheet")


def find(documents: Mapping[str, str], file_id: str) -> StoredUpload:
    if PREFIX + file_id not in documents:
        raise RecordsError("gone")
    try:
        match json.loads(documents[PREFIX + file_id]):
            case {"name": str(name), "opened": float(opened), "data": str(data), **rest}:
                for kind in (kind for kind, header in _HEADERS.items() if header == rest):
                    return StoredUpload(file_id, printable(name), opened, b64decode(data, validate=True), kind)
    except (ValueError, RecursionError):
        pass
    raise RecordsError("damaged")


def recent(documents: Mapping[str, str]) -> tuple[list[StoredUpload], list[str]]:
    """The files, the latest first, and the ids of those that cannot be read."""
    files, damaged = [], []
    for file_id in (name.removeprefix(PREFIX) for name in documents if name.startswith(PREFIX)):
        try:
            files.append(find(documents, file_id))
        except RecordsError:
            damaged.append(file_id)
    return sorted(files, key=lambda file: file.opened, reverse=True), damaged


def store_with(file: StoredUpload, documents: Mapping[str, str]) -> dict[str, str | None]:
    """A response's `store` that adds this file, after dropping the oldest to make room."""
    store: dict[str, str | None] = {}
    size = len(file.data)
    for count, other in enumerate((other for other in recent(documents)[0] if other.id != file.id), 2):
        size += len(other.data)
        if count > MOST_FILES or size > MAX_BYTES:
            store[PREFIX + other.id] = None
    document = _HEADERS[file.kind] | {
        "name": file.name,
        "opened": file.opened,
        "data": b64encode(file.data).decode(),
    }
    return store | {PREFIX + file.id: json.dumps(document, ensure_ascii=False)}
