"""What statistics say of the games that they leave out, or count with a reservation."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tenbou.errors import TenbouError
from tenbou.messages import say
from tenbou.records.games import game_title


class Example(NamedTuple):
    source: str
    number: int
    error: TenbouError | None


@dataclass(frozen=True)
class StatisticsNote:
    """So many games were left out, or counted with a reservation. `examples` has the first few."""

    reason: str
    count: int
    examples: tuple[Example, ...] = ()

    def message(self, lang: str = "en") -> str:
        return say(lang, f"records.stats.note.{self.reason}", count=self.count)

    def lines(self, lang: str = "en") -> list[str]:
        """Each example in words, and how many more there are."""
        lines = []
        for source, number, error in self.examples:
            title = game_title(source, number, lang)
            lines.append(
                say(lang, "records.stats.cause", game=title, cause=error.message(lang)) if error else title
            )
        more = self.count - len(lines)
        return [
            *filter(None, lines),
            *([say(lang, "records.stats.more", count=more)] if any(lines) and more else []),
        ]

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        return {
            "reason": self.reason,
            "count": self.count,
            "message": self.message(lang),
            "games": self.lines(lang),
        }
