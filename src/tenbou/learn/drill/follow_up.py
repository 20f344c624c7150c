"""Questions that follow up a slip: those that separate the suspects, and those that drill a habit."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, tee
from math import log
from random import Random

from tenbou.learn.drill.chances import chances, habit_answers
from tenbou.learn.drill.question import Question
from tenbou.learn.drill.question_bank import for_skill
from tenbou.learn.generator.dice import Dice
from tenbou.learn.progress.learner import MANGAN, Learner, learner
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.weakness import guessing, suspects
from tenbou.learn.slips.diagnosis import entropy
from tenbou.learn.slips.habits import HABITS
from tenbou.rules import Rules

_LATELY = 20  # reviews within which a slip is still followed up
_SUSPECTED, _SETTLED = 0.12, 0.95  # between these chances of a habit, a question is spent on finding out
_LONGEST_GAP = 4  # questions without a chance for any habit
_TIED = 3  # wrong answers that fit the same slips, after which it may take a later stage to tell them apart
_MANGANS = 2  # wrong answers of mangan in a row, after which only an ordinary hand tells a habit from a guess
_HABIT_SHARE = 0.25  # the chance of a follow-up for a habit; the rest keep the course moving
_TRIED, _COMPARED = 3, 4  # suspects, and questions for each, of which the most telling is asked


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
    model, dice = learner(progress), Dice(random)

    def best(slips: Iterable[str], among: Sequence[str], fallback: Sequence[str] = ()) -> Question | None:
        found: list[Question] = []
        for wanted in slips:
            for skill in dict.fromkeys([*_skills_for(wanted, model, among), *fallback]):
                fresh = (each for each in for_skill(skill, rules, random, wanted) if each not in avoid)
                if suited := _bringing_out(wanted, fresh, model.habits, or_any=slip is not None):
                    found += suited
                    break
        chosen = max(found, key=lambda each: _worth(each, model.habits), default=None)
        return chosen and replace(chosen, purpose="follow_up")

    if slip is not None:
        return best([slip], skills, skills)
    if sum(MANGAN in review.tags for review in model.reviews[:_MANGANS]) == _MANGANS:
        return None
    guessed, found = guessing(progress), suspects(progress)
    skills = [skill for skill in skills if skill not in guessed]
    lately = {slip for review in model.reviews[:_LATELY] if review.skill in skills for slip in review.fits}
    suspected = [each for each in found if each.slip in lately and each.chance >= _SUSPECTED]
    unsettled = [each.slip for each in suspected if each.chance < _SETTLED or not each.is_habit]
    question = best(unsettled[:_TRIED], skills)
    if question and not _is_deadlock(question, model):
        return question
    habits = {each.slip: each.rate for each in found if each.is_habit}
    overdue = habits.keys() - {slip for review in model.reviews[:_LONGEST_GAP] for slip in review.chances}
    is_due = habits and (overdue == habits.keys() or dice.chance(_HABIT_SHARE))
    return best([dice.weighted(habits)], skills) if is_due else None


def _is_deadlock(question: Question, model: Learner) -> bool:
    """Whether the same slips would tie yet again: no count of fu tells a missed pinfu from tsumo fu added to it."""
    latest = [review.fits for review in model.reviews if review.fits][:_TIED]
    tied = frozenset.intersection(*latest)
    return len(latest) == _TIED and len(tied) > 1 and tied <= chances(question)


def _bringing_out(
    slip: str, questions: Iterator[Question], habits: Mapping[str, float], or_any: bool
) -> list[Question]:
    """A few on which the slip's likeliest habit would show. A hand without pinfu cannot catch it being missed."""
    habit = max((name for name in HABITS if HABITS[name].slip == slip), key=habits.__getitem__, default=slip)
    questions, again = tee(questions)
    suited = list(islice((each for each in questions if habit in habit_answers(each, [slip])), _COMPARED))
    return suited or list(islice(again, _COMPARED * or_any))


def _skills_for(slip: str, model: Learner, skills: Sequence[str]) -> list[str]:
    """A slip is drilled where it was made: a table's slip in the table, a whole hand's in whole hands."""
    made_in = dict.fromkeys(review.skill for review in model.reviews if slip in review.fits)
    return [skill for skill in made_in if skill in skills][:2]


def _worth(question: Question, habits: Mapping[str, float]) -> float:
    """How much the answer should tell of which habit the learner has."""
    outcomes = {"right": max(0, 1 - sum(habits.values()))}
    answers, spread = habit_answers(question), 0.0
    for name, chance in habits.items():
        own = answers.get(name, ["right"])
        for answer in own:
            outcomes[answer] = outcomes.get(answer, 0) + chance / len(own)
        spread += chance * log(len(own))  # which of its own answers a habit gives tells nothing
    return entropy(outcomes.values()) - spread
