"""Slips that score something else: other rules, another reading, the other way of winning."""

from collections.abc import Iterator
from typing import Any

from tenbou.errors import TenbouError
from tenbou.learn.slips.draft import RARE, Draft, Variation, draft_of, with_closed_ron_fu
from tenbou.rules import PRESETS, Rules
from tenbou.scoring.price import Limit, Price, price
from tenbou.scoring.score import Score, readings
from tenbou.scoring.yaku import ONE_WAY


def other_rules(draft: Draft) -> Iterator[Variation]:
    alike: dict[object, list[Price]] = {}
    for rules in map(Rules.preset, PRESETS):
        if rules.local_yaku and not draft.rules.local_yaku:  # few who learn official rules have met these
            continue
        try:
            value = _under(draft.source, rules)
        except TenbouError:  # the hand cannot occur there
            continue
        alike.setdefault(_gist(value), []).append(value)
    alike.pop(_gist(draft.source), None)
    for values in alike.values():
        other, own = values[0], draft.source
        # Red fives and ura dora are more often overlooked than taken not to count.
        odds = 1 if other.rules.players == own.rules.players and (other.han or 0) >= (own.han or 0) else RARE
        is_kiriage = (other.han, other.fu) == (own.han, own.fu) and {other.limit, own.limit} == {None, Limit.MANGAN}
        details = {"presets": [value.rules.name for value in values]}
        yield Variation("preset", draft_of(other), details, odds, ("other_kiriage",) * is_kiriage)


def _under(value: Price, rules: Rules) -> Price:
    if isinstance(value, Score):
        return readings(value.win, rules)[0]
    kept = {name: getattr(value, name) for name in ("han", "fu", "yakuman", "dealer", "tsumo", "honba")}
    return price(**kept, rules=rules)


def _gist(value: Price) -> object:
    return value.han, value.fu, tuple(value.payments.items()), value.total - value.points, value.points


def cheaper_reading(draft: Draft) -> Iterator[Variation]:
    if best := draft.score:
        for other in readings(best.win, best.rules)[1:]:
            if _gist(other) != _gist(best):
                details = {"read": other, "read_wait": other.wait, "best": best, "best_wait": best.wait}
                yield Variation("other", draft_of(other), details)


def ron_tsumo_mixed_up(draft: Draft) -> Iterator[Variation]:
    taken = "ron" if draft.tsumo else "tsumo"
    yield Variation(f"paid_as_{taken}", draft._replace(tsumo=not draft.tsumo), ways=("as_ron",) * draft.tsumo)
    if not (score := draft.score):
        return
    win = score.win
    if win.tsumo and not win.hand.is_open and score.fu and "chiitoitsu" not in draft.yaku:
        yield with_closed_ron_fu("ron_fu", draft, instead_of="tsumo")
    only_one_way: dict[str, Any] = dict.fromkeys(ONE_WAY["ron"] + ONE_WAY["tsumo"], False)
    last_tile: dict[str, Any] = {"haitei": win.houtei, "houtei": win.haitei}
    try:
        other_way = win.replace(tsumo=not win.tsumo, **only_one_way | last_tile)
        other = readings(other_way, score.rules)[0]
    except TenbouError:
        return
    yield Variation(f"scored_as_{taken}", draft_of(other), odds=0.5)
