"""Drawing a question: asked, at a step or a probe, or marked."""

from typing import NamedTuple

from tenbou.errors import TenbouError
from tenbou.learn.drill import tutor_wording
from tenbou.learn.drill.marking import give_up
from tenbou.learn.drill.milestones import needs_shares, passes_stage
from tenbou.learn.drill.placement import is_over
from tenbou.learn.drill.puzzle import Puzzle
from tenbou.learn.drill.steps import Steps, can_be_stepped
from tenbou.learn.drill.timed import LENGTH
from tenbou.learn.drill.wording import bare_worth, given_answer, prompt, right_answer
from tenbou.learn.progress.position import position
from tenbou.learn.progress.skills import course
from tenbou.messages import say
from tenbou.scoring.price import counts_fu
from tenbou.web.exchange import Request
from tenbou.web.pages.practice import interludes
from tenbou.web.pages.practice.address import COURSE, Address
from tenbou.web.pages.practice.explanation import explain
from tenbou.web.pages.practice.turn import Turn, round_at
from tenbou.web.rendering import render


class Chip(NamedTuple):
    step: str
    state: str  # "right", "wrong", "now", "skipped", or empty for one to come
    figure: str = ""  # the right one, which is carried on
    given: str = ""  # the wrong one, which it replaces


def draw(request: Request, turn: Turn, typed: str = "", refusal: TenbouError | None = None) -> str:
    here, attempt, lang = turn.here, turn.attempt, request.lang
    question = attempt.question
    if here.opening and not turn.review and question.skill in course(request.rules):
        return interludes.opening(request, here, question.skill)
    if not turn.counts:
        attempt = attempt._replace(steps=None, marking=give_up(question))
    steps, marking = attempt.steps, attempt.marking
    # A wrong step is explained before the next is asked.
    pauses = steps and marking and not (marking.correct or attempt.probe) and here.read != str(len(here.answers))
    is_marked = attempt.is_over or bool(pauses)
    shown = _marked(request, turn._replace(attempt=attempt), turn.counts) if is_marked else _asked(turn, lang)
    return render(
        request,
        "practice/marked.html" if is_marked else "practice/asked.html",
        **shown,
        fault=turn.kept.fault,
        here=here,
        question=question,
        is_puzzle=isinstance(question, Puzzle),
        is_marked=is_marked,
        bare_worth=bare_worth,
        sitting=[each.correct for each in turn.kept.progress.reviews if each.at >= here.since],
        timed=round_at(here, turn.kept.progress, question.rules),
        round_length=LENGTH,
        chips=_chips(steps, attempt.settled, lang, is_marked) if steps else [],
        probe=attempt.probe,
        typed=typed,
        refusal=refusal,
    )


def _asked(turn: Turn, lang: str) -> dict[str, object]:
    attempt, here = turn.attempt, turn.here
    question, steps, marking = attempt.question, attempt.steps, attempt.marking
    asked, takes, aside = prompt(question, lang), str(question.takes), ""
    if marking and (probe := attempt.probe):
        asked, takes = asked._replace(ask=probe.text(lang, tiles=False), hint=probe.hint(lang)), probe.takes
        aside = say(lang, "web.turn.before_probe", given=given_answer(marking, here.answers[0], lang))
    elif steps:
        asked, takes = tutor_wording.step_prompt(steps, lang), steps.asking.takes
        aside = tutor_wording.yaku_found(steps.markings[0], lang) if marking else ""
    elif question.test and not here.seen:
        aside = tutor_wording.placement_about(question.rules, lang)
    may_step = attempt.probing and can_be_stepped(question) and not (steps or marking)
    return {
        "asked": asked,
        "takes": takes,
        "step": steps and not attempt.probe and steps.step,
        "takes_no_yaku": question.takes_no_yaku and not marking,
        "aside": aside,
        "in_steps": here._replace(steps="1").url if may_step else "",
    }


def _marked(request: Request, turn: Turn, counts: bool) -> dict[str, object]:
    attempt, here, review, lang = turn.attempt, turn.here, turn.review, request.lang
    question, steps, marking = attempt.question, attempt.steps, attempt.marking
    assert marking
    outcome = "right" if marking.correct else "wrong" if marking.answered else "shown"
    heading, notices = say(lang, f"web.practice.marked.{outcome}"), []
    onward = [(here.onward(question).url, say(lang, "web.practice.marked.next"))]
    if not attempt.is_over:
        carried = say(lang, "learn.steps.go_on", figure=right_answer(marking.question, lang)[0])
        onward = [(here._replace(read=str(len(here.answers))).url, carried)]
    elif steps and marking.correct and not steps.correct:
        right = sum(each.correct for each in steps.markings)
        outcome, heading = "partly", say(lang, "web.turn.partly", right=right, count=len(steps.markings))
    elif question.test and review and is_over(turn.kept.progress, request.rules, review.at):
        onward = [(onward[0][0], say(lang, "web.turn.see_result"))]
    if not counts:
        notices.append((say(lang, "web.practice.marked.counted"), ""))
    elif review and needs_shares(review, attempt.history):
        notices.append((say(lang, "learn.drill.needs_shares"), ""))
    elif review and attempt.is_over and passes_stage(review, attempt.history):
        notices.append((say(lang, "learn.drill.skill_passed", skill=review.skill), "good"))
        if not position(turn.kept.progress, request.rules).stage:
            notices.append((say(lang, "web.turn.course_over"), "good"))
        # A lesson leads to its stage, and from there the course goes on. A stage taken out of turn just goes on.
        if here.kind == review.skill == position(attempt.history, request.rules).stage:
            go_on = Address(COURSE, here.since).url, say(lang, "web.practice.start.continue")
            onward = [go_on, (onward[0][0], say(lang, "web.turn.more"))]
    told = explain(marking, next(iter(here.answers), ""), request, question if attempt.is_over else None)
    return {
        "asked": prompt(question, lang),
        "told": told,
        "outcome": outcome,
        "heading": heading,
        "notices": notices,
        "onward": onward,
        "took": review.took if review and outcome == "right" else None,
    }


def _chips(steps: Steps, settled: int, lang: str, is_marked: bool) -> list[Chip]:
    """Until the han are marked, they show the steps of any hand, and so give nothing away."""
    done = dict(zip(steps.names, steps.markings[:settled], strict=False))
    chips = []
    for name in ("han", "fu", "payment") if counts_fu(steps.question.rules) else ("han", "payment"):
        if marking := done.get(name):
            figure = "" if name == "payment" else right_answer(marking.question, lang)[0]
            given = given_answer(marking, "", lang) if figure and not marking.correct else ""
            chips.append(Chip(name, "right" if marking.correct else "wrong", figure, given))
        elif done and name not in steps.names:
            chips.append(Chip(name, "skipped"))
        else:
            chips.append(Chip(name, "now" if name in steps.names[settled : settled + 1] and not is_marked else ""))
    return chips
