"""The wrong answers that a slip gives, for tests that then look for it."""

from tenbou.learn.slips.draft import RARE, draft_of, work
from tenbou.learn.slips.kinds import KINDS


def slipped_answers(value, slip, *, rare=False):
    """Likeliest first. Its unusual forms count only with `rare`."""
    draft = draft_of(value)
    variations = sorted(KINDS[slip].vary(draft), key=lambda variation: -variation.odds)
    answers = (work(variation.draft).answer for variation in variations if rare or variation.odds > RARE)
    return list(dict.fromkeys(str(answer) for answer in answers if not work(draft).closeness(answer)))
