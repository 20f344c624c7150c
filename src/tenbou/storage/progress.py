"""Progress on disk: an SQLite file with one row a review."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from tenbou.learn.progress.document import is_name, is_sound, is_tag
from tenbou.learn.progress.reviews import MAX_REVIEWS, Progress, ProgressError, Review

FILE_NAME = "progress.sqlite3"
VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Tenb")
_PATIENCE = 10  # seconds to wait for another drill's write
_COLUMNS = "id, at, skill, took, correct, fits, chances"
_TABLE = """CREATE TABLE reviews (
    id TEXT NOT NULL UNIQUE, at INTEGER NOT NULL, skill TEXT NOT NULL, took INTEGER NOT NULL,
    correct INTEGER NOT NULL, fits TEXT NOT NULL, chances TEXT NOT NULL
)"""
# Added at the first write. An older Tenbou names its columns, so it can still share the store.
_ADD_TAGS = "ALTER TABLE reviews ADD COLUMN tags TEXT NOT NULL DEFAULT ''"


def data_folder(chosen: Path | None = None) -> Path:
    """The folder chosen, or else TENBOU_DATA, or else the system's place for a user's data."""
    return Path(chosen or os.environ.get("TENBOU_DATA") or user_data_path("tenbou", appauthor=False)).expanduser()


class ProgressStore:
    """Rows are only added or refined, each call in one transaction, so a kill or a second drill loses nothing.

    A file that is damaged, newer or another program's raises `ProgressError`, and is not written to.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._progress = Progress(zone=None)
        self._last_row = 0
        self._checked = False

    def load(self) -> Progress:
        """What is stored now. Only the rows added since the last call are read, and no file is made."""
        if not self._check_header():
            return self._progress
        with self._transaction("BEGIN") as database:
            if not self._is_set_up(database):
                return self._progress
            tags = "tags" if _has_tags(database) else "''"
            query = f"SELECT rowid, {_COLUMNS}, {tags} FROM reviews WHERE rowid > ? ORDER BY at DESC LIMIT ?"
            rows = database.execute(query, (self._last_row, MAX_REVIEWS)).fetchall()
        if rows:
            self._progress = Progress((*self._reviews(rows), *self._progress.reviews), zone=None)
            self._last_row = max(row[0] for row in rows)
        return self._progress

    def add(self, reviews: Iterable[Review]) -> int:
        """Save those that are not stored yet, all or none. Returns how many were new."""
        return self._write("IGNORE", reviews)

    def replace(self, review: Review) -> None:
        """Save it in place of the one that has its id, or else as a new one."""
        self._write("REPLACE", [review])

    def _write(self, on_conflict: str, reviews: Iterable[Review]) -> int:
        rows = [(*review[:5], *(" ".join(sorted(names)) for names in review[5:])) for review in reviews]
        self.load()  # so that damage is found before anything is written
        with self._transaction("BEGIN IMMEDIATE") as database:
            if not self._is_set_up(database):
                database.execute(_TABLE)
                database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                database.execute(f"PRAGMA user_version = {VERSION}")
            if not _has_tags(database):
                database.execute(_ADD_TAGS)
            # A row that replaces another has a higher rowid than any, so that every drill's `load` finds it.
            rowid = "(SELECT max(rowid) + 1 FROM reviews)"
            insert = f"INSERT OR {on_conflict} INTO reviews (rowid, {_COLUMNS}, tags) VALUES ({rowid}{', ?' * 8})"
            return database.executemany(insert, rows).rowcount

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)) as database:
                database.execute(begin)
                yield database
                database.execute("COMMIT")
        except sqlite3.Error as error:
            # A lock, a full disk or a lack of permission is no fault of the file's.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from None
            raise self._unusable(error) from None
        except OSError as error:
            raise self._unusable(error) from None

    def _check_header(self) -> bool:
        """Whether there is a file. A bad one is refused here, since SQLite may fold a left-over log into it."""
        try:
            with self.path.open("rb") as file:
                header = file.read(72)
        except FileNotFoundError:
            return False
        except OSError as error:
            raise self._unusable(error) from None
        if header:
            self._check_format(owner=int.from_bytes(header[68:72]), version=int.from_bytes(header[60:64]))
        return True

    def _check_format(self, owner: int, version: int) -> None:
        if owner != _APPLICATION_ID or version < 1:
            raise self._damaged()
        if version > VERSION:
            raise ProgressError("newer_store", path=self.path)

    def _is_set_up(self, database: sqlite3.Connection) -> bool:
        owner, version, schema = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "schema_version")
        )
        if not (owner or version or schema):
            return False
        self._check_format(owner, version)
        if not self._checked and database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise self._damaged()
        self._checked = True
        return True

    def _reviews(self, rows: list[tuple[int, str, int, str, int, int, str, str, str]]) -> Iterator[Review]:
        @cache
        def names(text: object, fit: Callable[[str], bool] = is_name) -> frozenset[str]:
            if not isinstance(text, str) or not all(map(fit, text.split())):
                raise self._damaged()
            return frozenset(text.split())

        for _, name, at, skill, took, correct, fits, chances, tags in rows:
            review = Review(name, at, skill, took, bool(correct), names(fits), names(chances), names(tags, is_tag))
            if not (is_sound(review) and is_name(skill)):
                raise self._damaged()
            yield review

    def _damaged(self) -> ProgressError:
        return ProgressError("damaged_store", path=self.path)

    def _unusable(self, cause: object) -> ProgressError:
        return ProgressError("store_unusable", path=self.path, cause=cause)


def _has_tags(database: sqlite3.Connection) -> bool:
    return any(column[1] == "tags" for column in database.execute("PRAGMA table_info(reviews)"))
