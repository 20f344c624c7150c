"""Whole hands that try the slips that a learner has not had the chance to make."""

from collections.abc import Container, Sequence
from itertools import islice
from random import Random

from tenbou.learn.drill.chances import chances
from tenbou.learn.drill.question import Question
from tenbou.learn.drill.question_bank import for_skill
from tenbou.learn.progress.reviews import Review
from tenbou.learn.progress.weakness import evidence
from tenbou.learn.slips.kinds import KINDS
from tenbou.rules import Rules
from tenbou.scoring.arithmetic import CHIITOITSU_FU
from tenbou.scoring.price import counts_fu

_WARM_UP = 3  # questions before the first
_MEMORY = 400  # reviews, after which a slip counts as untried again
_COMPARED = 12  # hands, of which a check-up is the one that tries most slips
# Those that need a hand of their own come first, since their hands try the rest in passing.
_CHECKED = (
    "pair_fu_missed", "kuisagari_missed", "tsumo_fu_missed", "chiitoitsu_rounded", "pinfu_tsumo_fu_added",
    "dora_as_yaku", "cheaper_reading", "limit_missed", "wait_fu_missed", "open_closed_mixed_up",
    "terminal_simple_mixed_up", "closed_ron_fu_missed", "honba_mixed_in_or_missed", "other_rules",
    "fu_not_rounded_up", "indicator_as_dora", "yaku_missed", "base_rounded_first", "not_rounded_per_payer",
    "closed_only_yaku", "sets_not_counted",
)  # fmt: skip


def check_up(
    reviews: Sequence[Review], rules: Rules, random: Random, avoid: Container[Question], with_honba: bool
) -> Question | None:
    """One that tries as many untried slips as it can. It follows a right answer, and leaves room for real play."""
    if len(reviews) < _WARM_UP or not reviews[-1].correct or len(reviews) % 3 == 0:
        return None
    tried = frozenset[str]().union(*(review.chances for review in evidence(reviews[-_MEMORY:])))
    honba = with_honba and "honba_mixed_in_or_missed" not in tried
    for slip in _CHECKED:
        if slip in tried or not _can_happen(slip, rules, honba):
            continue
        skill = "honba" if honba and slip in ("honba_mixed_in_or_missed", "chiitoitsu_rounded") else "payment"
        fresh = (each for each in for_skill(skill, rules, random, slip) if each not in avoid)
        if found := list(islice(fresh, _COMPARED)):
            return max(found, key=lambda question: len(chances(question) - tried))
    return None


def _can_happen(slip: str, rules: Rules, honba: bool) -> bool:
    """Spares the search for a hand that these rules never give."""
    if slip == "honba_mixed_in_or_missed":
        return honba
    if slip == "chiitoitsu_rounded" and rules.chiitoitsu_fu != CHIITOITSU_FU:
        return False
    return counts_fu(rules) or KINDS[slip].stage == "han"
