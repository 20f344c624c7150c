"""The yaku and bonuses under a rule set, each with a hand that shows it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tenbou.errors import NoYaku, TenbouError
from tenbou.rules import Rules
from tenbou.scoring.price import MAX_YAKUMAN
from tenbou.scoring.score import Score, score_win
from tenbou.scoring.win import Win
from tenbou.scoring.yaku import BONUS_NAMES, ROWS, YAKU, YAKUMAN_HAN
from tenbou.scoring.yaku_names import find_yaku
from tenbou.tiles import Hand, Meld, MeldKind


class Yaku(NamedTuple):
    """Han are 13 for each multiple of a yakuman, those of one tile for a bonus, and 0 where it does not count."""

    id: str
    closed: int
    open: int
    example: Score | None  # None where the rules do not have it

    @property
    def is_bonus(self) -> bool:
        return self.id in BONUS_NAMES

    @property
    def is_flowers(self) -> bool:
        """Rules with flowers count them as others count kita."""
        return self.id == "kita" and self.example is not None and self.example.rules.nukidora == "flowers"

    @property
    def han(self) -> int:
        """Its full value: the closed one, unless it needs calls."""
        return self.closed or self.open


def yaku_entry(name: str, rules: Rules) -> Yaku:
    """The rules have a yaku if its example scores it, which also rules out sanshoku for three players."""
    row = ROWS[name]
    most = MAX_YAKUMAN if rules.max_yakuman == "none" else int(rules.max_yakuman)
    closed, opened = (min(row.han(is_closed, rules), most * YAKUMAN_HAN) for is_closed in (True, False))
    for hand in row.example.split(" or ") if closed or opened else ():
        with suppress(TenbouError):
            for win in _with_more_han(Win.parse(hand, **row.given)):
                with suppress(NoYaku):
                    if name in (example := score_win(win, rules)).yaku:
                        return Yaku(name, closed, opened, example)
                    break
    return Yaku(name, 0, 0, None)


def _with_more_han(win: Win) -> Iterator[Win]:
    """The win and then, for rules that ask two han, the same with no calls and in riichi, and that by tsumo."""
    yield win
    kans = [Meld(MeldKind.ANKAN, meld.tiles) for meld in win.hand.melds if meld.is_kan]
    called = [tile for meld in win.hand.melds if not meld.is_kan for tile in meld.tiles]
    yield (win := win.replace(hand=Hand([*win.hand.concealed, *called], kans), riichi=True))
    yield win.replace(tsumo=True)


def yaku_list(rules: Rules) -> list[Yaku]:
    """All that the rules have, cheapest first, and then the bonuses."""
    every = (yaku_entry(name, rules) for name in (*YAKU, *BONUS_NAMES))
    return sorted((yaku for yaku in every if yaku.example), key=lambda yaku: (yaku.is_bonus, yaku.han))


def look_up(typed: str, rules: Rules) -> list[Yaku]:
    """The yaku or bonus with this name in any language. ``yakuhai`` stands for several."""
    return [yaku_entry(name, rules) for name in find_yaku(typed, (*YAKU, *BONUS_NAMES))]
