"""Where a learner is on the course, and where one who guesses should go."""

from typing import NamedTuple

from tenbou.learn.progress.passing import PLACEMENT, TIMED, passed_skills
from tenbou.learn.progress.reviews import RECENT, Progress, Review
from tenbou.learn.progress.skills import SKILLS, brings_lesson, course
from tenbou.learn.progress.weakness import guessing
from tenbou.rules import Rules

_LATELY = 20  # reviews, after which a spell of guessing is let go
_OUT_OF_TURN = frozenset([PLACEMENT, TIMED])  # the tags of answers that do not begin a stage


class Position(NamedTuple):
    passed: set[str]
    reached: list[str]  # the stages up to the first that is not passed, and no later one
    guessed: list[str]  # the stages whose latest answers are guesses
    needed: str | None  # the stage that those guesses call for

    @property
    def stage(self) -> str | None:
        """The one to work at now, or None at the end of the course."""
        return self.needed or (None if self.reached[-1] in self.passed else self.reached[-1])


def position(progress: Progress, rules: Rules, *, plain: bool = False) -> Position:
    """With `plain`, on the course that keeps to questions that take one payment or count."""
    stages = [skill for skill in course(rules) if SKILLS[skill].plain or not plain]
    passed = passed_skills(by_skill := progress.by_skill())
    # The placement test goes on until the learner misses, so its misses are no sign of guessing.
    lately = {review.skill for review in progress.reviews[-_LATELY:] if PLACEMENT not in review.tags}
    end = next((at for at, skill in enumerate(stages, 1) if skill not in passed), len(stages))
    guessed = [skill for skill in guessing(progress) if skill in lately and skill in stages]
    known = {skill for skill in passed.difference(guessed) if not _mostly_wrong(by_skill.get(skill, []))}
    needed = next((skill for skill in stages if skill not in known), None) if guessed else None
    return Position(passed, stages[:end], guessed, needed)


def _mostly_wrong(reviews: list[Review]) -> bool:
    """Whoever guesses for long enough gets four right in five, so such a pass may be luck."""
    recent = reviews[-RECENT:]
    return 2 * sum(review.correct for review in recent) < len(recent)


def unbegun(progress: Progress, rules: Rules) -> list[str]:
    by_skill = progress.by_skill()
    begun = {skill for skill, own in by_skill.items() if any(_OUT_OF_TURN.isdisjoint(each.tags) for each in own)}
    behind = begun | passed_skills(by_skill)
    return [skill for skill in course(rules) if skill not in behind]


def unopened(progress: Progress, rules: Rules) -> list[str]:
    """The stages that will open with their lesson."""
    return [skill for skill in unbegun(progress, rules) if brings_lesson(skill, rules)]
