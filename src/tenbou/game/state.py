"""Where a game stands, and what one event does to it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self, get_args

from tenbou.errors import InvalidHand, brief
from tenbou.game import fields as read
from tenbou.game.errors import GameError
from tenbou.rules import AnyRules, Rules, choose_rules
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.scoring.price import Price
from tenbou.scoring.win_keys import Count, Flag
from tenbou.tiles.wind import WINDS, Wind
from tenbou.values import is_blank, read_flag

Ending = Literal["last_hand", "dealer_stop", "target_reached", "extension_over", "bust", "time_up"]
TransferKind = Literal[
    "riichi", "riichi_returned", "hand", "pao", "honba", "sticks", "noten", "nagashi", "chombo", "adjustment",
    "wareme", "tobi", "yakitori",
]  # fmt: skip
_ENDINGS = {name: name for name in get_args(Ending)}
# A plain int may be of any size, since an audit starts from whatever a damaged record states.
_scores = read.several(lambda key, value: value if type(value) is int else read.amount(key, value))


def _count(key: str, value: object) -> int:
    return value if type(value) is int and value >= 0 else 0 if is_blank(value) else read.count(key, value)


class _StateFields(NamedTuple):
    scores: tuple[int, ...]
    round: Wind = Wind.EAST
    dealer: int = 0
    honba: int = 0
    riichi_sticks: int = 0  # all that lie on the table
    riichi: tuple[int, ...] = ()  # who has put one of them down in this hand
    ended: Ending | None = None  # once it is set, round and dealer stay those of the last hand


class State(_StateFields):
    """The table between two events. South 3 is ``round="south", dealer=2``. Values are read as events read them."""

    # Not among the tuple's fields, which programs unpack.
    open_riichi: tuple[int, ...] = ()  # those of `riichi` who showed their wait
    lapped: bool = False  # an endless extension has come round to East again

    def __new__(
        cls,
        scores: read.Numbers,
        round: str | None = Wind.EAST,  # noqa: A002
        dealer: Count = 0,
        honba: Count = 0,
        riichi_sticks: Count = 0,
        riichi: read.Numbers | None = (),
        ended: Ending | None = None,
        *,
        open_riichi: read.Numbers | None = (),
        lapped: Flag = False,
    ) -> Self:
        if not is_blank(ended) and str(ended) not in _ENDINGS:
            raise InvalidHand("bad_choice", key="ended", value=brief(ended), known=list(_ENDINGS))
        state = super().__new__(
            cls,
            _scores("scores", scores),
            Wind.EAST if is_blank(round) else Wind.parse(round),
            0 if is_blank(dealer) else read.player("dealer", dealer),
            _count("honba", honba),
            _count("riichi_sticks", riichi_sticks),
            () if is_blank(riichi) else read.players_in_order("riichi", riichi),
            _ENDINGS.get(str(ended)),
        )
        if open_riichi is not cls.open_riichi and not is_blank(open_riichi):
            shown = read.players("open_riichi", open_riichi)
            vars(state)["open_riichi"] = tuple(player for player in shown if player in state.riichi)
        if read_flag("lapped", lapped):
            vars(state)["lapped"] = True
        return state

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a State cannot be changed: use _replace({name}=...)")

    def _replace(self, /, **changes: Any) -> Self:
        beside = {key: changes.pop(key, getattr(self, key)) for key in ("open_riichi", "lapped")}
        return type(self)(*super()._replace(**changes), **beside)

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*iterable)  # which `_replace` would otherwise go round

    @classmethod
    def start(cls, rules: AnyRules) -> Self:
        rules = choose_rules(rules)
        return cls((rules.start_points,) * rules.players)

    def seat(self, player: read.Number) -> Wind:
        """A player's seat wind in this hand."""
        return WINDS[(read.player("player", player) - self.dealer) % len(self.scores)]


def unchecked(fields: tuple[Any, ...], beside: dict[str, Any]) -> State:
    """A state from values that were read before. Reading them again would double a step's time."""
    state = tuple.__new__(State, fields)
    vars(state).update(beside)
    return state


def hand_rules(state: State, rules: AnyRules) -> Rules:
    """The rules that score the hand in play: the game's, with `min_han` 2 once ryanhan shibari has begun."""
    rules = choose_rules(rules)
    start = rules.ryanhan_shibari
    if isinstance(start, int) and read.instance("state", state, State).honba >= start and not state.ended:
        return _with_shibari(rules, rules.name, rules.extends)
    return rules


@lru_cache(maxsize=8)
def _with_shibari(rules: Rules, *_names: str) -> Rules:
    """Equal rules may differ in name, so that is part of the key."""
    return rules.replace(min_han=2)


def sticks_staked(player: int, state: State, rules: Rules) -> int:
    """How many of the sticks on the table a player put down in this hand."""
    return rules.open_riichi_stake // RIICHI_STICK if player in state.open_riichi else int(player in state.riichi)


def rules_in_play(state: State, rules: AnyRules, or_ended: bool = False) -> Rules:
    """The `hand_rules`, if play can go on under them from this state."""
    rules = choose_rules(rules)
    if read.instance("state", state, State).ended and not or_ended:
        raise GameError("game_over", ended=state.ended)
    if len(state.scores) != rules.players:
        raise GameError("score_count", given=len(state.scores), players=rules.players)
    return rules if rules.ryanhan_shibari == "none" else hand_rules(state, rules)


class Transfer(NamedTuple):
    """Points that change hands. None stands for the table."""

    kind: TransferKind
    payer: int | None
    payee: int | None
    points: int


class ChipTransfer(NamedTuple):
    """Chips that change hands. In an adjustment, None stands for the other side."""

    kind: Literal["hand", "pao", "tobi", "adjustment"]
    payer: int | None
    payee: int | None
    chips: int


class _StepFields(NamedTuple):
    transfers: tuple[Transfer, ...]
    state: State  # afterwards
    wins: tuple[tuple[int, Price], ...] = ()  # who was paid and for what, nearest first; none if a ron aborted
    penalty: int = 0  # what a chombo or a penalty takes off that player's final result


class Step(_StepFields):
    """What an event did."""

    # Not among the tuple's fields, which programs unpack.
    chips: tuple[ChipTransfer, ...] = ()
    busts: tuple[tuple[int, tuple[int, ...]], ...] = ()  # who owes for busting, and who takes it

    @property
    def chip_changes(self) -> tuple[int, ...]:
        """The chips that each player gained."""
        return moved((0,) * len(self.state.scores), self.chips)

    @property
    def changes(self) -> tuple[int, ...]:
        """What each player gained."""
        return moved((0,) * len(self.state.scores), self.transfers)


def moved(scores: tuple[int, ...], transfers: Iterable[Transfer | ChipTransfer]) -> tuple[int, ...]:
    after = list(scores)
    for _, payer, payee, points in transfers:
        if payer is not None:
            after[payer] -= points
        if payee is not None:
            after[payee] += points
    return tuple(after)
