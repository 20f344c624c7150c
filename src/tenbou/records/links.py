"""Replay links. They hold no game, and Tenbou fetches nothing, so each gets a word on how to obtain a file."""

import re

from tenbou.records.errors import ForeignRecord

_LONGEST = 4000  # characters searched
_TENHOU_ID = re.compile(r"[0-9]{10}gm-[0-9a-f]{4}-[0-9]{4,5}-(?:x[0-9a-f]{12}|[0-9a-f]{8})")
_FILE_NAME = re.compile(r"(?!https?:)[^?=\n]*\.(?:xml|mjlog|m?jsonl?|gz|txt)")
_LINKS = {
    "majsoul_link": re.compile(r"paipu=|(?<![0-9a-z])[0-9a-z]{6}-[0-9a-z]{8}(?:-[0-9a-z]{4}){3}-[0-9a-z]{12}"),
    "riichi_city_link": re.compile(r"riichi-?city\.|mahjong-jp\.|(?<![0-9a-z])[c-d][0-9a-v]{19}(?:@[0-3]|\s*$)"),
    "other_link": re.compile(r"^\s*(?:https?:/|www\.|tenhou\.net/)"),
}


def link_error(text: str) -> ForeignRecord | None:
    """What to say if this is a replay's link or id. Ask of a path only once it is known that no file is there."""
    text = text[:_LONGEST].lower()
    if _FILE_NAME.fullmatch(text):  # records are often saved under their ids
        return None
    if found := _TENHOU_ID.search(text):
        return ForeignRecord("tenhou_link", id=found[0])
    return next((ForeignRecord(reason) for reason, link in _LINKS.items() if link.search(text)), None)
