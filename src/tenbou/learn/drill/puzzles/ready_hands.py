"""Ready hands about whose waits there can be no argument."""

from random import Random

from tenbou.learn.generator.dice import Dice
from tenbou.learn.generator.wins import deal_where
from tenbou.rules import Rules
from tenbou.scoring.readiness import completing_kinds, waits_of
from tenbou.scoring.score import Score
from tenbou.scoring.sight import copies_left
from tenbou.tiles import Hand, Tile

_WAITS = {1: 1, 2: 4, 3: 4, 4: 1}  # how often a hand has at least so many


def waits(hand: Hand, rules: Rules) -> tuple[Tile, ...]:
    return tuple(map(Tile, completing_kinds(hand, rules)))


def is_clear(hand: Hand, rules: Rules) -> bool:
    """Whether it is closed and ready, and waits on no tile of which it holds all four: tables differ on that."""
    copies_left(hand.tiles, 0, rules)
    count = len(waits(hand, rules)) if len(hand.concealed) == 13 else 0
    return 0 < count == waits_of(hand.concealed, rules).bit_count()


def deal_ready(random: Random, rules: Rules) -> Hand | None:
    least = Dice(random).weighted(_WAITS)

    def wanted(dealt: Score) -> bool:
        hand = dealt.win.hand
        kinds = [tile.kind for tile in hand.tiles]
        return max(map(kinds.count, kinds)) < 4 and is_clear(hand, rules) and len(waits(hand, rules)) >= least

    score = deal_where(random, rules, wanted, lean="many_waits", tries=40)
    return score.win.hand if score else None
