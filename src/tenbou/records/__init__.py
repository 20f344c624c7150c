"""Game records: read from any format, replayed, checked against our own scoring, and counted.

The public interface is what ``__all__`` lists. The modules below are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "WIN_COLUMNS", "PlayerStatistics", "ReplayedGame", "ReplayedHand", "ReplayedWin", "Statistics",
    "StatisticsNote", "league_results", "read_games", "win_rows", "write_wins",
]  # fmt: skip

if TYPE_CHECKING:
    from tenbou.records.games import ReplayedGame, ReplayedHand, ReplayedWin, read_games
    from tenbou.records.league import league_results
    from tenbou.records.player_statistics import PlayerStatistics
    from tenbou.records.statistics import Statistics
    from tenbou.records.statistics_notes import StatisticsNote
    from tenbou.records.win_table import WIN_COLUMNS, win_rows, write_wins
else:

    def __getattr__(name: str) -> object:
        """Loaded when first named, so that a command or a page pays only for the part that it uses."""
        for part in ("games", "statistics", "win_table", "league") if name in __all__ else ():
            if hasattr(module := import_module(f"{__name__}.{part}"), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
