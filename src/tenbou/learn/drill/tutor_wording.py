"""A hand in steps, a timed round and the course's milestones, in words."""

from tenbou.learn.drill.marking import Marking
from tenbou.learn.drill.placement import length
from tenbou.learn.drill.question import value_of
from tenbou.learn.drill.steps import Steps
from tenbou.learn.drill.timed import LENGTH, Round
from tenbou.learn.drill.wording import Prompt, feedback, prompt, question_lines
from tenbou.learn.progress.best import Result
from tenbou.learn.progress.position import Position
from tenbou.learn.progress.skills import course
from tenbou.learn.wording.verdict import what_is_due
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.scoring.price import counts_fu
from tenbou.scoring.score import Score
from tenbou.wording import phrases
from tenbou.wording.document import Line


def _say(lang: str, key: str, /, **details: object) -> str:
    return say(lang, f"learn.steps.{key}", **details)


def step_prompt(steps: Steps, lang: str) -> Prompt:
    """The hand, with what is asked of it now."""
    step = prompt(steps.asking, lang)
    hint = _say(lang, "han_hint") if steps.step == "han" else step.hint
    return prompt(steps.question, lang)._replace(ask=step.ask, hint=hint, subject=step.subject)


def step_line(steps: Steps, lang: str) -> str:
    ask, hint, subject, *_ = step_prompt(steps, lang)
    ask = _say(lang, "priced", worth=subject, ask=ask) if subject else ask
    number, name = len(steps.markings) + 1, _say(lang, f"name.{steps.step}")
    return _say(lang, "line", number=number, name=name, ask=ask, hint=hint)


def opening_lines(steps: Steps, lang: str) -> list[Line]:
    """The hand, and its first step."""
    return [*question_lines(steps.question, lang)[:-1], Line(step_line(steps, lang))]


def yaku_found(marking: Marking, lang: str) -> str:
    """After the han, so that a count that was right by luck is seen to be."""
    if marking.question.takes != "han" or not isinstance(score := value_of(marking.question), Score):
        return ""
    named = []
    for item in score.yaku_items if score.base else ():
        is_flower = item.name == "kita" and score.rules.nukidora == "flowers"
        name = say(lang, "working.flowers" if is_flower else f"yaku.{item.name}.name")
        named.append(name if score.yakuman else _say(lang, "yaku", name=name, han=item.han))
    return phrases.capital(say(lang, "term.dot").join(named))


def fu_skipped(steps: Steps, lang: str) -> str:
    """Why the payment comes straight after the han. Rules without fu need no reason."""
    skipped = steps.step == "payment" and "fu" not in steps.names and counts_fu(steps.question.rules)
    return _say(lang, "fu_idle") if skipped else ""


def steps_total(steps: Steps, lang: str) -> str:
    right, due = sum(marking.correct for marking in steps.markings), what_is_due(value_of(steps.question), lang)
    return _say(lang, "total", right=right, count=len(steps.markings), due=due)


def steps_text(steps: Steps, lang: str) -> list[str]:
    """What there is to say of the latest step, and then the next or the total."""
    if not steps.markings:
        return [line.text for line in opening_lines(steps, lang)]
    said = [*feedback(steps.markings[-1], lang), fu_skipped(steps, lang)]
    return [*filter(None, said), step_line(steps, lang) if steps.step else steps_total(steps, lang)]


def result_text(result: Result, lang: str) -> str:
    return say(lang, "learn.timed.result", correct=result.correct, count=LENGTH, seconds=result.took / 1000)


def best_text(timed: Round, lang: str) -> str:
    """Empty if there is none yet."""
    if timed.is_best:
        return say(lang, "learn.timed.new_best")
    return say(lang, "learn.timed.best", result=result_text(timed.to_beat, lang)) if timed.to_beat else ""


def placement_about(rules: Rules, lang: str) -> str:
    return say(lang, "learn.drill.placement_about", count=length(rules))


def placement_result(here: Position, rules: Rules, lang: str) -> str:
    stages = course(rules)
    return say(lang, "learn.drill.placement_over", passed=len(here.passed.intersection(stages)), stages=len(stages))
