"""The rules that a Tenhou tournament states."""

import pytest

from tenbou.records.errors import UnreadableRecord
from tenbou.records.formats import read_records
from tests.records.building import Table
from tests.records.games import PINFU, TWO_HAN, WAITS, audited, east_only_game, game, notes, reasons, ron
from tests.records.json_samples import lines, tenhou_document, tenhou_hand
from tests.records.test_dialects import missed


def csrule(first=0, second=0, fields=None):
    return [f"{first:08X}", f"{second:08X}", *((fields or {}).get(at, "") for at in range(2, 40))]


def in_lobby(data, *rule, **fields):
    return data.replace(b'lobby="0"', f'lobby="1" csrule="{",".join(csrule(*rule, **fields))}"'.encode())


def tournament(hand, *rule, kind="0009"):
    return lines(tenhou_document(hand, rule=["202601010000", "", kind, "0", "0", "0", "0"], csrule=csrule(*rule)))


def umas(*groups):
    return dict(enumerate(",".join(groups).split(","), 21))


@pytest.mark.parametrize(
    ("first", "second", "options"),
    [
        (0x7, 0, {"nagashi_mangan": False, "kiriage_mangan": True, "busting": "none"}),
        (0xE0, 0, {"kan_dora": False, "ura_dora": False, "kan_ura_dora": False}),
        (0x300, 0, {"abort_four_winds": False, "abort_four_kans": False}),
        (0xC00, 0, {"abort_four_riichi": False, "abort_nine_terminals": False}),
        (0x3000, 0, {"abort_triple_ron": False, "double_ron": False}),
        (0x2_8000, 0, {"last_hand_stop": "win", "dealer_repeats": "win"}),
        (0x3_C000, 0, {"last_hand_stop": "none", "dealer_repeats": "never"}),
        (0x108_0000, 0, {"ippatsu": False, "renhou": "mangan"}),
        (0, 0x1B, {"double_wind_fu": 2, "ties": "share", "pao_suukantsu": True, "counted_yakuman": False}),
    ],
)
def test_each_flag_sets_its_option_in_both_formats(first, second, options):
    for data in (in_lobby(game(Table({})), first, second), tournament(tenhou_hand(), first, second)):
        (record,) = read_records(data)
        assert record.options == {"red_fives": (1, 1, 1), "open_tanyao": True, **options}
        assert (record.lobby.unknown, record.lobby.unplayed) == ((), ())


def test_a_stated_rule_is_not_guessed():
    rounded = tenhou_hand()
    rounded[-1][1], rounded[-1][2][3] = [0, 9000, -8000, 0], "満貫8000点"
    assert missed(tournament(rounded, 0x2)) == []
    assert audited(tournament(rounded)).status == audited(tournament(tenhou_hand(), 0x2)).status == "mismatch"


def test_without_ippatsu_and_ura_dora():
    hand = tenhou_hand(
        ["和了", [0, 4900, -3900, 0], [1, 2, 1, "30符3飜3900点", "立直(1飜)", "平和(1飜)", "断幺九(1飜)"]]
    )
    hand[3] = []
    assert missed(tournament(hand, 0x8_0040)) == []


def test_the_numbers_of_red_fives_are_plain_fives_where_those_are_off():
    hand = tenhou_hand()
    hand[7][3] = 51
    assert str(audited(tournament(hand, kind="000b")).hands[0].wins[0].score.win.hand).startswith("234567m")
    assert audited(tournament(hand, kind="000b")).status == "ok"
    assert "yaku" in reasons(audited(tournament(hand)))


def test_the_value_of_a_honba():
    data = game(ron(1, 0, 2000, (-3500, 3500, 0, 0), honba=1))
    assert missed(in_lobby(data, fields={11: "500"})) == []
    assert "changes" in reasons(audited(in_lobby(data)))


def test_noten_payments():
    hand = Table({1: PINFU}, WAITS).play_until(70).drawn(changes=(-500, 1500, -500, -500), shown=[1])
    assert audited(in_lobby(game(hand), fields={16: "500", 17: "750", 18: "1500"})).status == "ok"
    assert audited(in_lobby(game(hand))).status == "mismatch"
    assert audited(in_lobby(game(hand), fields={16: "500"})).status == "unverified"


@pytest.mark.parametrize(
    ("uma", "results"),
    [
        (umas("5,-5,-15"), (38.0, 0.6, -12.6, -26.0)),
        (umas("5,-5,-15", "5,0,-20", "4,-4,-8", "-1,-3,-8", "0,0,0"), (35.0, -5.4, -10.6, -19.0)),
    ],
)
def test_results_are_held_to_the_stated_uma(uma, results):
    owari = ",".join(f"{score},{result}" for score, result in zip((330, 256, 224, 190), results, strict=True))
    assert notes(audited(in_lobby(east_only_game(owari), fields=uma))) == []
    assert notes(audited(in_lobby(east_only_game(), fields=uma))) == ["unexplained_result"]


def test_a_lobby_may_deny_tenpai_on_a_tile_that_is_all_in_ones_own_melds():
    hand = Table({1: "12223m456p789s55z"}, "2m1z").throw(None).draw("2m").ankan().turn_over("1z")
    data = game(hand.throw(None).play_until(70).drawn())
    assert "tenpai" in reasons(audited(in_lobby(data)))
    assert audited(in_lobby(data, 0x800_0000)).status == "ok"


def test_a_setting_of_unknown_meaning_is_named_and_excuses_nothing():
    data = in_lobby(game(ron(1, 0, 2000, (-2000, 2000, 0, 0))), 0x1000_0000, 0x20, fields={13: "7"})
    settings = ("csrule[0]&10000000", "csrule[1]&00000020", "csrule[13]=7")
    assert audited(data).notes[0].details == {"settings": settings}
    assert missed(data) == []


def test_a_rule_that_cannot_be_followed_leaves_a_hand_that_differs_unverified():
    hand = (
        Table({1: PINFU}, WAITS, dora="1m").play_until(4).throw("8s").win(1, TWO_HAN, 30, 2000, (-2000, 2000, 0, 0))
    )
    assert audited(in_lobby(game(hand))).status == "mismatch"
    assert audited(in_lobby(game(hand), 0x10)).hands[0].unverified.reason == "unplayed_settings"


@pytest.mark.parametrize("fields", [{4: "many"}, {21: "9999"}])
def test_a_damaged_setting_is_refused(fields):
    for data in (in_lobby(game(Table({})), fields=fields), tournament(tenhou_hand(), 0, 0, fields)):
        with pytest.raises(UnreadableRecord):
            list(read_records(data))


def test_the_real_tournament_is_settled_as_it_states(corpus):
    report = audited((corpus / "records/tenhou-xml/885582dac4.xml").read_bytes())
    assert (report.rules.uma, report.rules.ties, notes(report)) == ((15, 5, -5, -15), "share", [])
