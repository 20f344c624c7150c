"""A question as a short text, from which it is rebuilt for marking.

The token holds the question itself and its rules, not a seed, so marking never depends on the hand generator.
"""

from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from tenbou.errors import TenbouError
from tenbou.learn.drill.puzzle import Puzzle
from tenbou.learn.drill.puzzles import puzzle_of
from tenbou.learn.drill.question import DrillError, HandQuestion, PartQuestion, Question, TableQuestion
from tenbou.learn.progress.passing import PLACEMENT, PLACES
from tenbou.learn.progress.skills import SKILLS
from tenbou.rules import Rules
from tenbou.scoring.price import price
from tenbou.scoring.score import score_win
from tenbou.scoring.win import Win
from tenbou.wording.phrases import setting_value

MAX_TOKEN_LENGTH = 2000
_OPTION = "options."


def write_token(question: Question) -> str:
    keys: dict[str, Any] = {"skill": question.skill}
    if isinstance(question, TableQuestion):
        keys |= {name: value for name, value in question.to_dict()["value"].items() if value}
    elif isinstance(question, PartQuestion):
        keys |= _win_keys(question.score.win) | {"at": question.at}
    elif isinstance(question, HandQuestion):
        keys |= _win_keys(question.win)
    elif isinstance(question, Puzzle):
        keys |= question.token_keys()
    keys |= dict.fromkeys(sorted(question.test), True)
    rules = question.rules
    keys["rules"] = rules.extends
    for name, value in rules.differences(Rules.preset(rules.extends)).items():
        keys[_OPTION + name] = setting_value(value)
    return urlencode({name: 1 if value is True else value for name, value in keys.items()}, safe="()[],")


def _win_keys(win: Win) -> dict[str, Any]:
    keys = win.to_dict() | {"hand": str(win.hand)}
    keys.pop("melds", None)
    return keys


def read_token(token: str) -> Question:
    """The question that `write_token` was given. Any other text raises `DrillError`."""
    try:
        keys = dict(parse_qsl(token)) if len(token) <= MAX_TOKEN_LENGTH else {}
        test = frozenset(tag for tag in (PLACEMENT, PLACES) if keys.pop(tag, None))
        if question := _rebuild(keys):
            return replace(question, test=test)
    except (TenbouError, ValueError, LookupError, TypeError):
        pass
    raise DrillError("bad_token")


def _rebuild(keys: dict[str, Any]) -> Question | None:
    skill = keys.pop("skill")
    kind = SKILLS[skill].kind
    options = {name.removeprefix(_OPTION): keys.pop(name) for name in list(keys) if name.startswith(_OPTION)}
    rules = Rules.preset(keys.pop("rules")).replace(options)
    if puzzle := puzzle_of(kind):
        return puzzle.from_token_keys(skill, rules, keys)
    if kind == "table":
        return TableQuestion(skill, rules, price(rules=rules, **keys))
    if kind == "parts":
        at = int(keys.pop("at"))
        part = PartQuestion(skill, rules, score_win(Win.parse(**keys), rules), at)
        return part if part.score.fu and (part.group.winning is not None or part.part != "wait") else None
    question = HandQuestion(skill, rules, Win.parse(**keys))
    score = question.score
    return question if question.takes_no_yaku or (score and getattr(score, kind)) else None
