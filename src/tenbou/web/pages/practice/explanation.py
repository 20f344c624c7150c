"""What is shown once a question is marked."""

from tenbou.learn.drill.marking import Marking
from tenbou.learn.drill.puzzle import Puzzle
from tenbou.learn.drill.question import HandQuestion, Question, value_of
from tenbou.learn.drill.wording import given_answer, lesson_for, question_steps, right_answer
from tenbou.learn.slips.kinds import KINDS
from tenbou.learn.wording.verdict import Account, accounts, remarks
from tenbou.messages import say
from tenbou.scoring.score import Score
from tenbou.web.exchange import Request
from tenbou.web.inline_tiles import marked
from tenbou.web.links import calculator_link, link


def lesson_for_slip(slip: str) -> str:
    """A slip from a later version's document has only the lesson on mistakes."""
    return KINDS[slip].lesson if slip in KINDS else "mistakes"


def explain(marking: Marking, typed: str, request: Request, whole: Question | None) -> dict[str, object]:
    """`whole` is the question, once it is over. Until then, nothing beyond the marked step is given away."""
    verdict, slips, lang = marking.verdict, marking.slips, request.lang
    question = whole or marking.question
    named = [Account(say(lang, f"learn.slip.{slip}.name"), "", "", "") for slip in slips]
    right, worth = right_answer(question, lang)
    return {
        "given": "" if marking.correct else given_answer(marking, typed, lang),
        "right": right,
        "worth": worth,
        "remarks": remarks(verdict, lang) if verdict else [],
        "accounts": accounts(verdict, lang, marked) if verdict else named,  # likeliest first
        "certain": marking.certain,
        "advice": say(lang, f"learn.slip.{slips[0]}.advice") if slips else "",
        "steps": question_steps(question, lang),
        "score": question.score if isinstance(question, HandQuestion) else None,  # whose tiles the steps light
        "calculator": _in_calculator(whole, request) if whole and not isinstance(whole, Puzzle) else "",
        "lesson": lesson_for(marking),
    }


def _in_calculator(question: Question, request: Request) -> str:
    if isinstance(value := value_of(question), Score):
        return calculator_link(value.win, value.rules, request.rules)
    han = f"{value.yakuman}x" if value.yakuman else value.han
    return link("./", han=han, fu=value.fu or None, seat="east" if value.dealer else "south", tsumo=value.tsumo)
