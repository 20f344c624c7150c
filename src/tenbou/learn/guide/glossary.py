"""The terms of scoring, each with the lesson that teaches it."""

from typing import NamedTuple

from tenbou.learn.guide.writer import figures
from tenbou.messages import entry, fill
from tenbou.rules import Rules


class Term(NamedTuple):
    id: str
    name: str
    japanese: str
    reading: str  # in katakana or hiragana, as players say it
    meaning: str
    lesson: str


def glossary(rules: Rules, lang: str = "en") -> list[Term]:
    """Every term, the first that a player meets first, with those of one lesson together."""
    known = figures(rules)
    terms = []
    for lesson, entries in entry(lang, "glossary").items():
        for name, words in entries.items():
            japanese, _, reading = entry("ja", f"glossary.{lesson}.{name}.name").rstrip("）").partition("（")
            meaning = fill(lang, words["meaning"], **known)
            terms.append(Term(name, words["name"], japanese, reading, meaning, lesson))
    return terms
