"""A question and its marking in words. Tiles stay data, so that a page can draw them and a terminal spell them."""

from typing import NamedTuple

from tenbou.learn.answers import read_number
from tenbou.learn.drill.marking import Marking, expected
from tenbou.learn.drill.puzzle import Puzzle
from tenbou.learn.drill.question import HandQuestion, PartQuestion, Question, TableQuestion, value_of
from tenbou.learn.progress.skills import SKILLS
from tenbou.learn.slips.kinds import KINDS
from tenbou.learn.wording.verdict import answer_text, sentences, what_is_due, why_unpaid
from tenbou.messages import entry, say, spell_tiles
from tenbou.rules import Rules
from tenbou.scoring.arithmetic import min_han
from tenbou.scoring.price import Price
from tenbou.scoring.win import Win
from tenbou.scoring.win_keys import COUNT_LIMITS
from tenbou.tiles import Hand, Tile
from tenbou.wording import phrases, working
from tenbou.wording.document import Line
from tenbou.wording.working import Row, Step


class Prompt(NamedTuple):
    ask: str
    hint: str  # how to write the answer
    subject: str = ""  # what is asked about, where that is not tiles
    hand: Hand | None = None
    winning_tile: Tile | None = None
    facts: tuple[str, ...] = ()
    indicators: tuple[tuple[str, tuple[Tile, ...]], ...] = ()  # each label with its tiles


def _say(lang: str, key: str, /, **details: object) -> str:
    return say(lang, f"learn.drill.{key}", **details)


def prompt(question: Question, lang: str) -> Prompt:
    if isinstance(question, Puzzle):
        return Prompt(**question.prompt(lang))
    hint = _say(lang, f"hint.{question.takes}")
    if isinstance(question, TableQuestion):
        value = question.price
        subject = _say(lang, "value", worth=bare_worth(value, lang), who=phrases.who(value, lang))
        return Prompt(_say(lang, "ask.honba" if value.honba else "ask.payment"), hint, phrases.capital(subject))
    if isinstance(question, PartQuestion):
        return _part_prompt(question, hint, lang)
    assert isinstance(question, HandQuestion)
    win = question.win
    asked = question.takes if question.takes in ("fu", "han") else "honba" if win.honba else "payment"
    shown = (("dora", win.dora_indicators), ("ura", win.ura_indicators))
    indicators = tuple(
        (_say(lang, f"fact.{name}_indicators", count=len(tiles)), tiles) for name, tiles in shown if tiles
    )
    facts = _facts(win, question.rules, lang)
    if question.kind == "sanma" or question.purpose == "own":
        facts += (phrases.rules_text(question.rules, lang),)
    return Prompt(_say(lang, f"ask.{asked}"), hint, "", win.hand, win.win, facts, indicators)


def question_lines(question: Question, lang: str) -> list[Line]:
    """The prompt as text, with its tiles spelt."""
    asked, dot = prompt(question, lang), say(lang, "term.dot")
    tiles = " + ".join(str(part) for part in (asked.hand, asked.winning_tile) if part)
    indicators = [
        " ".join([label, *(spell_tiles(lang, str(tile)) for tile in row)]) for label, row in asked.indicators
    ]
    details = [Line(phrases.capital(dot.join(items))) for items in (asked.facts, indicators) if items]
    subject = Line(asked.subject or spell_tiles(lang, tiles), "strong")
    return [subject, *details, Line(_say(lang, "ask_line", ask=asked.ask, hint=asked.hint))]


def bare_worth(value: Price, lang: str) -> str:
    """Without the limit's name, which is half of the answer."""
    if value.yakuman:
        return phrases.limit_name(value, lang)
    return say(lang, "working.worth" if value.fu else "term.han", han=value.han, fu=value.fu)


def _winds(win: Win, lang: str) -> str:
    return _say(lang, "fact.winds", seat=win.seat, round=win.round, role="dealer" if win.dealer else "non_dealer")


def _facts(win: Win, rules: Rules, lang: str) -> tuple[str, ...]:
    words = {"kita": "flowers"} if rules.nukidora == "flowers" else {}
    counts = [
        _say(lang, f"fact.{words.get(name, name)}", count=getattr(win, name))
        for name in COUNT_LIMITS
        if getattr(win, name)
    ]
    counts += [_say(lang, "fact.shibari")] if min_han(win.honba, rules) > 1 else []
    return (phrases.way(win.tsumo, lang), _winds(win, lang), *phrases.claims(win, lang), *counts)


def _part_prompt(question: PartQuestion, hint: str, lang: str) -> Prompt:
    group, win, ask = question.group, question.score.win, _say(lang, f"ask.{question.part}")
    if question.part == "wait":
        tiles = group.before_the_win
        if group.is_triplet:  # a two-pair wait shows only with its other pair
            tiles += next(other.tiles for other in question.score.groups if other.shape == "pair")
        return Prompt(ask, hint, hand=Hand(tiles), winning_tile=win.win)
    if question.part == "pair":
        return Prompt(ask, hint, hand=Hand(group.tiles), facts=(_winds(win, lang),))
    if group.meld:
        return Prompt(ask, hint, hand=Hand((), [group.meld]), facts=(_say(lang, f"fact.{group.meld.kind}"),))
    if group.winning is not None and group.is_triplet:
        way = phrases.way(win.tsumo, lang)
        return Prompt(ask, hint, hand=Hand(group.before_the_win), winning_tile=win.win, facts=(way,))
    return Prompt(ask, hint, hand=Hand(group.tiles), facts=(_say(lang, "fact.concealed"),))


def _count(unit: str, number: int | str, lang: str) -> str:
    return say(lang, f"term.{unit}", **{unit: int(number)})


def given_answer(marking: Marking, typed: str, lang: str) -> str:
    """Empty if the learner asked to be shown."""
    question, unit, verdict = marking.question, marking.question.takes, marking.verdict
    if not marking.answered:
        return ""
    if isinstance(question, Puzzle):
        return question.in_words(question.read(typed), lang)
    if unit in ("fu", "han"):
        return _count(unit, getattr(verdict.given, unit) if verdict else read_number(typed, unit), lang)
    return answer_text(verdict.given, lang) if verdict else ""


def right_answer(question: Question, lang: str) -> tuple[str, str]:
    """The answer, and the han and fu behind it if it is a payment."""
    if isinstance(question, Puzzle):
        return question.in_words(question.expected, lang), ""
    if isinstance(question, PartQuestion) or question.takes == "fu":
        return _count("fu", expected(question), lang), ""
    if not (value := value_of(question)).base:
        return say(lang, "term.no_yaku"), ""
    if question.takes == "han":
        return phrases.limit_name(value, lang) if value.yakuman else _count("han", expected(question), lang), ""
    return phrases.payment(value, lang, with_honba=True), phrases.worth(value, lang)


def feedback(marking: Marking, lang: str) -> list[str]:
    """Right or wrong, then a paragraph for each slip and remark."""
    question = marking.question
    outcome = "right" if marking.correct else "wrong" if marking.answered else "passed"
    right, worth = right_answer(question, lang)
    answer = what_is_due(value_of(question), lang) if worth else right
    headline = _say(lang, outcome, answer=phrases.capital(answer) if marking.correct else answer)
    if isinstance(question, Puzzle):
        return [headline, *question.explanation(lang)]
    if marking.verdict:
        return [headline, *sentences(marking.verdict, lang)]
    return [headline, *(_say(lang, "slip", **entry(lang, f"learn.slip.{slip}")) for slip in marking.slips[:1])]


def lesson_for(marking: Marking) -> str:
    """The one that cures the likeliest slip, or else that teaches what was asked."""
    question = marking.question
    # A limit is learnt by heart before any sum, and a wait has a lesson to itself.
    if marking.slips and question.skill not in ("limits", "wait_fu"):
        return KINDS[marking.slips[0]].lesson
    if isinstance(question, TableQuestion) and question.kind != "table":  # the last step of a hand
        return "honba" if question.price.honba else "limits" if question.price.limit else "payments"
    return SKILLS["steps" if question.skill == "payment" else question.skill].lesson


def question_steps(question: Question, lang: str) -> list[Step]:
    """The working, as far as the question goes. A `Puzzle` has its explanation instead."""
    if isinstance(question, Puzzle):
        return []
    if isinstance(question, PartQuestion):
        item = question.item
        text = say(lang, f"working.fu.{item.source}") if item.fu else _say(lang, f"no_fu.{item.source}")
        return [Step("fu", [Row(text, say(lang, "term.fu", fu=item.fu))])]
    if isinstance(question, TableQuestion):
        return working.price_steps(question.price, lang)
    assert isinstance(question, HandQuestion)
    if (score := question.score) is None:
        return [Step("yaku", [Row(why_unpaid(value_of(question), lang))])]
    wanted = {"fu": "fu", "han": "yaku"}.get(question.takes)
    return [step for step in working.steps(score, lang) if wanted in (None, step.name)]
