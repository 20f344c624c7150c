"""Cutting progress down to what the next question needs, so that an answer costs the same however many came before.

What is left schedules, passes and chooses as the whole does. Figures over all time need the whole.
"""

from tenbou.learn.progress.best import holds_a_best
from tenbou.learn.progress.passing import PASS_OUT_OF, PLACES, counts, has_passed
from tenbou.learn.progress.reviews import RECENT, TAIL, Progress, Review
from tenbou.learn.progress.schedule import summed_up


def cut_down(progress: Progress) -> tuple[Progress, list[Review]]:
    """The reviews that still bear on a question, with the others summed up as `earlier`; and those others."""
    needed = set(progress.reviews[-TAIL:])
    needed.update(filter(holds_a_best, progress.reviews))
    for reviews in progress.by_skill().values():
        needed.update(reviews[-RECENT:], _proof_of_pass(reviews))
    kept = [review for review in progress.reviews if review in needed]
    others = [review for review in progress.reviews if review not in needed]
    summed = Progress(others, progress.earlier, progress.zone)
    earlier = {skill: summed_up(summed, skill, reviews) for skill, reviews in summed.by_skill().items()}
    return Progress(kept, {**progress.earlier, **earlier}, progress.zone), others


def _proof_of_pass(reviews: list[Review]) -> list[Review]:
    """The first run that reached the pass mark, and the answer by which a placement test skipped ahead."""
    runs = (reviews[at : at + PASS_OUT_OF] for at in range(len(reviews)))
    placed = [review for review in reviews if PLACES in review.tags and counts(review)]
    return next(filter(has_passed, runs), []) + placed[:1]
