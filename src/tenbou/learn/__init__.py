"""Teaching scoring: tables, lessons, slips and drills.

The public interface is what ``__all__`` lists. The modules below are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "SLIPS", "AnswerError", "DrillError", "Marking", "Probe", "Question", "Steps", "Tutor", "Verdict", "ask",
    "check", "deal", "describe", "list_yaku", "mark", "quick_table",
]  # fmt: skip

if TYPE_CHECKING:
    from tenbou.learn.answers import AnswerError
    from tenbou.learn.drill.marking import Marking, mark
    from tenbou.learn.drill.question import DrillError, Question
    from tenbou.learn.drill.steps import Steps
    from tenbou.learn.public_api import ask, deal, describe, list_yaku, quick_table
    from tenbou.learn.slips.kinds import SLIPS
    from tenbou.learn.slips.probes import Probe
    from tenbou.learn.tutor import Tutor
    from tenbou.learn.verdict import Verdict, check
else:

    def __getattr__(name: str) -> object:
        """Loaded when first named, so that a command pays only for the part that it uses."""
        if name in __all__:
            return getattr(import_module("tenbou.learn.public_api"), name)
        raise AttributeError(f"module 'tenbou.learn' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
