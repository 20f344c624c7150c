"""The slips that lead to an answer, how likely each is, and what to ask to be sure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import log
from typing import Literal, NamedTuple

from tenbou.learn.answers import Answer
from tenbou.learn.slips.draft import Draft, Variation, Worked
from tenbou.learn.slips.habits import STRANGER, Leanings
from tenbou.learn.slips.probes import Probe, probes
from tenbou.scoring.price import LIMIT_HAN, Limit, Price

MOST_PAIRS = 3
MOST_PROBES = 3
# The share of the odds, a guess's included, at which a cause is stated as a fact: with a figure shown, and without.
_KNOWN, _INFERRED = 0.9, 0.98
_FAR_FETCHED = 0.05  # and below which all the causes together are said to be unlikely
_SETTLED = 0.99  # the share among the slips at which no further question is worth a learner's time
_FORM = 0.3  # what telling two forms of one slip apart is worth, beside telling two slips apart

Asked = Literal["payment", "han", "fu"]


class Misstep(NamedTuple):
    slip: str
    variation: Variation
    odds: float


class Finding(NamedTuple):
    """One way to reach the answer: a slip, or two in the order of the working."""

    missteps: tuple[Misstep, ...]
    odds: float = 0

    @property
    def slips(self) -> tuple[str, ...]:
        return tuple(misstep.slip for misstep in self.missteps)

    @property
    def draft(self) -> Draft:
        return self.missteps[-1].variation.draft


class Reply(NamedTuple):
    probe: Probe
    said: str | None  # none if the learner could not say, or gave their han and fu instead
    passed: bool = False


@dataclass(frozen=True)
class Diagnosis:
    """An answer beside the right working, and the slips that lead from the one to the other."""

    asked: Asked
    given: Answer  # where han or fu were asked, it holds only those
    draft: Draft = field(hash=False)  # the right working
    correct: bool
    causes: tuple[Finding, ...] = field(default=(), hash=False)  # every form that fits, likeliest first
    doubt: float = 0  # the odds that it was none of them
    shown: bool = False  # whether the learner has stated a wrong figure of their working
    replies: tuple[Reply, ...] = field(default=(), hash=False)
    leanings: Leanings = field(default=STRANGER, compare=False, repr=False)
    at_odds: bool = False  # the last reply fitted no cause, and was left aside

    @property
    def value(self) -> Price:
        """The best reading, worth 0 if it has no yaku; or the table cell."""
        return self.draft.source

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Each slip or pair in its likeliest form, likeliest first."""
        best = {cause.slips: cause for cause in reversed(self.causes)}
        return tuple(best[slips] for slips in odds_by_slips(self.causes))

    @property
    def slips(self) -> list[str]:
        """Each slip of the findings, once."""
        return list(dict.fromkeys(slip for finding in self.findings for slip in finding.slips))

    @property
    def certain(self) -> bool:
        """Whether the first finding is known. While another slip fits it is not, whatever the learner's history."""
        if len(self.findings) != 1 or (len(self.causes) > 1 and not self.shown):
            return False
        return self.findings[0].odds >= self._whole * (_KNOWN if self.shown else _INFERRED)

    @property
    def far_fetched(self) -> bool:
        """Whether slips fit, but a guess is much likelier: some pair of slips leads to almost any answer."""
        return bool(self.causes) and self.doubt > self._whole * (1 - _FAR_FETCHED)

    @property
    def _whole(self) -> float:
        return self.doubt + sum(cause.odds for cause in self.causes)

    @property
    def probe(self) -> Probe | None:
        """The question that best tells the causes apart. Another follows only if the reply leaves them open."""
        if len(self.causes) < 2 or self.certain or self.at_odds or len(self.replies) >= MOST_PROBES:
            return None
        if self.replies:
            odds = odds_by_slips(self.causes).values()
            if self.replies[-1].passed or max(odds) >= _SETTLED * sum(odds):
                return None
        asked = [reply.probe for reply in self.replies]
        gains = [(_gain(each, self.causes), each) for each in probes(self.draft, self.asked) if each not in asked]
        gain, best = max(gains, key=lambda pair: pair[0], default=(0, None))
        return best if gain > 0 else None


def odds_by_slips(causes: Iterable[Finding]) -> dict[tuple[str, ...], float]:
    """Each slip or pair over all its forms, likeliest first."""
    odds: dict[tuple[str, ...], float] = {}
    for cause in causes:
        odds[cause.slips] = odds.get(cause.slips, 0) + cause.odds
    return dict(sorted(odds.items(), key=lambda item: -item[1]))


def entropy(odds: Iterable[float]) -> float:
    whole = sum(odds := list(odds))
    return -sum(each / whole * log(each / whole) for each in odds if each)


def _gain(probe: Probe, causes: Sequence[Finding]) -> float:
    """What the reply is expected to tell. A cause that does not say what it would be may go with any reply."""
    by_reply: dict[str | None, list[Finding]] = {}
    for cause in causes:
        by_reply.setdefault(probe.reply_of(cause.draft), []).append(cause)
    silent = by_reply.pop(None, [])
    if len(by_reply) < 2:
        return 0
    silent = [cause._replace(odds=cause.odds / len(by_reply)) for cause in silent]

    def unknown(left: Sequence[Finding]) -> float:
        odds = [cause.odds for cause in left]
        return sum(odds) * (entropy(odds_by_slips(left).values()) + _FORM * entropy(odds))

    gain = unknown(causes) - sum(unknown(left + silent) for left in by_reply.values())
    return round(gain / sum(cause.odds for cause in causes), 6)


def is_one_share(given: Answer, right: Worked) -> bool:
    """Whether just one of the two figures of a non-dealer's tsumo was given."""
    due = right.answer.amounts
    return len(due) == 2 and len(given.amounts) == 1 and not given.each and given.amounts[0] in due


def counts_agree(given: Answer, draft: Draft, worked: Worked) -> bool:
    """Whether any han and fu that were given are a working's. Fu may be unrounded, or wrong where they are idle."""
    if not worked.paid or draft.yakuman:
        return True
    idle = not worked.fu or (worked.han >= LIMIT_HAN[Limit.MANGAN] and not draft.base)
    return given.han in (None, worked.han) and (idle or given.fu in (None, worked.fu, draft.counted_fu))
