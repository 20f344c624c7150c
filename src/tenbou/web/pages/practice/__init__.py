"""Practice: the course and the drills, a question, and progress."""

from tenbou.web.exchange import Request, Response
from tenbou.web.pages.practice import overview, question, stored_progress


def handle(request: Request) -> Response:
    kept = stored_progress.read(request)
    if request.query.get("kind"):
        return question.handle(request, kept)
    if request.posted:
        return stored_progress.handle(request, kept)
    view = overview.progress if request.query.get("view") == "progress" else overview.start
    return stored_progress.tidied(view(request, kept), request, kept)
