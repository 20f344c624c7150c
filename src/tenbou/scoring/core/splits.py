"""Every way to divide one suit's tiles into sets and at most one pair."""

from dataclasses import dataclass
from functools import lru_cache

from tenbou.scoring.core.facts import FIELD, FIELD_MASK

_RUN = 1 | (1 << FIELD) | (1 << (2 * FIELD))


@dataclass(frozen=True, slots=True)
class Split:
    """Masks of nine bits. A run is marked at its lowest tile."""

    runs: int
    twins: int  # runs that stand twice or more
    triplets: int
    pair: int


# Only 21,743 counts divide at all. The bound is for those that do not.
@lru_cache(maxsize=1 << 16)
def splits_of(counts: int) -> tuple[Split, ...]:
    """The lowest tiles are a triplet, the pair or neither; whatever is left of them must start runs."""
    if not counts:
        return (Split(0, 0, 0, 0),)
    number = ((counts & -counts).bit_length() - 1) // FIELD
    held, bit = (counts >> (FIELD * number)) & FIELD_MASK, 1 << number
    above = counts >> (FIELD * (number + 1))
    room_for_runs = min(above & FIELD_MASK, (above >> FIELD) & FIELD_MASK)
    found = []
    for alike in (3, 2, 0):
        runs = held - alike
        if 0 <= runs <= room_for_runs:
            for rest in splits_of(counts - ((alike + runs * _RUN) << (FIELD * number))):
                if not (alike == 2 and rest.pair):
                    found.append(
                        Split(
                            rest.runs | (bit * (runs > 0)),
                            rest.twins | (bit * (runs > 1)),
                            rest.triplets | (bit * (alike == 3)),
                            rest.pair | (bit * (alike == 2)),
                        )
                    )
    return tuple(found)
