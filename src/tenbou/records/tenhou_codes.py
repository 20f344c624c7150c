"""The numbers by which Tenhou's XML names tiles, calls, yaku and limits."""

from functools import cache, lru_cache

from tenbou.records.events import Act, Action
from tenbou.tiles import Tile, Wind, tiles_from_ids

# The bits of <GO type>.
NO_RED_FIVES, NO_OPEN_TANYAO, FULL_GAME, THREE_PLAYERS, CHIPS = 0x2, 0x4, 0x8, 0x10, 0x200

_YAKU = (
    "menzen_tsumo", "riichi", "ippatsu", "chankan", "rinshan", "haitei", "houtei", "pinfu", "tanyao", "iipeikou",
    *(f"seat_wind_{wind}" for wind in Wind), *(f"round_wind_{wind}" for wind in Wind), "haku", "hatsu", "chun",
    "double_riichi", "chiitoitsu", "chanta", "ittsu", "sanshoku", "sanshoku_doukou", "sankantsu", "toitoi",
    "sanankou", "shousangen", "honroutou", "ryanpeikou", "junchan", "honitsu", "chinitsu", "renhou", "tenhou",
    "chiihou", "daisangen", "suuankou", "suuankou_tanki", "tsuuiisou", "ryuuiisou", "chinroutou", "chuuren",
    "junsei_chuuren", "kokushi", "kokushi_13", "daisuushii", "shousuushii", "suukantsu", "dora", "ura_dora",
    "aka_dora",
)  # fmt: skip
YAKU = dict(enumerate(_YAKU))
LIMITS = dict(enumerate(("", "mangan", "haneman", "baiman", "sanbaiman", "yakuman")))


@cache
def tiles_by_text(red: bool) -> dict[str, Tile]:
    return {str(tile_id): tile for tile_id, tile in enumerate(tiles_from_ids(range(136), (red, red, red)))}


@cache
def moves_by_tag(red: bool, players: int) -> dict[str, Action]:
    """Each draw and discard by its element's name: ``T52`` is the first player's draw of tile 52."""
    action = cache(Action)  # fewer objects are quicker to go through
    return {
        f"{letter}{tile_id}": action(act, who, tile)
        for act, letters in ((Act.DRAW, "TUVW"), (Act.DISCARD, "DEFG"), (Act.DISCARD, "defg"))
        for who, letter in enumerate(letters[:players])
        for tile_id, tile in tiles_by_text(red).items()
    }


@lru_cache(maxsize=4096)
def call(code: int, red: bool) -> tuple[Act, Tile, tuple[Tile, ...]]:
    """A call's kind, the tile taken or added, and the meld's other tiles. A bad code raises `KeyError`."""
    if code & 0x4:
        act, (start, taken) = Act.CHI, divmod(code >> 10, 3)
        lowest = start // 7 * 9 + start % 7
        ids = [4 * (lowest + step) + ((code >> (3 + 2 * step)) & 3) for step in range(3)]
    elif code & 0x18:
        (kind, taken), spare = divmod(code >> 9, 3), (code >> 5) & 3
        act, ids = Act.PON, [4 * kind + copy for copy in range(4) if copy != spare]
        if not code & 0x8:
            act, ids, taken = Act.SHOUMINKAN, [*ids, 4 * kind + spare], 3
    elif code & 0x20:
        act, ids, taken = Act.KITA, [code >> 8], 0
    else:
        act, (kind, taken) = Act.DAIMINKAN if code & 3 else Act.ANKAN, divmod(code >> 8, 4)
        ids = [4 * kind + copy for copy in range(4)]
    tiles = [tiles_by_text(red)[str(tile_id)] for tile_id in ids]
    return act, tiles.pop(taken), tuple(tiles)


@lru_cache(maxsize=1 << 14)
def call_action(who: int, code: int, red: bool) -> Action:
    act, tile, others = call(code, red)
    if act is Act.ANKAN:
        return Action(act, who, None, (tile, *others))
    if act in (Act.SHOUMINKAN, Act.KITA):
        return Action(act, who, tile)
    return Action(act, who, tile, others, (who + code) % 4)  # counted round four seats, an empty one included
