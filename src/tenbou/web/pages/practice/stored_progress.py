"""The progress that the browser keeps: reading, adding to it, export and discarding.

A question is sent one document, `progress`, which stays small: it has the reviews that `cut_down` leaves, and a
summary of the others. Those lie in parts, `progress:ID`, which go to the overview and to a backup. Each is a
progress document, and no review is in two.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tenbou.learn.progress.document import read_document, read_with_summary, write_document
from tenbou.learn.progress.recent import cut_down
from tenbou.learn.progress.reviews import MAX_REVIEWS, TAIL, Progress, ProgressError, Review
from tenbou.web.exchange import Download, Request, Response

NAME = "progress"
PART = f"{NAME}:"
_BATCH = 100  # reviews that are put away at once

Store = dict[str, str | None]


class StoredProgress(NamedTuple):
    progress: Progress
    fault: ProgressError | None = None  # why a stored document was passed over; it is then never written to
    damaged: str | None = None  # the name of that document
    part: str = PART  # the name that a new part would take
    is_untidy: bool = False  # there are too many reviews, or the summary lacks some

    @property
    def saves(self) -> bool:
        """Whether answers are saved, as they are when the fault lies in a part."""
        return self.damaged != NAME

    def with_review(self, review: Review) -> tuple["StoredProgress", Store]:
        """With a review added, or put in place of the one with its id; and the `store` of the response."""
        if self.fault:
            return self, {}
        progress = self.progress.replaced(review)
        return self._replace(progress=progress), _laid_out(progress, self.part)


def read(request: Request) -> StoredProgress:
    """All of it, or at a question what `cut_down` leaves."""
    if not request.query.get("kind"):
        return read_whole(request.documents, request)
    try:
        head = _head(request.documents)
    except ProgressError as fault:
        return StoredProgress(Progress(zone=request.zone), fault, NAME)
    return StoredProgress(Progress(head.reviews, head.earlier, request.zone), part=_new_part(request))


def read_whole(documents: Mapping[str, str], request: Request) -> StoredProgress:
    """The reviews of every document that can be read, and the first fault."""
    faults: list[tuple[ProgressError, str | None]] = []
    older: list[Review] = []
    try:
        head = _head(documents)
    except ProgressError as fault:
        # If only the summary is damaged, the reviews are not lost with it.
        head = read_document(documents[NAME]) if _is_readable(documents[NAME]) else Progress()
        faults.append((fault, NAME))
    for name in _parts(documents):
        try:
            older += read_document(documents[name]).reviews
        except ProgressError:
            faults.append((ProgressError("damaged_part"), name))
    summed = sum(each.answered for each in head.earlier.values())
    if summed > len(older):
        faults.append((ProgressError("missing", count=summed - len(older)), None))
    progress = Progress([*older, *head.reviews], zone=request.zone)
    is_untidy = summed < len(older) or len(older) + len(head.reviews) > MAX_REVIEWS + _BATCH
    first, damaged = faults[0] if faults else (None, None)
    return StoredProgress(progress, first, damaged, _new_part(request), is_untidy)


def rewritten(progress: Progress, documents: Mapping[str, str], request: Request) -> Store:
    """The changes that leave the browser with this progress, and with any part that cannot be read."""
    sound = [name for name in _parts(documents) if _is_readable(documents[name])]
    return dict.fromkeys(sound) | _laid_out(progress, _new_part(request, documents))


def tidied(response: Response, request: Request, kept: StoredProgress) -> Response:
    """Only an overview has every part, so it is there that the oldest reviews are let go."""
    if kept.fault or not kept.is_untidy:
        return response
    return replace(response, store=rewritten(kept.progress, request.documents, request))


def joined(request: Request) -> dict[str, str]:
    """The request's documents with progress in one, as a file has it. If any is damaged, they stay as they are."""
    documents = dict(request.documents)
    if (parts := _parts(documents)) and not (kept := read_whole(documents, request)).fault:
        documents[NAME] = write_document(kept.progress)
        return {name: text for name, text in documents.items() if name not in parts}
    return documents


def now(request: Request) -> int:
    return round(request.now.timestamp() * 1000)


def handle(request: Request, kept: StoredProgress) -> Response:
    match request.form.get("action"):
        case "export":
            text = request.documents[kept.damaged] if kept.damaged else write_document(kept.progress)
            return Response(download=Download(f"tenbou-progress-{request.now:%Y-%m-%d}.json", text))
        case "discard" if kept.fault and not kept.progress.reviews and kept.damaged == NAME:
            return Response(store={NAME: None})
        case "discard" if kept.fault:
            dropped: Store = {kept.damaged: None} if kept.damaged else {}
            return Response(store=dropped | rewritten(kept.progress, request.documents, request))
    return Response()


def _head(documents: Mapping[str, str]) -> Progress:
    return read_with_summary(documents[NAME]) if NAME in documents else Progress()


def _parts(documents: Mapping[str, str]) -> list[str]:
    return sorted(name for name in documents if name.startswith(PART))


def _is_readable(text: str) -> bool:
    try:
        read_document(text)
    except ProgressError:
        return False
    return True


def _new_part(request: Request, documents: Mapping[str, str] = {}) -> str:
    name = f"{PART}{now(request)}-{request.seed:x}"
    while name in documents:
        name += "0"
    return name


def _laid_out(progress: Progress, part: str) -> Store:
    if len(progress.reviews) >= TAIL + _BATCH:
        head, others = cut_down(progress)
        if len(others) >= _BATCH:
            return {NAME: write_document(head), part: write_document(Progress(others))}
    return {NAME: write_document(progress)}
