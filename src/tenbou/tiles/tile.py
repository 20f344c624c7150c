"""The 37 tiles: 34 kinds and three red fives. And the flower, which is only ever an indicator."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, total_ordering
from itertools import groupby, starmap
from operator import attrgetter
from typing import Any

from tenbou.errors import InvalidHand
from tenbou.tiles.masks import FLOWER_KIND, KINDS, SUITS
from tenbou.tiles.notation import read_notation
from tenbou.values import read_flag


@total_ordering
@dataclass(frozen=True, slots=True, eq=False, repr=False, init=False)
class Tile:
    """One tile. `kind` runs from 0 to 33: 1m-9m, 1p-9p, 1s-9s, east to north, white, green, red.

    ``Tile(4, red=True)`` is the red 5m. There is one object for each tile, so comparing and hashing are quick.
    """

    kind: int
    red: bool
    _order: int

    def __new__(cls, kind: int, red: bool = False) -> "Tile":
        try:
            return _TILES[kind, red is not False and read_flag("red", red)]
        except KeyError:
            raise ValueError(f"there is no tile of kind {kind!r} with red={red!r}") from None

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Read one tile in any notation, such as ``5p``, ``0s``, ``5mr`` or ``東``."""
        tiles = read_tiles(text)
        if len(tiles) != 1:
            raise InvalidHand("not_one_tile", text=text)
        return tiles[0]

    @property
    def suit(self) -> str:
        """``m``, ``p``, ``s`` or ``z``; ``f`` for the flower."""
        return SUITS[self.kind // 9] if self.kind < KINDS else "f"

    @property
    def number(self) -> int:
        """1 to 9 within the suit; a red five is 5."""
        return self.kind % 9 + 1 if self.kind < KINDS else 1

    def __lt__(self, other: "Tile") -> bool:
        return self._order < other._order if isinstance(other, Tile) else NotImplemented

    def __str__(self) -> str:
        return f"{0 if self.red else self.number}{self.suit}"

    def __repr__(self) -> str:
        return f"Tile.parse('{self}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return (Tile.parse, (str(self),)) if self is FLOWER else (Tile, (self.kind, self.red))


def _mint(kind: int, red: bool) -> Tile:
    tile = object.__new__(Tile)
    for name, value in (("kind", kind), ("red", red), ("_order", 2 * kind - red)):
        object.__setattr__(tile, name, value)
    return tile


PLAIN_TILES = tuple(_mint(kind, False) for kind in range(KINDS))
RED_FIVES = tuple(_mint(kind, True) for kind in (4, 13, 22))
ALL_TILES = PLAIN_TILES + RED_FIVES
FLOWER = _mint(FLOWER_KIND, False)  # all four count alike
_FLOWERS = re.compile("([1-8１-８]+)[fｆ]|[花華]牌?|[春夏秋冬🀢-🀩]")
_MOST_WITH_FLOWERS = 100  # characters
_TILES = {(tile.kind, tile.red): tile for tile in ALL_TILES}
order_of = attrgetter("_order")  # a byte that stands for the tile
BY_ORDER = {order_of(tile): tile for tile in ALL_TILES}
_BITS = {tile: 1 << tile.kind for tile in (*ALL_TILES, FLOWER)}


def tile_of(kind: int) -> Tile:
    """The plain tile of a kind, or the flower."""
    return FLOWER if kind == FLOWER_KIND else Tile(kind)


def mask_of(tiles: Iterable[Tile]) -> int:
    mask = 0
    for tile in tiles:
        mask |= _BITS[tile]
    return mask


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    try:
        return tuple(sorted(tiles, key=order_of))
    except AttributeError:
        raise TypeError("expected Tile objects: Hand.parse reads text, and tiles_from_ids reads ids") from None


@lru_cache(maxsize=4096)
def read_tiles(text: str, japanese_style: bool = False) -> tuple[Tile, ...]:
    """Read loose tiles."""
    if flower := len(text) <= _MOST_WITH_FLOWERS and _FLOWERS.search(text):
        before, after = (
            read_tiles(part, japanese_style) for part in (text[: flower.start()], text[flower.end() :])
        )
        return (*before, *[FLOWER] * len(flower[1] or "1"), *after)
    faces, melds, *_ = read_notation(text, japanese_style)
    if melds:
        raise InvalidHand("meld_among_tiles", text=text)
    return tuple(starmap(Tile, faces))


def write_tiles(tiles: Iterable[Tile]) -> str:
    """Write tiles in mpsz notation, keeping their order."""
    return "".join(
        "".join(str(tile)[0] for tile in group) + suit for suit, group in groupby(tiles, attrgetter("suit"))
    )
