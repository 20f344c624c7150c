"""One hand of a tenhou.net/6 log.

It is a list: round, honba and sticks; scores; dora; ura dora; each seat's deal, takes and discards; result.
"""

import re
from collections.abc import Iterator
from typing import Any

from tenbou.records.events import Act, Action, DrawKind, RecordedHand, StatedDraw, StatedWin
from tenbou.records.json_values import BadValue, items, one_of, payments, points, text, whole
from tenbou.records.stated_names import DRAWS, LIMITS, spelling, yaku_id
from tenbou.records.tenhou_json_order import Turn, in_order
from tenbou.tiles import Tile
from tenbou.tiles.tile import PLAIN_TILES, RED_FIVES
from tenbou.values import fold

_TILES = {10 * (tile.kind // 9 + 1) + tile.number: tile for tile in PLAIN_TILES} | dict(enumerate(RED_FIVES, 51))
_JUST_DRAWN = 60
_MOST_TURNS = 150  # more than there are tiles

# The letter stands before the tile taken or added. In a call, its place shows the discarder's side.
_MARKED = re.compile(r"((?:[0-9]{2})*)([a-z])((?:[0-9]{2})+)")
_CALLS = {
    ("c", 0, 3): (Act.CHI, -1),
    ("p", 0, 3): (Act.PON, -1),
    ("p", 1, 3): (Act.PON, 2),
    ("p", 2, 3): (Act.PON, 1),
    ("m", 0, 4): (Act.DAIMINKAN, -1),
    ("m", 1, 4): (Act.DAIMINKAN, 2),
    ("m", 2, 4): (Act.DAIMINKAN, 1),
    ("m", 3, 4): (Act.DAIMINKAN, 1),
}
# Such as 30符2飜500-1000点, 満貫4000点∀ or "Mangan 8000Points", without spaces.
_VALUE = re.compile(
    r"(?:(?P<fu>[0-9]{1,3})(?:符|fu))?(?:(?P<han>[0-9]{1,3})(?:[飜翻]|han))?(?P<limit>(?:[2-6]倍)?[^0-9]*)"
    r"(?P<first>[0-9]{1,9})(?:[-/](?P<second>[0-9]{1,9}))?(?:点|points|pts)?(?:∀|all|オール)?"
)
_YAKU = re.compile(r"(.*)\((?:([0-9]{1,3}) ?(?:[飜翻]|han)?|[^()]*(?:役満|yakuman))\)")
_ALL_TENPAI = {"全員聴牌": True, "全員不聴": False}


def players_in(hand: object) -> int:
    """Three-player logs leave the fourth seat empty, or out."""
    fields = items(hand, 13, 17)
    scores = items(fields[1], 3, 4)
    return 4 if len(fields) > 15 and (any(fields[13:16]) or any(scores[3:])) else 3


def read_hand(hand: object, players: int) -> RecordedHand:
    """Raises `BadValue`."""
    fields = items(hand, 4 + 3 * players, 17)
    if players_in(fields) > players:
        raise BadValue(fields[13:16])
    number, honba, sticks = map(whole, items(fields[0], 3, 3))
    round_, dealer = divmod(whole(number, 0, 15), 4)
    if dealer >= players:
        raise BadValue(fields[0])
    dealt, turns = [], []
    for who in range(players):
        tiles, takes, discards = (items(field, 0, _MOST_TURNS) for field in fields[4 + 3 * who : 7 + 3 * who])
        if who == dealer and len(tiles) == 14:  # as Mahjong Soul deals
            tiles, takes = tiles[:13], [tiles[13], *takes]
        dealt.append(_tiles(tiles) or None)
        turns.append(list(_turns(who, players, takes, discards)))
    result = items(fields[-1]) if len(fields) in (14, 17) else []
    wins, draw = _result(result, players, _tiles(fields[3]) or None)
    actions = in_order(turns, dealer, wins[0].source if wins else None)
    scores, indicators = points(fields[1], players), _tiles(fields[2])
    return RecordedHand(round_, dealer, honba, sticks, scores, tuple(dealt), indicators, actions, wins, draw)


def without_red_fives(hand: list[Any]) -> list[Any]:
    """A hand that `read_hand` has taken, with plain fives for 51 to 53."""

    def plain(entry: Any) -> Any:
        if isinstance(entry, str):
            return re.sub("[0-9]{2}", lambda code: str(plain(int(code[0]))), entry)
        return 10 * (entry - 50) + 5 if entry in (51, 52, 53) else entry

    end = 16 if len(hand) > 15 else 13
    return [*hand[:2], *([*map(plain, field or ())] for field in hand[2:end]), *hand[end:]]


def _tiles(codes: object) -> tuple[Tile, ...]:
    return tuple(one_of(code, _TILES) for code in items(codes, 0, _MOST_TURNS))


def _marked(entry: str) -> tuple[str, int, list[int]]:
    """The letter, the place of the tile that it marks, and all the tiles: ``12p1212`` is p, 1 and three 12s."""
    if not (match := _MARKED.fullmatch(text(entry))):
        raise BadValue(entry)
    return match[2], len(match[1]) // 2, list(map(int, re.findall("..", match[1] + match[3])))


def _turns(who: int, players: int, takes: list[Any], discards: list[Any]) -> Iterator[Turn]:
    waiting = discards[::-1]
    for entry in takes:
        take = (
            _call(entry, who, players) if isinstance(entry, str) else Action(Act.DRAW, who, one_of(entry, _TILES))
        )
        if take.act is Act.DAIMINKAN and waiting[-1:] == [0]:  # a 0 keeps the two lists in step
            waiting.pop()
        yield (take, *_given_up(waiting.pop(), take)) if waiting and take.act is not Act.DAIMINKAN else (take,)
    if waiting:
        raise BadValue(waiting[::-1])


def _call(entry: str, who: int, players: int) -> Action:
    letter, place, codes = _marked(entry)
    if (letter, place, len(codes)) not in _CALLS:
        raise BadValue(entry)
    act, side = _CALLS[letter, place, len(codes)]
    source = (who + side) % (4 if side == 2 else players)  # three players still sit at a table for four
    if source >= players:
        raise BadValue(entry)
    return Action(act, who, one_of(codes.pop(place), _TILES), _tiles(codes), source)


def _given_up(entry: object, take: Action) -> Turn:
    def tile(code: object) -> Tile | None:
        return take.tile if code == _JUST_DRAWN and take.act is Act.DRAW else one_of(code, _TILES)

    if not isinstance(entry, str):
        return (Action(Act.DISCARD, take.who, tile(entry)),)
    letter, place, codes = _marked(entry)
    match letter, len(codes):
        case "r", 1:
            return Action(Act.RIICHI, take.who), Action(Act.DISCARD, take.who, tile(codes[0]))
        case "f", 1:
            return (Action(Act.KITA, take.who, tile(codes[0])),)
        case "a", 4:
            return (Action(Act.ANKAN, take.who, None, _tiles(codes)),)
        case "k", 4 if len({each.kind for each in _tiles(codes)}) == 1:
            return (Action(Act.SHOUMINKAN, take.who, tile(codes[place])),)
    raise BadValue(entry)


def _result(
    result: list[Any], players: int, ura: tuple[Tile, ...] | None
) -> tuple[tuple[StatedWin, ...], StatedDraw | None]:
    if not result or result[0] in ("", "不明"):  # Tenhou's editor writes "unknown" until the hand is finished
        return (), None
    name = spelling(text(result[0]))
    if name in ("和了", "agari"):
        if len(result) not in (3, 5, 7):
            raise BadValue(result)
        return tuple(_win(*pair, players, ura) for pair in zip(result[1::2], result[2::2], strict=True)), None
    if name not in DRAWS:
        raise BadValue(result[0])
    changes: tuple[int, ...] | None = (0,) * players  # left out when nothing is paid
    if len(result) > 1 and result[1] != []:
        changes = payments(result[1], players)
    elif DRAWS[name] is DrawKind.NAGASHI:
        changes = None
    tenpai = (_ALL_TENPAI[name],) * players if name in _ALL_TENPAI else None
    return (), StatedDraw(DRAWS[name], changes, tenpai)


def _win(changes: object, details: object, players: int, ura: tuple[Tile, ...] | None) -> StatedWin:
    fields = items(details, 2, 64)
    who, source, *liable = (whole(field, 0, players - 1) for field in fields[:3])
    stated: dict[str, Any] = {}
    if len(fields) > 3 and fields[3] != "":
        stated = _value(text(fields[3]))
    if stated or fields[4:]:
        stated["yaku"] = tuple(_yaku(text(field)) for field in fields[4:] if field != "")
        if any(han is None for _, han in stated["yaku"]):
            stated["han"] = stated["fu"] = None  # a converter that shows them counts each yakuman as one han
    return StatedWin(
        who, source, payments(changes, players), liable=liable[0] if liable else None, ura_indicators=ura, **stated
    )


def _value(words: str) -> dict[str, Any]:
    match = _VALUE.fullmatch(re.sub(r"[\s,]", "", fold(words)))
    if not match or (limit := LIMITS.get(spelling(match["limit"]))) is None:
        raise BadValue(words)
    stated = {key: int(match[key]) for key in ("fu", "han") if match[key]}
    called = tuple(int(amount) for amount in match.group("first", "second") if amount)
    return {**stated, "limit": limit if limit or stated else None, "payments": called}


def _yaku(words: str) -> tuple[str, int | None]:
    """Such as 立直(1飜) or 大三元(役満). A double yakuman is written like a single one."""
    if not (match := _YAKU.fullmatch(fold(words))):
        raise BadValue(words)
    return yaku_id(match[1].strip()), int(match[2]) if match[2] else None
