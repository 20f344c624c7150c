"""From the core's status to an error that names the tiles and flags at fault."""

from typing import Any

from tenbou.errors import InvalidHand, NotAWin
from tenbou.rules import Rules
from tenbou.scoring.core import validity
from tenbou.scoring.core.facts import FIELD, FIELD_MASK, Facts, copies
from tenbou.scoring.core.validity import Status
from tenbou.scoring.readiness import completing_kinds, waits_among
from tenbou.scoring.yaku import names_in
from tenbou.tiles import Hand, Tile
from tenbou.tiles.masks import FLOWER_KIND, FOUR_PLAYER_ONLY, KINDS, NORTH, kinds_in
from tenbou.tiles.tile import PLAIN_TILES, RED_FIVES

_CLAIMS_AT_FAULT = {
    Status.NEEDS_TSUMO: validity.TSUMO_ONLY,
    Status.NEEDS_RON: validity.RON_ONLY,
    Status.TWO_SOURCES: validity.SOURCES | validity.ON_A_DISCARD,
    Status.FIRST_TURN_SEAT: validity.FIRST_TURN,
    Status.FIRST_TURN_PASSED: validity.FIRST_TURN,
}


def refusal(status: Status, hand: Facts, rules: Rules | None = None) -> InvalidHand:
    if status is Status.TILE_COUNT:
        return _wrong_size(hand)
    if status is Status.BAD_TILE:
        return InvalidHand("flower_held")
    details: dict[str, Any] = {"tile": _name(hand.win)}
    if status in _CLAIMS_AT_FAULT:
        details["claims"] = names_in(hand.situation & _CLAIMS_AT_FAULT[status])
    elif status is Status.FIFTH_COPY:
        return _fifth_copy(hand)
    elif status is Status.SANMA_TILE:
        details["tile"] = _name(next(kind for kind in kinds_in(FOUR_PLAYER_ONLY) if _seen(hand, kind)))
    elif status is Status.TOO_MANY_REDS and rules:
        for suit, limit in enumerate(rules.red_fives):
            if 0 < limit < (count := ((hand.reds + hand.shown_reds) >> (FIELD * suit)) & FIELD_MASK):
                details = {"tile": _name(RED_FIVES[suit].kind), "count": count, "limit": limit}
    return InvalidHand(status.name.lower(), **details)


def not_a_win(hand: Hand, win: Tile, rules: Rules) -> NotAWin:
    return NotAWin("not_a_win", tile=_name(win.kind), waits=[_name(kind) for kind in completing_kinds(hand, rules)])


def _wrong_size(hand: Facts) -> InvalidHand:
    if hand.size > 14:
        return InvalidHand("too_many_tiles", count=hand.size)
    waits = kinds_in(waits_among(hand.concealed, Rules.preset("tenhou"))) if hand.size == 13 else []
    return InvalidHand(
        "too_few_tiles", count=hand.size, waits=[_name(kind) for kind in waits if copies(hand.whole, kind) < 4]
    )


def _fifth_copy(hand: Facts) -> InvalidHand:
    kind = next((kind for kind in range(KINDS) if _seen(hand, kind) > 4), None)
    if kind is None and (flowers := _seen(hand, FLOWER_KIND)):
        return InvalidHand("fifth_flower", count=flowers + hand.kita)
    if kind is None:
        return InvalidHand("fifth_north", count=_seen(hand, NORTH) + hand.kita)
    reason = "fifth_copy" if copies(hand.whole, kind) > 4 else "fifth_copy_shown"
    return InvalidHand(reason, tile=_name(kind), count=_seen(hand, kind))


def _seen(hand: Facts, kind: int) -> int:
    return copies(hand.whole, kind) + copies(hand.shown, kind)


def _name(kind: int) -> str:
    return str(PLAIN_TILES[kind])
