"""The progress document that the browser keeps: reading, export and discarding."""

from typing import NamedTuple

from tenbou.learn.progress.document import read_document, write_document
from tenbou.learn.progress.reviews import Progress, ProgressError, Review
from tenbou.web.exchange import Download, Request, Response

NAME = "progress"


class StoredProgress(NamedTuple):
    progress: Progress
    fault: ProgressError | None = None  # why the stored document was passed over; it is then never written to

    def with_review(self, review: Review) -> tuple["StoredProgress", dict[str, str | None]]:
        """With a review added, or put in place of the one with its id; and the `store` of the response."""
        if self.fault:
            return self, {}
        progress = self.progress.replaced(review)
        return StoredProgress(progress), {NAME: write_document(progress)}


def read(request: Request) -> StoredProgress:
    try:
        return StoredProgress(read_document(request.documents[NAME]) if NAME in request.documents else Progress())
    except ProgressError as fault:
        return StoredProgress(Progress(), fault)


def now(request: Request) -> int:
    return round(request.now.timestamp() * 1000)


def handle(request: Request, kept: StoredProgress) -> Response:
    match request.form.get("action"):
        case "export":
            text = request.documents.get(NAME, write_document(Progress()))
            return Response(download=Download(f"tenbou-progress-{request.now:%Y-%m-%d}.json", text))
        case "discard" if kept.fault:
            return Response(store={NAME: None})
    return Response()
