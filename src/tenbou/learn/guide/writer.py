"""Joining a lesson's words to the engine's figures."""

from typing import Any

from tenbou.learn.guide.blocks import Example, Items
from tenbou.messages import entry, fill, say
from tenbou.rules import HAND_OPTIONS, Rules, in_force
from tenbou.rules.options import KANSAI_TABLES
from tenbou.scoring import arithmetic
from tenbou.scoring.groups import Wait
from tenbou.scoring.price import LIMIT_HAN, Price, price
from tenbou.scoring.score import Score, readings
from tenbou.scoring.win import Win
from tenbou.wording import phrases, working
from tenbou.wording.document import Table


def with_fu(rules: Rules) -> Rules:
    """The nearest rules under which fu are counted as usual and show in the payment."""
    tsumo = "loss" if rules.players == 3 and rules.sanma_tsumo in KANSAI_TABLES else rules.sanma_tsumo
    return rules.replace(
        fu_scoring="counted", chiitoitsu_fu=arithmetic.CHIITOITSU_FU, round_up_to=100, sanma_tsumo=tsumo
    )


def changes(rules: Rules, chosen: Rules, lang: str) -> list[str]:
    return [
        phrases.option_text(name, value, lang) for name, value in rules.differences(chosen, HAND_OPTIONS).items()
    ]


def figures(rules: Rules) -> dict[str, Any]:
    """The figures that any text may use."""
    return {
        "base_fu": arithmetic.BASE_FU,
        "ron_fu": arithmetic.win_fu(rules, tsumo=False),
        "tsumo_fu": arithmetic.win_fu(rules, tsumo=True),
        "wait_fu": arithmetic.wait_fu(Wait.KANCHAN),
        "double_wind_fu": rules.double_wind_fu,
        "pairs_fu": rules.chiitoitsu_fu,
        "open_fu": arithmetic.OPEN_PINFU_FU,
        **{f"{limit}_han": han for limit, han in LIMIT_HAN.items()},
        "counted_han": rules.counted_yakuman_han,
        "mangan_base": arithmetic.MANGAN,
        "unit": in_force(rules).round_up_to,
        "stick": arithmetic.RIICHI_STICK,
        "honba_ron": arithmetic.honba_each(1, False, rules),
        "honba_tsumo": arithmetic.honba_each(1, True, rules),
    }


def _outcome(value: Price, lang: str) -> str:
    if not value.base:
        return say(lang, "error.no_yaku")
    if not any(share.honba for share in value.shares):
        return phrases.summary(value, lang)
    worth = say(lang, "guide.page.with_honba", worth=phrases.worth(value, lang), count=value.honba)
    key = "summary_total" if value.tsumo or value.riichi_sticks else "summary"
    paid = phrases.payment(value, lang, True)
    return phrases.capital(say(lang, f"working.{key}", worth=worth, payment=paid, total=value.total))


class Writer:
    """Makes the blocks of one lesson, in one language and under one rule set."""

    def __init__(self, name: str, rules: Rules, lang: str) -> None:
        self.rules = rules
        self.lang = lang
        self.words = entry(lang, f"guide.{name}")
        self._figures = figures(rules)

    def text(self, key: str, **details: object) -> str:
        return fill(self.lang, self.words[key], **self._figures | details)

    def each(self, key: str, **details: object) -> list[str]:
        return [fill(self.lang, text, **self._figures | details) for text in self.words[key]]

    def items(self, key: str, *, numbered: bool = False, **details: object) -> Items:
        return Items(self.each(key, **details), numbered)

    def table(self, head: str, rows: list[list[str]], align: str) -> Table:
        return Table(rows, align, self.each(head))

    def readings(self, hand: str, rules: Rules | None = None, **record: Any) -> list[Score]:
        return readings(Win.parse(hand, **record), rules or self.rules)

    def score(self, hand: str, rules: Rules | None = None, **record: Any) -> Score:
        return self.readings(hand, rules, **record)[0]

    def price(self, han: int | None = None, fu: int | None = None, **situation: Any) -> Price:
        return price(han, fu, rules=self.rules, **situation)

    def paid(self, value: Price) -> str:
        return phrases.payment(value, self.lang)

    def example(self, key: str, value: Price, shown: str = "", **details: object) -> Example:
        """`shown` names the steps of the working to show, with spaces between."""
        lang, situation = self.lang, [phrases.capital(phrases.who(value, self.lang))]
        if isinstance(value, Score):
            win = value.win
            steps = working.steps(value, lang) if value.base else []
            situation.append(say(lang, "guide.page.winds", seat=win.seat, round=win.round))
            situation += [say(lang, "yaku.riichi.name")] * win.riichi
        else:
            steps = working.price_steps(value, lang)
        changed = changes(value.rules, self.rules, lang)
        return Example(
            key,
            self.text(key, **details),
            value,
            say(lang, "term.dot").join(situation),
            [step for step in steps if step.name in shown.split()],
            _outcome(value, lang),
            say(lang, "guide.page.example_changed", changes=changed) if changed else None,
        )
