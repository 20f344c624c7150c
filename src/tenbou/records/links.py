"""Replay links and the platforms' own formats. Tenbou fetches nothing, so each gets a word on what to do."""

import re

from tenbou.records.errors import ForeignRecord

_LONGEST = 4000  # characters searched for a link
_FILE_NAME = re.compile(r"(?!https?:)[^?\n]*\.(?:xml|mjlog|m?jsonl?|gz|txt)")
_LINKS = {
    "viewer_link": r"[#&?]json=",
    "tenhou_link": r"[0-9]{10}gm-[0-9a-f]{4}-[0-9]{4,5}-[0-9a-f]{8}",
    "majsoul_link": r"paipu=|\b[0-9a-z]{6}-[0-9a-z]{8}(?:-[0-9a-z]{4}){3}-[0-9a-z]{12}",
    "riichi_city_link": r"riichi-?city\.[a-z]+/|mahjong-jp\.|\b[c-d](?=[a-v]*[0-9])[0-9a-v]{19}(?:@|\s*$)",
    "other_link": r"^\W*(?:https?:/|www\.|tenhou\.net/)",
}
# The names of their messages and fields, which show in protobuf and in every dump of it.
_FORMATS = {
    "majsoul_format": rb"\.lq\.[A-Z]|(?:Record|Action)NewRound|GameDetailRecords|liqibang|part_?[pP]oint_?1",
    "riichi_city_format": rb"handEventRecord",
}


def link_error(text: str) -> ForeignRecord | None:
    """What to say if this is a replay's link or id. Ask of a path only once it is known that no file is there."""
    text = text[:_LONGEST].lower()
    if _FILE_NAME.fullmatch(text):  # records are often saved under their ids
        return None
    found = ((reason, re.search(link, text)) for reason, link in _LINKS.items())
    return next((ForeignRecord(reason, id=match[0]) for reason, match in found if match), None)


def format_error(data: bytes) -> ForeignRecord | None:
    """What to say if these bytes, which are no record that we read, are a platform's own."""
    data = data.replace(b"\0", b"")  # UTF-16
    return next((ForeignRecord(reason) for reason, mark in _FORMATS.items() if re.search(mark, data)), None)
