"""Records as other programs write them. Each is read as right, and one changed value in it is still caught."""

import json

import pytest

from tests.records.games import audited, reasons
from tests.records.json_samples import CHANGES, NAMES, lines, mjai_events, tenhou_document, tenhou_hand
from tests.records.mutations import mutations
from tests.records.test_changed_values import is_caught, reports
from tests.records.test_local_yaku import room

AFTER = [25000, 32700, 17300, 25000]
RIICHI_CITY = {"rule": {"aka": 1, "disp": "4-Player South"}}


def akochan(**hora):
    """With 222m for 234m: riichi, ippatsu and tanyao, 34 fu, 5,200."""
    events = mjai_events(fan=3, fu=34, scores=[25000, 30200, 19800, 25000], uradora_marker=["F"])
    events[1]["tehais"][1][:3] = ["2m"] * 3
    del events[-3]["deltas"], events[-3]["ura_markers"]
    events[-3] |= hora
    return events


def double_ron(first, second):
    """West also waits on North's 8s, with tanyao and pinfu. South has pinfu alone."""
    dealt = (
        "1m 1m 9m 1p 1p 9p 1s 1s 3s 9s P C C",
        "1m 2m 3m 5m 6m 7m 3p 4p 5p 8p 8p 6s 7s",
        "2m 3m 4m 2p 3p 4p 6p 6p 3s 4s 5s 6s 7s",
        "4m 7m 8m 2p 7p 9p 2s 9s S S W N F",
    )
    events = [mjai_events()[1] | {"tehais": [tiles.split() for tiles in dealt]}]
    for who, tile in enumerate(("E", "E", "E", "8s")):
        events += [{"type": kind, "actor": who, "pai": tile} for kind in ("tsumo", "dahai")]
    return lines(
        *events, *({"type": "hora", "actor": who, "target": 3} | win for who, win in ((1, first), (2, second)))
    )


def riichi_city(*hands):
    documents = (tenhou_document(hand, **RIICHI_CITY) for hand in hands)
    return "".join(f"https://tenhou.net/6/#json={json.dumps(each)}\n" for each in documents).encode()


def won_by_ron():
    yaku = ["立直(1飜)", "一发(1飜)", "平和(1飜)", "断幺九(1飜)", "里宝牌(0飜)"]
    return tenhou_hand(["和了", list(CHANGES), [1, 2, 2, "30符4飜7700点", *yaku]])


def won_by_tsumo():
    """South draws the 8s, for 5 han. The figure is what all three pay."""
    yaku = [f"{name}(1飜)" for name in ("立直", "门清自摸", "一发", "平和", "断幺九")]
    hand = tenhou_hand(["和了", [-4000, 9000, -2000, -2000], [1, 1, 1, "20符5飜8000点", *yaku]])
    for takes, tile in ((11, 41), (14, 41), (5, 42)):
        hand[takes] = [*hand[takes][: 1 if takes == 11 else None], tile]
    hand[15].append(60)
    hand[6].append(60)
    hand[8].append(38)
    return hand


SUMMED = {"deltas": [0, 1000, 2000, -3000]}
SAMPLES = {
    "akochan": lines(*akochan()),
    "empty lists": lines(*mjai_events(deltas=[], scores=AFTER, hora_tehais=[], uradora_markers=[], pai="")),
    "summed changes": double_ron(SUMMED, SUMMED),
    "summed on the first win": double_ron(SUMMED, {}),
    "summed scores": double_ron(*[{"scores": [25000, 26000, 27000, 22000]}] * 2),
    "Riichi City's ron": riichi_city(won_by_ron()),
    "Riichi City's tsumo": riichi_city(won_by_tsumo()),
    "a friendly room": room("友人戦南喰", ["燕返し(1飜)"]),
}


def missed(data):
    assert [report.status for report in reports(data)] == ["ok"]
    changes = list(mutations(data))
    assert changes
    return [kind for kind, changed in changes if not is_caught(kind, changed())]


@pytest.mark.parametrize("data", SAMPLES.values(), ids=SAMPLES)
def test_it_is_right_and_every_change_is_caught(data):
    assert missed(data) == []


def test_the_corpus_dialects_are_right_and_every_change_is_caught(corpus):
    found = {path.name: missed(path.read_bytes()) for path in (corpus / "dialects").iterdir()}
    # Nothing in a lone abortive draw depends on its honba.
    assert {name: kinds for name, kinds in found.items() if kinds} == {"abort-empty-lists.jsonl": ["honba"]}


def test_a_sum_that_is_wrong_on_both_wins_is_a_mismatch():
    wrong = {"deltas": [0, 2000, 1000, -3000]}
    assert "changes" in reasons(audited(double_ron(wrong, wrong)))


def test_an_empty_list_of_yaku_does_not_explain_han():
    assert audited(lines(*mjai_events(yakus=[]))).status == "ok"
    assert reasons(audited(lines(*mjai_events(yakus=[], fan=4)))) == ["yaku"]


def test_only_mjai_may_leave_fu_unrounded():
    hand = tenhou_hand(
        ["和了", [0, 6200, -5200, 0], [1, 2, 1, "34符3飜5200点", "立直(1飜)", "一発(1飜)", "断幺九(1飜)"]]
    )
    hand[7][:3] = [12] * 3
    assert reasons(audited(lines(tenhou_document(hand)))) == ["fu"]


def test_akochans_own_matches_may_lack_ippatsu():
    events = akochan(fan=2, scores=[25000, 27600, 22400, 25000])
    assert audited(lines(*events)).status == "mismatch"
    events[1]["haiyama"] = []
    report = audited(lines(*events))
    assert (report.status, report.notes[0].details) == ("ok", {"options": {"ippatsu": False}})


def test_players_are_counted_from_the_first_dealer():
    events = mjai_events()
    for event in events:
        for key, value in event.items():
            if key in ("actor", "target", "oya"):
                event[key] = (value + 1) % 4
            elif key in ("names", "tehais", "deltas"):
                event[key] = [value[-1], *value[:-1]]
    report = audited(lines(*events))
    assert (report.status, report.record.names, report.hands[0].wins[0].who) == ("ok", tuple(NAMES), 1)


def test_a_converter_does_not_accept_the_fourth_riichi():
    dealt = [[f"{number}{suit}" for number in "1112345678999"] for suit in "mps"]
    events = [{"type": "start_game", "kyoku_first": 0}, mjai_events()[1] | {"tehais": [*dealt, [*"EESSWWPPFFCCN"]]}]
    for who, tile in enumerate("ESWP"):
        moves = ("tsumo", "reach", "dahai", "reach_accepted")
        events += [{"type": kind, "actor": who, "pai": tile} for kind in moves]
    assert audited(lines(*events[:-1], {"type": "ryukyoku"})).status == "ok"
    assert reasons(audited(lines(*events[1:-1], {"type": "ryukyoku"}))) == ["deposits"]


def test_riichi_city_may_show_the_whole_row_of_indicators():
    hand = won_by_ron()
    hand[2:4] = [44, 27, 27, 13], [46, 14, 15, 16]
    assert audited(riichi_city(hand)).status == "ok"


@pytest.mark.parametrize(
    ("scores", "status"),
    [([17300, 25000, 25000, 32700], "ok"), ([25000] * 4, "ok"), ([18300, 25000, 25000, 31700], "mismatch")],
)
def test_riichi_city_lists_scores_from_any_chair_or_as_placeholders(scores, status):
    second = won_by_ron()
    second[:2] = [1, 0, 0], scores
    second[4:16] = second[13:16] + second[4:13]
    second[-1][1:] = [0, 0, 8700, -7700], [2, 3, 3, *second[-1][2][3:]]
    assert audited(riichi_city(won_by_ron(), second)).status == status


def test_only_riichi_city_puts_the_discarder_in_the_liable_players_place():
    assert reasons(audited(lines(tenhou_document(won_by_ron())))) == ["liable"]


@pytest.mark.parametrize("name", ["百万石", "Eight-time East Staying", "八連荘", "开立直"])
def test_a_yaku_that_cannot_be_checked_leaves_the_hand_unverified(name):
    report = audited(room("友人戦南喰", [f"{name}(1飜)"]))
    assert (report.status, report.hands[0].unverified.reason) == ("unverified", "unknown_yaku")


def test_an_unknown_yaku_may_be_the_only_one_but_the_hand_must_be_complete():
    document = json.loads(room("友人戦南喰", [], "40符1飜1300点", 1300))
    hand = document["log"][0]
    hand[-1][2][4], hand[7][-2] = "百万石(1飜)", 39
    assert audited(lines(document)).status == "unverified"
    hand[7][-2] = 31
    assert audited(lines(document)).status == "mismatch"


def test_a_room_may_play_only_the_local_yaku_that_it_names():
    document = json.loads(room("友人戦南喰", ["燕返し(1飜)"]))
    hand = document["log"][0]  # before South's first draw, which would be renhou
    hand[5:7] = [38], ["r60"]
    for seat in (8, 11, 14):
        hand[seat : seat + 2] = [], []
    assert audited(lines(document)).rules.local_yaku == ("tsubame_gaeshi",)
