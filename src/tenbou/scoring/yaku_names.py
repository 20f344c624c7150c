"""Finding a yaku by whatever players call it."""

import re
from functools import cache

from tenbou.errors import InvalidHand, brief, nearest
from tenbou.messages import LANGUAGES, entry
from tenbou.rules.local_yaku import BORROWED_NAMES
from tenbou.scoring.english_names import english_names
from tenbou.scoring.yaku import BONUSES, EXTRAS, YAKU
from tenbou.values import fold

_ALIKE = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)} | str.maketrans(
    "āīūēōâîûêô幺喰灯", "aiueoaiueo么食燈"
)
_SAME_WORD = {
    "a": "", "the": "", "&": "and", "honor": "honour", "color": "colour", "neighbor": "neighbour",
    "quad": "kan", "kong": "kan", "sequence": "run", "chow": "run", "pung": "triplet",
    "3": "three", "4": "four", "7": "seven", "9": "nine", "13": "thirteen",
}  # fmt: skip
_LONG_VOWEL = re.compile(r"(?<=[ou])u+|(?<=o)o+|(?<=i)i+")
_MOST_GUESSES = 3


def find_yaku(typed: str, among: tuple[str, ...] = tuple(YAKU)) -> list[str]:
    """The yaku that a name in any language stands for. ``yakuhai`` stands for five."""
    if found := _named(typed, among):
        return found
    for key in _named(typed, tuple(EXTRAS)):
        raise InvalidHand("yaku_by_worth", value=brief(typed), key=key, flag="--" + key.replace("_", "-"))
    if _named(typed, tuple(BONUSES)):
        raise InvalidHand("bonus_is_no_yaku", value=brief(typed))
    raise InvalidHand("no_such_yaku", value=brief(typed), nearest=_guess(spellings(typed)[0], by_spelling(among)))


def _named(typed: str, among: tuple[str, ...]) -> list[str]:
    known = by_spelling(among)
    return next((list(known[spelling]) for spelling in spellings(typed) if spelling in known), [])


def spellings(name: str) -> tuple[str, str]:
    """Without what writers differ in: word by word, and as if it were written as one word."""
    words = re.split(r"[\s_,.・'\u2010-\u2015\u2019-]+", fold(name[:100]).translate(_ALIKE))
    singular = "".join(_SAME_WORD.get(word := each.removesuffix("s"), word) for each in words)
    return _LONG_VOWEL.sub("", singular), _LONG_VOWEL.sub("", "".join(words).replace("honor", "honour"))


def _guess(typed: str, known: dict[str, dict[str, str]]) -> list[str]:
    """The few names that start or end with what was typed, or else the one that is a slip of the finger away."""
    longer: dict[str, str] = {}
    for spelling, names in known.items():
        if len(typed.encode()) > 3 and (spelling.startswith(typed) or spelling.endswith(typed)):
            longer = names | longer
    if not longer and (close := nearest(typed, known, max(0.8, 1 - 1.5 / (len(typed) or 1)))):
        longer = known[close]
    guesses = sorted(set(longer.values()))
    return guesses if len(guesses) <= _MOST_GUESSES else []


@cache
def by_spelling(among: tuple[str, ...]) -> dict[str, dict[str, str]]:
    """For each spelling, the yaku that it stands for, with the name as written."""
    found: dict[str, dict[str, str]] = {}
    for yaku in among:
        entries = [entry(lang, f"yaku.{yaku}") for lang in LANGUAGES]
        names = [name for each in entries for name in (each["name"], each["gloss"], *each.get("also", ()))]
        for name in (yaku, *english_names(yaku).values(), *names, *BORROWED_NAMES.get(yaku, ())):
            for spelling in spellings(name):
                found.setdefault(spelling, {}).setdefault(yaku, name)
    return found
