"""What `tenbou.learn` offers a programmer: hands as text, rules by name, and a seed for what is dealt."""

from typing import Any

from tenbou.errors import brief
from tenbou.learn.answers import AnswerError as AnswerError
from tenbou.learn.drill.marking import Marking
from tenbou.learn.drill.marking import mark as mark
from tenbou.learn.drill.question import DrillError, Question
from tenbou.learn.drill.question_bank import for_skill, skills_of, slip_of
from tenbou.learn.drill.steps import Steps
from tenbou.learn.drill.tutor_wording import steps_text
from tenbou.learn.drill.wording import feedback, question_lines
from tenbou.learn.generator import wins
from tenbou.learn.slips.kinds import SLIPS
from tenbou.learn.slips.probes import Probe
from tenbou.learn.tables import cells
from tenbou.learn.tutor import Seed, seeded
from tenbou.learn.tutor import Tutor as Tutor
from tenbou.learn.verdict import Verdict
from tenbou.learn.verdict import check as check
from tenbou.learn.wording.verdict import headline, sentences
from tenbou.learn.wording.yaku_list import yaku_row
from tenbou.learn.yaku_list import yaku_list
from tenbou.rules import AnyRules, choose_rules
from tenbou.scoring.price import Price
from tenbou.scoring.score import Score
from tenbou.scoring.win_keys import Count, read_count
from tenbou.values import fold_name, is_blank


def quick_table(*, honba: Count = 0, rules: AnyRules = None) -> list[Price]:
    """Each cell that a hand can have, from 20 to 110 fu, and then each limit at its fewest han."""
    every = cells.quick_table(choose_rules(rules), honba=read_count("honba", honba))
    return [cell.price for cell in every if not cell.impossible]


def list_yaku(lang: str = "en", *, rules: AnyRules = None) -> list[dict[str, Any]]:
    """The yaku and bonuses that the rules have, cheapest first, as ``tenbou yaku --json`` gives them."""
    chosen = choose_rules(rules)
    return [yaku_row(yaku, chosen, lang) for yaku in yaku_list(chosen)]


def deal(seed: Seed = None, *, rules: AnyRules = None) -> Score:
    """A win from the mix of real play. Within one release, a seed always gives the same one."""
    return wins.deal(seeded(seed), choose_rules(rules))


def ask(kind: str = "payment", seed: Seed = None, *, slip: str | None = None, rules: AnyRules = None) -> Question:
    """A question of a kind or skill. With `slip`, it is one on which that slip would change the answer."""
    wanted = slip_of(kind) if is_blank(slip) else fold_name(str(slip))
    if wanted not in (None, *SLIPS):
        raise DrillError("no_such_slip", value=brief(slip), known=SLIPS)
    chosen, random = choose_rules(rules), seeded(seed)
    skills = skills_of(kind, chosen)
    for skill in random.sample(skills, len(skills)):
        for question in for_skill(skill, chosen, random, wanted):
            return question
    raise DrillError("cannot_deal")


def describe(subject: Question | Steps | Probe | Marking | Verdict, lang: str = "en") -> str:
    """A question, or what there is to say of an answer, as lines of text."""
    if isinstance(subject, Question):
        return "\n".join(line.text for line in question_lines(subject, lang))
    if isinstance(subject, Steps):
        return "\n".join(steps_text(subject, lang))
    if isinstance(subject, Probe):
        return subject.text(lang)
    if isinstance(subject, Marking):
        return "\n".join(feedback(subject, lang))
    if isinstance(subject, Verdict):
        return "\n".join([headline(subject, lang), *sentences(subject, lang)])
    raise DrillError("nothing_to_describe", value=brief(subject))
