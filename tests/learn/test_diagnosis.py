"""Verdicts on hands worked out by hand."""

import json

import pytest

from tenbou import Win, price, readings
from tenbou.learn.answers import read_answer
from tenbou.learn.verdict import check, check_count, check_price
from tenbou.learn.wording.verdict import accounts, sentences

PINFU = Win.parse("234m567m345p67s88p5s", riichi=True)  # 3 han 30 fu
HAKU = Win.parse("222m456p789s55s (555z)", tsumo=True)  # 1 han, 32 fu
NO_YAKU = Win.parse("567m345p67s99p5s (234m)", dora_indicators="8p")


def test_the_corpus_cases_hold(corpus):
    cases = [json.loads(line) for line in (corpus / "cases/slips.jsonl").read_text(encoding="utf-8").splitlines()]
    assert cases
    for case in cases:
        name, answer, expected = case.pop("id"), case.pop("answer"), case.pop("expect")
        verdict = check(Win.parse(**case), answer)
        assert verdict.correct == expected["correct"], name
        assert set(expected["slips"]) <= set(verdict.slips), name


def test_the_likeliest_slip_is_shown_both_ways():
    first = sentences(check(PINFU, "4000"), "en")[0]
    assert "Perhaps you rounded 960 to 1,000 before multiplying." in first
    assert "1,000 × 4 = 4,000" in first
    assert "960 × 4 = 3,840, so 3,900" in first


@pytest.mark.parametrize(("lang", "word"), [("en", "guess"), ("ja", "勘")])
def test_two_slips_that_any_guess_might_fit_are_said_to(lang, word):
    # 6 han 50 fu. 7,700 needs both two dora and every set's fu to be left out.
    win = Win.parse("44466m12333s111z6m", riichi=True, houtei=True, dora_indicators="0m")
    verdict = check(win, "7700")
    assert len(verdict.findings[0].slips) == 2
    assert word in sentences(verdict, lang)[-1]
    assert word not in " ".join(sentences(check(PINFU, "4000"), lang))


def test_a_total_is_right_with_honba_and_without_sticks():
    win = HAKU.replace(honba=1, riichi_sticks=1)
    verdict = check(win, "1800")
    assert verdict.correct
    assert "with honba 500, 800" in sentences(verdict, "en")[0]
    assert sentences(check(win, "500/800"), "en") == []
    for wrong in ("1500", "2800"):
        assert check(win, wrong).slips[0] == "honba_mixed_in_or_missed"


def test_a_dealers_share_is_right_without_all_but_a_ron_is_not_right_with_it():
    assert check(HAKU.replace(seat="east"), "700").correct
    assert not check(PINFU, "3900 all").correct


def test_han_and_fu_narrow_the_search():
    assert check(PINFU, "2000", han=2, fu=30).slips == ["yaku_missed"]
    assert check(HAKU, "300/500", fu=32).slips == ["fu_not_rounded_up"]


def test_a_right_payment_from_wrong_counts_is_right_with_a_remark():
    verdict = check(PINFU, "3900", han=2, fu=60)
    assert verdict.correct
    assert sentences(verdict, "en") == [
        "You gave 2 han, but the hand has 3.",
        "You gave 60 fu, but the hand has 30.",
    ]


def test_no_yaku_is_an_answer():
    assert check(NO_YAKU, "役なし").correct
    assert check(HAKU, "no yaku").slips == ["yaku_missed"]


@pytest.mark.parametrize(
    ("hand", "record", "answer", "slip"),
    [
        ("222m444p666s88s99p8s", {"tsumo": True}, "2000/4000", "yaku_missed"),  # suuankou as 5 han
        ("11z555z666z777z22z2z", {}, "32000", "limit_missed"),  # two yakuman as one
        ("123m567m345p68s99p7s", {"riichi": True}, "2000", "wait_fu_missed"),  # a middle wait as pinfu
        ("234m567m345p67s88p5s", {"riichi": True, "dora_count": 3}, "8000", "limit_missed"),
        ("234m567m345p67s88p5s", {"tsumo": True}, "2000", "ron_tsumo_mixed_up"),  # without menzen tsumo
        ("567m345p67s88p5s (234m)", {}, "700", "fu_not_rounded_up"),  # an open hand left at 20
        ("567m345p67s99p5s (234m)", {}, "1000", "closed_only_yaku"),  # open pinfu
    ],
)
def test_less_usual_forms_are_named(hand, record, answer, slip):
    verdict = check(Win.parse(hand, **record), answer)
    assert not verdict.correct
    assert slip in verdict.slips
    assert sentences(verdict, "en") != sentences(verdict, "ja")


def test_pairs_are_tried_when_no_single_slip_fits():
    verdict = check(PINFU, "5760")
    assert [finding.slips for finding in verdict.findings] == [("dealer_mixed_up", "not_rounded_per_payer")]


def test_an_answer_that_nothing_fits_is_called_that():
    verdict = check(PINFU, "77700")
    assert (verdict.correct, verdict.slips) == (False, [])
    assert sentences(verdict, "en")[0].startswith("No usual slip")


@pytest.mark.parametrize(
    ("cell", "answer", "slip"),
    [
        (price(3, 30), "5800", "dealer_mixed_up"),
        (price(2, 25), "2000", "chiitoitsu_rounded"),
        (price(2, 20, tsumo=True), "500/1000", "pinfu_tsumo_fu_added"),
        (price(4, 40), "10300", "limit_missed"),
        (price(4, 30), "8000", "other_rules"),
        (price(6, honba=1), "12000", "honba_mixed_in_or_missed"),
        (price(yakuman=1), "48000", "dealer_mixed_up"),
    ],
)
def test_a_table_cell_is_diagnosed(cell, answer, slip):
    verdict = check_price(cell, read_answer(answer))
    assert verdict.slips[0] == slip
    assert verdict.to_dict("ja")["findings"][0]["slips"] == [slip]


def test_fu_and_han_are_diagnosed_alone():
    assert check_count(readings(HAKU)[0], "fu", "40符").correct
    assert check_count(readings(HAKU)[0], "fu", 32).slips == ["fu_not_rounded_up"]
    assert "20 + 10 = 30 fu" in sentences(check_count(readings(PINFU)[0], "fu", 20), "en")[0]
    assert check_count(readings(PINFU)[0], "han", 3).correct
    assert check_count(readings(PINFU)[0], "han", "2").slips == ["yaku_missed"]
    assert check_count(readings(NO_YAKU)[0], "han", "no yaku").correct
    assert check_count(readings(NO_YAKU)[0], "han", 2).slips == ["dora_as_yaku"]


@pytest.mark.parametrize(
    ("hand", "record", "rules", "answer", "first"),
    [
        ("111m333p555s22z777s", {}, "tenhou", "32000", ["open_closed_mixed_up"]),  # suuankou by ron
        ("222m444p345s88p666s", {}, "tenhou", "6400", ["open_closed_mixed_up"]),  # sanankou: 3 han 42 fu
        (
            "234p567p345s67s88p5s",
            {"riichi": True, "honba": 1},
            "tenhou-sanma",
            "4200",
            ["honba_mixed_in_or_missed"],
        ),
        ("234m567m345p67s88p5s", {"riichi": True, "dora_count": 1}, "mleague", "7700", ["other_rules"]),
        ("234m567m345p67s88p5s", {"riichi": True, "dora_count": 1}, "wrc", "7700", ["other_rules"]),
        (
            "234m567m345p67s88p5s",
            {"riichi": True, "dora_count": 1},
            "tenhou",
            "8000",
            ["other_rules", "limit_missed"],
        ),
    ],
)
def test_the_likeliest_comes_first(hand, record, rules, answer, first):
    assert check(Win.parse(hand, **record), answer, rules=rules).slips[: len(first)] == first


def test_one_share_of_two_is_called_that_and_not_two_slips():
    verdict = check(PINFU.replace(tsumo=True), "1300")
    assert (verdict.correct, verdict.slips) == (False, [])
    assert sentences(verdict, "en")[0].startswith("That is only one of the shares")


@pytest.mark.parametrize(
    ("win", "answer", "said"),
    [
        (PINFU, "2000", "one of Riichi, Tanyao, Pinfu"),
        (PINFU.replace(riichi_sticks=1), "4900", "so 3,900, and the sticks make 4,900"),
        (PINFU.replace(honba=1), "3900", "300 on the payment"),
        (HAKU.replace(honba=1), "400/700", "100 on each payment"),
        (HAKU, "1300", "1,280 in all, rounded up to 1,300"),
        (HAKU, "1600", "400/700 (1,500 in all)"),
    ],
)
def test_the_step_that_went_wrong_is_shown(win, answer, said):
    assert said in " ".join(part for told in accounts(check(win, answer), "en") for part in told)
