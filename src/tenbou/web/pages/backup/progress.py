"""Merging progress, review by review."""

from collections.abc import Mapping, Sequence

from tenbou.learn.progress.document import read_document
from tenbou.learn.progress.reviews import MAX_REVIEWS, ProgressError, Review
from tenbou.messages import say
from tenbou.web.pages.backup.merge import Merge
from tenbou.web.pages.practice.stored_progress import NAME, read_whole, rewritten


def take(merge: Merge, text: str) -> None:
    _add(merge, read_document(text).reviews, text)


def restore(merge: Merge, held: Mapping[str, str]) -> None:
    """A backup has its progress in parts only if one of them was damaged."""
    sound: dict[str, Sequence[Review]] = {}
    unreadable = []
    for name in sorted(name for name in held if name.partition(":")[0] == NAME):
        try:
            sound[name] = read_document(held[name]).reviews
        except ProgressError:
            unreadable.append(name)
    if sound:
        _add(merge, [review for part in sound.values() for review in part], "".join(map(held.__getitem__, sound)))
    for name in unreadable:
        merge.take_unreadable(name, held[name])


def _add(merge: Merge, offered: Sequence[Review], text: str) -> None:
    stored = read_whole(merge.documents, merge.request)
    if not stored.saves and not merge.may_replace(NAME, text):
        return
    merged = stored.progress.merged(offered)
    known, kept = {review.id for review in stored.progress.reviews}, {review.id for review in merged.reviews}
    added = len(kept - known)
    if added or not known or not stored.saves:
        merge.store |= rewritten(merged, merge.documents, merge.request)
    already = sum(review.id in known for review in offered)
    merge.remarks.append(say(merge.lang, "learn.progress.imported", added=added, known=already))
    if over := len(known.union(review.id for review in offered)) - len(kept):
        merge.is_short = True
        merge.tell("too_many_reviews", limit=MAX_REVIEWS, count=over)
