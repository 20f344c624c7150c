"""The terms of scoring, under the lessons that teach them."""

from tenbou.learn import guide
from tenbou.web.exchange import Request, Response
from tenbou.web.rendering import render
from tenbou.web.search import Search


def handle(request: Request) -> Response:
    terms = {term.id: term for term in guide.glossary(request.rules, request.lang)}
    search = Search.of(request, guide.search_terms, guide.search_yaku)
    groups: dict[str, list[guide.Term]] = {}
    for name in search.ids if search.typed else terms:
        groups.setdefault(terms[name].lesson, []).append(terms[name])
    return Response(render(request, "glossary.html", groups=groups, search=search, spans=guide.spans))
