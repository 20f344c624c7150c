"""Riichi City's games as cht33/RiichiCity-to-Tenhou-Log-Parser writes them: tenhou.net/6 JSON, a link a hand.

Some of its fields mean something else than Tenhou's do. Here they are given their usual meaning.
"""

import re
from dataclasses import replace
from itertools import pairwise

from tenbou.records.events import Act, DrawKind, Record, RecordedHand, StatedWin
from tenbou.scoring.arithmetic import RIICHI_STICK

ROOM = re.compile(r"[34]-player (?:east|south)")

_KANS = (Act.DAIMINKAN, Act.SHOUMINKAN, Act.ANKAN)
_WHOLE_ROW = 4  # its first versions show this many indicators, whatever was turned over


def restated(record: Record) -> Record:
    hands = _with_scores_by_seat([_hand(hand) for hand in record.hands])
    # No preset has its rules, and the record does not say whether the game was ranked.
    return replace(record, hands=tuple(hands), private=True, left_open={"multi_ron_honba": ("each",)})


def _hand(hand: RecordedHand) -> RecordedHand:
    shown = len(hand.dora_indicators)
    robbed = bool(hand.wins and hand.actions) and hand.actions[-1].act in _KANS
    if shown == _WHOLE_ROW or robbed:
        shown = 1 + sum(action.act in _KANS for action in hand.actions) - robbed
    wins = [_win(win, shown) for win in hand.wins]
    if len(wins) == 2 and all(win.points and win.changes for win in wins):
        wins = min(wins, [_with_value(*wins), _with_value(*wins[::-1])], key=_unexplained_points)
    draw = hand.draw
    if draw and draw.kind is DrawKind.EXHAUSTIVE and any(abs(change) > 3000 for change in draw.changes or ()):
        draw = replace(draw, kind=DrawKind.NAGASHI)  # it has one word for both
    return replace(hand, dora_indicators=hand.dora_indicators[:shown], wins=tuple(wins), draw=draw)


def _win(win: StatedWin, shown: int) -> StatedWin:
    """It names no limit and no liable player, and gives one figure even for a tsumo: what all pay together."""
    if win.payments and len(win.payments) == 1 and win.limit == "":
        win = replace(win, limit=None, points=win.payments[0], payments=None)
    liable = None if win.liable in (win.who, win.source) else win.liable
    return replace(win, liable=liable, ura_indicators=win.ura_indicators and win.ura_indicators[:shown])


def _with_value(win: StatedWin, other: StatedWin) -> StatedWin:
    """A double ron's winners are listed in turn order, and their values in the server's."""
    return replace(win, yaku=other.yaku, han=other.han, fu=other.fu, points=other.points)


def _unexplained_points(wins: list[StatedWin]) -> int:
    return sum(abs(win.changes[win.source] + win.points) for win in wins if win.changes and win.points)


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
