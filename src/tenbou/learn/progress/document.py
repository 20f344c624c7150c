"""The progress document: the same JSON in a browser's storage and in an exported file.

A review is a row, and names its skill and slips by their places in the document's own lists. So the document is
small, and yet means the same whatever skills and slips a later version has. Tags stand beside the rows, which
keep their seven values. docs/backup.md gives the format.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from tenbou.learn.progress.days import DAY
from tenbou.learn.progress.reviews import LONGEST_ANSWER, MAX_REVIEWS, Day, Progress, ProgressError, Review, Summary

FORMAT = "tenbou-progress"
VERSION = 1
MAX_LENGTH = 10_000_000  # characters: room for the most reviews, even laid out by a JSON formatter
_MAX_NAMES = 128
_LATEST = 32_503_680_000_000  # the year 3000
_ID = re.compile(r"[A-Za-z0-9_-]{1,36}")
_NAME = re.compile(r"[a-z0-9_]{1,40}")
_TAG = re.compile(r"[a-z0-9_:.+=-]{1,80}")
_MASK = re.compile(r"[0-9a-f]{0,32}")


def write_document(progress: Progress) -> str:
    reviews = progress.reviews
    skills = sorted({review.skill for review in reviews})
    slips = sorted(frozenset[str]().union(*{each for review in reviews for each in (review.fits, review.chances)}))
    places = {name: at for at, name in enumerate(skills)}
    bits = {name: 1 << at for at, name in enumerate(slips)}

    @cache
    def mask(names: frozenset[str]) -> str:
        # As text, because JavaScript's numbers hold 53 bits.
        return f"{sum(map(bits.__getitem__, names)):x}" if names else ""

    rows = [[r.id, r.at, places[r.skill], r.took, int(r.correct), mask(r.fits), mask(r.chances)] for r in reviews]
    document = {"format": FORMAT, "version": VERSION, "skills": skills, "slips": slips, "reviews": rows}
    tagged: dict[frozenset[str], list[str]] = {}
    for review in reviews:
        if review.tags:
            tagged.setdefault(review.tags, []).append(review.id)
    if tagged:
        document["tags"] = {" ".join(sorted(tags)): ids for tags, ids in tagged.items()}
    if progress.earlier:
        document["earlier"] = progress.earlier
    return json.dumps(document, separators=(",", ":"))


def read_document(text: str) -> Progress:
    """All of a document's reviews, or a `ProgressError`."""
    return Progress(_reviews(_parsed(text)))


def read_with_summary(text: str) -> Progress:
    """The same, with its summary of the reviews that are kept elsewhere."""
    document = _parsed(text)
    try:
        earlier = {skill: _summary(*each) for skill, each in document.get("earlier", {}).items()}
    except (ValueError, TypeError, AttributeError):
        raise ProgressError("bad_key", key="earlier") from None
    return Progress(_reviews(document), earlier)


def _summary(answered: Any, correct: Any, rows: Any) -> Summary:
    days = tuple(Day(*row) for row in rows)
    if not (
        {type(number) for row in (*days, (answered, correct)) for number in row} == {int}
        and 0 <= correct <= answered
        and all(0 <= each.slow <= each.correct <= each.answered > 0 for each in days)
        and all(-1 <= each.day <= _LATEST // DAY for each in days)
    ):
        raise ValueError(rows)
    return Summary(answered, correct, days)


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > MAX_LENGTH:
        raise ProgressError("too_long", limit=MAX_LENGTH)
    try:
        document = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise ProgressError("not_json") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ProgressError("not_progress")
    version, rows = document.get("version"), document.get("reviews")
    if type(version) is not int or not 0 < version < 1000:
        raise ProgressError("bad_key", key="version")
    if version > VERSION:
        raise ProgressError("newer_document", version=version, known=VERSION)
    if not isinstance(rows, list):
        raise ProgressError("bad_key", key="reviews")
    if len(rows) > MAX_REVIEWS:
        raise ProgressError("too_many", limit=MAX_REVIEWS)
    return document


def _reviews(document: dict[str, Any]) -> list[Review]:
    read = _row_reader(_names(document, "skills"), _names(document, "slips"), _tags(document))
    reviews = []
    for number, row in enumerate(document["reviews"], 1):
        try:
            reviews.append(read(row))
        except (ValueError, TypeError, KeyError):
            raise ProgressError("bad_review", number=number) from None
    return reviews


def is_sound(review: Review) -> bool:
    """Whether a review that came from outside has an id and times that can be used."""
    return (
        type(review.id) is str
        and type(review.at) is type(review.took) is int
        and 0 <= review.at < _LATEST
        and 0 <= review.took <= LONGEST_ANSWER
        and _ID.fullmatch(review.id) is not None
    )


def is_name(name: object) -> bool:
    """Whether it could be the id of a skill or slip, in this version or a later one."""
    return isinstance(name, str) and _NAME.fullmatch(name) is not None


def is_tag(tag: str) -> bool:
    return _TAG.fullmatch(tag) is not None


def _tags(document: dict[str, Any]) -> dict[str, frozenset[str]]:
    """By the review's id."""
    tagged, found = document.get("tags", {}), {}
    if not isinstance(tagged, dict):
        raise ProgressError("bad_key", key="tags")
    for text, ids in tagged.items():
        tags = frozenset(text.split())
        if not (all(map(is_tag, tags)) and isinstance(ids, list) and all(type(each) is str for each in ids)):
            raise ProgressError("bad_key", key="tags")
        found.update(dict.fromkeys(ids, tags))
    return found


def _names(document: dict[str, Any], key: str) -> list[str]:
    names = document.get(key)
    if not (isinstance(names, list) and len(names) <= _MAX_NAMES and all(map(is_name, names))):
        raise ProgressError("bad_key", key=key)
    return names


def _row_reader(skills: list[str], slips: list[str], tags: dict[str, frozenset[str]]) -> Callable[[Any], Review]:
    skill_at, truth, none = dict(enumerate(skills)), {0: False, 1: True}, frozenset[str]()

    @cache
    def named(mask: str) -> frozenset[str]:
        if not _MASK.fullmatch(mask) or (bits := int(mask or "0", 16)) >> len(slips):
            raise ValueError(mask)
        return frozenset([name for at, name in enumerate(slips) if (bits >> at) & 1])

    def read(row: Any) -> Review:
        name, at, skill, took, correct, fits, chances = row
        marks = named(fits), named(chances), tags.get(name, none)
        review = Review(name, at, skill_at[skill], took, truth[correct], *marks)
        if not is_sound(review):
            raise ValueError(row)
        return review

    return read
