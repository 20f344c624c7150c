"""The evening's document: the same JSON in a file and in a browser's storage. Money is text, to stay exact."""

import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from tenbou.errors import TenbouError, brief
from tenbou.game.document import check_keys, in_lines, parsed
from tenbou.game.errors import GameError
from tenbou.game.evening.errors import EveningError
from tenbou.game.evening.money import exact_text
from tenbou.game.evening.people import listed
from tenbou.game.evening.rows import FinalScores, KeptGame
from tenbou.game.fields import instance
from tenbou.game.history import Game
from tenbou.rules.rule_set import from_document

FORMAT = "tenbou-evening"
VERSION = 1
MAX_GAMES = 100
MONEY = ("chip_price", "rate", "cost", "round_to")
KEYS = ("id", "date", "rules", "names", "chip_count", "count_adds", *MONEY, "paid_by", "share", "games")
_PARTS = {"rules": dict, "names": list, "games": list}


def write(evening: Mapping[str, Any]) -> str:
    head = {"format": FORMAT, "version": VERSION, **evening} | {key: exact_text(evening[key]) for key in MONEY}
    del head["games"]
    return in_lines(head, "games", map(_plain, evening["games"]))


def _plain(game: FinalScores | KeptGame) -> dict[str, Any]:
    if isinstance(game, KeptGame):
        return {"names": game.names, "source": game.source, "game": json.loads(game.game.to_json())}
    usual = vars(FinalScores({}, unit="points"))
    return {key: value for key, value in vars(game).items() if value != usual[key]}


def read(text: str | bytes) -> dict[str, Any]:
    """The arguments of `Evening`."""
    document = parsed(text, EveningError)
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise EveningError("not_an_evening")
    version = document.pop("version", None)
    if type(version) is not int or version < 1:
        raise GameError("bad_key", key="version")
    if version > VERSION:
        raise EveningError("newer", version=brief(version), known=VERSION)
    check_keys(document, list(KEYS))
    for key, kind in _PARTS.items():
        if not isinstance(document.get(key), kind):
            raise GameError("bad_key", key=key)
    if len(document["games"]) > MAX_GAMES:
        raise EveningError("too_many_games", limit=MAX_GAMES)
    try:
        rules = from_document(document["rules"])
    except TenbouError as error:
        raise EveningError("bad_rules", behind=error) from None
    return document | {"rules": rules, "games": [_game(*each) for each in enumerate(document["games"], 1)]}


def _game(number: int, written: Any) -> FinalScores | KeptGame:
    try:
        kind = KeptGame if "game" in instance("games", written, dict) else FinalScores
        check_keys(written, [item.name for item in fields(kind)])
        if kind is FinalScores:
            return FinalScores(**{"scores": None, "unit": "points"} | written)
        game = Game.from_json(json.dumps(written["game"]))
        return KeptGame(game, listed("names", written.get("names")), written.get("source", ""))
    except TenbouError as error:
        raise EveningError("bad_game", number=number, behind=error) from None
