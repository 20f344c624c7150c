"""Record files that were opened together, each game audited once.

It is kept as lines of JSON: a `File`, then an `Entry` for each of its games, with a tab and the game's digest. Each
step of the opening adds a gzip member that ends with its `Reach`.
"""

import gzip
import json
import re
import zlib
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from tenbou.errors import brief
from tenbou.records.games import ReplayedGame, game_title
from tenbou.records.report import Status
from tenbou.values import as_whole_number
from tenbou.web.exchange import Request, Upload
from tenbou.web.links import link
from tenbou.web.pages.records.uploads import RecordsError, StoredUpload, checksum

_MAX_UNZIPPED = 64 * 2**20


class File(NamedTuple):
    name: str
    size: int
    checksum: str
    data: str = ""  # gzip in base64, if there was room


class Entry(NamedTuple):
    """A game, or what could not be read as one."""

    file: int  # from 0
    position: int  # in its file, from 1
    status: Status
    cause: dict[str, str]  # why it is not ok, by language
    names: list[str]
    wins: int = 0  # how many were checked
    span: list[list[int]] = []  # noqa: RUF012 - the round, dealer and honba of its first hand and its last


class Reach(NamedTuple):
    """How far the opening has come."""

    total: int  # of files
    file: int = 0  # the next
    games: int = 0  # of that file, which are done


_LINES = (File, Entry, Reach)


class _Told(RecordsError):
    """An error that was worded when its file was opened."""

    def message(self, lang: str = "en") -> str:
        return str(self.details.get(lang) or super().message(lang))


def written(lines: Iterable[tuple[File | Entry | Reach, dict[str, Any] | None]]) -> bytes:
    """One step's lines, each with its digest if it has one."""
    encode = json.JSONEncoder(separators=(",", ":")).encode
    text = "".join(
        encode([_LINES.index(type(line)), *line]) + (f"\t{encode(kept)}" if kept else "") + "\n"
        for line, kept in lines
    )
    return gzip.compress(text.encode(), 6, mtime=0)


def without_files(data: bytes) -> bytes:
    """The same lines, with no `File.data`."""
    return gzip.compress(re.sub(rb'(?m)^(\[0,.*,")[^"]*"\]$', rb'\1"]', _unzipped(data)), 6, mtime=0)


def _unzipped(data: bytes) -> bytes:
    return gzip.GzipFile(fileobj=BytesIO(data)).read(_MAX_UNZIPPED)


class Collection:
    def __init__(self, stored: StoredUpload) -> None:
        self.stored = stored
        self.files: list[File] = []
        self.entries: list[Entry] = []
        self._digests: list[bytes] = []
        try:
            for line in _unzipped(stored.data).splitlines():
                self._take(*line.partition(b"\t")[::2])
            self._games_in = Counter(entry.file for entry in self.entries)
            is_sound = max(self._games_in) < len(self.files) and self.reach
        except (OSError, EOFError, zlib.error, ValueError, TypeError, AttributeError, RecursionError):
            is_sound = False
        if not is_sound:
            raise RecordsError("damaged")

    def _take(self, head: bytes, kept: bytes) -> None:
        match json.loads(head):
            case [0, *fields]:
                self.files.append(File(*fields))
            case [1, *fields]:
                self.entries.append(Entry(*fields))
                self._digests.append(kept)
            case [2, *fields]:
                self.reach = Reach(*fields)

    @property
    def is_whole(self) -> bool:
        return self.reach.file >= self.reach.total

    def address(self, **query: object) -> str:
        return link("records.html", record=self.stored.id, **query)

    def _source(self, entry: Entry) -> tuple[str, int]:
        return self.files[entry.file].name, entry.position if self._games_in[entry.file] > 1 else 0

    def title(self, entry: Entry, lang: str) -> str:
        return game_title(*self._source(entry), lang)

    def upload(self, entry: Entry, sent: Sequence[Upload]) -> Upload | None:
        """A game's file, if it was kept or is among those that were chosen again."""
        file = self.files[entry.file]
        if file.data:
            return Upload("file", file.name, b64decode(file.data))
        found = next((each for each in sent if checksum(each.data) == file.checksum), None)
        if sent and not found:
            raise RecordsError("other_file", file=file.name)
        return found

    def games(
        self,
        fill: Callable[[ReplayedGame, dict[str, Any]], ReplayedGame],
        wanted: Callable[[int, Entry], bool] = lambda *_: True,
    ) -> Iterator[ReplayedGame]:
        """Those that are `wanted` by number and entry, as one of `digest`'s functions fills them in."""
        for number, (entry, kept) in enumerate(zip(self.entries, self._digests, strict=True), 1):
            if wanted(number, entry):
                error = None if kept else _Told("damaged", None, **entry.cause)
                game = ReplayedGame(*self._source(entry), entry.status, error, names=tuple(entry.names))
                try:
                    yield fill(game, json.loads(kept)) if kept else game
                except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
                    raise RecordsError("damaged") from None


def number_in(request: Request, key: str, most: int) -> int:
    """The game or hand that the address names under `key`, from 1."""
    number = as_whole_number(request.query.get(key) or 1)
    if number is None or not 1 <= number <= most:
        raise RecordsError("no_such_part", value=brief(request.query[key]))
    return number
