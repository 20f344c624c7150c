"""Working a question again with each slip, to find those that give an answer."""

from collections.abc import Callable, Iterable, Iterator
from math import prod

from tenbou.learn.slips.diagnosis import MOST_PAIRS, Finding, Misstep, odds_by_slips
from tenbou.learn.slips.draft import RARE, Draft, Worked, work
from tenbou.learn.slips.habits import ONE_OFF, Leanings
from tenbou.learn.slips.kinds import KINDS, bears_on, slips_in

_HABITUAL = 0.2  # the rate from which a slip is looked for beneath another
_NEGLIGIBLE = 0.05  # a pair's odds, beside those of the single slips

Fit = Callable[[Draft, Worked], float]  # how well a working matches what was said; 0 for not at all


def find(draft: Draft, fit: Fit, asked: str, leanings: Leanings) -> tuple[Finding, ...]:
    """Every form of a single slip that fits, likeliest first. Pairs count if none does, or if a habit makes one."""
    slips = slips_in(asked)
    firsts = list(_missteps(draft, slips, asked, leanings))
    singles = _fitting(((first,) for first in firsts), fit)
    right, fitted = work(draft), {cause.slips[0] for cause in singles}
    # Habits that should have shown here. A cause without them needs them to have been spared this once.
    due = {
        first.slip: first.odds
        for first in sorted(firsts, key=lambda first: first.odds)
        if first.odds >= _HABITUAL and first.slip not in fitted and work(first.variation.draft) != right
    }
    pairs = _fitting(_pairs(firsts, asked, leanings, due if singles else slips), fit) if due or not singles else []
    singles, pairs = (
        [each._replace(odds=each.odds * prod(1 - due[s] for s in due if s not in each.slips)) for each in found]
        for found in (singles, pairs)
    )
    least = _NEGLIGIBLE * sum(cause.odds for cause in singles)
    kept = [pair for pair, odds in odds_by_slips(pairs).items() if odds > least][:MOST_PAIRS]
    return tuple(sorted(singles + [pair for pair in pairs if pair.slips in kept], key=lambda cause: -cause.odds))


def _missteps(draft: Draft, slips: Iterable[str], asked: str, leanings: Leanings) -> Iterator[Misstep]:
    rates = leanings.rates
    for slip in slips:
        variations = list(KINDS[slip].vary(draft))
        # A slip that could have given many answers is weaker evidence for any one of them.
        spread = max(1, sum(variation.odds for variation in variations))
        for variation in (each for each in variations if bears_on(asked, slip, draft, each.draft)):
            odds = (ONE_OFF[slip] + rates[slip]) * variation.odds / spread + sum(
                rates[way] for way in variation.ways
            )
            yield Misstep(slip, variation, min(odds, 0.99))


def _pairs(
    firsts: list[Misstep], asked: str, leanings: Leanings, one_of: Iterable[str]
) -> Iterator[tuple[Misstep, ...]]:
    slips = slips_in(asked)
    for first in firsts:
        # Only a missed yaku can happen twice.
        later = slips[slips.index(first.slip) + (first.slip != "yaku_missed") :]
        wanted = later if first.slip in one_of else [slip for slip in later if slip in one_of]
        for second in _missteps(first.variation.draft, wanted, asked, leanings):
            # Two unusual forms together would explain almost anything.
            if max(first.variation.odds, second.variation.odds) > RARE:
                yield first, second


def _fitting(paths: Iterable[tuple[Misstep, ...]], fit: Fit) -> list[Finding]:
    found = []
    for path in paths:
        draft = path[-1].variation.draft
        if closeness := fit(draft, work(draft)):
            found.append(Finding(path, prod((misstep.odds for misstep in path), start=closeness)))
    return found
