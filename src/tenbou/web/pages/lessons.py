"""The list of lessons, and each lesson."""

from tenbou.learn import guide
from tenbou.web.errors import NotFound
from tenbou.web.exchange import Request, Response
from tenbou.web.pages import LESSON
from tenbou.web.rendering import render
from tenbou.wording.document import Table

_KINDS = {str: "paragraph", guide.Items: "items", Table: "table", guide.Example: "example"}
# Where to do what a lesson speaks of.
_PAGES = {
    "yaku": "yaku.html",
    "mistakes": "practice.html?view=progress",
    "furiten": "./",
    "rules": "rules.html",
    "settlement": "table.html",
}


def handle(request: Request) -> Response:
    contents = guide.contents(request.lang)
    if not request.page.startswith(LESSON):
        return Response(render(request, "lessons.html", contents=contents))
    name = request.page.removeprefix(LESSON)
    if name not in guide.LESSONS:
        raise NotFound("not_found")
    lesson = guide.lesson(name, request.rules, request.lang)
    blocks = [(_KINDS[type(block)], block) for block in lesson.blocks]
    shown = {"lesson": lesson, "blocks": blocks, "contents": contents, "page": _PAGES.get(name)}
    return Response(render(request, "lesson.html", spans=guide.spans, **shown))
