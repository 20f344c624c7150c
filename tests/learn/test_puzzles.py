"""The drills beside the course: waits, furiten and the last hand."""

import json
from collections import Counter
from itertools import islice
from random import Random

import pytest
from mahjong.agari import Agari

from tenbou import Rules
from tenbou.learn.answers import AnswerError
from tenbou.learn.drill.question import DrillError
from tenbou.learn.drill.question_bank import for_skill
from tenbou.learn.drill.token import read_token, write_token

TENHOU = Rules.preset("tenhou")
RULE_SETS = [
    TENHOU,
    Rules.preset("kansai"),
    Rules.preset("ema").replace(fu_scoring="fixed_30", red_fives=[1, 2, 1], wareme=True, ryanhan_shibari=1),
]
THREE_SIDED = "skill=waits&rules=tenhou&hand=23456m123p789s11z"
READY = "skill=furiten&rules=tenhou&hand=23456m123p789s11z"
# The third player is 5,000 behind the fourth, who deals.
LAST_HAND = "skill=comeback&rules=tenhou&scores=11000,40000,22000,27000&player=2&honba=0&riichi_sticks=0"


def dealt(skill, rules, count=40):
    return list(islice(for_skill(skill, rules, Random(3)), count))


def peer_waits(hand):
    counts = Counter(tile.kind for tile in hand.tiles)
    tried = {kind: [counts[each] + (each == kind) for each in range(34)] for kind in range(34) if counts[kind] < 4}
    return {kind for kind, tiles in tried.items() if Agari().is_agari(tiles)}


@pytest.mark.parametrize("rules", RULE_SETS, ids=range(3))
@pytest.mark.parametrize("skill", ["waits", "furiten", "comeback"])
def test_a_puzzle_survives_its_token_and_can_be_tapped_in_both_languages(skill, rules):
    for question in dealt(skill, rules, 10):
        assert read_token(write_token(question)) == question
        assert json.loads(json.dumps(question.to_dict()))["kind"] == skill
        assert question.explanation("en") != question.explanation("ja")
        for lang in ("en", "ja"):
            tapped = {question.read(choice.typed): choice.typed for choice in question.choices(lang)}
            assert len(tapped) == len(question.choices(lang))
            assert set(question.in_words(question.expected, lang).split()) <= set(" ".join(tapped.values()).split())
            assert question.read(question.in_words(question.expected, lang)) == question.expected


@pytest.mark.parametrize("rules", RULE_SETS[::2], ids=range(2))
def test_the_waits_are_a_peers(rules):
    for question in dealt("waits", rules):
        named = [choice.typed for choice in question.choices("en") if choice.tile.kind in peer_waits(question.hand)]
        assert question.read(" ".join(named)) == question.expected


@pytest.mark.parametrize(
    "typed", ["147m", "1m 4m 7m", "7m, 4m and 1m", "1-4-7m", "１４７ｍ", "1萬・4萬・7萬", "一四七"]
)
def test_waits_are_read_as_players_write_them(typed):
    question = read_token(THREE_SIDED)
    assert question.read(typed) == question.expected == "147m"


def test_each_wait_is_explained_by_its_reading():
    assert read_token(THREE_SIDED).explanation("en")[2] == (
        "7m completes 56m (two-sided wait). The rest is 234m 123p 789s 11z."
    )


@pytest.mark.parametrize(
    ("seen", "answer"),
    [
        ("discards=9p7m", "yes"),
        ("discards=9p8m7p", "no"),
        ("discards=9p&let_go=1m&when=this_turn", "yes"),
        ("discards=9p&let_go=1m&when=earlier", "no"),
        ("discards=4m&let_go=1m&when=earlier", "yes"),
        ("discards=9p&let_go=1m&when=in_riichi", "yes"),
        ("discards=9p&let_go=2m&when=in_riichi", "no"),
    ],
)
def test_furiten_in_its_three_forms(seen, answer):
    assert read_token(f"{READY}&{seen}").expected == answer


def test_furiten_agrees_with_a_peers_waits_and_neither_answer_is_the_safe_guess():
    questions = dealt("furiten", TENHOU, 100)
    for question in questions:
        binding = question.discards + (question.let_go if question.when != "earlier" else ())
        assert (question.expected == "yes") == bool(peer_waits(question.hand) & {tile.kind for tile in binding})
    assert 35 < sum(question.expected == "yes" for question in questions) < 65


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Y", "yes"), ("はい", "yes"), ("フリテンです。", "yes"), ("not  furiten", "no"), ("0", "no")],
)
def test_yes_and_no_are_read_as_people_say_them(typed, meant):
    assert read_token(f"{READY}&discards=9p").read(typed) == meant


@pytest.mark.parametrize(
    ("more", "needed"),
    [
        ("&discarder=3&least=1", "2600"),  # twice 2,600 is 5,200
        ("&discarder=1&least=3", "5200"),
        ("&least=2", "1000/2000"),  # 4,000, and 2,000 from the dealer
        ("&discarder=1&least=2&honba=1&riichi_sticks=1", "3900"),  # 3,900 + 300 + 1,000
    ],
)
def test_what_the_last_hand_needs(more, needed):
    assert read_token(LAST_HAND + more).expected == needed


def test_the_last_hand_agrees_with_arithmetic_by_hand():
    for shown in dealt("comeback", TENHOU, 60):
        table = shown.to_dict()
        me, rival, dealer, honba = table["player"], table["rival"], table["dealer"], table["honba"]
        swings = []
        for choice in table["choices"]:
            amounts = [int(each) for each in choice.removesuffix(" all").split("/")]
            if table["discarder"] is None:
                paid = {seat: amounts[-(seat == dealer)] + 100 * honba for seat in range(4) if seat != me}
            else:
                paid = {table["discarder"]: amounts[0] + 300 * honba}
            swings.append(sum(paid.values()) + paid.get(rival, 0) + 1000 * table["riichi_sticks"])
        gap = table["scores"][rival] - table["scores"][me]
        assert gap not in swings
        assert shown.expected == table["choices"][[swing > gap for swing in swings].index(True)]


@pytest.mark.parametrize("token", [THREE_SIDED, f"{READY}&discards=9p", f"{LAST_HAND}&least=2"])
@pytest.mark.parametrize("typed", ["", "dunno", "4100", None, "9" * 5000])
def test_what_is_no_answer_is_refused_in_words(token, typed):
    with pytest.raises(AnswerError) as refusal:
        read_token(token).read(typed)
    assert refusal.value.message("en") != refusal.value.message("ja")


@pytest.mark.parametrize(
    "token",
    [
        "skill=waits&rules=tenhou&hand=1359m1359p1359s1z", "skill=waits&rules=tenhou&hand=1111m234p567p789s",
        "skill=waits&rules=tenhou-sanma&hand=23456m123p789s11z", f"{READY}&discards=111z", f"{READY}&when=earlier",
        f"{LAST_HAND}&least=99", f"{LAST_HAND}&least=2&discarder=2", f"{LAST_HAND}&least=2&player=1",
        f"{LAST_HAND}&least=2&honba=-1", f"{LAST_HAND}&least=2&scores=1,2",
    ],
)  # fmt: skip
def test_a_token_that_makes_no_clear_question_is_refused(token):
    with pytest.raises(DrillError):
        read_token(token)
