"""``tenbou check``."""

from typing import Annotated

import typer

from tenbou.cli.findings import finding_lines
from tenbou.cli.options import ChosenRules, Count, HandWords, WinOptions
from tenbou.cli.output import NO, Output
from tenbou.cli.prose import paragraph
from tenbou.learn import verdict as verdicts
from tenbou.learn.slips.kinds import KINDS
from tenbou.learn.wording.verdict import headline, others
from tenbou.messages import say
from tenbou.scoring.score import Score
from tenbou.wording import working
from tenbou.wording.document import BLANK, Document


def check(
    *,
    hand: HandWords,
    answer: Annotated[str, typer.Option(metavar="TEXT")],
    han: Count = None,
    fu: Count = None,
    win: Annotated[str | None, typer.Option(metavar="TILE")] = None,
    record: WinOptions,
    rules: ChosenRules,
    out: Output,
) -> int:
    verdict = verdicts.check(" ".join(hand), answer, han=han, fu=fu, rules=rules, win=win, **record)
    out.show(verdict.to_dict(out.lang), _document(verdict, out.lang))
    return 0 if verdict.correct else NO


def _document(verdict: verdicts.Verdict, lang: str) -> Document:
    score = verdict.value
    assert isinstance(score, Score)
    document: Document = [*working.heading(score, lang), BLANK]
    document += paragraph(headline(verdict, lang), style="strong")
    document += finding_lines(verdict, lang)
    if others(verdict, lang) and verdict.given.han is verdict.given.fu is None:
        document += paragraph(say(lang, "learn.check.narrow"), style="faint")
    if verdict.findings:
        document += paragraph(say(lang, "learn.check.lesson", name=KINDS[verdict.slips[0]].lesson), style="faint")
    if not verdict.correct and not verdict.findings and score.base:
        document += [BLANK, working.steps_table(working.steps(score, lang), lang)]
    if not verdict.correct:
        document += working.note_lines(score, lang)
    return document
