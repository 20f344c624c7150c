"""Marking an answer, and naming the slip behind a wrong one."""

from collections.abc import Mapping
from dataclasses import replace
from math import prod
from typing import Any, Literal, Unpack

from tenbou.learn.answers import Answer, AnswerError, AnyAnswer, read_answer, read_counts, read_number
from tenbou.learn.slips.diagnosis import Asked, Diagnosis, Reply, counts_agree, is_one_share
from tenbou.learn.slips.draft import Draft, Worked, draft_of, work
from tenbou.learn.slips.habits import STRANGER, Leanings, luck
from tenbou.learn.slips.search import find
from tenbou.learn.wording.verdict import accounts, remarks
from tenbou.rules import AnyRules, choose_rules
from tenbou.scoring.price import Price
from tenbou.scoring.score import readings
from tenbou.scoring.sight import judge_discards
from tenbou.scoring.win import AnyHand, Win
from tenbou.scoring.win_keys import Count, WinKeys
from tenbou.values import is_blank

_UNSAID = 0.3  # the chance of any one reply, from a working that does not say what it would be
_SHOWN = 0.02  # the chance that a guesser also states the very figure that a slip gives


class Verdict(Diagnosis):
    """What `check` makes of an answer."""

    def replied(self, reply: AnyAnswer) -> "Verdict":
        """The verdict once `probe` is answered. ``3 han 30 fu`` replies to any, and None is "I cannot say".

        Raises `AnswerError` if it is no reply.
        """
        if (probe := self.probe) is None:
            raise AnswerError("nothing_asked")
        given, said, counts = self.given, None, read_counts(reply)
        if counts and counts.keys() != {probe.takes} and self.asked == "payment":
            given = given._replace(han=counts.get("han", given.han), fu=counts.get("fu", given.fu))
        elif reply is not None:
            said = probe.read(reply)
        replies = (*self.replies, Reply(probe, said, passed=reply is None))
        judged = _judge(self.asked, given, self.draft, self.leanings, replies)
        # A reply that rules out every cause may be mistyped, so the answer's own causes stand, as doubtful ones.
        return judged if judged.causes else replace(self, replies=replies, at_odds=True)

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """The verdict as it appears in JSON."""
        right, paid = work(self.draft), self.asked == "payment"
        return {
            "correct": self.correct,
            "slips": self.slips,
            "certain": self.certain,
            "answer": str(self.given) if paid else getattr(self.given, self.asked),
            "expected": str(right.answer) if paid else getattr(right, self.asked),
            "findings": [
                {"slips": list(finding.slips), **told._asdict()}
                for finding, told in zip(self.findings, accounts(self, lang), strict=True)
            ],
            "remarks": remarks(self, lang),
        }


def check(
    hand: AnyHand,
    answer: AnyAnswer,
    *,
    han: Count = None,
    fu: Count = None,
    rules: AnyRules = None,
    options: Mapping[str, Any] | None = None,
    **record: Unpack[WinKeys],
) -> Verdict:
    """Mark what a win is said to pay, honba included and sticks not. Any han and fu given narrow the search.

    Raises `AnswerError`, `InvalidHand` or `NotAWin`. A hand with no yaku is marked like any other.
    """
    win, chosen, given = Win.parse(hand, **record), choose_rules(rules, options), read_answer(answer)
    if not is_blank(han):
        given = given._replace(han=read_number(han, "han"))
    if not is_blank(fu):
        given = given._replace(fu=read_number(fu, "fu"))
    best = readings(win, chosen)[0]
    judge_discards(win, chosen)
    return check_price(best, given)


def check_price(value: Price, given: Answer, leanings: Leanings = STRANGER) -> Verdict:
    """Mark what a reading, or a table cell as made by `tenbou.price`, is said to pay."""
    return _judge("payment", given, draft_of(value), leanings)


def check_count(
    value: Price, asked: Literal["han", "fu"], answer: AnyAnswer, leanings: Leanings = STRANGER
) -> Verdict:
    """Mark a reading's rounded fu, or its han with dora: 0 without a yaku, and 13 for each yakuman."""
    counts = read_counts(answer)
    counts = counts if asked in counts else {asked: read_number(answer, asked)}
    return _judge(asked, Answer((), False, counts.get("han"), counts.get("fu")), draft_of(value), leanings)


def _judge(
    asked: Asked, given: Answer, draft: Draft, leanings: Leanings, replies: tuple[Reply, ...] = ()
) -> Verdict:
    def answers(slipped: Draft, worked: Worked) -> float:
        return worked.closeness(given) if asked == "payment" else getattr(worked, asked) == getattr(given, asked)

    def agrees(slipped: Draft, worked: Worked) -> float:
        if asked == "payment" and not counts_agree(given, slipped, worked):
            return 0
        told = ((probe.reply_of(slipped), said) for probe, said, _ in replies if said is not None)
        return prod(_UNSAID if own is None else own == said for own, said in told)

    def fit(slipped: Draft, worked: Worked) -> float:
        return (closeness := answers(slipped, worked)) and closeness * agrees(slipped, worked)

    right = work(draft)
    if answers(draft, right):
        return Verdict(asked, given, draft, True)
    causes = find(draft, fit, asked, leanings)
    if is_one_share(given, right):  # half of the answer is likelier than two slips
        causes = tuple(cause for cause in causes if len(cause.slips) == 1)
    shown = not agrees(draft, right)
    # Nobody guesses 3,840.
    unround = any(amount % 100 for amount in given.amounts)
    doubt = leanings.guess * luck(asked) * (_SHOWN if shown or unround else 1)
    return Verdict(asked, given, draft, False, causes, doubt, shown, replies, leanings)
