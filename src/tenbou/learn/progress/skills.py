"""The skills, in the order in which they are best learnt."""

from typing import NamedTuple

from tenbou.rules import Rules
from tenbou.scoring.price import counts_fu


class Skill(NamedTuple):
    kind: str  # the kind of question that practises it
    fluent: int  # seconds; right answers slower than this bring the skill back sooner
    lesson: str  # the one that it opens with. A lesson leads to the first skill of the rules that names it
    fu: bool | None = None  # whether it is only for rules that count fu, or only for those that do not
    stage: bool = True  # false for a drill that stands beside the course
    plain: bool = True  # whether its questions take one payment or count, as a program expects of `drill --json`


SKILLS = {
    "limits": Skill("table", 8, "limits"),
    "table_no_fu": Skill("table", 8, "payments", fu=False),
    "table_30": Skill("table", 8, "formula", fu=True),
    "table_40": Skill("table", 8, "payments", fu=True),
    "table_20_25": Skill("table", 8, "exceptions", fu=True),
    "table_50_up": Skill("table", 12, "formula", fu=True),
    "set_fu": Skill("parts", 8, "fu", fu=True),
    "wait_fu": Skill("parts", 8, "waits", fu=True),
    "fu": Skill("fu", 25, "fu", fu=True),
    "han": Skill("han", 25, "yaku"),
    "steps": Skill("steps", 60, "steps", plain=False),
    "payment": Skill("payment", 40, "mistakes"),
    "honba": Skill("honba", 45, "honba"),
    "sanma": Skill("sanma", 45, "sanma"),
    "waits": Skill("waits", 20, "waits", stage=False, plain=False),
    "furiten": Skill("furiten", 20, "furiten", stage=False, plain=False),
    "comeback": Skill("comeback", 40, "settlement", stage=False, plain=False),
}
KINDS = tuple(dict.fromkeys(skill.kind for skill in SKILLS.values()))


def offered(rules: Rules) -> list[str]:
    """The skills that can be practised under these rules: the stages in order, then the drills beside them."""
    return [name for name, skill in SKILLS.items() if skill.fu in (None, counts_fu(rules))]


def course(rules: Rules) -> list[str]:
    """The stages that these rules call for, in order."""
    return [name for name in offered(rules) if SKILLS[name].stage]


def brings_lesson(stage: str, rules: Rules) -> bool:
    """False if an earlier stage has opened with the same one."""
    return stage == next(name for name in course(rules) if SKILLS[name].lesson == SKILLS[stage].lesson)
