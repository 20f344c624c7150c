"""The browser's time zone, from what it says of its offsets. Pyodide has no database of zones."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo

_MOST_CHANGES = 200


class BrowserZone(tzinfo):
    """For turning moments into local times: each comes out with the fixed offset that held then."""

    def __init__(self, minutes: int, changes: Iterable[tuple[int, int]]) -> None:
        """`changes` has, in order, each time (ms) from which an offset holds. The first holds before it too."""
        pairs = [(int(at), timezone(timedelta(minutes=east))) for at, east in changes][-_MOST_CHANGES:]
        self._times = [at for at, _ in pairs[1:]]
        self._zones = [zone for _, zone in pairs] or [timezone(timedelta(minutes=minutes))]

    def fromutc(self, moment: datetime, /) -> datetime:
        moment = moment.replace(tzinfo=UTC)
        return moment.astimezone(self._zones[bisect_right(self._times, moment.timestamp() * 1000)])

    def utcoffset(self, moment: datetime | None, /) -> None:
        return None

    dst = tzname = utcoffset
