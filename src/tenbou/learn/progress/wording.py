"""A learner's progress in words."""

from tenbou.learn.progress.days import day_of
from tenbou.learn.progress.position import Position
from tenbou.learn.progress.report import Report
from tenbou.learn.progress.schedule import Standing
from tenbou.learn.progress.skills import SKILLS
from tenbou.messages import entry, say
from tenbou.wording.document import BLANK, Document, Line, Table

_SLIPS_SHOWN = 5


def slip_name(slip: str, lang: str) -> str:
    """A slip from a later version's document goes by its id."""
    return say(lang, f"learn.slip.{slip}.name") if slip in entry(lang, "learn.slip") else slip


def weakness_sentences(slip: str, lang: str) -> list[str]:
    advice = [say(lang, f"learn.slip.{slip}.advice")] if slip in entry(lang, "learn.slip") else []
    return [say(lang, "learn.progress.top_weakness", name=slip_name(slip, lang)), *advice]


def guessing_sentence(here: Position, lang: str) -> str:
    """Empty unless the learner is guessing."""
    if here.needed is None:
        return ""
    key = "guessing_here" if here.guessed == [here.needed] else "guessing"
    return say(lang, f"learn.progress.{key}", guessed=here.guessed[-1], stage=here.needed)


def stage_lines(here: Position, lang: str) -> Document:
    """Where to go next, with the commands that lead there."""
    if here.stage is None:
        return []
    said = guessing_sentence(here, lang) or say(lang, "learn.progress.stage", stage=here.stage)
    return [Line(said, "strong"), Line(say(lang, "learn.progress.way_there", lesson=SKILLS[here.stage].lesson))]


def report_document(found: Report, lang: str) -> Document:
    if not found.answered:
        return [Line(say(lang, "learn.progress.empty"))]
    totals = say(lang, "learn.progress.totals", answered=found.answered, correct=found.correct)
    rows = [_skill_row(each, found, lang) for each in found.skills]
    head = entry(lang, "learn.progress.skills_head")
    document: Document = [Line(totals, "strong"), BLANK, Table(rows, "lrrrl", head)]
    if found.slips:
        rows = [[slip_name(slip, lang), f"{made:,}", f"{of:,}"] for slip, made, of in found.slips[:_SLIPS_SHOWN]]
        document += [BLANK, Table(rows, "lrr", entry(lang, "learn.progress.slips_head"))]
    if found.top_weakness:
        name, *advice = weakness_sentences(found.top_weakness, lang)
        document += [BLANK, Line(name, "strong"), *map(Line, advice)]
    if lines := stage_lines(found.position, lang):
        document += [BLANK, *lines]
    return document


def _skill_row(each: Standing, found: Report, lang: str) -> list[str]:
    name = say(lang, f"learn.progress.skill.{each.skill}")
    if each.due is None:
        return [name, "0", "", "", say(lang, "learn.progress.skipped") if each.passed else ""]
    speed = "" if each.seconds is None else say(lang, "learn.progress.seconds", seconds=each.seconds)
    state = "learning" if not each.passed else "due" if each.is_due(found.now) else "due_in"
    days = day_of(each.due, found.zone) - day_of(found.now, found.zone)
    when = say(lang, f"learn.progress.{state}", count=days)
    return [name, f"{each.answered:,}", f"{each.accuracy:.0%}", speed, when]
