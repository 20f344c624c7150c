"""The learner's calendar days. Times are in milliseconds since 1970, and days are counted from then too."""

from datetime import UTC, datetime, timedelta, tzinfo

DAY = 86_400_000
Zone = tzinfo | None  # none is this computer's, with its daylight saving


def day_of(at: int, zone: Zone) -> int:
    return (at + _offset(at, zone)) // DAY


def start_of(day: int, zone: Zone) -> int:
    """Its first moment. Where the clocks change at midnight, that may be at 01:00."""
    starts = [day * DAY - _offset(near * DAY, zone) for near in (day - 1, day + 1)]
    return min((at for at in starts if day_of(at, zone) >= day), default=max(starts))


def _offset(at: int, zone: Zone) -> int:
    moment = datetime.fromtimestamp(max(at, 2 * DAY) / 1000, UTC)  # Windows has no local time before 1970
    return (moment.astimezone(zone).utcoffset() or timedelta()) // timedelta(milliseconds=1)
