"""The message catalogues: one folder a language, one TOML file a topic.

A key is the topic, then the path within its file: ``yaku.pinfu.name``. A large topic is a folder of files, as
``help.score.about`` is in ``help/score.toml``. Templates are `str.format` strings, with these formats added:

- ``{tiles:tiles}`` rewrites mpsz notation as the language writes tiles.
- ``{seat:term.wind.*}`` looks the value up under that key.
- A list or tuple is formatted item by item and joined as the language lists things.
- An `OSError` is worded from ``system``, or else as the system words it.

An entry may be a table of ``one`` and ``other``; the detail ``count`` then chooses between them.
"""

import errno
import re
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from tenbou.messages.data_files import read_data

LANGUAGES = ("en", "ja")

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SUIT_GROUP = re.compile(r"([0-9]+)([mpszf])")
_LONGEST_DETAIL = 500


@cache
def _topic(lang: str, topic: str) -> dict[str, Any] | None:
    """A topic's file, or None if the topic is a folder."""
    if lang not in LANGUAGES:
        raise ValueError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}")
    path = Path(__file__).parent / lang / topic
    return None if path.is_dir() else read_data(path.with_suffix(".toml"))


def entry(lang: str, key: str) -> Any:
    """What the catalogue holds under a key, as it stands."""
    topic, *path = key.split(".")
    found: Any = _topic(lang, topic)
    if found is None:
        found = _topic(lang, f"{topic}/{path.pop(0)}")
    for step in path:
        found = found[step]
    return found


def say(lang: str, key: str, /, **details: object) -> str:
    """The message under a key, with its details filled in."""
    return fill(lang, template_for(lang, key, details), **details)


def template_for(lang: str, key: str, details: dict[str, object]) -> str:
    """The singular or the plural, where an entry has both."""
    found = entry(lang, key)
    template: str = found["one" if details["count"] == 1 else "other"] if isinstance(found, dict) else found
    return template


def fill(lang: str, template: str, /, **details: object) -> str:
    """Fill in a template that was taken from the catalogue."""
    return _Filler(lang).vformat(template, (), details)


def printable(text: str) -> str:
    """Replace what a terminal would obey rather than show, one character for one."""
    return _UNPRINTABLE.sub("\ufffd", text)


def spell_tiles(lang: str, mpsz: str) -> str:
    """Write ``123m11z`` as the language does: unchanged in English, ``123萬東東`` in Japanese."""
    spelling = entry(lang, "term.notation")

    def spell(group: re.Match[str]) -> str:
        digits, suit = group.groups()
        if suit == "z" and spelling["honours"]:
            return "".join(spelling["honours"][int(digit) - 1] for digit in digits)
        if suit == "f" and spelling["flower"]:
            return str(spelling["flower"] * len(digits))
        return str(digits.replace("0", spelling["red"]) + spelling.get(suit, suit))

    return _SUIT_GROUP.sub(spell, mpsz)


class _Filler(Formatter):
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            comma: str = entry(self.lang, "term.comma")
            return comma.join(self.format_field(item, format_spec) for item in value)
        if isinstance(value, OSError):
            value = entry(self.lang, "system").get(errno.errorcode.get(value.errno or 0), value.strerror or value)
        if format_spec == "tiles":
            return spell_tiles(self.lang, str(value))
        if "*" in format_spec:
            return say(self.lang, format_spec.replace("*", str(value)))
        text = printable(format(value, format_spec))
        return text if len(text) <= _LONGEST_DETAIL else text[:_LONGEST_DETAIL] + "…"
