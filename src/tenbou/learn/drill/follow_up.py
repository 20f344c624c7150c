"""Questions that follow up a slip: those that separate the suspects, and those that drill a habit."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from tenbou.learn.drill.chances import habit_answers
from tenbou.learn.drill.question import Question
from tenbou.learn.drill.question_bank import for_skill
from tenbou.learn.generator.dice import Dice
from tenbou.learn.progress.learner import Learner, learner
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.weakness import guessing, suspects
from tenbou.learn.slips.diagnosis import entropy
from tenbou.learn.slips.habits import HABITS
from tenbou.learn.slips.kinds import KINDS
from tenbou.rules import Rules

_LATELY = 20  # reviews within which a slip is still followed up
_SUSPECTED, _SETTLED = 0.12, 0.95  # between these chances of a habit, a question is spent on finding out
_RIVAL = 0.01
_HABIT_SHARE = 0.3  # the chance of a follow-up for a habit; the rest keep the course moving
_COMPARED = 10  # questions, of which the most telling is asked


def follow_up(
    progress: Progress,
    rules: Rules,
    random: Random,
    skills: Sequence[str],
    avoid: Container[Question] = (),
    slip: str | None = None,
) -> Question | None:
    """A question of one of `skills` on which a suspected slip matters, or None if none is called for.

    With `slip`, one on which that slip matters, or None if these skills and rules have none.
    """
    model = learner(progress)
    if slip is None:
        guessed = guessing(progress)
        skills = [skill for skill in skills if skill not in guessed]
    for wanted in [slip] if slip else _slips_to_try(progress, model, skills, Dice(random)):
        for skill in dict.fromkeys([*_skills_for(wanted, model, skills), *(skills if slip else ())]):
            fresh = (each for each in for_skill(skill, rules, random, wanted) if each not in avoid)
            if found := list(islice(fresh, _COMPARED)):
                return replace(max(found, key=lambda each: _worth(each, wanted, model.habits)), purpose="follow_up")
    return None


def _slips_to_try(progress: Progress, model: Learner, skills: Sequence[str], dice: Dice) -> Iterator[str]:
    found = suspects(progress)
    lately = {slip for review in model.reviews[:_LATELY] if review.skill in skills for slip in review.fits}
    habits = {each.slip: each.rate for each in found if each.is_habit}
    # A habit that is fading needs no more questions than its share.
    open_cases = (each for each in found if each.slip in lately and each.chance >= _SUSPECTED)
    yield from (each.slip for each in open_cases if each.chance < _SETTLED or not each.is_habit)
    if habits and dice.chance(_HABIT_SHARE):
        yield dice.weighted(habits)


def _skills_for(slip: str, model: Learner, skills: Sequence[str]) -> list[str]:
    """A slip is drilled where it was made: a table's slip in the table, a whole hand's in whole hands."""
    made_in = dict.fromkeys(review.skill for review in model.reviews if slip in review.fits)
    return [skill for skill in made_in if skill in skills][:2]


def _worth(question: Question, slip: str, habits: Mapping[str, float]) -> float:
    """How much the answer should tell of the learner's habit, and how likely it is to bring out the slip."""
    rivals = {name: chance for name, chance in habits.items() if chance >= _RIVAL}
    answers = habit_answers(question, sorted({HABITS[name].slip for name in rivals}))
    outcomes = {"right": max(0, 1 - sum(rivals.values()))}
    for name, chance in rivals.items():
        answer = answers[name][0] if name in answers else "right"
        outcomes[answer] = outcomes.get(answer, 0) + chance
    brought_out = sum(chance for name, chance in rivals.items() if name in answers and HABITS[name].slip == slip)
    # Of hands that are otherwise as good, one where no other slip gives the same answer.
    every = habit_answers(question)
    alike = sum(bool({*every[slip]} & {*every[other]}) for other in every.keys() & KINDS.keys())
    return entropy(outcomes.values()) + brought_out - 0.01 * alike
