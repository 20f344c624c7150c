"""What a habit would make of a question. A right answer clears only the habits that had a chance."""

from collections.abc import Iterable, Iterator

from tenbou.learn.drill.puzzle import Puzzle
from tenbou.learn.drill.question import PartQuestion, Question, value_of
from tenbou.learn.slips.draft import RARE, draft_of, work
from tenbou.learn.slips.fu import SET_MISTAKES
from tenbou.learn.slips.kinds import KINDS, SLIPS, slips_in
from tenbou.scoring.items import group_fu


def chances(question: Question) -> frozenset[str]:
    """The slips that would change the answer."""
    return frozenset(habit_answers(question).keys() & SLIPS)


def wrong_answers(question: Question, slip: str) -> list[str]:
    """The answers that the slip's usual forms give, other than the right one."""
    return habit_answers(question, [slip]).get(slip, [])


def habit_answers(question: Question, slips: Iterable[str] = SLIPS) -> dict[str, list[str]]:
    """The wrong answers, likeliest first, of each of these slips and their ways that gives any."""
    found: dict[str, list[str]] = {}
    if isinstance(question, Puzzle):
        return found
    slipped = _of_part(question, slips) if isinstance(question, PartQuestion) else _of_working(question, slips)
    for habits, answer in slipped:
        for habit in habits:
            if answer not in found.setdefault(habit, []):
                found[habit].append(answer)
    return found


def _of_working(question: Question, slips: Iterable[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    unit = question.takes if question.takes in ("fu", "han") else "answer"
    draft = draft_of(value_of(question))
    right, possible = work(draft), slips_in(unit)
    for slip in (slip for slip in slips if slip in possible):
        for variation in sorted(KINDS[slip].vary(draft), key=lambda variation: -variation.odds):
            if habits := (slip,) * (variation.odds > RARE) + variation.ways:
                answer = getattr(work(variation.draft), unit)
                if not (right.closeness(answer) if unit == "answer" else answer == getattr(right, unit)):
                    yield habits, str(answer)


def _of_part(question: PartQuestion, slips: Iterable[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    left_out = {"wait": "wait_fu_missed", "pair": "pair_fu_missed", "set": "sets_not_counted"}[question.part]
    if not question.item.fu:
        return
    if left_out in slips:
        yield (left_out, *["no_sets"] * (question.part == "set")), "0"
    if left_out in slips and question.part == "set" and question.group.shape == "kan":
        yield (left_out, "small_kans"), str(group_fu(question.group._replace(shape="triplet")))
    for way, (slip, mistake) in SET_MISTAKES.items() if question.part == "set" else ():
        if slip in slips and (fu := group_fu(mistake(question.group))) != question.item.fu:
            yield (slip, way), str(fu)
