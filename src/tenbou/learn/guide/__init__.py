"""Short lessons and a glossary, as data. Every figure in them is worked out under the chosen rules."""

from tenbou.learn.guide.blocks import Block, Example, Items, Lesson, plain, spans
from tenbou.learn.guide.contents import LESSONS, Heading, contents, lesson
from tenbou.learn.guide.glossary import Term, glossary
from tenbou.learn.guide.sayings import Saying, find_sayings
from tenbou.learn.guide.search import (
    GLOSSARY,
    NoSuchTopic,
    find_terms,
    find_topic,
    is_glossary,
    search_terms,
    search_yaku,
)

__all__ = [
    "GLOSSARY", "LESSONS", "Block", "Example", "Heading", "Items", "Lesson", "NoSuchTopic", "Saying",
    "Term", "contents", "find_sayings", "find_terms", "find_topic", "glossary", "is_glossary", "lesson", "plain",
    "search_terms", "search_yaku", "spans",
]  # fmt: skip
