"""The game document: the same JSON in a file and in a browser's storage.

An event is an object with its ``type`` and those of its fields that differ from their defaults.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple, get_args

from tenbou.errors import TenbouError, brief, nearest
from tenbou.game import events as e
from tenbou.game.errors import GameError
from tenbou.game.fields import instance
from tenbou.messages import printable
from tenbou.rules import Rules
from tenbou.rules.game_options import check_playable
from tenbou.rules.rule_set import from_document, to_document
from tenbou.scoring.win import Win
from tenbou.values import fold_name

FORMAT = "tenbou-game"
VERSION = 2  # adds the id and the date
MAX_EVENTS = 1000
MAX_LENGTH = 5_000_000  # characters: room for the most events, even laid out by a JSON formatter

TYPE_NAMES = {kind: re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower() for kind in get_args(e.Event)}  # time_up
TYPES = {name: kind for kind, name in TYPE_NAMES.items()}
_PARTS = {"rules": dict, "names": list, "events": list}


class Contents(NamedTuple):
    version: int
    rules: Rules
    names: list[str]
    events: list[e.Event]
    id: Any
    date: Any


def write(
    rules: Rules, names: tuple[str, ...], events: tuple[e.Event, ...], game_id: str | None, date: datetime | None
) -> str:
    head = {"format": FORMAT, "version": VERSION, "id": game_id, "date": date, "rules": rules, "names": names}
    return in_lines(head, "events", map(event_to_dict, events))


def in_lines(head: dict[str, Any], key: str, rows: Iterable[object]) -> str:
    """One line for each part and each row, so that the file can be read and compared."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    rules, date = head["rules"], head["date"]
    head = head | {"date": date and date.isoformat(), "rules": to_document(rules) | {"name": printable(rules.name)}}
    parts = "".join(f"  {line(name)}: {line(value)},\n" for name, value in head.items())
    listed = ",".join(f"\n    {line(row)}" for row in rows)
    return f"{{\n{parts}  {line(key)}: [{listed}\n  ]\n}}\n"


def digest(rules: Rules, names: tuple[str, ...], events: tuple[e.Event, ...]) -> str:
    """Stands for the id of a game that was saved without one, so it must never change: defaults are left out."""
    entered = [{key: held for key, held in event_to_dict(event).items() if key != "in_play"} for event in events]
    played = [rules.differences(Rules()), names, entered]
    return sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()[:32]


def parsed(text: str | bytes, fault: type[GameError]) -> Any:
    """The JSON of a game or an evening. `fault` says which it was meant to be."""
    try:
        text = text.decode() if isinstance(text, bytes) else instance("text", text, str)
        if len(text) > MAX_LENGTH:
            raise fault("too_long", limit=MAX_LENGTH)
        return json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_without_repeats)
    except GameError:
        raise
    except UnicodeDecodeError:
        raise GameError("not_utf8") from None
    except (ValueError, RecursionError) as error:
        raise fault("not_json", line=getattr(error, "lineno", 1)) from None


def read(text: str | bytes) -> Contents:
    document = parsed(text, GameError)
    _check_head(document)
    try:
        rules = from_document(document["rules"])
        check_playable(rules)
    except TenbouError as error:
        raise GameError("bad_rules", behind=error) from None
    events = []
    for number, written in enumerate(document["events"], 1):
        try:
            events.append(event_from_dict(written))
        except TenbouError as error:
            raise GameError("bad_event", number=number, behind=error) from None
    return Contents(document["version"], rules, document["names"], events, document.get("id"), document.get("date"))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep the last of two values and lose the other."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise GameError("repeated_key", key=brief(key))
        found[key] = value
    return found


def _check_head(document: Any) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise GameError("not_a_game")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise GameError("bad_key", key="version")
    if version > VERSION:
        raise GameError("newer_game", version=brief(version), known=VERSION)
    check_keys(document, ["format", "version", "id", "date", *_PARTS])
    for key, kind in _PARTS.items():
        if not isinstance(document.get(key), kind):
            raise GameError("bad_key", key=key)
    if len(document["events"]) > MAX_EVENTS:
        raise GameError("too_many_events", limit=MAX_EVENTS)


def check_keys(written: Mapping[str, Any], known: list[str]) -> None:
    for key in written:
        if key not in known:
            raise GameError("unknown_key", key=brief(key), nearest=nearest(key, known))


def event_to_dict(event: e.Event) -> dict[str, Any]:
    return {"type": TYPE_NAMES[type(event)], **_plain(e.unpriced(event))}


def _plain(value: Any) -> Any:
    if isinstance(value, Win):
        return value.to_dict()
    if isinstance(value, e.Event | e.Winner):
        kind: type = type(value)
        usual = e.defaults(kind)
        return {key: _plain(held) for key, held in vars(value).items() if key not in usual or held != usual[key]}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def event_from_dict(written: object) -> e.Event:
    """The event that `event_to_dict` wrote, or that a form sent in the same shape."""
    given = dict(written) if isinstance(written, dict) else {}
    name = given.pop("type", None)
    if not isinstance(name, str) or fold_name(name) not in TYPES:
        raise GameError("no_such_type", value=brief(name), known=list(TYPES))
    if "winner" in given:
        given["winner"] = _built(e.Winner, given["winner"])
    if isinstance(given.get("winners"), list):
        given["winners"] = [_built(e.Winner, winner) for winner in given["winners"]]
    event: e.Event = _built(TYPES[fold_name(name)], given)
    return event


def _built(kind: Any, given: Any) -> Any:
    instance("winner", given, dict, "not_a_winner")
    check_keys(given, [item.name for item in fields(kind) if item.name != "price"])
    for item in fields(kind):
        if item.name not in given and item.name not in e.defaults(kind):
            raise GameError("bad_key", key=item.name)
    return kind(**given)
