"""Where the command's message names a flag, the page's names its own field."""

from dataclasses import replace
from typing import Any

from tenbou.errors import TenbouError
from tenbou.game import SeasonNote
from tenbou.messages import entry
from tenbou.records.league import LeagueError
from tenbou.sheets.club.remarks import Remark


class _Advice(TenbouError):
    _catalogue = "web.standings.advice"


def for_the_page(said: Any) -> Any:
    """An error, a remark or a note, reworded if need be."""
    reworded = entry("en", "web.standings.advice")
    match said:
        case SeasonNote():
            return replace(said, cause=for_the_page(said.cause))
        case Remark(fault=None) if f"note_{said.note}" in reworded:
            return replace(said, fault=_Advice(f"note_{said.note}"))
        case Remark():
            return replace(said, fault=for_the_page(said.fault))
        case LeagueError():  # its reasons may have a sheet's names, and name no flag
            return said
        case TenbouError() if said.reason in reworded:
            return _Advice(said.reason, **said.details)
    return said
