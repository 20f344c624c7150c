"""The standings of a club's sheet or of game records, and their downloads."""

import re
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from tenbou.errors import TenbouError
from tenbou.game import DATE_ORDERS, Season
from tenbou.game.season.sources import Sheet
from tenbou.game.season.teams import split_names, written_teams
from tenbou.game.standings import StandingsError
from tenbou.game.wording import standings as wording
from tenbou.game.wording.standings_chart import chart
from tenbou.rules import PRESETS, Rules
from tenbou.web.exchange import Download, Request, Response
from tenbou.web.links import link
from tenbou.web.pages.records.sheet_advice import for_the_page
from tenbou.web.rendering import render

_NARROWING = ("since", "until", "date_order", "best")


def handle(request: Request, games: Sheet | Mapping[str, Sheet] | TenbouError, **context: object) -> Response:
    """`games` may be the reason why none could be read."""
    query, lang = request.query, request.lang
    season, fault = None, None
    try:
        if isinstance(games, TenbouError):
            raise games
        season = Season(games, **_counting(request))
        if not season.games:
            raise StandingsError("no_games")
    except TenbouError as error:
        if request.posted:
            raise
        fault = error
    if request.posted and season:
        return Response(download=_download(request, season))
    shown = None if fault else season
    kinds = [] if not shown else [True, False] if shown.teams else [False]
    html = render(
        request,
        "records_standings.html",
        here=link("records.html", **query),
        season=shown,
        wording=wording,
        tables={by_team: wording.columns(shown, lang, by_team) for by_team in kinds} if shown else {},
        # The chart escapes its own names.
        charts={each: Markup(chart(shown, wording.ranking(shown, each), lang)) for each in kinds} if shown else {},
        fault=fault and for_the_page(fault).message(lang),
        left_out=[wording.placed(for_the_page(each), lang) for each in season.left_out] if season else [],
        notes=[wording.placed(for_the_page(each), lang) for each in season.notes] if season else [],
        is_narrowed=any(map(query.get, (*_NARROWING, "rounds", "substitutes", "teams"))),
        presets={name: Rules.preset(name) for name in PRESETS},
        date_orders=DATE_ORDERS,
        **context,
    )
    return Response(html)


def _counting(request: Request) -> dict[str, Any]:
    query = request.query
    return {
        **{name: query.get(name) for name in _NARROWING},
        "rounds": "rounds" in query,
        "substitutes": split_names(query.get("substitutes", "")),
        "teams": written_teams(text for text in re.split("[;；\n]", query.get("teams", "")) if text.strip()),
    }


def _download(request: Request, season: Season) -> Download:
    form, lang = request.form.get("download"), request.lang
    if form == "html":
        return Download("tenbou-standings.html", season.to_html(lang, title=request.form.get("title")), "text/html")
    sheet = "\ufeff" + season.to_csv(lang, by_team=form == "teams")  # the mark by which Excel knows UTF-8
    return Download(f"tenbou-{'teams' if form == 'teams' else 'standings'}.csv", sheet, "text/csv")
