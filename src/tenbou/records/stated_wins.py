"""Holding what a record says of a win to what we scored."""

from collections.abc import Iterable

from tenbou.records.events import YAKU_GROUPS, Record, StatedWin
from tenbou.records.report import Finding, differences
from tenbou.rules import choose_rules
from tenbou.scoring.arithmetic import KIRIAGE_BASE, formula
from tenbou.scoring.price import Limit
from tenbou.scoring.score import Score, readings, score_win
from tenbou.scoring.yaku import BONUSES, ROWS, YAKUMAN_HAN
from tenbou.tiles import Tile, Wind
from tenbou.tiles.tile import in_order

_WINDS = {f"{whose}_wind_{wind}": (whose, wind) for whose in ("seat", "round") for wind in Wind}
_KNOWN = {*ROWS, *YAKU_GROUPS, *_WINDS}
# A table may play these, but nothing in the play shows them.
_KNOWN_AT_OWN_TABLES = _KNOWN - {
    "open_riichi", "double_open_riichi", "open_riichi_houjuu", "extra_han", "extra_yakuman",
}  # fmt: skip


def unknown_yaku(stated: StatedWin, record: Record) -> list[str]:
    """The names that we cannot check. Tenhou's numbers are all known, so an odd one is a difference."""
    known = _KNOWN_AT_OWN_TABLES if record.private and record.platform != "tenhou" else _KNOWN
    return [name for name, _ in stated.yaku or () if name not in known and not name.startswith("#")]


def value_differences(stated: StatedWin, score: Score, record: Record) -> list[Finding]:
    """In the yaku, han, fu and points. Without `exact_fu`, a record may put a filler where fu do not matter."""
    filler = not record.exact_fu and (score.yakuman or (score.limit and not stated.fu))
    unrounded = record.unrounded_fu and stated.fu != score.fu and stated.fu in _fu_before_rounding(score)
    # Tenhou gives no limit's name to a hand that is rounded up to mangan.
    rounded_up = score.limit is Limit.MANGAN and formula(score.han or 0, score.fu or 0, score.rules) == KIRIAGE_BASE
    return differences(
        stated.who,
        yaku=_comparable_yaku(stated, score),
        han=(stated.han, score.han or YAKUMAN_HAN * score.yakuman),
        fu=(None if filler or unrounded else stated.fu, score.fu or 0),
        limit=(None if rounded_up and not stated.limit else stated.limit, score.limit or ""),
        points=(stated.points, score.points),
        payments=(stated.payments, stated.payments and _payments(stated, score, record)),
    )


def _payments(stated: StatedWin, score: Score, record: Record) -> tuple[int, ...]:
    """Mahjong Soul's converters may name a three-player tsumo without the shares of the empty seat's part."""
    if record.platform == "majsoul" and score.rules.sanma_tsumo == "halves":
        plain = score_win(score.win, choose_rules(score.rules, {"sanma_tsumo": "loss"}))
        if stated.payments == tuple(sorted(plain.payments.values())):
            return stated.payments
    return tuple(sorted(score.payments.values()))


def _fu_before_rounding(score: Score) -> set[int]:
    """Of each reading that pays as much. Raising an open hand's bare 20 to 30 counts as rounding."""
    alike = (reading for reading in readings(score.win, score.rules) if reading.points == score.points)
    return {sum(item.fu for item in reading.fu_items if item.source != "open_pinfu") for reading in alike}


def yaku_differences_without_dora(stated: StatedWin, score: Score) -> list[Finding]:
    """Where the dora are unknown, so is the best reading. The yaku must be those of some reading."""
    found = []
    for reading in readings(score.win, score.rules):
        theirs, ours = (
            yaku and {name: han for name, han in yaku.items() if name not in BONUSES}
            for yaku in _comparable_yaku(stated, reading)
        )
        found.append(differences(stated.who, yaku=(theirs, ours)))
    return min(found, key=len)


def _comparable_yaku(stated: StatedWin, score: Score) -> tuple[dict[str, int] | None, dict[str, int]]:
    ours = score.yaku
    if stated.yaku is None:
        return None, ours
    theirs: dict[str, int] = {}
    for name, han in stated.yaku:
        if han == 0 and name in BONUSES:
            continue
        if name in YAKU_GROUPS and (together := sum(ours.pop(each, 0) for each in YAKU_GROUPS[name])):
            ours[name] = together
        elif name in _WINDS and getattr(score.win, _WINDS[name][0]) is _WINDS[name][1]:
            name = f"{_WINDS[name][0]}_wind"
        worth = max(ours.get(name, 0), YAKUMAN_HAN) if han is None else han
        theirs[name] = theirs.get(name, 0) + worth
    if "kita" in ours and "kita" not in theirs:
        ours["dora"] = ours.get("dora", 0) + ours.pop("kita")
    return theirs, ours


def tile_differences(stated: StatedWin, score: Score) -> list[Finding]:
    """In the tiles that the record shows with its result."""
    win = score.win
    concealed, melds = win.hand.concealed, win.hand.melds
    if stated.concealed and len(stated.concealed) > len(concealed):
        concealed = in_order((*concealed, win.win))
    return differences(
        stated.who,
        tile=(stated.tile, win.win),
        concealed=(stated.concealed and in_order(stated.concealed), concealed),
        melds=(stated.melds and _joined(stated.melds), melds and _joined([meld.tiles for meld in melds])),
        dora_indicators=(stated.dora_indicators, win.dora_indicators),
    )


def _joined(melds: Iterable[tuple[Tile, ...]]) -> tuple[Tile, ...]:
    return in_order(sum(melds, ()))
