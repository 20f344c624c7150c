"""Name the waits."""

import re
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from tenbou.errors import TenbouError, brief
from tenbou.learn.answers import AnyAnswer
from tenbou.learn.drill.puzzle import Choice, NoAnswer, Puzzle, Say
from tenbou.learn.drill.puzzles.ready_hands import deal_ready, is_clear, waits
from tenbou.learn.drill.question import Takes
from tenbou.learn.generator.wall import kinds_in_play
from tenbou.messages import say, spell_tiles
from tenbou.rules import Rules
from tenbou.scoring.score import readings
from tenbou.scoring.win import Win
from tenbou.tiles import Hand, Tile, masks, write_tiles
from tenbou.tiles.tile import read_tiles

# Players write a wait as 3-6m, or as a list.
_BETWEEN = re.compile(r"[-‐–−－ー,，、・/／&+]|\band\b|と|待ち")


@dataclass(frozen=True)
class WaitsPuzzle(Puzzle):
    hand: Hand

    @classmethod
    def deal(cls, skill: str, rules: Rules, random: Random) -> Self | None:
        hand = deal_ready(random, rules)
        return None if hand is None else cls(skill, rules, hand)

    @classmethod
    def from_token_keys(cls, skill: str, rules: Rules, keys: dict[str, str]) -> Self | None:
        hand = Hand(read_tiles(keys["hand"]))
        return cls(skill, rules, hand) if is_clear(hand, rules) else None

    def token_keys(self) -> dict[str, Any]:
        return {"hand": str(self.hand)}

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | self.token_keys()

    @property
    def takes(self) -> Takes:
        return "choices"

    @property
    def expected(self) -> str:
        return write_tiles(waits(self.hand, self.rules))

    def read(self, answer: AnyAnswer) -> str:
        try:
            kinds = {tile.kind for tile in read_tiles(_BETWEEN.sub("", str(answer)))}
        except TenbouError:
            kinds = set()
        if not kinds or max(kinds) >= masks.KINDS:
            raise NoAnswer("not_tiles", value=brief(answer))
        return write_tiles(map(Tile, sorted(kinds)))

    def prompt(self, lang: str) -> dict[str, Any]:
        return {key: say(lang, f"learn.puzzle.waits.{key}") for key in ("ask", "hint")} | {"hand": self.hand}

    def choices(self, lang: str) -> list[Choice]:
        tiles = map(Tile, masks.kinds_in(kinds_in_play(self.rules)))
        return [Choice(spelt := spell_tiles(lang, str(tile)), spelt, tile) for tile in tiles]

    def in_words(self, answer: str, lang: str) -> str:
        return " ".join(spell_tiles(lang, str(tile)) for tile in read_tiles(answer))

    def explanation(self, lang: str, words: Say = say) -> list[str]:
        return [self._completed_by(tile, lang, words) for tile in waits(self.hand, self.rules)]

    def _completed_by(self, tile: Tile, lang: str, words: Say) -> str:
        best = readings(Win(self.hand, tile, tsumo=True), self.rules)[0]
        held = next(group for group in best.groups if group.winning is not None)
        if held.shape == "orphans":
            return words(lang, "learn.puzzle.waits.orphans", tile=str(tile))
        rest = " ".join(str(group) for group in best.groups if group.winning is None)
        part = write_tiles(held.before_the_win)
        return words(lang, "learn.puzzle.waits.completes", tile=str(tile), part=part, wait=best.wait, rest=rest)
