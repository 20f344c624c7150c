"""The standings of a club's sheet or of game records, and their downloads."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from tenbou.errors import TenbouError
from tenbou.game import DATE_ORDERS, Season
from tenbou.game.season.sources import Sheet
from tenbou.game.season.teams import split_names, written_teams
from tenbou.game.standings import StandingsError
from tenbou.game.wording import standings as wording
from tenbou.game.wording.standings_chart import chart
from tenbou.messages import printable
from tenbou.records.wording import player_name
from tenbou.rules import PRESETS, Rules
from tenbou.web.exchange import Download, Request, Response
from tenbou.web.links import link
from tenbou.web.pages.records.sheet_advice import for_the_page
from tenbou.web.rendering import render
from tenbou.wording.document import Table

_NARROWING = ("since", "until", "date_order", "best")
# Of records, since a year of ranked games has thousands of opponents and hundreds of days. The downloads have all.
_MOST_ROWS, _MOST_ROUNDS, _MOST_LINES = 60, 8, 20


class Ranking(NamedTuple):
    name: str  # "teams" or "players"
    table: Table
    chart: Markup
    more_rows: int = 0
    more_rounds: int = 0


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
        rankings=[_ranking(shown, lang, by_team, isinstance(games, Mapping)) for by_team in kinds] if shown else [],
        fault=fault and for_the_page(fault).message(lang),
        left_out=[wording.placed(for_the_page(each), lang) for each in season.left_out] if season else [],
        notes=[wording.placed(for_the_page(each), lang) for each in season.notes] if season else [],
        is_narrowed=any(map(query.get, (*_NARROWING, "rounds", "substitutes", "teams"))),
        presets={name: Rules.preset(name) for name in PRESETS},
        date_orders=DATE_ORDERS,
        **context,
    )
    return Response(html)


def _ranking(season: Season, lang: str, by_team: bool, is_of_records: bool) -> Ranking:
    columns, rows = wording.columns(season, lang, by_team), wording.ranking(season, by_team)
    shown, drawn, earlier = rows, rows, []
    if is_of_records:
        shown = tuple(
            row if by_team else replace(row, name=player_name(row.name, lang)) for row in rows[:_MOST_ROWS]
        )
        drawn = shown[:_MOST_LINES]
        earlier = [at for at, column in enumerate(columns) if column.key == "round"][:-_MOST_ROUNDS]
        columns = [
            column._replace(
                cells=[printable(row.name) for row in shown] if column.key == "name" else column.cells[:_MOST_ROWS]
            )
            for at, column in enumerate(columns)
            if at not in earlier
        ]
    name, figure = "teams" if by_team else "players", Markup(chart(season, drawn, lang))  # it escapes its names
    return Ranking(name, wording.as_table(columns), figure, len(rows) - len(shown), len(earlier))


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
