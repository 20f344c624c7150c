"""What can happen at the table. An event that ends a hand may list the deposits made in it.

They are `riichi` and, for those who showed their wait, `open_riichi`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, MISSING, dataclass, fields, replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from tenbou.errors import brief, nearest
from tenbou.game import fields as read
from tenbou.game.errors import GameError
from tenbou.game.fields import Number, Numbers
from tenbou.game.stated_payments import StatedPrice, figures_of, read_payment, written
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.scoring.price import MAX_FU, MAX_HAN, MAX_YAKUMAN, Price
from tenbou.scoring.score import Score
from tenbou.scoring.win import Win
from tenbou.scoring.win_keys import COUNT_LIMITS, Count, Flag
from tenbou.tiles import Wind
from tenbou.values import fold_name, is_blank, read_flag

ABORTS = ("nine_terminals", "four_winds", "four_riichi", "four_kans", "triple_ron")


class _Fields:
    def __post_init__(self) -> None:
        """Read each field as its name says. A blank one takes its default."""
        usual, given = defaults(cast(type, type(self))), vars(self)
        for key, value in given.items():
            if value is not usual.get(key, MISSING) and key in _READERS:
                given[key] = usual[key] if key in usual and is_blank(value) else self._reader(key)(key, value)

    def _reader(self, key: str) -> read.Reader[Any]:
        return _READERS[key]


_Made = TypeVar("_Made", bound=_Fields)


@dataclass(frozen=True)
class Winner(_Fields):
    """A player and their hand: as `tiles`, as `han` and `fu`, a multiple of `yakuman`, a `payment` or a `price`.

    Tiles are a `Win`, or text or a win record to read one from. Their winds, honba, sticks, tsumo and riichi come
    from the game. A `price` is a `Price` or `Score` that was worked out for this seat, and is paid as it stands.
    A `payment` is ``"3900"``, ``"1000/2000"`` or ``"2000 all"``, before honba and wareme.
    """

    player: int
    tiles: Win | None = None
    _: KW_ONLY
    han: int | None = None
    fu: int | None = None
    yakuman: int = 0
    price: Price | None = None
    liable: int | None = None  # under pao
    liable_for: int | None = None  # how many yakuman that player fed, where the hand does not tell
    payment: str | None = None
    chips: int | None = None  # from each payer; left out, those that the tiles or `yakuman` show

    if TYPE_CHECKING:  # it takes more than it holds

        def __init__(
            self,
            player: Number,
            tiles: str | Win | Mapping[str, Any] | None = None,
            *,
            han: Count = None,
            fu: Count = None,
            yakuman: Count = 0,
            price: Price | None = None,
            liable: Count = None,
            liable_for: Count = None,
            payment: Count = None,
            chips: Count = None,
        ) -> None: ...

    def __post_init__(self) -> None:
        super().__post_init__()
        ways = self.tiles, self.han, self.yakuman, self.payment, self.price
        if sum(map(bool, ways)) != 1 or (self.fu and not self.han):
            raise GameError("one_value")
        if self.liable == self.player:
            raise GameError("liable_for_self")
        if self.liable is None and self.liable_for:
            raise GameError("nobody_liable")

    def without_price(self) -> "Winner":
        value = self.price
        if value is None:
            return self
        if isinstance(value, Score):
            return replace(self, price=None, tiles=value.win)
        if isinstance(value, StatedPrice):
            return replace(self, price=None, payment=written(figures_of(value)))
        return replace(self, price=None, han=value.han, fu=value.fu, yakuman=value.yakuman)


_Winners = Winner | Sequence[Winner]


@dataclass(frozen=True)
class Riichi(_Fields):
    """A deposit, entered as it is made."""

    player: int
    _: KW_ONLY
    open: bool = False


@dataclass(frozen=True)
class Tsumo(_Fields):
    winner: Winner
    _: KW_ONLY
    riichi: Sequence[int] = ()
    open_riichi: Sequence[int] = ()
    wareme: int | None = None  # whose wall was broken


@dataclass(frozen=True)
class Ron(_Fields):
    """One `Winner` or several. The rules decide between a double ron, a head bump and an abortive draw."""

    winners: tuple[Winner, ...]
    discarder: int
    _: KW_ONLY
    riichi: Sequence[int] = ()
    on_riichi_tile: bool = False  # the discarder was declaring riichi with it, and so owes no stick
    open_riichi: Sequence[int] = ()
    wareme: int | None = None  # whose wall was broken

    if TYPE_CHECKING:

        def __init__(
            self,
            winners: _Winners,
            discarder: Number,
            *,
            riichi: Numbers = (),
            on_riichi_tile: Flag = False,
            open_riichi: Numbers = (),
            wareme: Count = None,
        ) -> None: ...

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.winners:
            raise GameError("no_winner")
        players = [winner.player for winner in self.winners]
        if len(players) > 1:
            read.players("winners", players)
        if self.discarder in players:
            raise GameError("ron_on_self")


@dataclass(frozen=True)
class Draw(_Fields):
    """The wall ran out."""

    tenpai: Sequence[int] = ()
    _: KW_ONLY
    nagashi: Sequence[int] = ()
    riichi: Sequence[int] = ()
    open_riichi: Sequence[int] = ()


@dataclass(frozen=True)
class AbortiveDraw(_Fields):
    """The cause is ``nine_terminals``, ``four_winds``, ``four_riichi``, ``four_kans`` or ``triple_ron``."""

    cause: str
    _: KW_ONLY
    riichi: Sequence[int] = ()
    open_riichi: Sequence[int] = ()


@dataclass(frozen=True)
class Chombo(_Fields):
    """The hand is void: its deposits go back, and it is dealt again. Amounts left out are those of the rules."""

    player: int
    _: KW_ONLY
    pays: int | None = None  # to each other player
    penalty: int | None = None  # off the final result


@dataclass(frozen=True)
class Adjustment(_Fields):
    """A ruling of the table. It ends no hand, and may set the round, dealer and honba.

    One that only moves points or chips may also follow the end of the game.
    """

    changes: Sequence[int] = ()  # what each player gains
    _: KW_ONLY
    riichi_sticks: int = 0  # what the table gains
    round: Wind | None = None
    dealer: int | None = None
    honba: int | None = None
    note: str = ""
    chips: Sequence[int] = ()  # what each player gains
    in_play: bool = False  # it was made before the end, and does not count after it: a `Game` keeps this

    def _reader(self, key: str) -> read.Reader[Any]:
        return read.chip_changes if key == "chips" else _READERS[key]

    def __post_init__(self) -> None:
        super().__post_init__()
        if difference := sum(self.changes) + RIICHI_STICK * self.riichi_sticks:
            raise GameError("unbalanced", difference=difference)
        if difference := sum(self.chips):
            raise GameError("chips_unbalanced", difference=difference)


@dataclass(frozen=True)
class Penalty(_Fields):
    """Points off a player's final result, as for lateness. It changes no score or place, and goes to nobody.

    It belongs to no hand, and may also follow the end of the game.
    """

    player: int
    points: int
    _: KW_ONLY
    note: str = ""


@dataclass(frozen=True)
class TimeUp:
    """The players end the game where it stands. Any sticks stay for the settlement."""


Event = Riichi | Tsumo | Ron | Draw | AbortiveDraw | Chombo | Adjustment | Penalty | TimeUp


def unpriced(event: Event) -> Event:
    """The event with each price put back as tiles or han, which a game can save and work out again."""
    if isinstance(event, Tsumo):
        return replace(event, winner=event.winner.without_price())
    if isinstance(event, Ron):
        return replace(event, winners=tuple(winner.without_price() for winner in event.winners))
    return read.instance("event", event, Event)


def unread(kind: type[_Made], /, **values: Any) -> _Made:
    """An event or a winner from values that are known to be sound, as a replay's are."""
    made = object.__new__(kind)
    vars(made).update(values)
    return made


@cache
def defaults(kind: type) -> dict[str, Any]:
    """The fields of an event or a winner that may be left out."""
    return {each.name: each.default for each in fields(kind) if each.default is not MISSING}


def _abort(key: str, value: object) -> str:
    cause = fold_name(value) if isinstance(value, str) else ""
    if cause not in ABORTS:
        raise GameError("no_such_abort", value=brief(value), known=ABORTS, nearest=nearest(cause, ABORTS))
    return cause


_winner = partial(read.instance, kind=Winner, reason="not_a_winner")
_winners = read.several(_winner)
_READERS: dict[str, read.Reader[Any]] = {
    **dict.fromkeys(("player", "discarder", "liable", "dealer", "wareme"), read.player),
    **dict.fromkeys(("riichi", "open_riichi", "tenpai", "nagashi"), read.players),
    **dict.fromkeys(("pays", "penalty"), read.points),
    "points": read.number(100, read.MAX_POINTS, 100),
    "tiles": read.tiles,
    "han": read.number(1, MAX_HAN),
    "fu": read.number(20, MAX_FU),
    "yakuman": read.number(0, MAX_YAKUMAN),
    "price": partial(read.instance, kind=Price),
    "liable_for": read.number(1, MAX_YAKUMAN),
    "winner": _winner,
    "winners": lambda key, value: (value,) if isinstance(value, Winner) else _winners(key, value),
    **dict.fromkeys(("on_riichi_tile", "open", "in_play"), read_flag),
    "payment": read_payment,
    "chips": read.number(0, read.MAX_CHIPS),
    "cause": _abort,
    "changes": read.several(read.number(-read.MAX_POINTS, read.MAX_POINTS, 100)),
    "riichi_sticks": read.number(-COUNT_LIMITS["riichi_sticks"], COUNT_LIMITS["riichi_sticks"]),
    "round": lambda _, value: Wind.parse(value),
    "honba": read.number(0, COUNT_LIMITS["honba"]),
    "note": read.text,
}
