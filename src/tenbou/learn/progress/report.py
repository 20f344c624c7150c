"""All that is shown about a learner's progress."""

from typing import Any, NamedTuple

from tenbou.learn.progress.days import Zone
from tenbou.learn.progress.position import Position, position
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.schedule import Standing, moment, standings
from tenbou.learn.progress.skills import course
from tenbou.learn.progress.weakness import SlipCount, commonest_slips, top_weakness
from tenbou.rules import Rules


class Report(NamedTuple):
    answered: int
    correct: int
    skills: list[Standing]
    slips: list[SlipCount]
    top_weakness: str | None
    now: int
    position: Position
    zone: Zone

    def to_dict(self) -> dict[str, Any]:
        dues = [each.due and moment(each.due).isoformat(timespec="seconds") for each in self.skills]
        return {
            "answered": self.answered,
            "correct": self.correct,
            "top_weakness": self.top_weakness,
            "stage": self.position.stage,
            "guessing": self.position.guessed,
            "needed_stage": self.position.needed,
            "skills": [each._asdict() | {"due": due} for each, due in zip(self.skills, dues, strict=True)],
            "slips": [each._asdict() for each in self.slips],
        }


def report(progress: Progress, rules: Rules, now: int) -> Report:
    """The skills are those of the course under these rules, and any others that have been practised."""
    wanted, reviews = course(rules), progress.reviews
    skills = [each for each in standings(progress).values() if each.answered or each.skill in wanted]
    correct = sum(review.correct for review in reviews)
    slips, weakness = commonest_slips(progress), top_weakness(progress)
    return Report(len(reviews), correct, skills, slips, weakness, now, position(progress, rules), progress.zone)
