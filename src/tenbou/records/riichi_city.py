"""Riichi City's games as cht33/RiichiCity-to-Tenhou-Log-Parser writes them: tenhou.net/6 JSON, a link a hand.

Some of its fields mean something else than Tenhou's do. Here they are given their usual meaning.
"""

import re
from dataclasses import replace
from itertools import pairwise, starmap

from tenbou.records.events import Act, DrawKind, Record, RecordedHand, StatedDraw, StatedWin
from tenbou.scoring.arithmetic import RIICHI_STICK

ROOM = re.compile(r"[34]-player (?:east|south)")

_KANS = (Act.DAIMINKAN, Act.SHOUMINKAN, Act.ANKAN)
_WHOLE_ROW = 4  # its first versions show this many indicators, whatever was turned over


def restated(record: Record) -> Record:
    hands = [_hand(hand) for hand in record.hands]
    hands = _with_scores_by_seat([*starmap(_with_abort, pairwise(hands)), hands[-1]])
    # No preset has its rules. The header is the same for every game, ranked or not, east-only or full.
    return replace(record, hands=tuple(hands), rounds=None, private=True, left_open={"multi_ron_honba": ("each",)})


def _hand(hand: RecordedHand) -> RecordedHand:
    shown = len(hand.dora_indicators)
    robbed = bool(hand.wins and hand.actions) and hand.actions[-1].act in _KANS
    if shown == _WHOLE_ROW or robbed:
        shown = 1 + sum(action.act in _KANS for action in hand.actions) - robbed
    wins = tuple(_with_discarder(_win(win, shown), hand) for win in hand.wins)
    swapped = (_with_value(*wins), _with_value(*wins[::-1])) if len(wins) == 2 else ()
    draw = hand.draw
    if draw and draw.kind is DrawKind.EXHAUSTIVE and any(abs(change) > 3000 for change in draw.changes or ()):
        draw = replace(draw, kind=DrawKind.NAGASHI)  # it has one word for both
    return replace(hand, dora_indicators=hand.dora_indicators[:shown], wins=wins, other_wins=swapped, draw=draw)


def _with_abort(hand: RecordedHand, after: RecordedHand) -> RecordedHand:
    """It writes no result for an abortive draw, which shows in the deal being repeated."""
    repeated = (after.round, after.dealer, after.honba) == (hand.round, hand.dealer, hand.honba + 1)
    if hand.wins or hand.draw or not repeated:
        return hand
    return replace(hand, draw=StatedDraw(changes=(0,) * len(hand.dealt)))


def _win(win: StatedWin, shown: int) -> StatedWin:
    """It names no limit and no liable player, and gives one figure even for a tsumo: what all pay together."""
    if win.payments and len(win.payments) == 1 and win.limit == "":
        win = replace(win, limit=None, points=win.payments[0], payments=None)
    liable = None if win.liable in (win.who, win.source) else win.liable
    return replace(win, liable=liable, ura_indicators=win.ura_indicators and win.ura_indicators[:shown])


def _with_discarder(win: StatedWin, hand: RecordedHand) -> StatedWin:
    """It names the first player who pays, and under pao that may be the liable one."""
    payers = [who for who, change in enumerate(win.changes or ()) if change < 0]
    if len(payers) == 2 and win.source == payers[0] and hand.actions and hand.actions[-1].who == payers[1]:
        return replace(win, source=payers[1], liable=payers[0])
    return win


def _with_value(win: StatedWin, other: StatedWin) -> StatedWin:
    """A double ron's winners are listed in turn order, and their values in the server's."""
    return replace(win, yaku=other.yaku, han=other.han, fu=other.fu, points=other.points)


def _with_scores_by_seat(hands: list[RecordedHand]) -> list[RecordedHand]:
    """Scores are listed from the table's first chair, wherever the first dealer sat. They may be placeholders."""
    if len(hands) > 1 and all(map(_has_placeholders, hands)):
        return [hands[0], *(replace(hand, scores=None) for hand in hands[1:])]
    turned = (
        [replace(hand, scores=hand.scores and hand.scores[by:] + hand.scores[:by]) for hand in hands]
        for by in range(len(hands[0].dealt))
    )
    return max(turned, key=lambda hands: sum(last.leads_to(hand) for last, hand in pairwise(hands)))


def _has_placeholders(hand: RecordedHand) -> bool:
    """The same for all, with the sticks on the table taken from each in turn."""
    scores, sticks = hand.scores or (), hand.sticks or 0
    return len({score + RIICHI_STICK * len(range(at, sticks, 4)) for at, score in enumerate(scores)}) == 1
