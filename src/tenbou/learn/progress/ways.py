"""How a review's tags keep the ways of a slip: ``may:HEX`` had a chance, and ``did:HEX`` fit the answer.

A hand gives a chance to about ten, and their names would triple the size of a learner's progress.
"""

import re
from collections.abc import Iterable

MAY, DID = "may", "did"
# A way's place here is its bit in stored reviews, so add only at the end.
WAYS = (
    "as_dealer", "as_non_dealer", "no_bonus", "no_dora", "no_plain_dora", "dora_twice", "no_aka_dora", "fu_down",
    "fu_nearest", "all_open", "all_concealed", "ron_concealed", "all_simple", "all_terminal", "honours_simple",
    "terminals_simple", "no_limit", "no_yakuhai", "no_dragons", "no_winds", "no_pinfu", "no_tanyao",
    "no_menzen_tsumo", "no_ura_dora", "open_menzen_tsumo", "open_pinfu", "other_kiriage", "no_ippatsu",
    "no_iipeikou", "no_sanshoku", "no_ittsu", "open_iipeikou", "guest_wind", "as_ron", "no_sets", "small_kans",
)  # fmt: skip


def tags_for(role: str, ways: Iterable[str]) -> set[str]:
    mask = sum(1 << WAYS.index(way) for way in set(ways))
    return {f"{role}:{mask:x}"} if mask else set()


def ways_in(role: str, tags: Iterable[str]) -> set[str]:
    masks = [int(found[1], 16) for tag in tags if (found := re.fullmatch(f"{role}:([0-9a-f]+)", tag))]
    return {way for mask in masks for at, way in enumerate(WAYS) if (mask >> at) & 1}
