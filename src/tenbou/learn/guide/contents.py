"""The lessons in their order, each with the rules that it needs and the practice that goes with it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tenbou.learn.guide import further_lessons, hand_lessons, payment_lessons, table_lessons
from tenbou.learn.guide.blocks import Block, Lesson
from tenbou.learn.guide.writer import Writer, changes, with_fu
from tenbou.learn.progress.skills import SKILLS, offered
from tenbou.messages import entry, say
from tenbou.rules import Rules, rules_for
from tenbou.wording.phrases import rules_text


class _Plan(NamedTuple):
    write: Callable[[Writer], Iterator[Block]]
    table: str | None = None
    needs: Callable[[Rules], Rules] | None = None


# Those that open a stage come in the order of the stages.
_PLANS = {
    "limits": _Plan(payment_lessons.limits, "quick"),
    "formula": _Plan(payment_lessons.formula, "derived", with_fu),
    "payments": _Plan(payment_lessons.payments, "quick"),
    "exceptions": _Plan(hand_lessons.exceptions, "quick", with_fu),
    "fu": _Plan(hand_lessons.fu, "fu", with_fu),
    "waits": _Plan(hand_lessons.reading, "fu", with_fu),
    "yaku": _Plan(hand_lessons.yaku),
    "steps": _Plan(hand_lessons.steps, "short"),
    "mistakes": _Plan(further_lessons.mistakes, None, with_fu),
    "honba": _Plan(payment_lessons.honba),
    "sanma": _Plan(further_lessons.sanma, None, partial(rules_for, 3)),
    "sticks": _Plan(table_lessons.sticks),
    "furiten": _Plan(hand_lessons.furiten),
    "rules": _Plan(further_lessons.rule_sets),
    "settlement": _Plan(table_lessons.settlement),
    "order": _Plan(further_lessons.order, "series"),
}
LESSONS = tuple(_PLANS)


class Heading(NamedTuple):
    id: str
    number: int
    title: str
    summary: str


def contents(lang: str = "en") -> list[Heading]:
    about = {name: entry(lang, f"guide.{name}.about") for name in LESSONS}
    return [Heading(name, at, about[name]["title"], about[name]["summary"]) for at, name in enumerate(LESSONS, 1)]


def lesson(name: str, rules: Rules, lang: str = "en") -> Lesson:
    """One of `LESSONS`. If the rules have no place for its subject, it uses the nearest that do, and says so."""
    plan = _PLANS[name]
    used = plan.needs(rules) if plan.needs else rules
    used = used.replace(min_han=1) if used.min_han > 1 else used  # many examples are hands of one han
    remark = None
    if used.players != rules.players:
        remark = say(lang, "guide.page.for_three", rules=rules_text(used, lang))
    elif used != rules:
        remark = say(lang, "guide.page.lesson_changed", changes=changes(used, rules, lang))
    blocks = list(plan.write(Writer(name, used, lang)))
    heading = contents(lang)[LESSONS.index(name)]
    path = _path(rules)
    previous = next((each for each in reversed(LESSONS[: heading.number - 1]) if each in path), None)
    following = next((each for each in LESSONS[heading.number :] if each in path), None)
    drills = [skill for skill in offered(rules) if SKILLS[skill].lesson == name] or ["table"] * (name == "order")
    return Lesson(*heading, rules_text(rules, lang), remark, blocks, plan.table, drills, previous, following)


def _path(rules: Rules) -> set[str]:
    """Every lesson but those that serve only drills which these rules lack."""
    lacking = {skill.lesson for skill in SKILLS.values()} - {SKILLS[skill].lesson for skill in offered(rules)}
    return set(LESSONS) - lacking
