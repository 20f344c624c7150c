"""Tenbou scores riichi mahjong and shows its working.

>>> import tenbou
>>> tenbou.score("222m456p789s55s (555z)", tsumo=True)
<Score 1 han 40 fu: 1500>

The public interface is what this module, `tenbou.arrays`, `tenbou.game`, `tenbou.learn`, `tenbou.records` and
`tenbou.sheets` list in ``__all__``. The rest may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tenbou.errors import FileError, Furiten, InvalidHand, InvalidRules, NotAWin, NoYaku, Place, TenbouError
from tenbou.rules import PRESETS, Rules
from tenbou.scoring.compare import Comparison, compare
from tenbou.scoring.conditions import Condition
from tenbou.scoring.groups import Group, Wait
from tenbou.scoring.items import FuItem, YakuItem
from tenbou.scoring.notes import Note
from tenbou.scoring.price import Limit, Price, Share, price
from tenbou.scoring.score import Score, can_win, readings, score, score_win
from tenbou.scoring.shanten import is_complete, shanten
from tenbou.scoring.why import Why, why
from tenbou.scoring.win import Win
from tenbou.tiles import Hand, Meld, MeldKind, Tile, Wind, tiles_from_ids, tiles_to_ids
from tenbou.wording.working import explain

__version__ = "0.1.0"

__all__ = [
    "PRESETS", "Advice", "Comparison", "Condition", "Discard", "FileError", "FuItem", "Furiten", "Group", "Hand",
    "InvalidHand", "InvalidRules", "Limit", "Meld", "MeldKind", "NoYaku", "NotAWin", "Note", "Place", "Price",
    "Rules", "Score", "Share", "TenbouError", "Tile", "UraChance", "UraOdds", "Wait", "WaitAdvice", "WaitValue",
    "Why", "Win", "Wind", "YakuItem", "advise", "can_win", "compare", "explain", "is_complete", "price", "readings",
    "score", "score_win", "shanten", "tiles_from_ids", "tiles_to_ids", "ukeire", "waits", "why",
]  # fmt: skip

if TYPE_CHECKING:
    from tenbou import arrays as arrays
    from tenbou import game as game
    from tenbou import learn as learn
    from tenbou import records as records
    from tenbou import sheets as sheets
    from tenbou.scoring.advice import Advice, Discard, WaitAdvice, advise, ukeire
    from tenbou.scoring.ura import UraChance, UraOdds
    from tenbou.scoring.waits import WaitValue, waits
else:
    _LATER = {
        **dict.fromkeys(("Advice", "Discard", "WaitAdvice", "advise", "ukeire"), "advice"),
        **dict.fromkeys(("UraChance", "UraOdds"), "ura"),
        **dict.fromkeys(("WaitValue", "waits"), "waits"),
    }

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def __getattr__(name: str) -> object:
        """The larger parts are imported when first named."""
        if name in ("arrays", "game", "learn", "records", "sheets"):
            return import_module(f"tenbou.{name}")
        if name in _LATER:
            return globals().setdefault(name, getattr(import_module(f"tenbou.scoring.{_LATER[name]}"), name))
        raise AttributeError(f"module 'tenbou' has no attribute {name!r}")
