"""A working that can be tampered with, and what it then comes to."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tenbou.learn.answers import Answer
from tenbou.rules import Rules, in_force
from tenbou.scoring import arithmetic
from tenbou.scoring.arithmetic import CHIITOITSU_FU, round_fu, win_fu
from tenbou.scoring.items import FuItem
from tenbou.scoring.price import Price
from tenbou.scoring.score import Score
from tenbou.scoring.yaku import BONUS_NAMES, ROWS

RARE = 0.1  # the odds of an unusual form of a slip, beside 1 for a usual one
CELL = "cell"  # stands for the yaku and the fu items of a table cell, which has neither

Rounding = Literal["up", "down", "none"]


class Draft(NamedTuple):
    """Every input to the arithmetic. A slip changes some of them."""

    source: Price  # a `Score`, unless this is a table cell
    yaku: Mapping[str, int]  # with the bonuses, which lie here even if there is no yaku
    yakuman: int
    fu_items: tuple[FuItem, ...]
    dealer: bool
    tsumo: bool
    needs_yaku: bool = True
    fu_rounding: Rounding = "up"
    base: int | None = None  # in place of what the han and fu give
    share_rounding: Rounding = "up"
    honba_each: int | None = None  # in place of what the rules give
    on_total: int = 0  # points added to the total, which is then given as one figure

    @property
    def score(self) -> Score | None:
        return self.source if isinstance(self.source, Score) else None

    @property
    def rules(self) -> Rules:
        return self.source.rules

    @property
    def has_yaku(self) -> bool:
        """Whether it has as many han of yaku as a win needs."""
        return CELL in self.yaku or self.yaku_han >= self.min_han

    @property
    def min_han(self) -> int:
        return arithmetic.min_han(self.source.honba, self.rules)

    @property
    def yaku_han(self) -> int:
        return sum([han for name, han in self.yaku.items() if name not in BONUS_NAMES])

    @property
    def counted_fu(self) -> int:
        return sum([item.fu for item in self.fu_items])


class Variation(NamedTuple):
    """One form of a slip, and the draft that it leaves."""

    form: str  # a key under ``learn.slip.<slip>.did``
    draft: Draft
    details: Mapping[str, object] = {}
    odds: float = 1
    ways: tuple[str, ...] = ()  # the fixed habits that lead to just this


class Worked(NamedTuple):
    """What a draft comes to. With no yaku, `paid` is empty."""

    han: int
    fu: int
    base: int
    paid: tuple[int, ...]  # by each kind of payer, smallest first, without honba
    honba_each: int
    answer: Answer
    total: int  # with honba

    def closeness(self, given: Answer) -> float:
        """1 if this was given as it is announced, less for its total or a share without "all", else 0."""
        own = self.answer
        if given.amounts == own.amounts:
            return 1 if given.each == own.each else 0.3 if own.each else 0
        return 0.3 if own.amounts and not given.each and given.amounts == (self.total,) else 0


def found_yaku(score: Score) -> dict[str, int]:
    """The han of each yaku of a reading, paid or not."""
    closed, own = not score.win.hand.is_open, {"extra_han": score.win.extra_han}
    return {name: own.get(name) or ROWS[name].han(closed, score.rules) for name in score.found}


def draft_of(value: Price) -> Draft:
    """The right working of a reading or of a table cell."""
    if isinstance(value, Score):
        yaku = value.yaku if value.base else found_yaku(value) | value.bonuses
        return Draft(value, yaku, value.yakuman, value.fu_items, value.dealer, value.tsumo)
    items = (FuItem(CELL, value.fu),) if value.fu else ()
    return Draft(value, {CELL: value.han or 0}, value.yakuman, items, value.dealer, value.tsumo)


def with_closed_ron_fu(form: str, draft: Draft, instead_of: str | None = None) -> Variation:
    fu = win_fu(draft.rules, tsumo=False)
    items = (*(item for item in draft.fu_items if item.source != instead_of), FuItem("closed_ron", fu))
    return Variation(form, draft._replace(fu_items=items), {"fu": fu}, RARE)


def work(draft: Draft) -> Worked:
    """Do a draft's arithmetic, with the engine's own steps."""
    rules, fu = draft.rules, draft.counted_fu
    if draft.fu_rounding == "down":
        fu -= fu % 10
    elif draft.fu_rounding == "up" and fu != CHIITOITSU_FU:
        fu = round_fu(fu, True)
    if not draft.yaku or (draft.needs_yaku and not draft.has_yaku):
        return Worked(0, fu, 0, (), 0, Answer(()), 0)
    han = sum(draft.yaku.values())
    base = draft.base or draft.yakuman * arithmetic.YAKUMAN_BASE or arithmetic.base_points(han, fu, rules)
    if draft.share_rounding == "up":
        shares = arithmetic.payments(base, draft.dealer, draft.tsumo, rules)
    else:
        unit = in_force(rules).round_up_to if draft.share_rounding == "down" else 1
        ron, dealer, other = arithmetic.payments(base, draft.dealer, draft.tsumo, rules, rounded=False)
        shares = ron - ron % unit, dealer - dealer % unit, other - other % unit
    honba = draft.honba_each
    if honba is None:
        honba = arithmetic.honba_each(draft.source.honba, draft.tsumo, rules)
    paid = tuple(sorted(set(shares) - {0}))
    payers = rules.players - 1 if draft.tsumo else 1
    total = arithmetic.sum_of(shares, draft.dealer, rules) + honba * payers + draft.on_total
    if draft.on_total:
        return Worked(han, fu, base, paid, honba, Answer((total,)), total)
    answer = Answer(tuple([share + honba for share in paid]), draft.tsumo and len(paid) == 1)
    return Worked(han, fu, base, paid, honba, answer, total)
