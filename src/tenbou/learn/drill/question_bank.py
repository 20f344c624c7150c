"""Setting one question: for a skill, for a slip, or from a learner's own win."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from tenbou.errors import brief, nearest
from tenbou.learn.drill.chances import wrong_answers
from tenbou.learn.drill.puzzles import puzzle_of
from tenbou.learn.drill.question import DrillError, HandQuestion, PartQuestion, Question, TableQuestion
from tenbou.learn.generator.dice import Dice
from tenbou.learn.generator.styles import Lean
from tenbou.learn.generator.wins import deal_where, deal_without_yaku
from tenbou.learn.progress.passing import PLACEMENT, TIMED
from tenbou.learn.progress.skills import KINDS, SKILLS, course, offered
from tenbou.learn.slips import kinds as slips
from tenbou.messages import LANGUAGES, say
from tenbou.rules import Rules, rules_for
from tenbou.scoring.price import LIMIT_HAN, Limit, counts_fu, price, why_impossible
from tenbou.scoring.score import Score
from tenbou.scoring.win import Win
from tenbou.values import fold_name

OWN_KINDS = ("payment", "fu", "han")
_TRIES = 150
_WITHOUT_YAKU = 0.03  # of whole payments, so that "no yaku" is always worth a thought
_HONBA = {1: 5, 2: 3, 3: 2, 4: 0.5, 5: 0.5}
_MANGAN_HAN = LIMIT_HAN[Limit.MANGAN]
_LIMIT_HAN = {5: 4, 6: 3, 7: 2, 8: 2, 9: 1, 10: 1, 11: 1, 12: 1, 13: 1.5}
_TABLE_FU: dict[str, dict[int | None, float]] = {
    "table_no_fu": {None: 1},
    "table_30": {30: 1},
    "table_40": {40: 1},
    "table_20_25": {20: 1, 25: 1},
    "table_50_up": {50: 8, 60: 4, 70: 3, 80: 1, 90: 0.5, 100: 0.5, 110: 0.5},
}
# Real hands are mostly runs and two-sided waits, which would make nearly every answer 0.
_PART_LEANS: dict[str, dict[Lean, float]] = {
    "set_fu": {"high_fu": 3, "value_pair": 1, "ron_triplet": 1},
    "wait_fu": {"narrow_wait": 1, None: 3},
}
# The kinds of question, short of a whole payment, in which a slip at each step of the working may show.
_SHOWN_IN = {"reading": ("table", "fu", "han"), "han": ("han",), "fu": ("parts", "fu"), "payment": ("table",)}
_SHAPES = {"run": 0.3, "pair": 2, "triplet": 3, "kan": 4}


def is_placement(kind: str | None) -> bool:
    return fold_name(str(kind)) == PLACEMENT


def slip_of(kind: str | None) -> str | None:
    """The slip, if that is what the kind names."""
    return name if (name := fold_name(str(kind))) in slips.KINDS else None


def can_drill(slip: str, rules: Rules) -> bool:
    """A later version may know more slips, and some are made only where fu are counted."""
    return slip in slips.KINDS and (counts_fu(rules) or slips.KINDS[slip].stage != "fu")


def skills_of(kind: str | None, rules: Rules) -> list[str]:
    """The skills of a kind, the one skill named, those that may show a slip, or with None the whole course."""
    if kind is None or is_placement(kind):
        return course(rules)
    kind = "table" if fold_name(str(kind)) == TIMED else kind
    if slip := slip_of(kind):
        if not can_drill(slip, rules):
            raise DrillError("no_fu", value=slip)
        step = slips.KINDS[slip].stage
        kinds = ("honba",) if slip == "honba_mixed_in_or_missed" else (*_SHOWN_IN[step], "payment")
        return [skill for skill in course(rules) if SKILLS[skill].kind in kinds]
    labels = {fold_name(say(lang, f"learn.progress.skill.{each}")): each for lang in LANGUAGES for each in SKILLS}
    name = fold_name(str(kind))
    name = name if name in KINDS else labels.get(name, name)  # as the progress report calls it
    named = [skill for skill, about in SKILLS.items() if name in (skill, about.kind)]
    if not named:
        skills = [skill for skill in offered(rules) if skill not in KINDS]
        known = (*KINDS, PLACEMENT, TIMED)
        meant = nearest(name, (*known, *SKILLS, *slips.KINDS))
        raise DrillError("no_such_kind", value=brief(kind), kinds=known, skills=skills, nearest=meant)
    if usable := [skill for skill in named if skill in offered(rules)]:
        return usable
    raise DrillError("no_fu" if SKILLS[named[0]].fu else "has_fu", value=name)


def for_skill(
    skill: str, rules: Rules, random: Random, slip: str | None = None, *, lean: Lean = None
) -> Iterator[Question]:
    """As many questions as a search should try. With a slip, those whose answer it changes: there may be none.

    A `lean` tilts the dealing of whole hands.
    """
    kind = SKILLS[skill].kind
    if puzzle := puzzle_of(kind):
        return filter(None, (puzzle.deal(skill, rules, random) for _ in range(0 if slip else _TRIES)))
    if kind == "sanma":
        rules = rules_for(3, rules)
    hand = partial(_hand, slip=slip, lean=slips.KINDS[slip].lean if slip else lean)
    make = _table if kind == "table" else _part if kind == "parts" else hand
    made = filter(None, (make(skill, rules, random) for _ in range(_TRIES)))
    return (question for question in made if not slip or wrong_answers(question, slip))


def own_question(win: Win, rules: Rules, kind: str) -> Question | None:
    """None if the win does not suit the kind, as a limit hand does not suit `fu`."""
    if kind == "payment":
        kind = "sanma" if rules.players == 3 else "honba" if win.honba else kind
    question = HandQuestion(kind, rules, win, purpose="own")
    score = question.score
    return question if question.takes_no_yaku or (score and _suits(kind, score)) else None


def first(questions: Iterator[Question], wanted: Callable[[Question], bool]) -> Question:
    """The first that is wanted, or else the last."""
    question = None
    for question in questions:
        if wanted(question):
            break
    if question is None:
        raise DrillError("cannot_deal")
    return question


def _table(skill: str, rules: Rules, random: Random) -> Question | None:
    dice = Dice(random)
    dealer, tsumo = dice.chance(0.4), dice.chance(0.5)
    if skill != "limits":
        han, fu = rules.min_han + dice.below(_MANGAN_HAN - rules.min_han), dice.weighted(_TABLE_FU[skill])
        value = price(han, fu, dealer=dealer, tsumo=tsumo, rules=rules)
        if fu and fu > 40 and value.limit and dice.chance(0.7):  # or a third of that row's answers would be mangan
            return None
    elif dice.chance(0.08):
        value = price(yakuman=1, dealer=dealer, tsumo=tsumo, rules=rules)
    else:
        han = dice.weighted(_LIMIT_HAN | {max(rules.counted_yakuman_han, 13): _LIMIT_HAN[13]})
        value = price(han, dealer=dealer, tsumo=tsumo, rules=rules)
    return None if why_impossible(value) else TableQuestion(skill, rules, value)


def _part(skill: str, rules: Rules, random: Random) -> Question | None:
    dice = Dice(random)
    score = deal_where(random, rules, _has_sets, lean=dice.weighted(_PART_LEANS[skill]))
    if score is None:
        return None
    groups = dict(enumerate(score.groups))
    if skill == "wait_fu":
        at = next(at for at, group in groups.items() if group.winning is not None)
    else:
        at = dice.weighted({at: _SHAPES[group.shape] for at, group in groups.items()})
    return PartQuestion(skill, rules, score, at)


def _has_sets(score: Score) -> bool:
    return len(score.groups) == 5 and bool(score.fu)


def _hand(skill: str, rules: Rules, random: Random, *, slip: str | None, lean: Lean) -> Question | None:
    dice = Dice(random)
    if skill not in ("fu", "han", "steps") and (
        slip == "dora_as_yaku" or (not slip and dice.chance(_WITHOUT_YAKU))
    ):
        return HandQuestion(skill, rules, deal_without_yaku(random, rules))
    score = deal_where(random, rules, lambda dealt: _suits(skill, dealt), lean=lean)
    if score is None:
        return None
    win = score.win
    if skill == "honba" or (skill == "sanma" and dice.chance(0.3)):
        win = win.replace(honba=dice.weighted(_HONBA))
    # The answer leaves sticks out, so showing the winner's own would only clutter.
    return HandQuestion(skill, rules, win.replace(riichi_sticks=0))


def _suits(skill: str, score: Score) -> bool:
    if skill == "fu":
        return bool(score.fu) and not score.limit
    return skill != "han" or score.han is not None
