"""The lessons that follow the method: other rules, and how to get good at it."""

from collections.abc import Iterator

from tenbou.learn.guide.blocks import Block, Items
from tenbou.learn.guide.hand_lessons import NO_YAKU, PINFU, SEVEN_PAIRS, TANYAO_PINFU
from tenbou.learn.guide.payment_lessons import rounded_first
from tenbou.learn.guide.writer import Writer, with_fu
from tenbou.messages import say
from tenbou.rules import OPTIONS, PRESETS, Rules
from tenbou.scoring.arithmetic import round_fu
from tenbou.scoring.price import LIMIT_HAN, Limit, counts_fu, price
from tenbou.wording import phrases

_TSUMO_RULES = ("loss", "halves", "plus_1000", "marudori", "kansai")
_MANGAN = LIMIT_HAN[Limit.MANGAN]


def rule_sets(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    differing = [name for name in pen.words if name in OPTIONS]
    yours = {name: phrases.option_value(getattr(pen.rules, name), pen.lang) for name in differing}
    yield Items([pen.text(name, yours=value) for name, value in yours.items()])
    for key, kiriage in (("without", False), ("with", True)):
        presets = [rules for rules in map(Rules.preset, PRESETS) if rules.kiriage_mangan == kiriage]
        names = [phrases.rules_title(rules, pen.lang) for rules in presets if rules.players == 4]
        rules = with_fu(pen.rules).replace(kiriage_mangan=kiriage)
        scored = pen.score(TANYAO_PINFU, rules, riichi=True)
        if "aka_dora" not in scored.yaku:  # where every five is red, that is the fourth han already
            scored = pen.score(TANYAO_PINFU, rules, riichi=True, dora_indicators="1p")
        yield pen.example(key, scored, "base" if kiriage else "yaku base", names=names)
    yield pen.text("closing")


def sanma(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.text("tsumo", ron=pen.price(_MANGAN).points)
    rows = []
    for variant in dict.fromkeys((*_TSUMO_RULES, pen.rules.sanma_tsumo)):
        value = price(_MANGAN, tsumo=True, rules=pen.rules.replace(sanma_tsumo=variant))
        name = say(pen.lang, f"rules.choice.{variant}")
        name = pen.text("in_use", name=name) if variant == pen.rules.sanma_tsumo else name
        rows.append([name, pen.paid(value), f"{value.points:,}"])
    yield pen.table("head", rows, "lrr")
    pulled = pen.score(PINFU, pen.rules.replace(nukidora="north"), tsumo=True, kita=1)
    yield pen.example("kita", pulled, "yaku pays")
    yield pen.text("closing")


def mistakes(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    pinfu, pairs, ron = pen.score(PINFU, tsumo=True), pen.score(SEVEN_PAIRS), pen.price(3, 30)
    assert pinfu.fu
    assert pairs.fu
    yield pen.text("in_han")
    yield pen.items("han")
    yield pen.text("in_fu")
    yield pen.items(
        "fu",
        pinfu=pen.paid(pinfu),
        not_pinfu=pen.paid(pen.price(pinfu.han, round_fu(pinfu.fu + 1, True), tsumo=True)),
        pairs=pairs.points,
        not_pairs=pen.price(pairs.han, round_fu(pairs.fu, True)).points,
    )
    yield pen.text("in_paying")
    yield pen.items(
        "paying", right=ron.points, wrong=rounded_first(ron), dealer=pen.price(3, 30, dealer=True).points
    )
    scored = pen.score(NO_YAKU, riichi=True)
    yield pen.example("not_pinfu", scored, "yaku fu", wrong=pen.score(PINFU, riichi=True).points)
    yield pen.text("closing")


def order(pen: Writer) -> Iterator[Block]:
    def rons(fu: int, dealer: bool) -> list[str]:
        return [f"{pen.price(han, fu, dealer=dealer).points:,}" for han in range(1, _MANGAN)]

    yield pen.text("opening")
    if counts_fu(pen.rules):
        yield pen.items("stages", numbered=True)
        columns = [rons(fu, dealer) for dealer in (False, True) for fu in (30, 40)]
        head = "head"
    else:
        yield pen.text("no_fu")
        columns, head = [rons(30, dealer) for dealer in (False, True)], "no_fu_head"
    rows = [[str(han), *cells] for han, cells in enumerate(zip(*columns, strict=True), 1)]
    yield pen.table(head, rows, "r" * len(rows[0]))
    yield pen.text("closing")
