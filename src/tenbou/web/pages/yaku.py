"""The yaku of the chosen rules, each with a hand that shows it."""

import re

from tenbou.learn import guide
from tenbou.learn.wording import yaku_list as listing
from tenbou.learn.wording.yaku_remarks import other_names
from tenbou.learn.yaku_list import Yaku, yaku_entry, yaku_list
from tenbou.web.exchange import Request, Response
from tenbou.web.rendering import render
from tenbou.web.search import Search


def handle(request: Request) -> Response:
    search = Search.of(request, guide.search_yaku, guide.search_terms)
    listed = [yaku_entry(name, request.rules) for name in search.ids] if search.typed else yaku_list(request.rules)
    groups: dict[str, list[Yaku]] = {}
    for yaku in sorted(listed, key=lambda yaku: not yaku.example):
        groups.setdefault(listing.heading(yaku, request.lang), []).append(yaku)
    helpers = {"listing": listing, "other_names": other_names, "faces": _faces}
    return Response(render(request, "yaku.html", groups=groups, search=search, **helpers))


def _faces(html: str) -> list[str]:
    return sorted(set(re.findall(r"tiles\.svg#(\w+)", html)))
