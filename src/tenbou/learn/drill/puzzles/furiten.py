"""Is this furiten?"""

import re
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from tenbou.errors import brief
from tenbou.learn.answers import AnyAnswer
from tenbou.learn.drill.puzzle import Choice, NoAnswer, Puzzle, Say
from tenbou.learn.drill.puzzles.ready_hands import deal_ready, is_clear, waits
from tenbou.learn.generator.dice import Dice
from tenbou.learn.generator.wall import Wall
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.scoring.sight import copies_left, furiten_tiles
from tenbou.tiles import Hand, Tile, masks, write_tiles
from tenbou.tiles.tile import read_tiles
from tenbou.values import as_boolean, fold
from tenbou.wording.phrases import capital

# When others' tiles went by: since the hand's last discard, before it with no riichi, or after its riichi.
_WHEN = {"": 6, "this_turn": 1.3, "earlier": 1.4, "in_riichi": 1.3}
_YES = re.compile(r"(yes,? )?(it is )?furiten|(はい、?)?(フリテン|ふりてん|振り?聴)(です)?")
_NO = re.compile(
    r"(no,? )?(it is )?not? furiten|(いいえ、?)?(フリテン|ふりてん|振り?聴)(では|じゃ)(ない|ありません)(です)?"
)


@dataclass(frozen=True)
class FuritenPuzzle(Puzzle):
    hand: Hand
    discards: tuple[Tile, ...]
    let_go: tuple[Tile, ...] = ()  # others' discards, on which it did not call ron
    when: str = ""

    @classmethod
    def deal(cls, skill: str, rules: Rules, random: Random) -> Self | None:
        if (hand := deal_ready(random, rules)) is None:
            return None
        dice = Dice(random)
        wall, wanted = Wall(dice, rules), [tile.kind for tile in waits(hand, rules)]
        # From this wall, so that the red fives of the hand and the discards are those of one set.
        hand = Hand([wall.take(tile.kind) for tile in hand.tiles])

        def row(length: int, with_wait: bool) -> tuple[Tile, ...]:
            """It has a tile that is nearly a wait, so that a glance does not settle it."""
            near = [kind + step for kind in wanted for step in (-9, -1, 1, 9) if 0 <= kind + step < masks.KINDS]
            near = [kind for kind in near if kind not in wanted and wall.left(kind)]
            tiles = [wall.take(dice.pick(near))] if near else []
            tiles += [wall.take(dice.pick(wanted))] if with_wait else []
            while len(tiles) < length:
                kind = dice.kind(masks.ORPHANS) if dice.chance(0.4) else dice.below(masks.KINDS)
                if kind not in wanted and wall.left(kind):
                    tiles.append(wall.take(kind))
            return tuple(tiles.pop(dice.below(len(tiles))) for _ in range(length))

        when, caught = dice.weighted(_WHEN), dice.chance(0.57)
        discards = row(6 + dice.below(6), caught and not when)
        let_go = row(2 if when == "this_turn" else 4, caught or when == "earlier") if when else ()
        return cls(skill, rules, hand, discards, let_go, when)

    @classmethod
    def from_token_keys(cls, skill: str, rules: Rules, keys: dict[str, str]) -> Self | None:
        hand, discards = Hand(read_tiles(keys["hand"])), read_tiles(keys["discards"])
        let_go, when = read_tiles(keys.get("let_go", "")), keys.get("when", "")
        copies_left([*hand.tiles, *discards, *let_go], 0, rules)
        sound = is_clear(hand, rules) and when in _WHEN and bool(when) == bool(let_go)
        return cls(skill, rules, hand, discards, let_go, when) if sound else None

    def token_keys(self) -> dict[str, Any]:
        keys = {"hand": str(self.hand), "discards": write_tiles(self.discards)}
        return keys | ({"let_go": write_tiles(self.let_go), "when": self.when} if self.when else {})

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | self.token_keys() | {"choices": ["yes", "no"]}

    def _waits_among(self, tiles: tuple[Tile, ...]) -> str:
        return write_tiles(furiten_tiles(self.hand, {"discards": tiles}, self.rules))

    @property
    def expected(self) -> str:
        binding = () if self.when == "earlier" else self.let_go
        return "yes" if self._waits_among(self.discards + binding) else "no"

    def read(self, answer: AnyAnswer) -> str:
        words = " ".join(fold(str(answer)).split()).rstrip(".。!")
        truth = True if _YES.fullmatch(words) else False if _NO.fullmatch(words) else as_boolean(words)
        if truth is None or not words:
            raise NoAnswer("not_yes_or_no", value=brief(answer))
        return "yes" if truth else "no"

    def prompt(self, lang: str) -> dict[str, Any]:
        rows = (("discards", self.discards), (self.when, self.let_go))
        return {key: say(lang, f"learn.puzzle.furiten.{key}") for key in ("ask", "hint")} | {
            "hand": self.hand,
            "facts": (say(lang, f"learn.puzzle.furiten.{'riichi' if self.when == 'in_riichi' else 'dama'}"),),
            "indicators": tuple((say(lang, f"learn.puzzle.furiten.row.{key}"), row) for key, row in rows if row),
        }

    def choices(self, lang: str) -> list[Choice]:
        return [Choice(typed := self.in_words(each, lang), capital(typed)) for each in ("yes", "no")]

    def in_words(self, answer: str, lang: str) -> str:
        return say(lang, f"learn.puzzle.furiten.{answer}")

    def explanation(self, lang: str, words: Say = say) -> list[str]:
        discarded, missed = self._waits_among(self.discards), self._waits_among(self.let_go)
        said = [("waits", write_tiles(waits(self.hand, self.rules)))]
        said.append(("discarded" if discarded else "none_discarded", discarded))
        said += [(self.when if missed else "none_let_go", missed)] if self.when else []
        said.append((self.expected, ""))
        return [words(lang, f"learn.puzzle.furiten.why.{key}", tiles=tiles) for key, tiles in said]
