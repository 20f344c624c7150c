"""Readers of what a game is given, which may come from a program, a form or a file."""

from collections.abc import Callable, Collection, Mapping, Set
from contextlib import suppress
from datetime import date, datetime
from typing import Any, SupportsIndex, TypeVar

from tenbou.errors import InvalidHand, brief
from tenbou.game.errors import GameError
from tenbou.messages import printable
from tenbou.scoring.win import Win
from tenbou.values import as_whole_number, fold

MAX_POINTS = 1_000_000  # in one event
MAX_AMOUNT = 10**12  # in a score
MAX_CHIPS = 999  # in one event
MAX_NOTE = 200

Number = SupportsIndex | str
Numbers = Collection[Number]
_Read = TypeVar("_Read")
Reader = Callable[[str, Any], _Read]


def number(least: int, most: int, unit: int = 1) -> Reader[int]:
    def read(key: str, value: object) -> int:
        found = value if type(value) is int else as_whole_number(value)
        if found is None or not least <= found <= most:
            raise GameError("bad_number", key=key, value=brief(value), least=least, most=most)
        if found % unit:
            raise GameError("not_in_hundreds", key=key, value=found)
        return found

    return read


def without_minus(typed: str) -> str:
    """People write a penalty as 5000, -5000 or ▲5,000点, and mean the same."""
    return fold(typed).lstrip("-▲△").removesuffix("点")


def is_list(value: object) -> bool:
    """Whether it holds items in order, as a tuple or an array's row does."""
    in_order = isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping | Set)
    return in_order and getattr(value, "ndim", 1) == 1


def several(reader: Reader[_Read]) -> Reader[tuple[_Read, ...]]:
    def read(key: str, value: Any) -> tuple[_Read, ...]:
        if not (type(value) is tuple or is_list(value)) or len(value) > 4:
            raise GameError("not_a_list", key=key, value=brief(value))
        return tuple([reader(key, item) for item in value])

    return read


player = number(0, 3)
points = number(0, MAX_POINTS, 100)
amount = number(-MAX_AMOUNT, MAX_AMOUNT)
amounts = several(amount)
count = number(0, MAX_AMOUNT)
chip_changes = several(number(-MAX_CHIPS, MAX_CHIPS))
_player_list = several(player)


def players_in_order(key: str, value: object) -> tuple[int, ...]:
    if not isinstance(value, tuple) and isinstance(value, Set):  # the second is slow to ask
        value = sorted(value, key=str)
    found = _player_list(key, value)
    if len(set(found)) < len(found):
        raise GameError("named_twice", key=key)
    return found


def players(key: str, value: object) -> tuple[int, ...]:
    return tuple(sorted(players_in_order(key, value)))


def instance(key: str, value: _Read, kind: Any, reason: str = "wrong_type") -> _Read:
    if not isinstance(value, kind):
        raise GameError(reason, key=key, value=brief(value))
    return value


def text(key: str, value: object, limit: int = MAX_NOTE) -> str:
    if not isinstance(value, str) or len(value) > limit or printable(value) != value:
        raise GameError("bad_text", key=key, value=brief(value), limit=limit)
    return value.strip()


def moment(key: str, value: object) -> datetime:
    """The time on the wall, to the second. Any zone is dropped, so that every two can be compared."""
    if isinstance(value, date | str):
        with suppress(ValueError):
            return datetime.fromisoformat(str(value)).replace(microsecond=0, tzinfo=None)
    raise GameError("bad_date", key=key, value=brief(value))


def tiles(key: str, value: object) -> Win:
    if isinstance(value, Win):
        return value
    if isinstance(value, str):
        return Win.parse(value)
    if isinstance(value, Mapping) and all(isinstance(name, str) for name in value):
        return Win.parse(**value)
    raise InvalidHand("not_tiles", key=key, value=brief(value))
