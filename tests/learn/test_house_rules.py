"""Drills, checks and tables under house rules."""

from random import Random

import pytest

import tenbou
from tenbou import Rules, learn
from tenbou.learn.drill.marking import expected, mark
from tenbou.learn.drill.next_question import next_question
from tenbou.learn.drill.question import HandQuestion, TableQuestion
from tenbou.learn.drill.token import read_token, write_token
from tenbou.learn.drill.wording import question_steps
from tenbou.learn.progress.reviews import Progress
from tenbou.learn.progress.skills import course
from tenbou.learn.slips.draft import draft_of, work
from tenbou.learn.slips.kinds import KINDS, SLIPS
from tenbou.learn.tables.cells import quick_table
from tenbou.learn.tables.fu import fu_table
from tenbou.learn.tables.index import TABLES, draw_up
from tenbou.learn.wording.checklist import checklist
from tenbou.learn.yaku_list import yaku_list
from tenbou.messages import LANGUAGES
from tenbou.rules.local_yaku import LOCAL_YAKU
from tenbou.scoring.price import why_impossible
from tenbou.tiles import FLOWER
from tenbou.wording.document import as_markdown
from tests.learn.slipped import slipped_answers

TENHOU, KANSAI = Rules.preset("tenhou"), Rules.preset("kansai")
SHIBARI = TENHOU.replace(min_han=2)
RULE_SETS = {
    "kansai": KANSAI,
    "kansai_shibari_without_fu": KANSAI.replace(min_han=2, sanma_tsumo="kansai"),
    "majsoul-local": Rules.preset("majsoul-local"),
    "every_local_yaku": TENHOU.replace(local_yaku=LOCAL_YAKU, local_yaku_han="daisharin:8,sanrenkou:13"),
    "shibari": SHIBARI,
    "shibari_by_honba": TENHOU.replace(ryanhan_shibari=1),
    "pairs_at_40": TENHOU.replace(chiitoitsu_fu=40),
    "all_red": TENHOU.replace(red_fives=[4, 4, 4]),
}
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
PINFU = "123m567m345p67s99p5s"  # and nothing else: 1 han 30 fu


def paid(value):
    amounts = sorted(share.amount + share.honba for share in value.shares)
    return "/".join(map(str, amounts)) + " all" * (value.tsumo and value.dealer)


@every_rule_set
def test_each_skill_is_asked_and_marked_as_the_scorer_pays(rules):
    for skill in course(rules):
        for seed in range(6):
            question = learn.ask(skill, seed, rules=rules)
            assert expected(read_token(write_token(question))) == expected(question)
            right = expected(question)
            if isinstance(question, TableQuestion):
                assert not why_impossible(question.price)
                assert question.price.yakuman or question.price.han >= rules.min_han
                right = paid(question.price)
            elif isinstance(question, HandQuestion):
                score, unit = question.score, question.takes
                right = "no yaku" if not score else getattr(score, unit) if unit in ("han", "fu") else paid(score)
            marking = mark(question, right)
            assert marking.correct
            for lang in LANGUAGES:
                assert learn.describe(question, lang)
                assert learn.describe(marking, lang)
                assert question_steps(question, lang)


@every_rule_set
def test_a_course_with_wrong_answers_goes_on(rules):
    random, reviews = Random(0), []
    for at in range(16):
        question = next_question(Progress(tuple(reviews)), rules, random, at, kind="payment")
        marking = mark(question, expected(question) if at % 5 else "2600")
        assert marking.correct or not at % 5
        reviews.append(marking.review(f"{at:016x}", at, 3000))


@every_rule_set
def test_the_working_of_every_yaku_comes_to_its_score_and_every_slip_in_it_can_be_told(rules):
    examples = [yaku.example for yaku in yaku_list(rules)]
    extras = [{"extra_han": 1}, {"extra_yakuman": 1}]
    examples += [tenbou.score(each.win, **more, rules=rules) for each in examples[::12] for more in extras]
    for score in examples:
        right = work(draft_of(score))
        assert (right.base, right.total) == (score.base, score.total)
        assert checklist(score)
        for slip in SLIPS:
            for variation in KINDS[slip].vary(draft_of(score)):
                assert work(variation.draft).total >= 0
        for answer in slipped_answers(score, "yaku_missed")[:1]:
            verdict = learn.check(score.win, answer, rules=rules)
            assert "yaku_missed" in verdict.slips
            assert all(learn.describe(verdict, lang) for lang in LANGUAGES)


@every_rule_set
@pytest.mark.parametrize("table", TABLES)
def test_a_handout_fills_its_columns_and_offers_no_win_that_the_rules_refuse(rules, table):
    handout, rows = draw_up(table, rules, "en", dealer=None, tsumo=None, honba=0)
    assert all(len(row) == len(each.head) for each in handout.tables for row in each.rows)
    assert all((row.get("han") or 2) >= rules.min_han for row in rows)
    assert ("1 han" in as_markdown(handout).replace("11 han", "")) == (rules.min_han == 1 and table != "fu")


def test_seven_pairs_at_40_fu_leave_nothing_at_25():
    rules = RULE_SETS["pairs_at_40"]
    assert [line.fu for line in fu_table(rules) if line.name == "chiitoitsu"] == [40]
    assert all(cell.impossible for cell in quick_table(rules) if cell.worth.fu == 25)
    assert learn.check("1199m2277p3366s77z", "2600", rules=rules).correct
    assert learn.check("1199m2277p3366s77z", "1600", rules=rules).slips[0] == "other_rules"


def test_dora_do_not_make_up_the_two_han_of_ryanhan_shibari():
    assert learn.check(PINFU, "no yaku", dora_count=2, rules=SHIBARI).correct
    verdict = learn.check(PINFU, "3900", dora_count=2, rules=SHIBARI)
    assert verdict.slips[0] == "dora_as_yaku"
    assert "yaku make only 1" in learn.describe(verdict)
    assert "has only Pinfu" in learn.describe(learn.check(PINFU, "1000", rules=SHIBARI))
    assert "needs 2 han" in checklist(tenbou.readings(PINFU, SHIBARI)[0])[0].answer


def test_one_who_misses_one_of_the_two_han_sees_no_win():
    assert learn.check(PINFU, "no yaku", riichi=True, rules=SHIBARI).slips == ["yaku_missed"]


def test_a_tables_own_yaku_can_be_checked():
    assert learn.check(PINFU, "3900", extra_han=2).correct
    assert "House yaku" in learn.describe(learn.check(PINFU, "1000", extra_han=2))
    assert learn.check(PINFU, "32000", extra_yakuman=1).correct
    assert "yaku_missed" in learn.check(PINFU, "1000", extra_yakuman=1).slips
    assert checklist(tenbou.score(PINFU, extra_han=2))[3].value == 3


def test_a_flower_indicator_can_be_checked():
    # Riichi, pinfu and two flowers, each of which is a dora again: haneman.
    win = {"riichi": True, "kita": 2, "dora_indicators": "1f", "rules": KANSAI}
    assert learn.check("99m123678p23678s4s", "12000", **win).correct
    assert "yaku_missed" in learn.check("99m123678p23678s4s", "8000", **win).slips


def test_a_kansai_tsumo_is_not_shown_as_a_multiple_of_the_base():
    verdict = learn.check("99m123678p23678s4s", "2000 all", tsumo=True, riichi=True, rules=KANSAI)
    assert "dealer_mixed_up" in verdict.slips
    assert "× 1" not in learn.describe(verdict)


def test_kansai_hands_have_flowers_and_open_riichi():
    wins = [learn.deal(seed, rules=KANSAI).win for seed in range(150)]
    assert any(FLOWER in win.dora_indicators for win in wins)
    assert any(win.open_riichi for win in wins)
    asked = HandQuestion("payment", KANSAI, next(win for win in wins if win.kita == 2))
    assert "2 flowers" in learn.describe(asked)


def test_official_rules_are_not_mistaken_for_those_with_local_yaku():
    # Riichi and sanankou, to which sanrenkou would add two han for a mangan.
    score = tenbou.score("99m222333444s35p4p", riichi=True)
    assert (score.points, tenbou.score(score.win, rules="majsoul-local").points) == (6400, 8000)
    assert "8000" not in slipped_answers(score, "other_rules", rare=True)
