"""Slips on the way from han and fu to what is paid."""

from collections.abc import Iterator

from tenbou.learn.slips.draft import RARE, Draft, Variation, work
from tenbou.rules import Rules, in_force
from tenbou.scoring import arithmetic
from tenbou.scoring.price import LIMITS


def dealer_mixed_up(draft: Draft) -> Iterator[Variation]:
    form = "as_non_dealer" if draft.dealer else "as_dealer"
    yield Variation(form, draft._replace(dealer=not draft.dealer), ways=(form,))


def limit_missed(draft: Draft) -> Iterator[Variation]:
    han, fu, base, *_ = work(draft)
    if draft.yakuman > 1:
        yield Variation("single", draft._replace(base=arithmetic.YAKUMAN_BASE), {"multiple": draft.yakuman})
    if draft.yakuman or not base:
        return
    if base < arithmetic.MANGAN:
        if base >= arithmetic.MANGAN * 3 // 4:
            odds = 0.5 if arithmetic.round_up(base, 100) == arithmetic.MANGAN else RARE
            yield Variation("too_soon", draft._replace(base=arithmetic.MANGAN), {"base": base}, odds)
        return
    details = {"han": han, "limit": LIMITS[base]}
    if (formula := arithmetic.formula(han, fu, draft.rules)) not in (0, base):
        form, odds, ways = ("formula", 1.0, ("no_limit",)) if formula > base else ("kiriage", 0.5, ())
        yield Variation(
            form, draft._replace(base=formula), details | {"formula": formula, "base": base}, odds, ways
        )
    steps = list(LIMITS)
    for at, other in enumerate(steps):
        away = at - steps.index(base)
        if away in (-1, 1) or (other == arithmetic.MANGAN and away):
            odds = 0.5 if away == -1 else RARE
            yield Variation("other", draft._replace(base=other), details | {"taken": LIMITS[other]}, odds)


def base_rounded_first(draft: Draft) -> Iterator[Variation]:
    base = work(draft).base
    if (rounded := arithmetic.round_up(base, 100)) != base:
        yield Variation("up", draft._replace(base=rounded), {"base": base, "rounded": rounded})


def not_rounded_per_payer(draft: Draft) -> Iterator[Variation]:
    exact = draft._replace(share_rounding="none")
    worked = work(exact)
    if worked.paid == work(draft).paid:
        return
    yield Variation("none", exact)
    unit = in_force(draft.rules).round_up_to
    if min(worked.paid) >= unit:  # nobody rounds a payment away
        yield Variation("down", draft._replace(share_rounding="down"), odds=0.5)
    if draft.tsumo and (short := -worked.total % unit):
        yield Variation("total", exact._replace(on_total=short), odds=0.3)


def honba_mixed_in_or_missed(draft: Draft) -> Iterator[Variation]:
    count, rules = draft.source.honba, draft.rules
    if sticks := draft.source.riichi_sticks * arithmetic.RIICHI_STICK:
        yield Variation("sticks", draft._replace(on_total=sticks), {"sticks": sticks}, RARE)
    if not (due := arithmetic.honba_each(count, draft.tsumo, rules)):
        return
    details = {"count": count, "due": due, "way": "tsumo" if draft.tsumo else "ron"}
    left_out = draft._replace(honba_each=0)
    yield Variation("missed", left_out, details)
    rates = {arithmetic.honba_each(count, not draft.tsumo, rules): 0.5, due // count: RARE}
    rates[arithmetic.honba_each(count, draft.tsumo, Rules.preset("tenhou"))] = 1  # the rate most are used to
    for added, odds in rates.items():
        if added not in (0, due):
            yield Variation("amount", draft._replace(honba_each=added), details | {"added": added}, odds)
    if base := work(draft).base:
        for added in sorted({arithmetic.honba_each(count, tsumo, rules) for tsumo in (False, True)} - {0}):
            yield Variation("in_base", left_out._replace(base=base + added), details | {"added": added}, 0.3)
        if not draft.yakuman and not draft.base:
            yield Variation("as_han", left_out._replace(yaku={**draft.yaku, "honba": count}), details, RARE)
