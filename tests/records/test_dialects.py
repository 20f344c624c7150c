"""Records as other programs write them. Each is read as right, and one changed value in it is still caught."""

import json
import re

import pytest

from tests.records.games import audited, notes, reasons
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


def test_the_fourth_riichi_may_be_unaccepted_or_followed_by_a_draw():
    dealt = [[f"{number}{suit}" for number in "1112345678999"] for suit in "mps"]
    events = [{"type": "start_game", "kyoku_first": 0}, mjai_events()[1] | {"tehais": [*dealt, [*"EESSWWPPFFCCN"]]}]
    for who, tile in enumerate("ESWP"):
        moves = ("tsumo", "reach", "dahai", "reach_accepted")
        events += [{"type": kind, "actor": who, "pai": tile} for kind in moves]
    assert audited(lines(*events[:-1], {"type": "ryukyoku"})).status == "ok"
    assert reasons(audited(lines(*events[1:-1], {"type": "ryukyoku"}))) == ["deposits"]
    drawn = {"type": "tsumo", "actor": 0, "pai": "5m"}  # as Mortal does
    assert audited(lines(*events[1:], drawn, {"type": "ryukyoku"})).hands[0].draw == "four_riichi"


def test_riichi_city_may_show_the_whole_row_of_indicators():
    hand = won_by_ron()
    hand[2:4] = [44, 27, 27, 13], [46, 14, 15, 16]
    assert audited(riichi_city(hand)).status == "ok"


@pytest.mark.parametrize(
    ("scores", "status"),
    [([17300, 25000, 25000, 32700], "ok"), ([25000] * 4, "ok"), ([18300, 25000, 25000, 31700], "mismatch")],
)
def test_riichi_city_lists_scores_from_any_chair_or_as_placeholders(scores, status):
    assert audited(riichi_city(won_by_ron(), next_hand(scores))).status == status


def test_riichi_citys_points_leave_out_the_honba():
    hand = won_by_ron()
    hand[0][1], hand[-1][1] = 2, [0, 9300, -8300, 0]
    assert audited(riichi_city(hand)).status == "ok"
    hand[-1][2][3] = "30符4飜8300点"
    assert reasons(audited(riichi_city(hand))) == ["points"]


def test_riichi_city_calls_an_east_only_game_south_too():
    hand = won_by_ron()
    hand[0][0], hand[4:16] = 3, hand[7:16] + hand[4:7]
    hand[-1][1:] = [8700, -7700, 0, 0], [0, 1, 1, *hand[-1][2][3:]]
    report = audited(riichi_city(hand))
    assert (report.status, notes(report)) == ("ok", ["no_final_result"])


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


def next_hand(scores, start=(1, 0, 0)):
    """The same hand, a seat further round."""
    hand = won_by_ron()
    hand[:2] = list(start), scores
    hand[4:16] = hand[13:16] + hand[4:13]
    hand[-1][1:] = [0, 0, 8700, -7700], [2, 3, 2, *hand[-1][2][3:]]
    return hand


@pytest.mark.parametrize(
    ("changes", "scores", "start", "found"),
    [
        (CHANGES, AFTER, (1, 0, 0), []),
        ([0, 9700, -7700, 0], AFTER, (1, 0, 0), ["unbalanced"]),
        ([0, 9000, -8000, 0], AFTER, (1, 0, 0), ["scores_at_deal"]),
        (CHANGES, [26000, 31700, 17300, 25000], (1, 0, 0), ["scores_at_deal"]),
        (CHANGES, AFTER, (5, 0, 0), ["round"]),
    ],
)
def test_a_win_of_unknown_value_must_balance_and_lead_to_the_next_deal(changes, scores, start, found):
    first = tenhou_hand(["和了", changes, [1, 2, 1, "30符4飜7700点", "立直(1飜)", "百万石(3飜)"]])
    report = audited(lines(tenhou_document(first, next_hand(scores, start))))
    assert (reasons(report), report.status, report.wins) == (found, "mismatch" if found else "unverified", 1)


@pytest.mark.parametrize(("last", "found"), [(-7000, []), (-6000, ["final_scores"])])
def test_a_win_of_unknown_value_must_lead_to_the_final_scores(last, found):
    hand = tenhou_hand(["和了", [0, 33000, -32000, 0], [1, 2, 1, "役満32000点", "百万石(役満)"]])
    final = [25000, 5, 50000 - last, 67, last, -57, 25000, -15]
    assert reasons(audited(lines(tenhou_document(hand, sc=final)))) == found


def by_akochan(events):
    return lines(events[0] | {"kyoku_first": 4}, *events[1:])


def test_akochan_gives_a_double_wind_pair_2_fu():
    """The dealer's chun by tsumo on a single east: 20 + 8 + 2 + 2, and the pair. It pays 1,300 all either way."""
    start, deal, *_ = mjai_events()
    deal["tehais"] = [[*(f"{number}m" for number in "234567"), "3p", "4p", "5p", *"CCCE"]]
    for numbers, suit in (("1111222233334", "s"), ("6667778889999", "p"), ("6667778889999", "s")):
        deal["tehais"].append([number + suit for number in numbers])
    deal["dora_marker"] = "8m"
    moves = [{"type": kind, "actor": who, "pai": "SWFP"[who]} for who in range(4) for kind in ("tsumo", "dahai")]
    win = {"type": "hora", "actor": 0, "target": 0, "fan": 2, "fu": 34, "scores": [28900, 23700, 23700, 23700]}
    events = [start, deal, *moves, {"type": "tsumo", "actor": 0, "pai": "E"}, win]
    assert audited(by_akochan(events)).status == "ok"
    assert reasons(audited(lines(*events))) == ["fu"]


def test_akochan_counts_double_riichi_as_riichi():
    events = akochan()
    events[3:10] = [{"type": "dahai", "actor": 0, "pai": "P"}]  # nobody calls before South's riichi
    report = audited(by_akochan(events))
    assert (report.status, notes(report)[0]) == ("ok", "untimed")
    assert audited(lines(*events)).status == "mismatch"
    assert missed(by_akochan(events)) == []


def test_akochan_loses_the_first_win_of_a_double_ron():
    """It pays each from the scores before the hand, and plays on from the last: the points are really lost."""
    wins = {"fan": 1, "scores": [25000, 26000, 25000, 24000]}, {"fan": 2, "scores": [25000, 25000, 27000, 23000]}
    start = lines({"type": "start_game", "kyoku_first": 4})
    assert reasons(audited(start + double_ron(*wins))) == ["scores_after"]


def test_a_hand_that_the_server_stops_for_a_bots_error_is_unverified():
    stop = {"type": "ryukyoku", "deltas": [4000, -8000, 2000, 2000]}
    report = audited(lines(*mjai_events()[:4], stop | {"reason": "error"}))
    assert (report.status, report.hands[0].unverified.reason) == ("unverified", "penalty")
    assert reasons(audited(lines(*mjai_events()[:4], stop))) == ["draw_too_soon"]


def test_riichi_city_writes_no_result_for_an_abortive_draw():
    first, second = tenhou_hand([]), won_by_ron()
    first[4:16] = [field for dealt in first[4:16:3] for field in (dealt, [41], [60])]
    second[0][1], second[-1][1] = 1, [0, 9000, -8000, 0]
    report = audited(riichi_city(first, second))
    assert (report.status, report.hands[0].draw) == ("ok", "four_winds")
    first[5] = [42]
    assert reasons(audited(riichi_city(first, second))) == ["draw_too_soon"]


def test_riichi_city_may_swap_the_yaku_of_two_wins_that_pay_alike():
    def game(south, west):
        wins = [0, 2000, 0, -2000], [1, 3, 1, *south], [0, 0, 2000, -2000], [2, 3, 2, *west]
        hand = tenhou_hand(["和了", *wins])
        hand[5:16] = [
            [39], [60],
            [11, 12, 13, 51, 16, 17, 23, 24, 25, 28, 28, 36, 37], [41], [60],
            [12, 13, 14, 22, 23, 24, 26, 26, 33, 34, 35, 36, 37], [41], [60],
            [14, 17, 18, 23, 27, 29, 32, 39, 42, 42, 43, 44, 46], [38], [60],
        ]  # fmt: skip
        return riichi_city(hand)

    red, tanyao = (["30符2飜2000点", "平和(1飜)", f"{name}(1飜)"] for name in ("赤ドラ", "断幺九"))
    assert [audited(game(*each)).status for each in ((red, tanyao), (tanyao, red))] == ["ok", "ok"]
    assert audited(game(red, red)).status == "mismatch"


def test_riichi_city_names_the_first_who_pays_as_the_discarder():
    """East feeds South's third dragon, and North deals in."""
    hand = tenhou_hand(["和了", [-16000, 32000, 0, -16000], [1, 0, 0, "40符13飜32000点", "大三元(13飜)"]])
    hand[4:16] = [
        [11, 11, 19, 21, 21, 29, 31, 31, 33, 39, 41, 41, 41], [45, 46, 47], [60, 60, 60],
        [12, 13, 14, 18, 19, 29, 38, 45, 45, 46, 46, 47, 47], ["p454545", "p464646", "p474747"], [18, 19, 29],
        [12, 13, 18, 19, 22, 23, 26, 27, 32, 33, 34, 35, 36], [42, 42, 42], [60, 60, 60],
        [11, 14, 17, 22, 26, 29, 32, 53, 39, 42, 43, 44, 16], [43, 43, 38], [60, 60, 60],
    ]  # fmt: skip
    report = audited(riichi_city(hand))
    assert (report.status, report.hands[0].wins[0].source, report.hands[0].wins[0].liable) == ("ok", 3, 0)


@pytest.mark.parametrize(("named", "status"), [("700-1300", "ok"), ("1100-1700", "ok"), ("800-1300", "mismatch")])
def test_tensoul_names_a_tsumo_without_the_halves_of_the_empty_seats_part(named, status):
    """Pinfu, tanyao and tsumo: 700 and 1,300, and 400 more from each."""
    yaku = [f"{name}(1飜)" for name in ("門前清自摸和", "平和", "断幺九")]
    hand = [
        [0, 0, 0], [35000, 35000, 35000, 0], [44], [],
        [11, 11, 19, 19, 21, 21, 29, 29, 31, 31, 45, 45, 47], [42, 41], [60, 60],
        [22, 23, 24, 25, 26, 27, 32, 33, 34, 28, 28, 36, 37], [43, 38], [60],
        [11, 19, 21, 22, 23, 26, 27, 29, 32, 33, 34, 45, 46], [43], [60],
        [], [], [],
        ["和了", [-1700, 2800, -1100, 0], [1, 1, 1, f"20符3飜{named}点", *yaku]],
    ]  # fmt: skip
    assert audited(lines({"rule": {"disp": "3友人戦赤", "aka": 1}, "log": [hand]})).status == status


def test_a_friendly_room_may_be_named_only_in_the_title():
    document = json.loads(room("", ["燕返し(1飜)"]))
    assert audited(lines(document | {"title": ["友人戦南喰赤: 12345", ""]})).status == "ok"
    assert audited(lines(document | {"title": ["Our league", ""]})).status == "mismatch"


def test_unknown_yaku_never_make_a_right_game_a_mismatch(corpus):
    statuses = set()
    for path in (corpus / "records").glob("*-json/*"):
        games = reports(data := path.read_bytes())
        if all(game.status == "ok" and game.wins for game in games) and "飜)".encode() in data:
            renamed = re.sub(r'"[^"(]+(\((?:[0-9]+飜|役満)\)")'.encode(), r'"百万石\1'.encode(), data)
            statuses |= {game.status for game in reports(renamed)}
    assert statuses == {"unverified"}
