"""The list of slips, and which of them bear on a count of han or fu."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from tenbou.learn.slips import fu, han, payment, reading
from tenbou.learn.slips.draft import Draft, Variation

Stage = Literal["reading", "han", "fu", "payment"]


class Slip(NamedTuple):
    vary: Callable[[Draft], Iterator[Variation]]
    stage: Stage
    odds: float  # how readily it is made where it can be. These are judged, not measured
    lesson: str  # the one that cures it
    lean: str | None = None  # what soon deals a hand on which it changes the payment, if the real mix does not
    aim: float = 1  # the chance of any one of the answers that it gives on a hand
    ways: tuple[str, ...] = ()  # fixed habits within it, as its variations name them


# In the order of the working, which is the order in which two slips are applied.
KINDS = {
    "other_rules": Slip(reading.other_rules, "reading", 6, "rules", aim=0.7, ways=("other_kiriage",)),
    "cheaper_reading": Slip(reading.cheaper_reading, "reading", 12, "waits", lean="readings", aim=0.8),
    "ron_tsumo_mixed_up": Slip(reading.ron_tsumo_mixed_up, "reading", 3, "payments", aim=0.6, ways=("as_ron",)),
    "yaku_missed": Slip(han.yaku_missed, "han", 10, "yaku", aim=0.5, ways=(*han.OVERLOOKED,)),
    "kuisagari_missed": Slip(han.kuisagari_missed, "han", 10, "yaku", lean="kuisagari"),
    "closed_only_yaku": Slip(han.closed_only_yaku, "han", 6, "yaku", aim=0.7, ways=(*han.CLOSED_ONLY.values(),)),
    "too_many_han": Slip(han.too_many_han, "han", 3, "yaku", aim=0.7, ways=("guest_wind", "dora_twice")),
    "indicator_as_dora": Slip(han.indicator_as_dora, "han", 5, "yaku", lean="dora"),
    "dora_as_yaku": Slip(han.dora_as_yaku, "han", 20, "yaku"),
    "closed_ron_fu_missed": Slip(fu.closed_ron_fu_missed, "fu", 8, "fu", lean="closed_ron"),
    "tsumo_fu_missed": Slip(fu.tsumo_fu_missed, "fu", 7, "fu", lean="tsumo"),
    "wait_fu_missed": Slip(fu.wait_fu_missed, "fu", 9, "fu", lean="narrow_wait"),
    "pair_fu_missed": Slip(fu.pair_fu_missed, "fu", 9, "fu", lean="value_pair"),
    "sets_not_counted": Slip(fu.sets_not_counted, "fu", 6, "fu", "triplets", 0.4, ("no_sets", "small_kans")),
    "open_closed_mixed_up": Slip(fu.open_closed_mixed_up, "fu", 7, "fu", "triplets", 0.6, fu.OPEN_CLOSED_WAYS),
    "terminal_simple_mixed_up": Slip(fu.terminal_simple_mixed_up, "fu", 7, "fu", "triplets", 0.6, fu.TERMINAL_WAYS),
    "pinfu_tsumo_fu_added": Slip(fu.pinfu_tsumo_fu_added, "fu", 15, "exceptions", lean="pinfu_tsumo"),
    "chiitoitsu_rounded": Slip(fu.chiitoitsu_rounded, "fu", 15, "exceptions", lean="chiitoitsu"),
    "fu_not_rounded_up": Slip(fu.fu_not_rounded_up, "fu", 7, "fu", "fu_40", 0.8, ("fu_down", "fu_nearest")),
    "limit_missed": Slip(payment.limit_missed, "payment", 10, "limits", "over_limit", 0.3, ("no_limit",)),
    "base_rounded_first": Slip(payment.base_rounded_first, "payment", 3, "formula", lean="fu_30"),
    "dealer_mixed_up": Slip(payment.dealer_mixed_up, "payment", 4, "payments", ways=("as_dealer", "as_non_dealer")),
    "not_rounded_per_payer": Slip(payment.not_rounded_per_payer, "payment", 4, "payments", lean="tsumo", aim=0.6),
    "honba_mixed_in_or_missed": Slip(payment.honba_mixed_in_or_missed, "payment", 12, "honba", aim=0.6),
}
SLIPS = tuple(KINDS)


def slips_in(asked: str) -> list[str]:
    """Those that can change a count of ``han`` or ``fu``, or else all."""
    return [slip for slip in SLIPS if asked not in ("han", "fu") or KINDS[slip].stage != "payment"]


def bears_on(asked: str, slip: str, before: Draft, after: Draft) -> bool:
    """Whether a slip belongs to what is asked. Some change both han and fu, as a missed pinfu does."""
    if {asked, KINDS[slip].stage} != {"han", "fu"}:
        return True
    return after.yaku != before.yaku if asked == "han" else after.fu_items != before.fu_items
