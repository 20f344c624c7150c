"""The schedule goes by the learner's calendar."""

import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.schedule import standings
from tenbou.storage.progress import ProgressStore

# Santiago changes its clocks at midnight, and Lord Howe by half an hour.
NAMES = ["Asia/Tokyo", "America/New_York", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"]
ZONES = [ZoneInfo(name) for name in NAMES]


def practice(first, drift, days=14):
    """Five right answers a day, each day `drift` minutes later by the clock on the wall."""
    starts = [round((first + timedelta(days=day, minutes=drift * day)).timestamp() * 1000) for day in range(days)]
    return [Review(f"{at}-{n}", at + n, "limits", 3000, True) for at in starts for n in range(5)]


def due(progress, zone):
    return datetime.fromtimestamp(standings(progress)["limits"].due / 1000, zone)


@pytest.mark.parametrize("zone", ZONES, ids=str)
def test_the_hour_of_practice_does_not_change_the_interval(zone):
    intervals = set()
    for month, day in [(1, 5), (3, 1), (3, 25), (8, 30), (10, 20)]:
        for hour, minute, drift in [(9, 0, -5), (9, 0, 5), (0, 1, 0), (1, 10, -5), (22, 50, 5), (23, 59, 0)]:
            first = datetime(2026, month, day, hour, minute, tzinfo=zone)
            intervals.add((due(Progress(practice(first, drift), zone=zone), zone).date() - first.date()).days - 13)
    assert len(intervals) == 1
    assert intervals.pop() > 14


@pytest.mark.parametrize("zone", ZONES, ids=str)
def test_a_skill_is_due_from_the_first_moment_of_its_day(zone):
    for day in range(365):
        first = datetime(2026, 1, 1, 20, tzinfo=zone) + timedelta(days=day)
        at = due(Progress(practice(first, 0, days=1), zone=zone), zone)
        assert first.date() <= datetime.fromtimestamp(at.timestamp() - 0.001, zone).date() < at.date()


def test_the_store_goes_by_this_computers_zone(tmp_path, monkeypatch):
    tokyo, store = ZoneInfo("Asia/Tokyo"), ProgressStore(tmp_path)
    store.add([Review("a", round(datetime(2026, 1, 1, 8, tzinfo=tokyo).timestamp() * 1000), "limits", 1, False)])
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Asia/Tokyo")
        time.tzset()
        found = due(store.load(), tokyo)
    time.tzset()
    assert (found.date(), found.hour) == (date(2026, 1, 2), 0)
