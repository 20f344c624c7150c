"""Statistics: what each figure counts, and what is said of the games that cannot simply be counted."""

import pickle
from collections import Counter

import pytest

from tenbou.messages import LANGUAGES, entry
from tenbou.records import Statistics, read_games
from tenbou.records.statistics_wording import statistics_document
from tenbou.wording.document import as_text, width
from tests.records.building import Table, game
from tests.records.games import PINFU, TWO_HAN, WAITS, east_only_game, ron
from tests.records.json_samples import lines, mjai_events, tenhou_document
from tests.records.tag_counts import TagCounts

WHOLE = east_only_game()
ONE_HAND = lines(tenhou_document())
SANMA = game(Table({1: "234p567p234s88p67s"}, WAITS, players=3).play_until(3).throw("8s").win(
    1, TWO_HAN, 30, 2000, (-2000, 2000, 0)
))  # fmt: skip


def counted(*files, **choices):
    return Statistics(read_games(files), **choices)


def by_name(stats, *keys):
    return {player.name: tuple(getattr(player, key) for key in keys) for player in stats.players}


def notes(stats):
    return {note.reason: note.count for note in stats.notes}


def test_the_statistics_equal_counts_made_straight_from_the_xml_tags(corpus):
    folder = corpus / "records/tenhou-xml"
    theirs, ours = TagCounts(folder.iterdir()), Statistics(read_games(folder))
    assert theirs.totals["games"] == len(list(folder.iterdir())) > 0
    assert {key: getattr(ours, key) for key in theirs.totals} == theirs.totals
    assert (ours.yaku, ours.han, ours.fu) == (theirs.yaku, theirs.han, theirs.fu)
    keys = "games hands wins tsumo deal_ins riichi called win_points deal_in_points win_turns".split()  # noqa: SIM905
    assert by_name(ours, *keys) == {name: tuple(map(own.__getitem__, keys)) for name, own in theirs.players.items()}
    places = {
        (player.name, seats, place): count
        for player in ours.players
        for seats, counts in player.places.items()
        for place, count in enumerate(counts, 1)
    }
    assert Counter(places) == theirs.places


def test_a_whole_game():
    stats = counted(WHOLE)
    assert (stats.games, stats.hands, stats.wins, stats.draws, stats.notes) == (1, 5, 5, 0, ())
    assert by_name(stats, "win_rate", "deal_in_rate", "riichi_rate", "mean_win", "mean_deal_in", "places") == {
        "Aki": (0.4, 0.2, 0.2, 5000, 2000, {4: [1, 0, 0, 0]}),
        "はる": (0.4, 0.2, 0, 2450, 2000, {4: [0, 1, 0, 0]}),  # the honba of the deal-in is not counted
        "Cho": (0.2, 0.2, 0, 2000, 2900, {4: [0, 0, 1, 0]}),
        "Dai": (0, 0.2, 0, None, 2000, {4: [0, 0, 0, 1]}),
    }
    # The ura dora that is listed at 0 han is none.
    assert stats.yaku == {"tanyao": 5, "pinfu": 5, "riichi": 1, "ippatsu": 1, "menzen_tsumo": 1}
    assert (stats.han, stats.fu) == ({2: 4, 5: 1}, {30: 4, 20: 1})


def test_a_double_ron_is_one_deal_in_of_both_hands():
    table = Table({1: PINFU, 2: "234p678p234s33m67s"}, WAITS).play_until(4).throw("8s")
    table.win(1, TWO_HAN, 30, 2000, (-2000, 2000, 0, 0)).win(2, TWO_HAN, 30, 2000, (-2000, 0, 2000, 0))
    stats = counted(game(table))
    assert (stats.hands, stats.wins) == (1, 2)
    assert by_name(stats, "deal_ins", "mean_deal_in")["Aki"] == (1, 4000)


def test_a_riichi_counts_though_its_discard_deals_in():
    table = Table({0: "123m456p789p11z22z", 1: PINFU}, WAITS + "1z2z").play_until(4).draw("8s").discard(riichi=True)
    stats = counted(game(table.win(1, TWO_HAN, 30, 2000, (-2000, 2000, 0, 0))))
    assert by_name(stats, "riichi", "deal_ins", "mean_turn")["Aki"] == (1, 1, None)
    assert by_name(stats, "mean_turn")["はる"] == (2,)
    assert "mismatch" not in notes(stats)


def test_a_closed_kan_is_no_call_and_a_pon_is():
    table = Table({0: "123m456p999p1234z", 1: PINFU}, WAITS + "9p").play_until(4).draw("9p").ankan()
    table.draw("8s").discard().win(1, TWO_HAN, 30, 2000, (-2000, 2000, 0, 0))
    assert not any(player.called for player in counted(game(table)).players)
    assert by_name(counted(ONE_HAND), "called") == {"Aki": (0,), "はる": (0,), "Cho": (1,), "Dai": (0,)}


def test_a_game_counts_once_in_whatever_format():
    stats = counted(ONE_HAND, lines(*mjai_events()), WHOLE, WHOLE)
    assert (stats.games, notes(stats)) == (2, {"repeated": 2, "unfinished": 1})


def test_the_same_deal_played_otherwise_is_another_game():
    assert (
        counted(game(ron(1, 0, 2000, (-2000, 2000, 0, 0))), game(ron(1, 2, 2000, (0, 2000, -2000, 0)))).games == 2
    )


def test_a_win_that_differs_from_ours_counts_without_its_value():
    stats = counted(WHOLE.replace(b'ten="30,2900', b'ten="40,2900'), b"junk")
    assert notes(stats) == {"unreadable": 1, "mismatch": 1, "unscored": 1}
    assert (stats.wins, stats.scored_wins, stats.yaku["pinfu"]) == (5, 4, 4)
    assert by_name(stats, "wins", "mean_win")["はる"] == (2, 2000)
    assert by_name(stats, "deal_ins", "mean_deal_in")["Cho"] == (1, None)


def test_a_log_from_one_seat_still_tells_who_did_what():
    events = mjai_events()
    events[1]["tehais"][1] = ["?"] * 13
    stats = counted(lines(*events))
    assert notes(stats) == {"unverified": 1, "unfinished": 1, "unscored": 1}
    assert by_name(stats, "wins", "riichi", "mean_turn", "mean_win")["はる"] == (1, 1, 2, None)


def test_a_hand_with_no_result_is_not_a_hand():
    stats = counted(lines(*mjai_events()[:-3]))
    assert (stats.games, stats.hands, notes(stats)["unverified"]) == (1, 0, 1)
    assert stats.players[0].win_rate is None


def test_players_who_share_a_name_or_have_none():
    stats = counted(lines(tenhou_document(name=["NoName", "NoName", "", " "])))
    assert by_name(stats, "games", "hands", "wins") == {"NoName": (2, 2, 1), "": (2, 2, 0)}
    assert notes(stats).keys() >= {"same_name", "nameless"}


def test_three_players_among_four():
    assert notes(counted(WHOLE, SANMA))["mixed"] == 1
    assert (counted(WHOLE, SANMA, seats=3).hands, notes(counted(WHOLE, SANMA, seats=4))) == (1, {"other_seats": 1})


def test_one_players_games_and_wins():
    stats = counted(WHOLE, SANMA, players="ＤＡＩ")
    assert (stats.games, stats.hands, stats.wins, stats.yaku, list(by_name(stats))) == (1, 5, 0, {}, ["Dai"])


def test_parts_add_up_to_the_whole_across_processes():
    files = [WHOLE, b"junk", SANMA, ONE_HAND, SANMA]
    parts = [pickle.loads(pickle.dumps(counted(file))) for file in files]
    assert sum(parts, Statistics()).to_dict() == counted(*files).to_dict()
    assert parts[0].to_dict() == counted(WHOLE).to_dict()


def test_sums_that_partly_overlap_say_so():
    assert notes(counted(WHOLE, SANMA) + counted(WHOLE, ONE_HAND))["counted_twice"] == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_long_names_and_large_counts_fit_80_columns(lang):
    stats = counted(WHOLE.replace(b"Aki", b"%E9%BA%BB" * 60).replace(b"Cho", b"%1B[2J" + b"x" * 90))
    for player in stats.players:
        player.places[4], player.hands = [25_000] * 4, 1_200_000
        player.wins = player.deal_ins = player.riichi = player.called = 250_000
    text = as_text(statistics_document(stats, lang))
    assert max(map(width, text.splitlines())) <= 80
    assert "\x1b" not in text
    assert entry(lang, "records.stats.heading.rates") in stats.to_text(lang)
