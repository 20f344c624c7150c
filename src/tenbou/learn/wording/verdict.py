"""A verdict in words: each slip, and its step worked both ways."""

from collections.abc import Callable
from typing import NamedTuple

from tenbou.learn.answers import Answer
from tenbou.learn.slips.diagnosis import Diagnosis, Finding, counts_agree, is_one_share
from tenbou.learn.slips.draft import Draft, Variation, Worked, work
from tenbou.learn.slips.kinds import KINDS
from tenbou.messages import say
from tenbou.rules import in_force
from tenbou.scoring import arithmetic
from tenbou.scoring.price import LIMIT_HAN, LIMITS, Limit, Price
from tenbou.scoring.score import Score, no_yaku
from tenbou.wording import phrases


class Account(NamedTuple):
    name: str
    did: str
    your_way: str
    right_way: str


def _say(lang: str, key: str, /, **details: object) -> str:
    return say(lang, f"learn.check.{key}", **details)


def sentences(verdict: Diagnosis, lang: str) -> list[str]:
    """The likeliest finding, the names of the others, and any remarks. Right or wrong is left to `headline`."""
    said = [_say(lang, "finding", **each._asdict()) for each in accounts(verdict, lang)[:1]]
    return said + others(verdict, lang) + remarks(verdict, lang)


def others(verdict: Diagnosis, lang: str) -> list[str]:
    """One line that names the other findings, unless there are none or the first is known."""
    names = [_name(finding, lang) for finding in verdict.findings[1:]]
    return [_say(lang, "others", names=_say(lang, "or").join(names))] if names and not verdict.certain else []


def _name(finding: Finding, lang: str) -> str:
    return _say(lang, "and").join(say(lang, f"learn.slip.{slip}.name") for slip in dict.fromkeys(finding.slips))


def headline(verdict: Diagnosis, lang: str) -> str:
    """Right or wrong, for a payment."""
    due = what_is_due(verdict.value, lang)
    if verdict.correct:
        return _say(lang, "right", due=phrases.capital(due))
    return _say(lang, "wrong", given=answer_text(verdict.given, lang), due=due)


def what_is_due(value: Price, lang: str) -> str:
    """``3 han 30 fu: 4,200 with honba``, or ``no yaku``."""
    if not value.base:
        return say(lang, "term.no_yaku")
    paid = phrases.payment(value, lang, with_honba=True)
    due = say(lang, "working.summary", worth=phrases.worth(value, lang), payment=paid)
    return _say(lang, "honba_included", due=due) if value.shares[0].honba else due


def why_unpaid(value: Price, lang: str) -> str:
    """It has no yaku, or too few han of them."""
    return no_yaku(value).message(lang) if isinstance(value, Score) and value.found else say(lang, "error.no_yaku")


def remarks(verdict: Diagnosis, lang: str) -> list[str]:
    """What there is to say beside the findings."""
    draft, given, said = verdict.draft, verdict.given, []
    right = work(draft)
    if is_one_share(given, right):
        said.append(_say(lang, "one_share", announcement=phrases.announcement(verdict.value, lang)))
    elif not verdict.correct and not verdict.findings:
        with_counts = verdict.asked == "payment" and (given.han, given.fu) != (None, None)
        said.append(_say(lang, "unexplained_counts" if with_counts else "unexplained"))
    if verdict.at_odds:
        said.append(_say(lang, "at_odds"))
    elif verdict.far_fetched:
        said.append(_say(lang, "far_fetched"))
    if verdict.asked != "payment":
        return said
    if not right.paid:
        return (
            said if verdict.correct or "dora_as_yaku" in verdict.slips else [*said, why_unpaid(verdict.value, lang)]
        )
    if verdict.correct and given[:2] != right.answer[:2]:
        key = "total" if given.amounts == (right.total,) else "share"
        said.append(_say(lang, key, announcement=phrases.announcement(verdict.value, lang)))
    if not verdict.findings and not counts_agree(given, draft, right):
        said += [
            _say(lang, f"{unit}_differ", given=getattr(given, unit), due=getattr(right, unit))
            for unit, other in (("han", "fu"), ("fu", "han"))
            if not counts_agree(given._replace(**{other: None}), draft, right)  # type: ignore[arg-type]
        ]
    return said


def _say_with_hands(lang: str, key: str, /, **details: object) -> str:
    hands = {name: phrases.hand_text(value, lang) for name, value in details.items() if isinstance(value, Score)}
    return say(lang, key, **details | hands)


def accounts(verdict: Diagnosis, lang: str, tell: Callable[..., str] = _say_with_hands) -> list[Account]:
    """Each finding's name, what was done as `tell` says it, and its steps as they were and as they should be."""
    found = []
    for at, finding in enumerate(verdict.findings):
        you = _say(lang, "you.did" if verdict.certain and not at else "you.perhaps")
        forms = [(slip, _among(how, finding, verdict)) for slip, how, _ in finding.missteps]
        did = [tell(lang, f"learn.slip.{slip}.did.{how.form}", you=you, **how.details) for slip, how in forms]
        ways = [_way(draft, verdict, finding, lang) for draft in (finding.draft, verdict.draft)]
        found.append(Account(_name(finding, lang), say(lang, "term.sentence_gap").join(did), *ways))
    return found


def _among(how: Variation, finding: Finding, verdict: Diagnosis) -> Variation:
    """A missed yaku is named among those that would give the same answer, unless it is known."""
    if finding.slips != ("yaku_missed",) or how.form != "yaku" or verdict.certain:
        return how
    rivals = (cause.missteps[0].variation for cause in verdict.causes if cause.slips == finding.slips)
    alike = {
        each.details["yaku"] for each in rivals if each.form == "yaku" and each.details["han"] == how.details["han"]
    }
    names = [name for name in verdict.draft.yaku if name in alike]
    return how._replace(form="one_of", details={**how.details, "yaku": names}) if len(names) > 1 else how


def _way(draft: Draft, verdict: Diagnosis, finding: Finding, lang: str) -> str:
    worked = work(draft)
    if verdict.asked == "fu":
        return _fu_sum(draft, worked, lang)
    if not worked.paid:
        return say(lang, "term.no_yaku")
    if verdict.asked == "han":
        return _added(list(draft.yaku.values()), say(lang, "term.han", han=worked.han))
    yours, right = finding.draft, verdict.draft
    count_fu = yours.counted_fu != right.counted_fu or yours.fu_rounding != "up"
    sums = yours.tsumo != right.tsumo or any(KINDS[slip].stage == "payment" for slip in finding.slips)
    steps = [_fu_sum(draft, worked, lang)] if count_fu and worked.fu and not draft.yakuman else []
    steps.append(_worth(draft, worked, finding.slips, lang))
    if sums and draft.tsumo and in_force(draft.rules).sanma_tsumo != "loss":
        steps.append(_say(lang, "shared", base=worked.base))  # the shares are no multiples of it
    elif sums:
        times = sorted(filter(None, arithmetic.multipliers(draft.dealer, draft.tsumo)))
        steps.append(_say(lang, "also").join(f"{worked.base:,} × {n} = {worked.base * n:,}" for n in times))
    paid = _paid(draft, worked, lang)
    if verdict.given.amounts == (work(yours).total,) and worked.answer.amounts != (worked.total,):
        paid = _say(lang, "in_all", paid=paid, total=worked.total)
    return _say(lang, "so", steps=_say(lang, "then").join(steps), paid=paid)


def _paid(draft: Draft, worked: Worked, lang: str) -> str:
    """The payment, with whatever is added to it last."""
    paid = answer_text(worked.answer, lang)
    if draft.on_total >= arithmetic.RIICHI_STICK:
        before = draft._replace(on_total=0)
        return _say(lang, "with_sticks", paid=_paid(before, work(before), lang), plus=paid)
    if draft.on_total:
        return _say(lang, "rounded_once", total=worked.total - draft.on_total, paid=paid)
    if not worked.honba_each:
        return paid
    bare = phrases.amounts_text(list(worked.paid), worked.answer.each, lang)
    way = "tsumo" if draft.tsumo else "ron"
    return _say(lang, "with_honba", paid=bare, honba=worked.honba_each, way=way, plus=paid)


def _added(terms: list[int], result: str) -> str:
    return f"{' + '.join(map(str, terms))} = {result}" if len(terms) > 1 else result


def _fu_sum(draft: Draft, worked: Worked, lang: str) -> str:
    counted = _added([item.fu for item in draft.fu_items], say(lang, "term.fu", fu=draft.counted_fu))
    return counted if worked.fu == draft.counted_fu else f"{counted} → {say(lang, 'term.fu', fu=worked.fu)}"


def _worth(draft: Draft, worked: Worked, slips: tuple[str, ...], lang: str) -> str:
    if draft.yakuman:
        return phrases.yakuman_name(max(1, worked.base // arithmetic.YAKUMAN_BASE), lang)
    # 1,920 rounded to 2,000 was not meant as mangan.
    limit = LIMITS.get(worked.base) if draft.base is None or "limit_missed" in slips else None
    with_fu = worked.fu and (worked.han < LIMIT_HAN[Limit.MANGAN] or not limit)
    text = say(lang, "working.worth" if with_fu else "term.han", han=worked.han, fu=worked.fu)
    return say(lang, "working.with_limit", worth=text, limit=say(lang, f"term.limit.{limit}")) if limit else text


def answer_text(answer: Answer, lang: str) -> str:
    if not answer.amounts:
        return say(lang, "term.no_yaku")
    return phrases.amounts_text(list(answer.amounts), answer.each, lang)
