"""How many play in an mjai log, and which of them deals first."""

from typing import Any

Event = dict[str, Any]

_BY_SEAT = ("names", "scores", "deltas", "delta", "tehais", "tenpais")


def first_dealer(events: list[tuple[int, Event]]) -> int:
    """Some servers draw lots for it, where the others begin with player 0."""
    match next(event for _, event in events if event["type"] == "start_kyoku"):
        case {"bakaze": "E", "kyoku": 1, "honba": 0, "oya": int(dealer), "tehais": [_, _, _, [*fourth]]} as deal:
            scores = deal.get("scores") or [0]
            even = isinstance(scores, list) and scores.count(scores[0]) == len(scores)
            return dealer if even and fourth and 0 < dealer < 4 else 0
    return 0


def counted_from(first: int, event: Event) -> Event:
    """The event with four players numbered from the first dealer. A bad value is left for the reader to refuse."""
    turned = dict(event)
    for key, value in event.items():
        if key in ("actor", "target", "oya", "pao") and type(value) is int and 0 <= value < 4:
            turned[key] = (value - first) % 4
        elif key in _BY_SEAT and isinstance(value, list):
            turned[key] = value[first:] + value[:first]
    return turned


def players_in(events: list[Event]) -> int:
    """Three-player logs leave the fourth seat out, or keep it with no points and no turn."""
    match next(event for event in events if event["type"] == "start_kyoku"):
        case {"tehais": [_, _, _] | [_, _, _, []]} | {"scores": [_, _, _]}:
            return 3
        case {"scores": [_, _, _, 0], "tehais": [_, _, _, ["?", *_]]}:
            return 4 if any(event.get("actor") == 3 for event in events) else 3
    return 4
