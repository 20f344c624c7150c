"""What a question or an answer means for the course: a stage opened, a stage passed, or a pass held up."""

from tenbou.learn.drill.question import Question
from tenbou.learn.progress.passing import PLACEMENT, TIMED, TOTAL, has_passed, passed_skills
from tenbou.learn.progress.position import unbegun
from tenbou.learn.progress.reviews import Progress, Review
from tenbou.learn.progress.skills import SKILLS
from tenbou.rules import Rules


def opens_stage(question: Question, history: Progress, rules: Rules) -> bool:
    """Whether the course is about to begin a stage."""
    return question.purpose == "course" and question.skill in unbegun(history, rules)


def passes_stage(review: Review, history: Progress) -> bool:
    return _at_open_stage(review, history) and has_passed([*history.by_skill().get(review.skill, ()), review])


def needs_shares(review: Review, history: Progress) -> bool:
    """Whether a tsumo's total was given where only its shares count."""
    tested = not review.tags.isdisjoint((PLACEMENT, TIMED))
    return TOTAL in review.tags and (tested or _at_open_stage(review, history))


def _at_open_stage(review: Review, history: Progress) -> bool:
    is_stage = SKILLS[review.skill].stage and PLACEMENT not in review.tags
    return is_stage and review.skill not in passed_skills(history.by_skill())
