"""What each player did in a hand, for statistics. It is known even of a hand that cannot be replayed."""

from functools import lru_cache
from typing import NamedTuple

from tenbou.records.events import Act, RecordedHand
from tenbou.records.replay import Replay

_CALLS = (Act.CHI, Act.PON, Act.DAIMINKAN)


class Conduct(NamedTuple):
    riichi: bool  # declared, even if the discard dealt in
    called: bool  # another's tile
    turn: int  # one more than the player's own discards: a winner's is the turn of the win


_shared = lru_cache(maxsize=256)(Conduct)  # quicker than making each


def conduct(hand: RecordedHand, replay: Replay | None) -> tuple[Conduct, ...]:
    """By player. A finished replay saves going through the actions again."""
    if replay:
        return tuple([_shared(each.riichi, each.called, len(each.discards) + 1) for each in replay.players])
    acts = ([action.act for action in hand.actions if action.who == who] for who in range(len(hand.dealt)))
    return tuple(
        Conduct(Act.RIICHI in own, any(act in own for act in _CALLS), own.count(Act.DISCARD) + 1) for own in acts
    )
