"""What a lesson is made of. In any of its texts, tiles are mpsz between backticks."""

import re
from typing import Any, NamedTuple

from tenbou.messages import spell_tiles
from tenbou.rules import Rules
from tenbou.scoring.price import Price
from tenbou.scoring.score import Score
from tenbou.wording.document import Table
from tenbou.wording.working import Step

_TILES = re.compile(r"`((?:[0-9]+[mps]|[1-7]+z)+)`")


def spans(text: str) -> list[tuple[str, bool]]:
    """A text's stretches in order, each with whether it is tiles."""
    return [(part, bool(at % 2)) for at, part in enumerate(_TILES.split(text)) if part]


def plain(text: str, lang: str) -> str:
    """A text with its tiles spelt as the language writes them."""
    return "".join(spell_tiles(lang, part) if is_tiles else part for part, is_tiles in spans(text))


class Items(NamedTuple):
    items: list[str]
    numbered: bool = False


class Example(NamedTuple):
    """A hand, or bare han and fu, worked out. A hand with no yaku is a `Score` of 0 points."""

    id: str
    caption: str
    value: Price  # a `Score` when there is a hand
    situation: str
    steps: list[Step]  # only those that the lesson is about
    outcome: str
    remark: str | None  # how its rules differ from the lesson's

    def to_dict(self) -> dict[str, Any]:
        value = self.value
        return {
            "type": "example",
            "id": self.id,
            "caption": self.caption,
            "record": _record(value) if isinstance(value, Score) else None,
            "situation": self.situation,
            "steps": {
                step.name: [{"text": row.text, "value": row.value} for row in step.rows] for step in self.steps
            },
            "result": value.to_dict(),
            "outcome": self.outcome,
            "remark": self.remark,
        }


def _record(score: Score) -> dict[str, Any]:
    """The win record that gives this score, rules and all."""
    preset = score.rules.extends
    return score.win.to_dict() | {"rules": preset, "options": score.rules.differences(Rules.preset(preset))}


Block = str | Items | Table | Example  # text alone is a paragraph


def block_dict(block: Block) -> dict[str, Any]:
    match block:
        case str():
            return {"type": "paragraph", "text": block}
        case Items():
            return {"type": "list", **block._asdict()}
        case Table():
            return {"type": "table", "head": block.head, "rows": block.rows, "align": block.align}
    return block.to_dict()


class Lesson(NamedTuple):
    id: str
    number: int
    title: str
    summary: str
    rules: str  # the chosen rules, in words
    remark: str | None  # set when the lesson needs other rules than those
    blocks: list[Block]
    table: str | None  # the look-up table that goes with it
    drills: list[str]  # the skills or kinds that practise it under the chosen rules
    previous: str | None  # its neighbours, passing over lessons that those rules have no use for
    next: str | None

    @property
    def drill(self) -> str | None:
        return self.drills[0] if self.drills else None

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"drill": self.drill, "blocks": [block_dict(block) for block in self.blocks]}
