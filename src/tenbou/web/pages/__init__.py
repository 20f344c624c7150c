"""The list of pages. Each module has ``handle(request) -> Response``, and is imported when first asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from tenbou.web.errors import NotFound
from tenbou.web.exchange import Request, Response


class Page(NamedTuple):
    module: str
    tab: str | None = None
    # The stored documents that it is sent besides the settings. A final * makes a prefix, and {name} stands for
    # that parameter of the query: "game:{game}*" is one game where the address names one, and otherwise all.
    documents: tuple[str, ...] = ()


PAGES = {
    "index": Page("calculator", "calculator"),
    "tables": Page("tables", "learn"),
    "yaku": Page("yaku", "learn"),
    "lessons": Page("lessons", "learn"),
    "glossary": Page("glossary", "learn"),
    "practice": Page("practice", "practice", ("progress", "progress:{kind}*")),  # a question is sent no part
    "table": Page("game", "game", ("game:{game}*", "evening:*")),
    "evening": Page("evening", "game", ("evening:{evening}*", "game:*")),
    "records": Page("records", "records", ("record:{record}*",)),
    "rules": Page("rules"),
    "settings": Page("settings"),
    "backup": Page("backup", None, ("progress*", "game:*", "evening:*", "record:*")),  # these go with every file
}
TABS = {
    "calculator": "./",
    "learn": "tables.html",
    "practice": "practice.html",
    "game": "table.html",
    "records": "records.html",
}
LESSON = "lesson-"


def find(name: str) -> Page | None:
    return PAGES.get("lessons" if name.startswith(LESSON) else name)


def handler(name: str) -> Callable[[Request], Response]:
    page = find(name)
    if not page:
        raise NotFound("not_found")
    handle: Callable[[Request], Response] = import_module(f"{__name__}.{page.module}").handle
    return handle


def addresses() -> list[str]:
    """Every page, as a relative link."""
    from tenbou.learn.guide import LESSONS

    names = [*PAGES, *(LESSON + name for name in LESSONS)]
    return ["./" if name == "index" else f"{name}.html" for name in names]
