"""Slips in counting han."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from tenbou.learn.slips.draft import RARE, Draft, Variation, found_yaku
from tenbou.scoring.arithmetic import win_fu
from tenbou.scoring.groups import Wait
from tenbou.scoring.items import FuItem
from tenbou.scoring.reading_groups import dora_kinds
from tenbou.scoring.score import Score
from tenbou.scoring.yaku import BONUS_NAMES, YAKU, YAKUMAN_HAN, han_of
from tenbou.tiles import FLOWER, Tile
from tenbou.tiles.masks import EAST, NORTH

# What is seen by one who overlooks the stricter condition: the yaku that it replaces, and these.
_LESSER = {row.id: row.replaces[0] for row in YAKU.values() if row.replaces and row.closed < YAKUMAN_HAN} | {
    "honroutou": "chanta",
    "suuankou": "sanankou",
    "suuankou_tanki": "sanankou",
    "suukantsu": "sankantsu",
}


_DRAGONS, _WINDS = ("haku", "hatsu", "chun"), ("seat_wind", "round_wind")
_OFTEN_MISSED = (
    "aka_dora", "ura_dora", "pinfu", "tanyao", "menzen_tsumo", "ippatsu", "iipeikou", "sanshoku", "ittsu"
)  # fmt: skip
# Fixed habits of overlooking, and what each leaves out.
OVERLOOKED: dict[str, frozenset[str]] = {
    "no_bonus": frozenset(BONUS_NAMES),
    "no_dora": frozenset({"dora", "ura_dora"}),
    "no_plain_dora": frozenset({"dora"}),
    "no_dragons": frozenset(_DRAGONS),
    "no_winds": frozenset(_WINDS),
    "no_yakuhai": frozenset(_DRAGONS + _WINDS),
    **{f"no_{name}": frozenset({name}) for name in _OFTEN_MISSED},
}
CLOSED_ONLY = {name: f"open_{name}" for name in ("menzen_tsumo", "pinfu", "iipeikou")}
IMAGINED = "imagined"  # stands for a yaku that the hand does not have


def _with(draft: Draft, changes: Mapping[str, int]) -> Draft:
    return draft._replace(yaku={name: han for name, han in {**draft.yaku, **changes}.items() if han})


def yaku_missed(draft: Draft) -> Iterator[Variation]:
    if not (score := draft.score) or not draft.has_yaku:
        return
    if draft.yakuman:
        yield from _yakuman_missed(draft, score)
        return
    ways: dict[tuple[str, ...], tuple[str, ...]] = {}  # by what they leave out here
    for way, overlooked in OVERLOOKED.items():
        names = tuple(name for name in draft.yaku if name in overlooked)
        ways[names] = (*ways.get(names, ()), way)
    bonuses = [name for name in draft.yaku if name in BONUS_NAMES]
    for name, han in draft.yaku.items():
        details = {"yaku": name, "han": han}
        without, own = _with(draft, {name: 0}), ways.get((name,), ())
        if name in bonuses:
            yield Variation("yaku", without, details, 0.5, own)
            for missed in range(1, han):
                yield Variation("some", _with(draft, {name: han - missed}), details | {"missed": missed}, RARE)
            continue
        if name == "pinfu" and draft.tsumo and draft.fu_items:
            yield Variation("yaku", without, details, 0.5)
            yield Variation("pinfu_tsumo", with_tsumo_fu(without), ways=own)
        else:
            yield Variation("yaku", without, details, RARE if name == "riichi" else 1, own)
        lesser = _LESSER.get(name)
        if lesser and (worth := han_of(lesser, not score.win.hand.is_open, score.rules)):
            yield Variation("lesser", _with(without, {lesser: worth}), details | {"lesser": lesser}, RARE)
    for names, own in ways.items():
        if len(names) > 1:
            yield Variation("several", _with(draft, dict.fromkeys(names, 0)), {"yaku": names}, RARE, own)
    if len(names := tuple(name for name in draft.yaku if name not in bonuses)) > 1:
        yield Variation("every_yaku", _with(draft, dict.fromkeys(names, 0)), {"yaku": names}, RARE)


def with_tsumo_fu(draft: Draft) -> Draft:
    fu = win_fu(draft.rules, tsumo=True)
    return draft._replace(fu_items=(*draft.fu_items, FuItem("tsumo", fu)))


def _yakuman_missed(draft: Draft, score: Score) -> Iterator[Variation]:
    for name, han in draft.yaku.items():
        if left := draft.yakuman - han // YAKUMAN_HAN:
            yield Variation("yakuman", _with(draft, {name: 0})._replace(yakuman=left), {"yaku": name})
    closed = not score.win.hand.is_open
    lesser = {_LESSER[name]: han_of(_LESSER[name], closed, score.rules) for name in draft.yaku if name in _LESSER}
    ordinary = {name: han for name, han in (found_yaku(score) | lesser).items() if han < YAKUMAN_HAN}
    plain = draft._replace(yakuman=0, yaku=score.bonuses)
    yield Variation("yakuman", _with(plain, ordinary | {"renhou": 0}), {"yaku": list(draft.yaku)})


def kuisagari_missed(draft: Draft) -> Iterator[Variation]:
    if not (score := draft.score) or draft.yakuman:
        return
    is_open = score.win.hand.is_open
    worths = {
        name: [han_of(name, closed, score.rules) for closed in (False, True)] for name in draft.yaku if name in YAKU
    }
    lowered = [name for name, (opened, closed) in worths.items() if 0 < opened < closed]
    for names in [[name] for name in lowered] + [lowered] * (len(lowered) > 1):
        changed = _with(draft, {name: han_of(name, is_open, score.rules) for name in names})
        yield Variation("not_lowered" if is_open else "lowered", changed, {"yaku": names}, 1 if is_open else RARE)


def closed_only_yaku(draft: Draft) -> Iterator[Variation]:
    if not (score := draft.score) or draft.yakuman or not score.win.hand.is_open:
        return
    lost = list(_lost_by_calling(score))
    for names in (names for size in range(1, len(lost) + 1) for names in combinations(lost, size)):
        changed = _with(draft, {name: han_of(name, True, score.rules) for name in names})
        ways = (CLOSED_ONLY[names[0]],) if len(names) == 1 else ()
        yield Variation("counted", changed, {"yaku": names, "count": len(names)}, ways=ways)
        if "pinfu" in names and draft.tsumo and draft.fu_items:  # at pinfu's 20 fu
            items = tuple(item for item in draft.fu_items if item.source != "tsumo")
            yield Variation("counted", changed._replace(fu_items=items), {"yaku": names, "count": len(names)}, 0.5)


def too_many_han(draft: Draft) -> Iterator[Variation]:
    if not (score := draft.score) or draft.yakuman:
        return
    for han, odds in ((1, 1), (2, RARE)):
        yield Variation("yaku", _with(draft, {IMAGINED: han}), {"han": han}, odds)
    dora = draft.yaku.get("dora", 0)
    held = dora + draft.yaku.get("ura_dora", 0)
    for extra in sorted({1, dora, held} - {0}) if draft.has_yaku else ():
        ways = ("dora_twice",) * (extra == held)
        yield Variation("dora", _with(draft, {"dora": dora + extra}), {"extra": extra}, 0.3, ways)
    valued = {at for item in score.yaku_items if len(item.tiles) <= 4 and item.name in YAKU for at, _ in item.spots}
    winds = [group for at, group in enumerate(score.groups) if group.is_triplet and at not in valued]
    if score.base and (guests := [str(group.tiles[0]) for group in winds if EAST <= group.kind <= NORTH]):
        changed = _with(draft, {IMAGINED: len(guests)})
        yield Variation("guest_wind", changed, {"tiles": guests}, ways=("guest_wind",))


def _lost_by_calling(score: Score) -> Iterator[str]:
    runs = [group.kind for group in score.groups if group.shape == "run"]
    if score.tsumo:
        yield "menzen_tsumo"
    if len(set(runs)) < len(runs):
        yield "iipeikou"
    if len(runs) == 4 and score.wait is Wait.RYANMEN and not any(item.tiles for item in score.fu_items):
        yield "pinfu"


def indicator_as_dora(draft: Draft) -> Iterator[Variation]:
    if not (score := draft.score) or draft.yakuman:
        return
    win, rules = score.win, score.rules
    shown = {"dora": win.dora_indicators}
    if rules.ura_dora and win.in_riichi:
        shown["ura_dora"] = win.ura_indicators
    pointers = [
        (name, tile, Tile(kind))
        for name, tiles in shown.items()
        for tile, kind in zip(tiles, dora_kinds(win, rules, name == "ura_dora"), strict=False)
        if tile is not FLOWER  # it points to its own kind
    ]

    def held(tile: Tile) -> int:
        copies = sum(each.kind == tile.kind for each in (*win.hand.tiles, win.win))
        return copies + win.kita * (tile.kind == NORTH and rules.nukidora == "north")

    by_row = [[each for each in pointers if each[0] == name] for name in shown]
    for misread in dict.fromkeys(map(tuple, [pointers, *by_row, *([each] for each in pointers)])):
        counts = {name: draft.yaku.get(name, 0) for name in shown}
        for name, indicator, dora in misread:
            counts[name] = max(0, counts[name] + held(indicator) - held(dora))
        if (changed := _with(draft, counts)).yaku != draft.yaku:
            details = {
                "indicators": [str(each[1]) for each in misread],
                "dora": [str(each[2]) for each in misread],
                "counted": sum(held(each[1]) for each in misread),
                "held": sum(held(each[2]) for each in misread),
            }
            yield Variation("itself", changed, details, 1 if len(misread) == len(pointers) else RARE)


def dora_as_yaku(draft: Draft) -> Iterator[Variation]:
    if not draft.has_yaku and (han := sum(draft.yaku.values())) > draft.yaku_han:
        details = {"han": han, "yaku_han": draft.yaku_han, "least": draft.min_han}
        yield Variation("too_few" if draft.yaku_han else "alone", draft._replace(needs_yaku=False), details)
