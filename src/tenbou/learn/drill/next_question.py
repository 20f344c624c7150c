"""What to ask next. It follows from the reviews alone, so nothing else has to be kept between questions.

In order: the stage that a guesser needs, a follow-up, a check-up, a stage that is due, the stage reached.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from tenbou.learn.drill.check_up import check_up
from tenbou.learn.drill.follow_up import follow_up
from tenbou.learn.drill.gentle import is_gentle
from tenbou.learn.drill.placement import placement_question
from tenbou.learn.drill.question import DrillError, HandQuestion, Purpose, Question
from tenbou.learn.drill.question_bank import first, for_skill, is_placement, skills_of, slip_of
from tenbou.learn.generator.dice import Dice
from tenbou.learn.progress.passing import has_passed, payment_wanted
from tenbou.learn.progress.position import Position, position, unbegun
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.schedule import standings
from tenbou.rules import Rules

_FIRST_HANDS = ("fu", "han", "steps")  # gentle until they are passed, even when chosen
_LONGEST_DETOUR = 4  # questions in a row away from the stage reached


@dataclass(frozen=True)
class _Unfit:
    """The questions that were asked lately, that are ahead of the learner, or that would hold up a pass."""

    avoid: Container[Question]
    here: Position
    on_course: bool
    payments: Mapping[str, str | None]  # by skill, the sort that its pass waits for

    def __contains__(self, question: object) -> bool:
        assert isinstance(question, Question)
        holds_up = self.payments.get(question.skill) not in (None, question.takes)
        return holds_up or question in self.avoid or self._is_ahead(question)

    def wants_gentle(self, skill: str) -> bool:
        if self.on_course:
            return "payment" not in self.here.passed
        return skill in _FIRST_HANDS and skill not in self.here.passed

    def _is_ahead(self, question: Question) -> bool:
        if self.wants_gentle(question.skill):
            return not is_gentle(question)
        before_sanma = self.on_course and "sanma" not in self.here.reached
        return before_sanma and isinstance(question, HandQuestion) and bool(question.win.kita)


def next_question(
    progress: Progress,
    rules: Rules,
    random: Random,
    now: int,
    *,
    kind: str | None = None,
    avoid: Container[Question] = (),
    plain: bool = False,
) -> Question:
    """The next question of the course, or of one kind, skill or slip. `now` is in milliseconds since 1970.

    The kind ``placement`` is that test, and then the course. Those in `avoid` are not asked again while there is
    any other. With `plain`, the course keeps to questions that take one payment or count.
    """
    if is_placement(kind):
        if found := placement_question(progress, rules, random, now, avoid):
            return found
        kind = None
    here = position(progress, rules, plain=plain)
    skills = here.reached if kind is None else skills_of(kind, rules)
    unfit = _Unfit(avoid, here, kind is None, _payments_wanted(progress, here))
    if slip := slip_of(kind):
        return replace(_for_slip(slip, skills, progress, rules, random, unfit), purpose="chosen")
    if kind is None and here.stage and (here.needed or _comes_first(here.stage, progress, rules)):
        return replace(_of_skill(here.stage, rules, random, unfit), purpose="course")
    if found := follow_up(progress, rules, random, skills, unfit):
        return found
    ready = "payment" in skills and (kind is not None or "payment" in here.passed)
    with_honba = "honba" in skills and "honba" in here.passed
    if ready and (found := check_up(progress.reviews, rules, random, unfit, with_honba)):
        return replace(found, purpose="chosen" if kind else "check_up")
    skill, purpose = _skill_to_practise(skills, progress, Dice(random), now)
    return replace(_of_skill(skill, rules, random, unfit), purpose="chosen" if kind else purpose)


def _comes_first(stage: str, progress: Progress, rules: Rules) -> bool:
    """Whether a pass has just opened the stage reached, or it has waited long enough."""
    if not progress.reviews:
        return False
    latest = [review.skill for review in progress.reviews[-_LONGEST_DETOUR:]]
    if len(latest) == _LONGEST_DETOUR and stage not in latest:
        return True
    own = progress.by_skill()[latest[-1]]
    return has_passed(own) and not has_passed(own[:-1]) and stage in unbegun(progress, rules)


def _payments_wanted(progress: Progress, here: Position) -> dict[str, str | None]:
    # The very first question is a ron, which has no shares to work out.
    if not progress.reviews:
        return {"limits": "points"}
    return {skill: payment_wanted(own) for skill, own in progress.by_skill().items() if skill not in here.passed}


def _for_slip(
    slip: str, skills: Sequence[str], progress: Progress, rules: Rules, random: Random, unfit: _Unfit
) -> Question:
    """From the stages that the learner has met, and beyond them only if the slip shows in none."""
    met = {*unfit.here.reached, *(review.skill for review in progress.reviews[-100:])}
    tries = [([skill for skill in skills if skill in met], unfit), (skills, unfit.avoid), (skills, ())]
    for among, avoid in tries:
        if found := follow_up(progress, rules, random, among, avoid, slip):
            return found
    raise DrillError("cannot_deal")


def _of_skill(skill: str, rules: Rules, random: Random, unfit: _Unfit) -> Question:
    dealt = for_skill(skill, rules, random, lean="gentle" if unfit.wants_gentle(skill) else None)
    return first(dealt, lambda each: each not in unfit)


def _skill_to_practise(skills: Sequence[str], progress: Progress, dice: Dice, now: int) -> tuple[str, Purpose]:
    stood, reviews = standings(progress), progress.reviews
    among = [stood[skill] for skill in skills]
    if due := [each for each in among if each.passed and each.is_due(now)]:
        return min(due, key=lambda each: each.due or 0).skill, "review"
    # One answer is too few to grade a skill by, so a review that went wrong is asked again.
    missed = reviews[-1].skill if reviews and not reviews[-1].correct else None
    if any(each.passed and each.skill == missed for each in among) and dice.chance(0.5):
        return reviews[-1].skill, "review"
    if learning := next((each for each in among if not each.passed), None):
        return learning.skill, "course"
    # With the course behind them, learners do most of what they get wrong, and of whole hands.
    weights = {each.skill: (1.2 - (each.accuracy or 0)) * (6 if each.skill == "payment" else 1) for each in among}
    return dice.weighted(weights), "review"
