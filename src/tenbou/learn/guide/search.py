"""Finding a lesson, a term or a yaku by whatever the learner calls it, in either language."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from tenbou.errors import InvalidHand, TenbouError, brief, nearest
from tenbou.learn.guide.contents import LESSONS
from tenbou.messages import LANGUAGES, entry
from tenbou.scoring.yaku import BONUS_NAMES, EXTRAS, YAKU
from tenbou.scoring.yaku_names import by_spelling, find_yaku, spellings
from tenbou.values import as_whole_number, fold

GLOSSARY = "glossary"

# Players write the same word in either kana, with either of these kanji, and with numbers in digits.
_ALIKE = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)} | str.maketrans(
    "飜幺喰一二三四", "翻么食1234"
)
_MOST_GUESSES = 5


class NoSuchTopic(TenbouError):
    """The guide has no such lesson or term."""

    _catalogue = "guide.page.error"


def find_topic(typed: str) -> str | list[str]:
    """A lesson's id, `GLOSSARY`, or a list of the ids of terms. A near name is only ever suggested."""
    number = as_whole_number(typed)
    if number is not None:
        if not 1 <= number <= len(LESSONS):
            raise NoSuchTopic("no_such_number", value=number, last=len(LESSONS))
        return LESSONS[number - 1]
    lessons, bare = _lessons(), _bare(typed)
    if bare in lessons:
        return next(iter(lessons[bare]))
    if bare in _terms():
        return list(_terms()[bare])
    raise _not_found(typed, _terms() | lessons)


def is_glossary(typed: str) -> bool:
    return GLOSSARY in _lessons().get(_bare(typed), ())


def find_terms(typed: str) -> list[str]:
    """The ids of the terms of that name."""
    if _bare(typed) not in _terms():
        raise _not_found(typed, _terms())
    return list(_terms()[_bare(typed)])


class Hits(NamedTuple):
    ids: list[str]  # the best first
    nearest: str | None = None  # if there are none, a name that the text may be a slip for


def search_terms(typed: str) -> Hits:
    """The terms with the text in a name or, if there are none, in their meaning."""
    meanings = {
        term: " ".join(entry(lang, f"glossary.{lesson}.{term}.meaning") for lang in LANGUAGES)
        for lesson, terms in entry("en", "glossary").items()
        for term in terms
    }
    return _search(typed, _term_spellings(), meanings)


def search_yaku(typed: str) -> Hits:
    """The same for yaku and bonuses, whether or not any rules have them."""
    every = (*YAKU, *BONUS_NAMES)
    needs = {yaku: " ".join(entry(lang, f"yaku.{yaku}.condition") for lang in LANGUAGES) for yaku in every}
    return _search(typed, by_spelling(every), needs)


def _search(typed: str, known: Mapping[str, Mapping[str, str]], texts: Mapping[str, str]) -> Hits:
    wanted = [each for each in map(_loose, spellings(typed)) if each]
    ranked = sorted(
        (name != each, not name.startswith(each), at)
        for at, name in enumerate(map(_loose, known))
        for each in wanted
        if each in name
    )
    owners = list(known.values())
    if ids := list(dict.fromkeys(found for *_, at in ranked for found in owners[at])):
        return Hits(ids)
    words = fold(typed[:60]).translate(_ALIKE).split()
    bare = {name: fold(re.sub(r"\{.*?\}", " ", text)).translate(_ALIKE) for name, text in texts.items()}
    if ids := [name for name, text in bare.items() if words and all(word in text for word in words)]:
        return Hits(ids)
    close = nearest(wanted[0], known) if wanted else None
    return Hits([], next(iter(known[close].values())) if close else None)


def _loose(spelling: str) -> str:
    """Without the mark of a long vowel, which is often left out or not typed yet."""
    return re.sub("[ー()（）、:]", "", spelling).translate(_ALIKE)


@cache
def _term_spellings() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for term, name in _term_names():
        for spelling in spellings(name):
            found.setdefault(spelling, {}).setdefault(term, name)
    return found


def _not_found(typed: str, known: dict[str, dict[str, str]]) -> NoSuchTopic:
    """A yaku's name is no misspelt term: tanyao must not lead to tanki."""
    with suppress(InvalidHand):
        found = find_yaku(typed, (*YAKU, *EXTRAS))
        return NoSuchTopic("is_a_yaku", value=brief(typed), yaku=found[0] if len(found) == 1 else typed.strip())
    bare = _bare(typed)
    close = [name for name in known if len(bare.encode()) > 2 and bare in name] or [nearest(bare, known) or ""]
    shortest: dict[str, str] = {}
    for name in sorted(close, key=len):
        shortest = known.get(name, {}) | shortest
    guesses = sorted(set(shortest.values()), key=lambda name: (len(name), name))
    return NoSuchTopic("no_such_topic", value=brief(typed), nearest=guesses[:_MOST_GUESSES])


def _bare(text: str) -> str:
    return re.sub(r"[\s_,:・、-]", "", fold(text[:60])).translate(_ALIKE).removesuffix("s")


@cache
def _lessons() -> dict[str, dict[str, str]]:
    """For each bare name, the lesson that it opens, with the name as written. So are the terms."""
    found: dict[str, dict[str, str]] = {}
    for lesson in (*LESSONS, GLOSSARY):
        for lang in LANGUAGES:
            about = entry(lang, "guide.page.glossary" if lesson == GLOSSARY else f"guide.{lesson}.about")
            found |= {_bare(name): {lesson: name} for name in (about["title"], *about["also"], lesson)}
    return found


@cache
def _terms() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for term, name in _term_names():
        found.setdefault(_bare(name), {}).setdefault(term, name)
    return found


def _term_names() -> Iterator[tuple[str, str]]:
    for lang in LANGUAGES:
        for entries in entry(lang, "glossary").values():
            for term, words in entries.items():
                names = (*re.split("[()（）]", words["name"]), *words["also"], words["name"], term)
                yield from ((term, name.strip()) for name in names if _bare(name))
