"""The lessons and the glossary. Expected figures are those of the printed score table."""

import json
import re

import pytest

import tenbou
from tenbou import PRESETS, NoYaku, Rules
from tenbou.learn import guide
from tenbou.learn.guide import LESSONS, Example, NoSuchTopic, find_terms, find_topic, glossary, lesson
from tenbou.learn.guide.blocks import block_dict
from tenbou.messages import LANGUAGES
from tenbou.rules import OPTIONS
from tenbou.wording.document import Table

TENHOU, SANMA = Rules.preset("tenhou"), Rules.preset("tenhou-sanma")
VARIED = [
    *map(Rules.preset, PRESETS),
    *(TENHOU.replace(fu_scoring=way) for way in OPTIONS["fu_scoring"].choices),
    *(SANMA.replace(sanma_tsumo=way) for way in OPTIONS["sanma_tsumo"].choices),
    TENHOU.replace(round_up_to=1000, honba_ron=0, open_tanyao=False, red_fives=[4, 4, 4], counted_yakuman_han=20),
    SANMA.replace(nukidora="none", north_yakuhai=True, fu_scoring="round_numbers"),
]


def blocks(name, kind, rules=TENHOU, lang="en"):
    return [block for block in lesson(name, rules, lang).blocks if isinstance(block, kind)]


def words(name, rules=TENHOU):
    return json.dumps(lesson(name, rules).to_dict(), ensure_ascii=False)


@pytest.mark.parametrize("rules", VARIED, ids=repr)
def test_every_example_is_a_record_that_scores_as_shown(rules):
    shown = [block.to_dict() for name in LESSONS for block in blocks(name, Example, rules)]
    hands = [example for example in shown if example["record"]]
    assert len(hands) > 10
    for example in hands:
        if example["id"] == "dora_alone":
            with pytest.raises(NoYaku):
                tenbou.score(**example["record"])
        else:
            assert tenbou.score(**example["record"]).to_dict() == example["result"]


@pytest.mark.parametrize("rules", VARIED, ids=repr)
def test_all_tiles_are_marked_so_that_they_can_be_drawn(rules):
    for lang in LANGUAGES:
        texts = [term.meaning for term in glossary(rules, lang)]
        for block in (block for name in LESSONS for block in lesson(name, rules, lang).blocks):
            texts.append(block.caption if isinstance(block, Example) else str(block_dict(block)))
        prose = " ".join(part for text in texts for part, is_tiles in guide.spans(text) if not is_tiles)
        assert not re.findall(r"`|\d[mpsz](?![a-z])|None", prose.replace("None is", ""))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("steps", [(3, 30, 3900)]),
        ("fu", [(1, 50, 1600), (1, 40, 1300)]),
        ("exceptions", [(2, 20, 1500), (2, 25, 1600), (1, 30, 1000)]),
        ("waits", [(1, 40, 1500), (2, 30, 2000)]),
        ("limits", [(4, 40, 8000), (4, 30, 7700)]),
        ("payments", [(3, 30, 3900), (1, 40, 1500)]),
        ("rules", [(4, 30, 7700), (4, 30, 8000)]),
        ("sanma", [(3, 20, 2000)]),
    ],
)
def test_examples_show_what_their_words_claim(name, expected):
    assert [(each.value.han, each.value.fu, each.value.points) for each in blocks(name, Example)] == expected


def test_the_table_of_sets():
    assert [row[1:] for row in blocks("fu", Table)[0].rows] == [["2", "4"], ["4", "8"], ["8", "16"], ["16", "32"]]


def test_figures_follow_the_rules():
    mleague = Rules.preset("mleague")
    assert "4 han with 40 fu or more, or 3 han with 70" in words("limits")
    assert "4 han with 30 fu or more, or 3 han with 60" in words("limits", mleague)
    assert ["sanbaiman", "11+", "24,000", "36,000"] in blocks("limits", Table, mleague)[0].rows
    assert [row[1] for row in blocks("order", Table)[0].rows] == ["1,000", "2,000", "3,900", "7,700"]
    assert [row[1] for row in blocks("order", Table, mleague)[0].rows] == ["1,000", "2,000", "3,900", "8,000"]
    assert "3,900, with honba 4,500" in words("honba")
    assert "3,900, with honba 4,300" in words("honba", SANMA)
    assert "earns 2 fu" in next(term.meaning for term in glossary(mleague) if term.id == "renfonpai")


def test_a_lesson_says_when_it_needs_other_rules():
    assert lesson("fu", TENHOU).remark is None
    assert "Fu: counted" in lesson("fu", TENHOU.replace(fu_scoring="round_numbers")).remark
    assert "Mahjong Soul three-player" in lesson("sanma", Rules.preset("majsoul")).remark


def test_every_lesson_and_term_is_found_by_its_own_name():
    for lang in LANGUAGES:
        for heading in guide.contents(lang):
            assert {find_topic(name) for name in (heading.id, heading.title, str(heading.number))} == {heading.id}
        for term in glossary(TENHOU, lang):
            assert term.lesson in LESSONS
            assert all(term.id in find_terms(name) for name in (term.id, term.name, term.japanese))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("５", "fu"),
        ("FURITEN", "furiten"),
        ("limit", "limits"),
        ("二翻縛り", ["ryanhan_shibari"]),
        ("2飜縛り", ["ryanhan_shibari"]),
        ("チップ", ["chips"]),
        ("かんちゃん", ["kanchan"]),
        ("ｶﾝﾁｬﾝ", ["kanchan"]),
        ("幺九牌", ["yaochuuhai"]),
        ("食い平和", ["kui_pinfu"]),
        ("点パネ", ["fu_hane"]),
        ("バンバン", ["bazoro"]),
        ("Edge Wait", ["penchan"]),
    ],
)
def test_topics_as_people_type_them(typed, expected):
    assert find_topic(typed) == expected


@pytest.mark.parametrize(
    ("typed", "reason"), [("0", "no_such_number"), ("tanyao", "is_a_yaku"), ("xyzzy", "no_such_topic")]
)
def test_unknown_topics(typed, reason):
    with pytest.raises(NoSuchTopic) as raised:
        find_topic(typed)
    assert raised.value.reason == reason


@pytest.mark.parametrize(
    ("typed", "guess"), [("formla", "formula"), ("三翻縛り", "翻縛り"), ("縛り", "二翻縛り"), ("kanchn", "Kanchan")]
)
def test_a_near_name_is_suggested_and_never_answered(typed, guess):
    with pytest.raises(NoSuchTopic, match=f"Did you mean .*{guess}"):
        find_topic(typed)


@pytest.mark.parametrize("rules", [TENHOU.replace(min_han=2), Rules.preset("kansai")])
def test_lessons_hold_under_house_rules(rules):
    blocks = {name: lesson(name, rules).blocks for name in LESSONS}
    examples = [block for each in blocks.values() for block in each if isinstance(block, Example)]
    assert sum(not example.value.base for example in examples) == 1  # the one that shows that dora are no yaku
    assert [block.value.fu for block in blocks["exceptions"] if isinstance(block, Example)] == [20, 25, 30]
    assert [block.value.points for block in blocks["rules"] if isinstance(block, Example)] == [7700, 8000]


def test_the_honba_lessons_results_include_the_honba():
    assert [each.outcome for each in blocks("honba", Example)] == [
        "3 han 30 fu with 2 honba: 4,500, 5,500 in all",
        "2 han 30 fu with 1 honba: 600/1,100, 2,300 in all",
    ]


def test_the_settlement_lesson_settles_a_game_and_closes_a_gap():
    settled, gaps = blocks("settlement", Table)
    # 42,300 is 12.3 above the return, and takes 20 of uma and 20 of oka.
    assert settled.rows[-1] == ["Result", "+52.3", "+8.1", "-21.6", "-38.8"]
    assert [row[-1] for row in gaps.rows] == ["16,000", "12,000", "10,000", "8,000"]


@pytest.mark.parametrize("rules", VARIED, ids=repr)
def test_the_sticks_add_up(rules):
    def worth(text):
        return sum(
            int(value) * int(count) for value, count in re.findall(r"(\d+)\s×\s(\d+)", text.replace(",", ""))
        )

    start, change = blocks("sticks", Table, rules)
    assert sum(worth(f"{value} × {count}") for value, _, count in start.rows) == rules.start_points
    assert all(worth(given) - worth(back) == worth(f"{due} × 1") for due, given, back in change.rows)


def test_the_waits_of_long_shapes():
    assert [row[1] for row in blocks("waits", Table)[1].rows] == ["`2s` `5s` `8s`", "`2s` `5s`", "`3s` `5s` `6s`"]
