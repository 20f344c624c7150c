"""What to ask next. It follows from the reviews alone, so nothing else has to be kept between questions.

In order: a slip just made, a habit, a check-up for untried slips, a skill that is due, the course.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from tenbou.learn.drill.chances import chances
from tenbou.learn.drill.question import DrillError, Purpose, Question
from tenbou.learn.drill.question_bank import first, for_skill, skills_of, slip_of
from tenbou.learn.generator.dice import Dice
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.schedule import Standing, standings
from tenbou.learn.progress.skills import SKILLS
from tenbou.learn.progress.weakness import evidence, suspects
from tenbou.learn.slips.kinds import KINDS
from tenbou.rules import Rules
from tenbou.scoring.arithmetic import CHIITOITSU_FU
from tenbou.scoring.price import counts_fu

_LATELY = 20  # reviews within which a slip is still followed up
_HABIT_SHARE = 0.25  # the chance of a follow-up for a habit when none is owed; the rest keep the course moving
_WARM_UP = 3  # questions before the first check-up
_REST = 20  # questions without a check-up, after one that was beyond the learner
_MEMORY = 400  # reviews, after which a slip counts as untried again
_COMPARED = 12  # hands, of which a check-up is the one that tries most slips
# Those that need a hand of their own come first, since their hands try the rest in passing.
_CHECKED = (
    "pair_fu_missed", "kuisagari_missed", "tsumo_fu_missed", "chiitoitsu_rounded", "pinfu_tsumo_fu_added",
    "dora_as_yaku", "cheaper_reading", "limit_missed", "wait_fu_missed", "open_closed_mixed_up",
    "terminal_simple_mixed_up", "closed_ron_fu_missed", "honba_mixed_in_or_missed", "other_rules",
    "fu_not_rounded_up", "indicator_as_dora", "yaku_missed", "base_rounded_first", "not_rounded_per_payer",
)  # fmt: skip
_WHOLE = ("payment", "honba", "sanma")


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

    Those in `avoid` are not asked again while there is any other. With `plain`, the course keeps to questions that
    take one payment or count.
    """
    skills, dice = skills_of(kind, rules), Dice(random)
    if plain and kind is None:
        skills = [skill for skill in skills if SKILLS[skill].plain]
    if slip := slip_of(kind):
        for skill in dict.fromkeys([*_skills_for(slip, progress.reviews, skills), *skills]):
            if found := next((each for each in for_skill(skill, rules, random, slip) if each not in avoid), None):
                return found
        raise DrillError("cannot_deal")
    for slip in _slips_to_drill(progress, dice):
        for skill in _skills_for(slip, progress.reviews, skills):
            if found := next((each for each in for_skill(skill, rules, random, slip) if each not in avoid), None):
                return replace(found, purpose="follow_up")
    stood = standings(progress)
    skill, purpose = _skill_to_practise([stood[skill] for skill in skills], progress.reviews, dice, now)
    ready = "payment" in skills and _ready_for_check_up(progress.reviews, stood, chosen=kind is not None)
    if ready and (found := _check_up(progress.reviews, skills, rules, random)):
        return replace(found, purpose="chosen" if kind else "check_up")
    question = first(for_skill(skill, rules, random), lambda each: each not in avoid)
    return replace(question, purpose="chosen" if kind else purpose)


def _slips_to_drill(progress: Progress, dice: Dice) -> Iterator[str]:
    """Each slip that fitted at its last chance is tried again, until it is cleared or proves a habit."""
    found = [suspect for suspect in suspects(progress) if suspect.slip in KINDS]  # a later version may know more
    lately = progress.reviews[-_LATELY:]
    fitted_last = {slip: slip in review.fits for review in lately for slip in review.chances | review.fits}
    habits = {suspect.slip: suspect.rate for suspect in found if suspect.is_habit}
    # Once a habit explains the answer, it has its share and no more, or it would take every question.
    if lately and lately[-1].fits.isdisjoint(habits):
        yield from (suspect.slip for suspect in found if fitted_last.get(suspect.slip))
    if habits and dice.chance(_HABIT_SHARE):
        yield dice.weighted({slip: rate**3 for slip, rate in habits.items()})


def _skills_for(slip: str, reviews: Sequence[Review], skills: Sequence[str]) -> list[str]:
    """A slip is drilled where it was made: a table's slip in the table, a whole hand's in whole hands."""
    made_in = (review.skill for review in reversed(reviews[-_MEMORY:]) if slip in review.fits)
    return [skill for skill in dict.fromkeys(made_in) if skill in skills][:2]


def _ready_for_check_up(reviews: Sequence[Review], stood: dict[str, Standing], chosen: bool) -> bool:
    """Whole hands come early for a learner who is doing well, since the course is slow to find their slip."""
    if len(reviews) < _WARM_UP or not reviews[-1].correct:
        return False
    if chosen or stood["han"].passed:
        return len(reviews) % 3 != 0  # the rest keep the mix of real play
    beyond = any(review.skill in _WHOLE and not (review.correct or review.fits) for review in reviews[-_REST:])
    return not beyond and reviews[-1].skill not in _WHOLE


def _check_up(reviews: Sequence[Review], skills: Sequence[str], rules: Rules, random: Random) -> Question | None:
    """A whole hand that tries as many untried slips as it can."""
    tried = frozenset[str]().union(*(review.chances for review in evidence(reviews[-_MEMORY:])))
    honba = "honba" in skills and "honba_mixed_in_or_missed" not in tried
    for slip in _CHECKED:
        if slip in tried or not _can_happen(slip, rules, honba):
            continue
        skill = "honba" if honba and slip in ("honba_mixed_in_or_missed", "chiitoitsu_rounded") else "payment"
        if found := list(islice(for_skill(skill, rules, random, slip), _COMPARED)):
            return max(found, key=lambda question: len(chances(question) - tried))
    return None


def _can_happen(slip: str, rules: Rules, honba: bool) -> bool:
    """Spares the search for a hand that these rules never give."""
    if slip == "honba_mixed_in_or_missed":
        return honba
    if slip == "chiitoitsu_rounded" and rules.chiitoitsu_fu != CHIITOITSU_FU:
        return False
    return counts_fu(rules) or slip in ("kuisagari_missed", "dora_as_yaku", "indicator_as_dora", "yaku_missed")


def _skill_to_practise(
    skills: Sequence[Standing], reviews: Sequence[Review], dice: Dice, now: int
) -> tuple[str, Purpose]:
    if due := [each for each in skills if each.passed and each.is_due(now)]:
        return min(due, key=lambda each: each.due or 0).skill, "review"
    # One answer is too few to grade a skill by, so a review that went wrong is asked again.
    missed = reviews[-1].skill if reviews and not reviews[-1].correct else None
    if any(each.passed and each.skill == missed for each in skills) and dice.chance(0.5):
        return reviews[-1].skill, "review"
    if learning := next((each for each in skills if not each.passed), None):
        return learning.skill, "course"
    # With the course behind them, learners do most of what they get wrong, and of whole hands.
    weights = {each.skill: (1.2 - (each.accuracy or 0)) * (6 if each.skill == "payment" else 1) for each in skills}
    return dice.weighted(weights), "review"
