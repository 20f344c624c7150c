"""``tenbou guide``."""

from itertools import groupby
from typing import Annotated

import typer

from tenbou.cli.options import ChosenRules
from tenbou.cli.output import Output
from tenbou.cli.prose import columns, paragraph
from tenbou.learn import guide as lessons
from tenbou.learn.guide import GLOSSARY, Block, Example, Items, Lesson, Saying, Term, plain
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.scoring.score import Score
from tenbou.wording import phrases
from tenbou.wording.document import BLANK, Document, Line, Table, as_text, width
from tenbou.wording.working import tiles_beside


def guide(
    *,
    topic: Annotated[list[str] | None, typer.Argument(metavar="TOPIC")] = None,
    rules: ChosenRules,
    out: Output,
) -> None:
    words, lang = " ".join(topic or ()).split(), out.lang
    if words in ([], ["list"]):
        out.show({"lessons": [heading._asdict() for heading in lessons.contents(lang)]}, _contents(lang))
        return
    in_glossary = len(words) > 1 and lessons.is_glossary(words[0])
    typed = " ".join(words[in_glossary:])
    try:
        found = lessons.find_terms(typed) if in_glossary else lessons.find_topic(typed)
    except lessons.NoSuchTopic:
        if not (sayings := lessons.find_sayings(typed, rules)):
            raise
        out.show({"sayings": [saying.to_dict() for saying in sayings]}, _sayings(sayings, rules, lang))
        return
    if isinstance(found, list) or found == GLOSSARY:
        _show_terms(None if isinstance(found, str) else found, rules, out)
    else:
        lesson = lessons.lesson(found, rules, lang)
        out.show(lesson.to_dict(), _lesson(lesson, lang))


def _contents(lang: str) -> Document:
    document: Document = []
    for heading in lessons.contents(lang):
        document += paragraph(f"{heading.title} ({heading.id})", f"{heading.number:2}. ", "strong")
        document += paragraph(heading.summary, "    ")
    return [*document, BLANK, *paragraph(say(lang, "guide.page.hint"), style="faint")]


def _show_terms(wanted: list[str] | None, rules: Rules, out: Output) -> None:
    terms = [term for term in lessons.glossary(rules, out.lang) if wanted is None or term.id in wanted]
    titles = {heading.id: heading.title for heading in lessons.contents(out.lang)}
    document: Document = []
    for name, group in groupby(terms, lambda term: term.lesson):
        taught = say(out.lang, "guide.page.taught_in", title=titles[name], id=name)
        entries = [line for term in group for line in _term(term, out.lang)]
        heading = paragraph(taught, style="faint" if wanted else "heading")
        document += [BLANK, *entries, *heading] if wanted else [BLANK, *heading, *entries]
    out.show({"terms": [term._asdict() for term in terms]}, document[1:])


def _term(term: Term, lang: str) -> Document:
    name = term.name if term.japanese in term.name else f"{term.name}  {term.japanese}"
    return [*paragraph(name, style="strong"), *paragraph(plain(term.meaning, lang), "  ")]


def _sayings(sayings: list[Saying], rules: Rules, lang: str) -> Document:
    document: Document = []
    for saying in sayings:
        document += paragraph(say(lang, "guide.page.said", **saying.spoken._asdict()), style="strong")
        if saying.term:
            key = "paid_term" if saying.prices else "term"
            document += paragraph(say(lang, f"guide.page.{key}", term=saying.term), "  ")
        by_way = sorted(saying.prices, key=lambda each: (each.tsumo, each.dealer, -(each.han or 0)))
        for (who, paid), prices in groupby(by_way, lambda p: (phrases.who(p, lang), phrases.payment(p, lang))):
            worths = say(lang, "guide.page.or").join(
                phrases.worth(each, lang) if each.fu or not each.limit else phrases.limit_name(each, lang)
                for each in prices
            )
            document += paragraph(say(lang, "guide.page.pays", paid=paid, who=who, worths=worths), "  ")
        document.append(BLANK)
    used = phrases.rules_text(sayings[0].rules, lang)
    remark = used if sayings[0].rules == rules else say(lang, "guide.page.not_paid", rules=used)
    table = say(lang, "guide.page.table", name="series")
    return [*document, *paragraph(remark, style="faint"), *paragraph(table, style="faint")]


def lesson_lines(lesson: Lesson, lang: str) -> Document:
    document: Document = [*paragraph(f"{lesson.number}. {lesson.title}", style="heading")]
    for text in filter(None, (lesson.rules, lesson.remark)):
        document += paragraph(text, style="faint")
    for block in lesson.blocks:
        document += [BLANK, *_block(block, lang)]
    return document


def _lesson(lesson: Lesson, lang: str) -> Document:
    document = [*lesson_lines(lesson, lang), BLANK]
    drills = [("drill", name) for name in lesson.drills]
    for key, name in (("table", lesson.table), *drills, ("next", lesson.next or GLOSSARY)):
        if name:
            document += paragraph(say(lang, f"guide.page.{key}", name=name), style="faint")
    return document


def _block(block: Block, lang: str) -> Document:
    match block:
        case str():
            return [*paragraph(plain(block, lang))]
        case Items():
            leads = [f"{number}. " if block.numbered else "- " for number in range(1, len(block.items) + 1)]
            pairs = zip(block.items, leads, strict=True)
            return [line for text, lead in pairs for line in paragraph(plain(text, lang), lead)]
        case Table():
            return _table(block, lang)
        case Example():
            return _example(block, lang)


def _table(table: Table, lang: str) -> Document:
    """The table or, where that would not fit, a few lines for each row."""
    table = table._replace(rows=[[plain(cell, lang) for cell in row] for row in table.rows])
    if max(map(width, as_text([table]).splitlines())) <= columns():
        return [table]
    document: Document = []
    for first, *cells in table.rows:
        document += paragraph(first, style="strong")
        for label, cell in zip(table.head[1:], cells, strict=True):
            document += paragraph(say(lang, "rules.cause", label=label, value=cell), "  ") if cell else []
    return document


def _example(example: Example, lang: str) -> Document:
    document: Document = [*paragraph(plain(example.caption, lang))]
    if isinstance(example.value, Score):
        document += paragraph(phrases.hand_text(example.value, lang), "  ", "strong")
    for text in filter(None, (example.situation, example.remark)):
        document += paragraph(text, "  ", "faint")
    room = max((width(row.value) for step in example.steps for row in step.rows), default=0)
    for step in example.steps:
        if len(example.steps) > 1:
            document.append(Line("  " + say(lang, f"working.step.{step.name}"), "faint"))
        for row in step.rows:
            lead = f"    {' ' * (room - width(row.value))}{row.value}  "
            document += paragraph(f"{row.text}  {tiles_beside(row, lang)}", lead)
    return [*document, *paragraph(example.outcome, "  ", "strong")]
