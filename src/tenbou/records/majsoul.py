"""Mahjong Soul's games as tensoul and its relatives write them: tenhou.net/6 JSON.

They work out each win's score changes themselves, and some versions slip. The scores at the next deal are the
game's own. A slip is undone only where the record's figures show exactly that one.
"""

from collections.abc import Callable, Container
from dataclasses import replace

from tenbou.records.events import Act, Record, RecordedHand, StatedWin
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.tiles import Wind

Wins = tuple[StatedWin, ...]

_SEAT_WINDS = {f"seat_wind_{wind}": "seat_wind" for wind in Wind}
_HONBA_A_PLAYER = 100


def suspected(header: Container[str]) -> tuple[str, ...]:
    """The slips that this header's writer may make. tensoul-py-ng adds ``playerMapping``, and has sticks right."""
    return tuple(slip for slip in _SLIPS if slip != "unpaid_stick" or "playerMapping" not in header)


def restated(record: Record) -> Record:
    hands = (_hand(hand, record.suspected) if hand.wins else hand for hand in record.hands)
    return replace(record, hands=tuple(hands))


def _hand(hand: RecordedHand, slips: tuple[str, ...]) -> RecordedHand:
    hand = replace(hand, wins=tuple(map(_with_seat_wind_unnamed, hand.wins)))
    for slip in slips:
        if (wins := _SLIPS[slip](hand)) != hand.wins:
            hand = replace(hand, wins=wins, slips=(*hand.slips, slip))
    return hand


def _with_seat_wind_unnamed(win: StatedWin) -> StatedWin:
    """Mahjong Soul says only "seat wind". Converters add which, and some add the wrong one."""
    return replace(win, yaku=win.yaku and tuple((_SEAT_WINDS.get(name, name), han) for name, han in win.yaku))


def _with_honba_once(hand: RecordedHand) -> Wins:
    """Every winner of a double ron may be given the honba."""
    honba = _HONBA_A_PLAYER * hand.honba * (len(hand.dealt) - 1)
    first, *later = hand.wins
    for at, win in enumerate(later):
        if win.changes and win.payments == (win.changes[win.who] - honba,):
            payer = win.source if win.liable in (None, win.who) else win.liable
            later[at] = _changed(_changed(win, win.who, -honba), payer, honba)
    return first, *later


def _without_unpaid_stick(hand: RecordedHand) -> Wins:
    """A riichi's stick may be given to the winner even if the declaring discard deals in."""
    acts, (first, *later) = [action.act for action in hand.actions], hand.wins
    declared = RIICHI_STICK * ((hand.sticks or 0) + acts.count(Act.RIICHI))
    if acts[-2:] == [Act.RIICHI, Act.DISCARD] and sum(first.changes or ()) == declared:
        first = _changed(first, first.who, -RIICHI_STICK)
    return first, *later


def _with_robbed_player(hand: RecordedHand) -> Wins:
    """A ron on a pulled north may be charged to whoever last discarded, who can be the winner."""
    if not hand.actions or (last := hand.actions[-1]).act is not Act.KITA:
        return hand.wins
    givers = [action.who for action in hand.actions if action.act not in (Act.DRAW, Act.KITA)]
    return tuple(
        replace(win, source=last.who, changes=None) if win.source in givers[-1:] and win.source != last.who else win
        for win in hand.wins
    )


def _changed(win: StatedWin, who: int, by: int) -> StatedWin:
    return replace(win, changes=tuple(change + by * (at == who) for at, change in enumerate(win.changes or ())))


_SLIPS: dict[str, Callable[[RecordedHand], Wins]] = {
    "honba_twice": _with_honba_once,
    "unpaid_stick": _without_unpaid_stick,
    "robbed_north": _with_robbed_player,
}
