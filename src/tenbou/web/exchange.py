"""What a page's handler is given, and what it gives back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from typing import Literal, NamedTuple

from tenbou.rules import Rules
from tenbou.web.settings import Settings

_EPOCH = datetime.fromtimestamp(0, UTC)


class Fields(dict[str, str]):
    """A query or a form. A name gives its last value, and `all` every one."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self._pairs = list(pairs)
        super().__init__(self._pairs)

    def all(self, name: str) -> list[str]:
        return [value for key, value in self._pairs if key == name]


class Upload(NamedTuple):
    field: str
    name: str
    data: bytes


class Download(NamedTuple):
    name: str
    text: str
    media_type: str = "application/json"


class Notice(NamedTuple):
    """Shown over the page. An error stays until it is dismissed or the next change succeeds."""

    text: str
    kind: Literal["info", "error"] = "info"


@dataclass(frozen=True, kw_only=True)
class Request:
    page: str  # the file's name without .html; "index" for ./
    lang: str = "en"
    posted: bool = False
    query: Fields = field(default_factory=Fields)
    form: Fields = field(default_factory=Fields)
    uploads: tuple[Upload, ...] = ()
    documents: Mapping[str, str] = field(default_factory=dict)  # those that the page asks for and the browser has
    settings: Settings = field(default_factory=Settings)
    now: datetime = _EPOCH  # in the browser's time zone
    zone: tzinfo = UTC  # the same, for moments of any season
    seed: int = 0
    first_paint: bool = False  # drawn without the browser's documents, time and seed; the shell will ask again

    @property
    def rules(self) -> Rules:
        return self.settings.rules


@dataclass(frozen=True)
class Response:
    """Without `html`, the shell goes to `url`, or else stays, drawing the page afresh if anything was stored."""

    html: str | None = None
    status: int = 200
    store: Mapping[str, str | None] = field(default_factory=dict)  # None deletes a document
    url: str | None = None  # relative
    download: Download | None = None
    notice: Notice | None = None
