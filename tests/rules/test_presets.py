"""The presets against their rule books, and changing a rule set."""

import pickle
import subprocess
import sys

import pytest

from tenbou import PRESETS, InvalidHand, Rules, price
from tenbou.rules import OPTIONS, in_force, rules_for
from tenbou.rules.game_options import game_faults, uma_for
from tenbou.rules.presets import preset
from tenbou.rules.rule_set import from_document, to_document
from tenbou.scoring.price import why_impossible

TABLE = """
option             tenhou majsoul mleague ema    wrc    jpml  saikouisen npm   tenhou-sanma majsoul-sanma
players            4      4       4       4      4      4     4          4     3            3
red_fives          1,1,1  1,1,1   1,1,1   0,0,0  0,0,0  0,0,0 0,0,0      0,0,0 0,1,1        0,1,1
ippatsu            yes    yes     yes     yes    yes    no    yes        yes   yes          yes
ura_dora           yes    yes     yes     yes    yes    no    yes        yes   yes          yes
kan_dora           yes    yes     yes     yes    yes    no    yes        yes   yes          yes
kan_ura_dora       yes    yes     yes     yes    yes    no    yes        yes   yes          yes
kiriage_mangan     no     no      yes     yes    yes    no    yes        yes   no           no
double_wind_fu     4      4       2       2      2      2     2          2     4            4
counted_yakuman    yes    yes     no      no     yes    yes   no         no    yes          yes
double_yakuman     no     yes     no      no     no     no    no         no    no           yes
yakuman_stacking   yes    yes     yes     no     yes    yes   yes        yes   yes          yes
max_yakuman        none   none    none    none   none   4     none       none  none         none
tenhou_any_wait    no     yes     no      no     no     no    no         no    no           yes
renhou             none   none    none    mangan mangan none  none       none  none         none
honba_ron          300    300     300     300    300    300   300        300   200          200
start_points       25000  25000   25000   30000  30000  30000 30000      25000 35000        35000
return_points      30000  25000   30000   30000  30000  30000 30000      30000 40000        35000
noten_pool         3000   3000    3000    3000   3000   3000  3000       3000  2000         2000
extension          yes    yes     no      no     no     no    no         no    yes          yes
nagashi_mangan     yes    yes     no      no     no     no    no         no    yes          yes
double_ron         yes    yes     no      yes    no     no    no         no    yes          yes
abort_four_kans    yes    yes     no      no     no     no    no         no    yes          yes
abort_four_winds   yes    yes     no      no     no     no    no         no    no           no
abort_triple_ron   yes    no      no      no     no     no    no         no    no           no
pao_daisangen      yes    yes     yes     yes    yes    yes   no         no    yes          yes
chombo_penalty     0      0       20000   20000  30000  20000 40000      40000 0            0
pao_suukantsu      no     no      yes     no     yes    yes   no         no    no           no
"""
EVERYWHERE = {
    "open_tanyao": True,
    "rinshan_tsumo_fu": True,
    "ryuuiisou_needs_hatsu": False,
    "four_alike_as_two_pairs": False,
    "fu_scoring": "counted",
    "counted_yakuman_han": 13,
    "round_up_to": 100,
    "honba_tsumo": "split",
    "sanma_tsumo": "loss",
    "nukidora": "north",
    "north_yakuhai": False,
    "kita_rinshan": True,
    "kita_interrupts": True,
}


def written(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


@pytest.mark.parametrize("name", TABLE.split("\n")[1].split()[1:])
def test_a_preset_has_the_values_of_its_rule_book(name):
    heading, *rows = map(str.split, TABLE.strip().splitlines())
    options = Rules.preset(name).options()
    assert {row[0]: written(options[row[0]]) for row in rows} == {row[0]: row[heading.index(name)] for row in rows}
    assert {option: options[option] for option in EVERYWHERE} == EVERYWHERE


def test_mahjong_souls_local_yaku_change_nothing_else_and_are_for_four():
    local = Rules.preset("majsoul-local")
    assert list(local.differences(Rules.preset("majsoul"))) == ["local_yaku"]
    assert len(local.local_yaku) == 14
    assert in_force(local).renhou == "yakuman"
    assert rules_for(3, local) == Rules.preset("majsoul-sanma")


# Ron (tsumo) for a non-dealer and then the dealer, in thousands, from https://w.atwiki.jp/mahjlocal/pages/4284.html
KANSAI = """
1 30   1 1/1     2 1
1 40   2 1/1     2 1
1 50   2 1/1     3 2
2 30   2 1/1     3 2
2 40   3 1/2     4 2
2 50   4 1/3     5 3
3 30   4 1/3     6 3
3 40   6 2/4     8 4
3 50   7 2/5    10 5
4 30   8 3/5    12 6
6 30  12 4/8    18 9
8 30  16 6/10   24 12
13 30 24 8/16   36 18
14 30 32 12/20  48 24
"""


@pytest.mark.parametrize("row", KANSAI.strip().splitlines())
def test_kansai_pays_by_its_table(row):
    han, fu, *cells = row.split()
    values = [price(han, fu, dealer=d, tsumo=t, rules="kansai") for d in (False, True) for t in (False, True)]
    assert ["/".join(f"{paid / 1000:g}" for paid in sorted(v.payments.values())) for v in values] == cells


def test_kansai_pays_a_double_yakuman_and_honba_and_has_no_25_fu():
    value = price(yakuman=2, tsumo=True, honba=2, rules="kansai")
    assert (value.payments, value.total) == ({"dealer": 40000, "non_dealer": 24000}, 68000)
    assert why_impossible(price(2, 25, rules="kansai")) == "chiitoitsu_fu"


@pytest.mark.parametrize(
    ("scores", "uma"),
    [((50000, 39000, 16000), (20, -10, -10)), ((60000, 40000, 5000), (10, 0, -10)), ((35000,) * 3, (20, -10, -10))],
)
def test_in_kansai_each_player_under_40000_pays_first_place_10000(scores, uma):
    assert uma_for(Rules.preset("kansai"), scores) == uma


@pytest.mark.parametrize("name", PRESETS)
def test_a_game_can_be_played_by_every_preset(name):
    assert game_faults(Rules.preset(name)) == {}


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_cites_sources_and_marks_only_real_options(name):
    assert preset(name).sources
    assert preset(name).unverified | preset(name).disputed <= set(OPTIONS)


def test_doubtful_values_are_marked():
    assert "counted_yakuman" in preset("jpml").disputed
    assert "kiriage_mangan" in preset("majsoul").disputed & preset("majsoul-sanma").disputed
    assert "ryuuiisou_needs_hatsu" in preset("npm").disputed & preset("ema").unverified
    assert "rinshan_tsumo_fu" in preset("wrc").unverified & preset("saikouisen").unverified


@pytest.mark.parametrize("name", PRESETS)
def test_rules_are_rebuilt_from_repr_pickle_and_document(name):
    rules = Rules.preset(name).replace(red_fives=[1, 2, 1], renhou="baiman")
    for copy in (eval(repr(rules)), pickle.loads(pickle.dumps(rules)), from_document(to_document(rules))):
        assert (copy, hash(copy), copy.name) == (rules, hash(rules), name)


def test_replacing_leaves_the_preset_alone():
    changed = Rules.preset("tenhou").replace(kiriage_mangan=True)
    assert changed.differences(Rules.preset("tenhou")) == {"kiriage_mangan": True}
    with pytest.raises(AttributeError):
        changed.players = 3


def test_names_and_values_are_read_as_typed():
    typed = {"Kiriage-Mangan": "ＹＥＳ", "red fives": "[1, 2, 1]", "honba_ron": "1,500", "renhou": " Mangan"}
    assert Rules.preset("Tenhou_Sanma").replace(typed).differences(Rules.preset("tenhou-sanma")) == {
        "kiriage_mangan": True,
        "red_fives": (1, 2, 1),
        "honba_ron": 1500,
        "renhou": "mangan",
    }


@pytest.mark.parametrize(
    ("options", "reason", "nearest"),
    [
        ({"kiriage": True}, "no_such_option", "kiriage_mangan"),
        ({"open_tanyo": True}, "no_such_option", "open_tanyao"),
        ({"sanma_tsumo": "halfs"}, "bad_option", "halves"),
        ({"double_wind_fu": 3}, "bad_option", None),
        ({"honba_ron": 250}, "bad_option", None),
        ({"max_yakuman": True}, "bad_option", None),
        ({"ippatsu": 2}, "not_a_boolean", None),
        ({"red_fives": [1, 1]}, "bad_option_list", None),
        ({"red_fives": [1, 1, 5]}, "bad_option_list", None),
    ],
)
def test_a_wrong_option_is_refused_with_the_nearest_right_one(options, reason, nearest):
    with pytest.raises(InvalidHand) as caught:
        Rules().replace(options)
    assert (caught.value.reason, caught.value.details.get("nearest")) == (reason, nearest)


def test_a_misspelt_preset_is_refused_with_the_nearest_right_one():
    with pytest.raises(InvalidHand) as caught:
        Rules.preset("mleage")
    assert (caught.value.reason, caught.value.details["nearest"]) == ("no_such_rules", "mleague")


def test_rules_sent_to_another_process_are_found_there_by_their_hash():
    rules = Rules.preset("mleague")
    assert rules in {rules}
    code = "import pickle, sys, tenbou; assert pickle.load(sys.stdin.buffer) in {tenbou.Rules.preset('mleague')}"
    assert subprocess.run([sys.executable, "-c", code], input=pickle.dumps(rules)).returncode == 0
