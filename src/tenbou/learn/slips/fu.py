"""Slips in counting fu."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations

from tenbou.learn.slips.draft import CELL, RARE, Draft, Variation, with_closed_ron_fu
from tenbou.learn.slips.han import with_tsumo_fu
from tenbou.scoring import arithmetic
from tenbou.scoring.groups import Group, Wait
from tenbou.scoring.items import FuItem, group_fu
from tenbou.scoring.yaku import YAKUMAN_HAN, han_of
from tenbou.tiles import Tile, write_tiles
from tenbou.tiles.masks import EAST, HONOURS, ORPHANS

_SIMPLE, _HONOUR = (Tile(1),), (Tile(EAST),)

Mistake = Callable[[Group], Group]


def _without(draft: Draft, item: FuItem) -> Draft:
    return draft._replace(fu_items=tuple(other for other in draft.fu_items if other is not item))


def _known_floor(variation: Variation) -> Iterator[Variation]:
    """Most who drop an open hand's only fu still know that it has 30."""
    draft = variation.draft
    if draft.score and draft.score.win.hand.is_open and draft.counted_fu == arithmetic.BASE_FU:
        floor = FuItem("open_pinfu", arithmetic.OPEN_PINFU_FU - arithmetic.BASE_FU)
        yield variation._replace(draft=draft._replace(fu_items=(*draft.fu_items, floor)))
        variation = variation._replace(odds=RARE, ways=())
    yield variation


def _missed(draft: Draft, endings: str | tuple[str, ...]) -> Iterator[Variation]:
    for item in draft.fu_items:
        if not item.source.endswith(endings):
            continue
        details = {"fu": item.fu, "source": item.source, "tiles": write_tiles(item.tiles)}
        rest = _without(draft, item)
        is_open = bool(draft.score and draft.score.win.hand.is_open)
        yield from _known_floor(Variation("missed", rest, details))
        if item.tiles and not is_open and not draft.yakuman and not any(other.tiles for other in rest.fu_items):
            as_pinfu = rest._replace(
                yaku={**draft.yaku, "pinfu": han_of("pinfu", True, draft.rules)},
                fu_items=tuple(other for other in rest.fu_items if other.source != "tsumo"),
            )
            yield Variation("as_pinfu", as_pinfu, details, RARE)


closed_ron_fu_missed = partial(_missed, endings="closed_ron")
tsumo_fu_missed = partial(_missed, endings="tsumo")
wait_fu_missed = partial(_missed, endings=(Wait.KANCHAN, Wait.PENCHAN, Wait.TANKI))


def pair_fu_missed(draft: Draft) -> Iterator[Variation]:
    yield from _missed(draft, "_pair")
    for item in draft.fu_items:
        if item.source == "double_wind_pair" and item.fu > 2:
            items = (*_without(draft, item).fu_items, item._replace(fu=item.fu // 2))
            yield Variation("one_wind", draft._replace(fu_items=items), {"fu": item.fu}, RARE)


def _open_for_concealed(group: Group) -> Group:
    return group._replace(concealed=not group.concealed)


def _simples_for_terminals(group: Group) -> Group:
    return group._replace(tiles=_SIMPLE if group.mask & ORPHANS else _HONOUR)


# Each fixed way of mistaking sets: its slip, and what it takes any set for.
_OPEN_CLOSED: dict[str, Mistake] = {
    "all_open": lambda group: group._replace(concealed=False),
    "all_concealed": lambda group: group._replace(concealed=True),
    "ron_concealed": lambda group: group if group.meld else group._replace(concealed=True),
}
_TERMINAL: dict[str, Mistake] = {
    "all_simple": lambda group: group._replace(tiles=_SIMPLE),
    "all_terminal": lambda group: group._replace(tiles=_HONOUR),
    "honours_simple": lambda group: group._replace(tiles=_SIMPLE) if group.mask & HONOURS else group,
    "terminals_simple": lambda group: group if group.mask & HONOURS else group._replace(tiles=_SIMPLE),
}
OPEN_CLOSED_WAYS, TERMINAL_WAYS = tuple(_OPEN_CLOSED), tuple(_TERMINAL)
SET_MISTAKES = {way: ("open_closed_mixed_up", mistake) for way, mistake in _OPEN_CLOSED.items()} | {
    way: ("terminal_simple_mixed_up", mistake) for way, mistake in _TERMINAL.items()
}


def _sets(draft: Draft) -> dict[int, Group]:
    """The triplets and kans, by their places among the fu items."""
    groups = draft.score.groups if draft.score else ()
    items = enumerate(draft.fu_items)
    return {at: groups[item.spots[0][0]] for at, item in items if item.source.endswith(("_triplet", "_kan"))}


def _recounted(draft: Draft, wrong: Mapping[int, int]) -> tuple[Draft, dict[str, object]]:
    """With these fu for some of its sets, and the details that tell of it."""
    items = draft.fu_items
    changed = [item._replace(fu=wrong.get(at, item.fu)) for at, item in enumerate(items)]
    details = {
        "tiles": [write_tiles(items[at].tiles) for at in wrong],
        "count": len(wrong),
        "counted": sum(wrong.values()),
        "fu": sum(items[at].fu for at in wrong),
    }
    return draft._replace(fu_items=tuple(item for item in changed if item.fu)), details


def _sets_mistaken(
    draft: Draft, swap: Mistake, ways: Mapping[str, Mistake], down: str, up: str
) -> Iterator[Variation]:
    """Every choice of triplets and kans, each with the fu of the set that it is mistaken for."""
    items, sets = draft.fu_items, _sets(draft)
    # As a ratio, since another slip may have changed the item already.
    wrong = {at: items[at].fu * group_fu(swap(group)) // group_fu(group) for at, group in sets.items()}
    hit = {way: tuple(at for at in sets if group_fu(ways[way](sets[at])) != group_fu(sets[at])) for way in ways}
    for chosen in (chosen for size in range(1, len(sets) + 1) for chosen in combinations(sets, size)):
        raised = {wrong[at] > items[at].fu for at in chosen}
        form = "both" if len(raised) > 1 else up if True in raised else down
        own = tuple(way for way in ways if hit[way] == chosen)
        odds = RARE if not own and len(chosen) not in (1, len(sets)) else 1 if form == down else 0.5
        if form == "as_concealed" and all(items[at].source.startswith("ron_") for at in chosen):
            form, odds = "by_ron", 2  # the classic trap
        yield Variation(form, *_recounted(draft, {at: wrong[at] for at in chosen}), odds, own)


def sets_not_counted(draft: Draft) -> Iterator[Variation]:
    if not (sets := _sets(draft)):
        return
    changed, details = _recounted(draft, dict.fromkeys(sets, 0))
    yield from _known_floor(Variation("all", changed, details, ways=("no_sets",)))
    for at in sets if len(sets) > 1 else ():
        yield Variation("one", *_recounted(draft, {at: 0}), RARE)
    if kans := {at: draft.fu_items[at].fu // 4 for at, group in sets.items() if group.shape == "kan"}:
        yield Variation("kan", *_recounted(draft, kans), 0.5, ("small_kans",))


def _ron_triplet_in_yaku(draft: Draft) -> Iterator[Variation]:
    """A triplet completed by ron, taken for the last concealed one that sanankou or suuankou needs."""
    if not draft.score or draft.yakuman:
        return
    held = [group for group in draft.score.groups if group.is_triplet and (group.concealed or not group.meld)]
    by_ron = next((group for group in held if not group.concealed), None)
    if by_ron is None or len(held) < 3:
        return
    if len(held) == 4:
        name, changed = "suuankou", draft._replace(yaku={"suuankou": YAKUMAN_HAN}, yakuman=1)
    else:
        name, fu = "sanankou", group_fu(_open_for_concealed(by_ron))
        items = tuple(item._replace(fu=fu) if item.source.startswith("ron_") else item for item in draft.fu_items)
        changed = draft._replace(yaku={**draft.yaku, name: han_of(name, True, draft.rules)}, fu_items=items)
    yield Variation("for_yaku", changed, {"tiles": write_tiles(by_ron.tiles), "yaku": name})


def open_closed_mixed_up(draft: Draft) -> Iterator[Variation]:
    yield from _sets_mistaken(draft, _open_for_concealed, _OPEN_CLOSED, "as_open", "as_concealed")
    yield from _ron_triplet_in_yaku(draft)
    if draft.score and draft.score.win.hand.is_open and draft.fu_items and not draft.tsumo:
        yield with_closed_ron_fu("closed_ron", draft, instead_of="open_pinfu")


def terminal_simple_mixed_up(draft: Draft) -> Iterator[Variation]:
    return _sets_mistaken(draft, _simples_for_terminals, _TERMINAL, "as_simple", "as_terminal")


def _is_fixed_at(draft: Draft, fu: int, yaku: str) -> bool:
    """Whether the fu are still those that this yaku fixes. A table cell has only the number to go by."""
    return draft.counted_fu == fu and (yaku in draft.yaku or CELL in draft.yaku)


def pinfu_tsumo_fu_added(draft: Draft) -> Iterator[Variation]:
    if draft.tsumo and _is_fixed_at(draft, arithmetic.BASE_FU, "pinfu"):
        yield Variation("added", with_tsumo_fu(draft))


def chiitoitsu_rounded(draft: Draft) -> Iterator[Variation]:
    if not _is_fixed_at(draft, arithmetic.CHIITOITSU_FU, "chiitoitsu"):
        return
    rounded = arithmetic.round_fu(arithmetic.CHIITOITSU_FU, True)
    yield Variation("rounded", draft._replace(fu_items=(FuItem("chiitoitsu", rounded),)), {"fu": rounded})
    yield Variation("rounded", draft._replace(fu_rounding="down"), {"fu": arithmetic.BASE_FU}, RARE)
    if draft.score and not draft.tsumo:  # by tsumo the extra fu come to 30 too
        yield with_closed_ron_fu("added_to", draft)


def fu_not_rounded_up(draft: Draft) -> Iterator[Variation]:
    fu = draft.counted_fu
    if fu % 10 and fu != arithmetic.CHIITOITSU_FU:
        down = fu - fu % 10
        ways: tuple[str, ...] = ("fu_down", "fu_nearest") if fu % 10 < 5 else ("fu_down",)
        # Most know that an open hand has 30, so their right answer there must not clear them.
        if down == arithmetic.BASE_FU and draft.score and draft.score.win.hand.is_open:
            ways = ()
        yield Variation("down", draft._replace(fu_rounding="down"), {"fu": fu, "rounded": down}, ways=ways)
        yield Variation("none", draft._replace(fu_rounding="none"), {"fu": fu}, 0.5)
    for item in draft.fu_items:
        if item.source == "open_pinfu":
            yield Variation("open_pinfu", _without(draft, item), odds=RARE)
