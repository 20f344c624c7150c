"""``tenbou yaku``."""

from itertools import groupby
from typing import Annotated, Any

import typer

from tenbou.cli.formats import Format, chosen_format, print_csv
from tenbou.cli.options import ChosenRules
from tenbou.cli.output import NO, Output
from tenbou.cli.prose import paragraph
from tenbou.learn.wording import yaku_list as listing
from tenbou.learn.wording.yaku_remarks import how_to_play, other_names
from tenbou.learn.yaku_list import Yaku, look_up, yaku_list
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.scoring.english_names import english_names
from tenbou.wording import phrases, working
from tenbou.wording.document import BLANK, Document, Line, as_markdown


def yaku(
    *,
    name: Annotated[list[str] | None, typer.Argument(metavar="NAME")] = None,
    form: Format = None,
    rules: ChosenRules,
    out: Output,
) -> int:
    form, lang = chosen_format(form, out), out.lang
    listed = look_up(" ".join(name), rules) if name else yaku_list(rules)
    if form == "markdown":
        typer.echo(as_markdown(listing.handout(listed, rules, lang)))
    elif form == "csv":
        rows = [_csv_row(each, rules, lang) for each in listed]
        print_csv(list(rows[0]), rows)
    else:
        english = [{"english_names": {} if each.is_flowers else english_names(each.id)} for each in listed]
        rows = [listing.yaku_row(each, rules, lang) | more for each, more in zip(listed, english, strict=True)]
        data = {"rules": rules.name, "yaku": rows}
        document = _one(listed[0], rules, lang) if len(listed) == 1 else _many(listed, rules, lang)
        Output(lang, form == "json").show(data, document)
    return 0 if any(each.example for each in listed) else NO


def _csv_row(listed: Yaku, rules: Rules, lang: str) -> dict[str, Any]:
    example = listed.example
    return listing.yaku_row(listed, rules, lang) | {
        "example": example and phrases.hand_text(example, "en"),
        "circumstances": example and listing.circumstances(example, lang),
    }


def _card(listed: Yaku, rules: Rules, lang: str) -> Document:
    names = say(lang, "yaku_list.names", **listing.names(listed))
    sentences = listing.worth_text(listed, lang), listing.condition(listed, rules, lang)
    texts = (
        other_names(listed, lang),
        say(lang, "term.sentence_gap").join(sentences),
        how_to_play(listed, rules, lang),
    )
    return [*paragraph(names, style="strong"), *(line for text in texts if text for line in paragraph(text, "  "))]


def _one(listed: Yaku, rules: Rules, lang: str) -> Document:
    card = _card(listed, rules, lang)
    if not listed.example:
        return [*card, *paragraph(phrases.rules_text(rules, lang), "  ", "faint")]
    return [*card, BLANK, Line(say(lang, "yaku_list.example"), "heading"), *working.working(listed.example, lang)]


def _many(listed: list[Yaku], rules: Rules, lang: str) -> Document:
    document: Document = [*paragraph(listing.title(rules, lang), style="strong")]
    for heading, group in groupby(
        sorted(listed, key=lambda each: not each.example), lambda each: listing.heading(each, lang)
    ):
        document += [BLANK, Line(heading, "heading")]
        for each in group:
            document += _card(each, rules, lang)
            if each.example:
                hand, given = phrases.hand_text(each.example, lang), listing.circumstances(each.example, lang)
                document += paragraph(f"{hand}  {given}", "  ", "faint")
    return document
