"""Which tiles complete a hand, yaku or none. A replay asks again and again, so each suit's answer is remembered."""

from collections.abc import Sequence
from functools import lru_cache

from tenbou.rules import Rules
from tenbou.scoring.core.facts import FIELD, FIELD_MASK, ONE_OF_EACH, Counts
from tenbou.scoring.core.splits import splits_of
from tenbou.scoring.layout import counts_of, pile_of
from tenbou.tiles import Hand, Tile
from tenbou.tiles.masks import FOUR_PLAYER_ONLY, KINDS, ORPHANS, kinds_in

_IS_HONOURS = (False, False, False, True)  # by suit
_NO_SPLIT = 2  # as bad as two pairs


def completing_kinds(hand: Hand, rules: Rules) -> list[int]:
    """The waits of thirteen tiles. A kind of which the hand holds all four, in melds too, is no wait."""
    held = [tile.kind for tile in hand.tiles]
    return [kind for kind in kinds_in(waits_of(hand.concealed, rules)) if held.count(kind) < 4]


def waits_of(concealed: Sequence[Tile], rules: Rules) -> int:
    """A mask of the waits of these tiles, whatever lies in the melds, which is how Tenhou judges tenpai."""
    return waits_among(counts_of(pile_of(concealed)), rules)


def waits_among(suits: Counts, rules: Rules) -> int:
    pairs = [*map(_pairs_in, suits, _IS_HONOURS)]
    waits, total, odd = 0, sum(pairs), 0
    for suit, counts in enumerate(suits):
        odd += (counts & ONE_OF_EACH).bit_count()
        if (elsewhere := total - pairs[suit]) <= 1:
            waits |= _completions(counts, _IS_HONOURS[suit], 1 - elsewhere) << (9 * suit)
    if (odd == 1 or odd >= 11) and sum(suits) % FIELD_MASK == 13:  # the fields' sum, as in casting out nines
        waits |= _irregular_waits(suits, rules)
    return waits & ~FOUR_PLAYER_ONLY if rules.players == 3 else waits


@lru_cache(maxsize=1 << 14)
def _pairs_in(counts: int, honours: bool) -> int:
    if counts % FIELD_MASK % 3 == 1:  # one tile over, however they are divided
        return _NO_SPLIT
    for split in splits_of(counts):
        if not (honours and split.runs):
            return split.pair != 0
    return _NO_SPLIT


@lru_cache(maxsize=1 << 14)
def _completions(counts: int, honours: bool, pairs: int) -> int:
    """The numbers that would make a suit divide into sets and so many pairs."""
    held = [(counts >> (FIELD * number)) & FIELD_MASK for number in range(7 if honours else 9)]
    if (sum(held) + 1) % 3 != 2 * pairs:
        return 0
    return sum(
        1 << number
        for number, copies in enumerate(held)
        if copies < 4
        and any(held[max(number - 1, 0) : number + 2])
        and _pairs_in(counts + (1 << (FIELD * number)), honours) == pairs
    )


def _irregular_waits(suits: Sequence[int], rules: Rules) -> int:
    """For thirteen orphans and seven pairs."""
    kinds = sum([1 << kind for kind in range(KINDS) if (suits[kind // 9] >> (FIELD * (kind % 9))) & FIELD_MASK])
    if kinds.bit_count() >= 12:
        return 0 if kinds & ~ORPHANS else ORPHANS & ~kinds or ORPHANS
    if kinds.bit_count() == 7 or rules.four_alike_as_two_pairs:
        odd = [counts & ONE_OF_EACH for counts in suits]
        if sum(map(int.bit_count, odd)) == 1:
            return 1 << (9 * odd.index(max(odd)) + max(odd).bit_length() // FIELD)
    return 0
