"""The JSON of Tenhou's viewer (tenhou.net/6), into which Mahjong Soul's games are also converted."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any

from tenbou.errors import brief
from tenbou.records import majsoul, riichi_city, tenhou_lobby
from tenbou.records import tenhou_codes as codes
from tenbou.records.errors import UnreadableRecord
from tenbou.records.events import Record, RecordedHand
from tenbou.records.json_values import LARGEST, BadValue, items, names, points, text, whole
from tenbou.records.tenhou_json_hand import players_in, read_hand, without_red_fives
from tenbou.values import fold

_TENHOU_ID = re.compile(r"[0-9]{10}gm-(?P<type>[0-9a-f]{4})-(?P<lobby>[0-9]{4,5})-")
_TENHOU_ROOM = re.compile(r"[三四]?[般上特鳳若銀琥孔技]?[東南]喰?赤?速?(?:祝.*)?")
_MAJSOUL_ID = re.compile(r"[0-9a-z]{6}-[0-9a-z]{8}(?:-[0-9a-z]{4}){3}-")
_MAJSOUL_PRIVATE = re.compile(r"友人|大会戦|friendly|tour?nament")
_MAJSOUL_ROOM = re.compile(r"[の之][間间]|交流|休閒|room|casual")
_RIICHI_CITY = "riichi-city"
_CONVERTED = {"majsoul": majsoul.restated, _RIICHI_CITY: riichi_city.restated}


def is_document(value: object) -> bool:
    """Whether it is an object with a log, or a bare hand."""
    if isinstance(value, dict):
        return isinstance(log := value.get("log"), list) and all(isinstance(hand, list) for hand in log[:1])
    return isinstance(value, list) and len(value) > 12 and isinstance(value[0], list) and len(value[0]) == 3


def read(documents: Iterable[Any]) -> Iterator[Record]:
    """A record for each game."""
    for game in _games(documents):
        yield _CONVERTED[game.platform](game) if game.platform in _CONVERTED else game


def _games(documents: Iterable[Any]) -> Iterator[Record]:
    """The viewer exports a game as a document a hand, and those are joined again."""
    game: Record | None = None
    hands: list[RecordedHand] = []
    for document in documents:
        part = _record(document)
        if game and not _continues(game, hands[-1], part):
            yield replace(game, hands=tuple(hands))
            hands = []
        game = part
        hands += part.hands
        if len(part.hands) > 1:
            yield part
            game, hands = None, []
    if game:
        yield replace(game, hands=tuple(hands))


def _continues(game: Record, last: RecordedHand, part: Record) -> bool:
    """Whether a lone hand has the same header, and a round and honba that can come next or scores that do."""
    hand, *others = part.hands
    if others or replace(game, hands=()) != replace(part, hands=()):
        return False
    passes = (hand.round - last.round) * game.players + hand.dealer - last.dealer
    can_come_next = (passes, hand.honba) in ((0, last.honba + 1), (1, last.honba + 1), (1, 0))
    # Where the scores follow, a wrong honba or dealer is for the audit to report, and does not start another game.
    return can_come_next or (hand.dealt != last.dealt and last.leads_to(hand))


def _record(document: Any) -> Record:
    if not is_document(document):
        raise UnreadableRecord("bad_header", value=brief(document))
    if isinstance(document, list):
        document = {"log": [document]}
    if not document["log"]:
        raise UnreadableRecord("no_hands")
    hands: list[RecordedHand] = []
    try:
        players = players_in(document["log"][0])
        for hand in document["log"]:
            hands.append(read_hand(hand, players))
    except BadValue as error:
        raise UnreadableRecord("bad_hand", number=len(hands) + 1, value=brief(*error.args)) from None
    try:
        header = _rules(document, players) | _final(document.get("sc"), players)
    except BadValue as error:
        raise UnreadableRecord("bad_header", value=brief(*error.args)) from None
    if isinstance(document.get("rule"), list) and not any(header["options"].get("red_fives", [1])):
        # A tournament without red fives still writes their numbers.
        hands = [read_hand(without_red_fives(hand), players) for hand in document["log"]]
    return Record("tenhou-json", players, tuple(hands), names(document.get("name"), players), **header)


def _rules(document: dict[str, Any], players: int) -> dict[str, Any]:
    """What the game's id and its room's name, such as 鳳南喰赤 or "Gold Room South", say of the rules."""
    rule: Any = document.get("rule") or {}
    stated = _tournament(rule, document.get("csrule")) if isinstance(rule, list) else {}
    rule = {} if stated else rule
    if not isinstance(rule, dict):
        raise BadValue(rule)
    room, game_id = fold(text(rule.get("disp") or _titled_room(document))), text(document.get("ref") or "")
    tenhou_id, tenhou_room = _TENHOU_ID.match(game_id), _TENHOU_ROOM.fullmatch(room)
    private = bool(_MAJSOUL_PRIVATE.search(room))
    options: dict[str, object] = {}
    platform = None
    if not tenhou_id and (private or _MAJSOUL_ID.match(game_id) or _MAJSOUL_ROOM.search(room)):
        platform = "majsoul"  # its converters write 喰 whatever the rule
    elif tenhou_id or tenhou_room:
        platform = "tenhou"
        if tenhou_room:
            red = int("赤" in room)
            options = {"open_tanyao": "喰" in room, "red_fives": (red * (players == 4), red, red)}
    elif riichi_city.ROOM.fullmatch(room):
        platform = _RIICHI_CITY
    if any(key in rule for key in ("aka", "aka51", "aka52", "aka53")):
        man, pin, sou = (whole(rule.get(f"aka5{suit}", rule.get("aka", 0)), 0, 4) for suit in "123")
        options["red_fives"] = (man * (players == 4), pin, sou)
    lobby = whole(document.get("lobby") or (tenhou_id["lobby"] if tenhou_id else 0))
    return {
        "id": game_id or None,
        "played": _day(game_id),
        "platform": platform,
        "suspected": majsoul.suspected(document) if platform == "majsoul" else (),
        "options": options,
        "rounds": 2 if re.search("南|半荘|south", room) else 1 if re.search("東|east", room) else None,
        "private": private or lobby != 0,
        "chips": bool(int(tenhou_id["type"], 16) & codes.CHIPS) if tenhou_id else "祝" in room,
    } | stated


def _titled_room(document: dict[str, Any]) -> str:
    """Some of tensoul's offshoots name a friendly room only in the title, before its number."""
    match document.get("title"):
        case [str(title), *_] if re.fullmatch("[3三]?(友人|大会)戦.{0,3}: [0-9]+", title):
            return title.partition(":")[0]
    return ""


def _tournament(rule: list[Any], csrule: object) -> dict[str, Any]:
    """Its `rule` is the first and last day, then the game's type in hexadecimal, then who may enter."""
    fields = [text(field if isinstance(field, str) else str(field)) for field in items(csrule or [], 0, 100)]
    try:
        stated = tenhou_lobby.header(int(text(items(rule, 3)[2]), 16), fields)
    except ValueError:
        raise BadValue([*rule[2:3], *filter(None, fields)]) from None
    return stated | {"platform": "tenhou", "private": True}


def _day(game_id: str) -> date | None:
    """Tenhou's ids begin with YYYYMMDD, and Mahjong Soul's with YYMMDD."""
    with suppress(ValueError):
        if _TENHOU_ID.match(game_id):
            return date.fromisoformat(game_id[:8])
        if _MAJSOUL_ID.match(game_id):
            return date.fromisoformat("20" + game_id[:6])
    return None


def _final(stated: object, players: int) -> dict[str, Any]:
    """Each player's score and result in turn, then any chips."""
    if not stated:
        return {}
    values = items(stated, 2 * players)[:8]
    if not any(values):  # a converter's blank
        return {}
    results = values[1 : 2 * players : 2]
    if not all(type(result) in (int, float) and abs(result) < LARGEST for result in results):
        raise BadValue(stated)
    return {
        "final_scores": points(values[0::2], players),
        "final_results": tuple(Decimal(str(round(result, 6))) for result in results),
    }
