"""When a stage is passed. The course does not go back on a pass."""

from collections.abc import Mapping, Sequence

from tenbou.learn.progress.reviews import Review
from tenbou.learn.progress.skills import SKILLS

PASS_MARK, PASS_OUT_OF = 4, 5
# A review's tags: the sort of payment asked for; a right answer that gave a tsumo's total in place of its shares;
# a question of the placement test, and one of those that skips every stage up to its own.
PAID, TOTAL, PLACEMENT, PLACES = "paid:", "total", "placement", "places"
TIMED = "timed"  # the kind of a timed round, and the tag of each of its answers
PAYMENTS = ("points", "pair", "all")
_SHARES = PAYMENTS[1:]


def counts(review: Review) -> bool:
    return review.correct and TOTAL not in review.tags


def has_passed(reviews: Sequence[Review]) -> bool:
    """Whether a skill's reviews have ever reached the pass mark, with both sorts of tsumo among the right ones."""
    runs = (reviews[at : at + PASS_OUT_OF] for at in range(len(reviews)))
    return any(sum(map(counts, run)) >= PASS_MARK and not _lacking(run) for run in runs) or _is_placed(reviews)


def passed_skills(by_skill: Mapping[str, Sequence[Review]]) -> set[str]:
    """With those that the placement test skipped. Whoever can do a hand at one go has no need of its steps."""
    names = list(SKILLS)
    passed = {skill for skill in names if has_passed(by_skill.get(skill, ()))}
    skipped = max((at for at, skill in enumerate(names) if _is_placed(by_skill.get(skill, ()))), default=0)
    return passed | {*names[:skipped], *(["steps"] if "payment" in passed else [])}


def payment_wanted(reviews: Sequence[Review]) -> str | None:
    """The sort that a skill's next question must ask for, if chance is not to hold up its pass."""
    run = reviews[1 - PASS_OUT_OF :]
    lacking = _lacking(run)
    return lacking[0] if lacking and sum(map(counts, run)) + len(lacking) >= PASS_MARK else None


def _lacking(run: Sequence[Review]) -> list[str]:
    """None for a count of fu or han, and none for reviews from before the sort was kept."""
    shown = [{sort for sort in PAYMENTS if PAID + sort in review.tags} for review in run if counts(review)]
    return [sort for sort in _SHARES if all(sorts and sort not in sorts for sorts in shown)]


def _is_placed(reviews: Sequence[Review]) -> bool:
    return any(PLACES in review.tags and counts(review) for review in reviews)
