"""The lessons that lead from han and fu to the points that change hands."""

from collections.abc import Iterator
from itertools import groupby

from tenbou.learn.guide.blocks import Block, Items
from tenbou.learn.guide.hand_lessons import TANYAO_PINFU
from tenbou.learn.guide.writer import Writer
from tenbou.messages import say
from tenbou.rules import in_force
from tenbou.scoring import arithmetic
from tenbou.scoring.price import LIMIT_HAN, MAX_HAN, Limit, Price, counts_fu
from tenbou.wording import phrases


def rounded_first(value: Price) -> int:
    """What a ron would pay if the base points were rounded before they are multiplied."""
    return arithmetic.round_up(value.base, in_force(value.rules).round_up_to) * value.shares[0].multiplier


def _multipliers() -> dict[str, int]:
    ron, dealer_ron = (arithmetic.multipliers(dealer, False)[0] for dealer in (False, True))
    _, on_dealer, on_other = arithmetic.multipliers(False, True)
    each = arithmetic.multipliers(True, True)[2]
    return {"ron": ron, "dealer_ron": dealer_ron, "on_dealer": on_dealer, "on_other": on_other, "each": each}


def formula(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.text("formula")
    yield pen.text("why_two")
    yield pen.text("paying", **_multipliers())
    value = pen.price(2, 40)
    chain = " → ".join(f"{arithmetic.formula(han, 40, pen.rules):,}" for han in range(-2, 3))
    yield pen.example("doubling", value, "base pays", han=value.han, fu=value.fu, chain=chain)
    yield pen.text("cap")
    yield pen.text("same")
    alike = [pen.price(han, fu) for han, fu in ((1, 60), (2, 30), (2, 50), (3, 25))]
    yield pen.table("head", [[phrases.worth(v, pen.lang), f"{v.base:,}", pen.paid(v)] for v in alike], "lrr")


def limits(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.text("ron")
    rows = []
    for _, group in groupby(range(LIMIT_HAN[Limit.MANGAN], MAX_HAN + 1), lambda han: pen.price(han).limit):
        least, *more = group
        most = more[-1] if more else least
        span = pen.text("and_up" if most == MAX_HAN else "span", least=least, most=most) if more else str(least)
        rows.append((span, pen.price(least), pen.price(least, dealer=True)))
    rows.append(("", pen.price(yakuman=1), pen.price(yakuman=1, dealer=True)))
    cells = [
        [phrases.limit_name(v, pen.lang), span, f"{v.points:,}", f"{deals.points:,}"] for span, v, deals in rows
    ]
    yield pen.table("head", cells, "lrrr")
    yield pen.text("counted" if pen.rules.counted_yakuman else "not_counted", han=pen.rules.counted_yakuman_han)
    yield pen.text("tsumo")
    worths = [(None, 1) if v.yakuman else (v.han, 0) for _, v, _ in rows]
    drawn = [
        [pen.price(han, yakuman=n, tsumo=True, dealer=is_dealer) for is_dealer in (False, True)]
        for han, n in worths
    ]
    cells = [[phrases.limit_name(v, pen.lang), pen.paid(v), pen.paid(deals)] for v, deals in drawn]
    yield pen.table("tsumo_head", [list(row) for row in dict.fromkeys(map(tuple, cells))], "lrr")
    yield pen.text("pattern", **_multipliers())
    if counts_fu(pen.rules):
        least_fu = {han: next(fu for fu in range(30, 120, 10) if pen.price(han, fu).limit) for han in (3, 4)}
        yield pen.text("early", at_three=least_fu[3], at_four=least_fu[4])
        yield pen.example("cut_short", pen.price(4, 40), "base")
        yield pen.example("kiriage" if pen.rules.kiriage_mangan else "no_kiriage", pen.price(4, 30), "base")
    else:
        yield pen.text("no_fu", han=next(han for han in range(1, MAX_HAN) if pen.price(han).limit))


def payments(pen: Writer) -> Iterator[Block]:
    if not counts_fu(pen.rules):  # the lesson on the formula is passed over
        yield pen.text("no_fu")
        small = [pen.price(han) for han in range(1, LIMIT_HAN[Limit.MANGAN])]
        yield pen.table("head", [[str(v.han), f"{v.base:,}", pen.paid(v)] for v in small], "rrr")
    yield pen.text("opening")
    yield Items(pen.each("shares", **_multipliers()))
    if pen.rules.players == 3:
        yield say(pen.lang, f"working.sanma.{pen.rules.sanma_tsumo}")
    yield pen.text("rounding")
    value = pen.price(3, 30)
    wrong = rounded_first(value)
    yield pen.example("ron" if wrong == value.points else "round_last", value, "base pays", wrong=wrong)
    yield pen.example("tsumo", pen.price(1, 40, tsumo=True), "base pays", by_ron=pen.price(1, 40).points)
    yield pen.text("closing", dealer=pen.paid(pen.price(1, 40, tsumo=True, dealer=True)))


def honba(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.text("honba" if pen.rules.honba_ron else "no_honba")
    yield pen.text("sticks")
    ron = pen.score(TANYAO_PINFU, riichi=True, honba=2, riichi_sticks=1)
    handed = ron.shares[0].amount + ron.shares[0].honba
    yield pen.example("ron", ron, "pays honba sticks", count=ron.honba, handed=handed, total=ron.total)
    tsumo = pen.price(2, 30, tsumo=True, honba=1)
    yield pen.example("tsumo", tsumo, "honba", count=tsumo.honba, handed=phrases.payment(tsumo, pen.lang, True))
    yield pen.text("closing", plain=pen.paid(ron), handed=phrases.payment(ron, pen.lang, True))
