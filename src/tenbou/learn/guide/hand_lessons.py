"""The lessons on what a hand is worth. Their hands have no characters, so that three players can hold them."""

from collections.abc import Iterator

from tenbou.learn.guide.blocks import Block
from tenbou.learn.guide.writer import Writer
from tenbou.messages import say
from tenbou.scoring.arithmetic import dora_of, triplet_fu, wait_fu
from tenbou.scoring.groups import Wait
from tenbou.scoring.price import counts_fu
from tenbou.scoring.waits import waits
from tenbou.scoring.yaku import han_of
from tenbou.tiles import Tile
from tenbou.wording.alternatives import wait_cell

TANYAO_PINFU = "234678p23488s67s5s"
PINFU = "123678p23499s67s5s"
NO_YAKU = "123678p23499s57s6s"
SEVEN_PAIRS = "114477p225599s33z"
MANY_FU = "999p345678s55z13p2p"
FIRST_YAKU = ("riichi", "menzen_tsumo", "tanyao", "haku", "pinfu", "chiitoitsu")  # haku stands for every yakuhai


def steps(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.items("steps", numbered=True)
    if not counts_fu(pen.rules):
        yield pen.text("no_fu")
    yield pen.example("whole", pen.score(TANYAO_PINFU, riichi=True), "yaku fu base pays")
    yield pen.text("closing")


def yaku(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.text("commonest")
    rows = [[*pen.each(name), str(han_of(name, True, pen.rules))] for name in FIRST_YAKU]
    yield pen.table("head", rows, "llr")
    yield pen.text("yakuhai")
    yield pen.text("open_tanyao" if pen.rules.open_tanyao else "closed_tanyao")
    shown = [Tile.parse(tile) for tile in ("3p", "9s", "4z", "7z")]
    yield pen.text("dora", turns=[f"`{tile}`→`{Tile(dora_of(tile.kind, pen.rules.players))}`" for tile in shown])
    yield pen.example("dora_alone", pen.score(NO_YAKU, dora_indicators="8s"))
    yield pen.example("with_riichi", pen.score(NO_YAKU, dora_indicators="8s", riichi=True), "yaku")
    bonuses = {"aka_dora": any(pen.rules.red_fives), "ura_dora": pen.rules.ura_dora}
    yield from (pen.text(name) for name, played in bonuses.items() if played)
    yield pen.text("calling")
    closed = han_of("honitsu", True, pen.rules)
    yield pen.example("lowered", pen.score("123345p99p78p6p (333z)"), "yaku", closed=closed)


def fu(pen: Writer) -> Iterator[Block]:
    scored = pen.score(MANY_FU, riichi=True)
    pair_fu = next(item.fu for item in scored.fu_items if item.source == "dragon_pair")
    yield pen.text("opening")
    yield pen.items("sources", numbered=True, pair_fu=pair_fu)
    kinds = ((False, False), (True, False), (False, True), (True, True))
    rows = [
        [name, *(str(triplet_fu(Tile.parse(tile).kind, concealed=concealed, kan=kan)) for tile in ("5p", "7z"))]
        for name, (concealed, kan) in zip(pen.each("sets"), kinds, strict=True)
    ]
    yield pen.table("head", rows, "lrr")
    yield pen.text("doubling", least=rows[0][1])
    yield pen.example("rounded", scored, "fu", counted=sum(item.fu for item in scored.fu_items), fu=scored.fu)
    yield pen.example("by_ron", pen.score("234p345678s99p66z9p", riichi=True), "fu")


def exceptions(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.example("pinfu_tsumo", pen.score(PINFU, tsumo=True), "fu", by_ron=pen.score(PINFU).fu)
    yield pen.example("seven_pairs", pen.score(SEVEN_PAIRS), "fu")
    yield pen.example("open_pinfu", pen.score("456789p22s67s8s (123p)", pen.rules.replace(players=4)), "yaku fu")
    yield pen.text("closing")


def reading(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    shapes = {
        Wait.RYANMEN: "56s",
        Wait.SHANPON: "22p88s",
        Wait.KANCHAN: "35s",
        Wait.PENCHAN: "12s",
        Wait.TANKI: "7p",
    }
    rows = [[say(pen.lang, f"term.wait.{wait}"), f"`{shapes[wait]}`", str(wait_fu(wait))] for wait in shapes]
    yield pen.table("head", rows, "llr")
    yield pen.text("finding")
    rows = [
        [f"`{held}`", " ".join(f"`{wait.tile}`" for wait in waits(held + rest, rules=pen.rules))]
        for held, rest in (("34567s", "111999p22z"), ("2345s", "111999p222z"), ("4445s", "111999p222z"))
    ]
    yield pen.table("finding_head", rows, "ll")
    yield pen.text("two_ways")
    best, other = pen.readings("234999p33z34556s4s", tsumo=True)
    yield pen.example("fu_jump", best, "fu", fu=best.fu, other_fu=other.fu, other=pen.paid(other))
    yield pen.text("fu_hane")
    best, other = pen.readings("23467899p34556s4s", riichi=True)
    yield pen.example("pinfu_first", best, "yaku", other_fu=other.fu, other=pen.paid(other))


def furiten(pen: Writer) -> Iterator[Block]:
    ready = "234p 888p 22s 345s 78s"
    yield pen.text("opening")
    yield pen.items("kinds")
    yield pen.text("waiting", hand=" ".join(f"`{part}`" for part in ready.split()))
    rows = [
        [f"`{wait.tile}`", wait_cell(wait, wait.ron, pen.lang), wait_cell(wait, wait.tsumo, pen.lang)]
        for wait in waits(ready, rules=pen.rules)
    ]
    yield pen.table("head", rows, "lll")
    yield pen.example("still_tsumo", pen.score(ready, win="6s", tsumo=True), "yaku")
    yield pen.text("closing")
