"""`read_games`, the table of wins, and records as standings count them."""

import csv
import gzip
import io
from datetime import date
from fractions import Fraction

import pytest

import tenbou
from tenbou.game import Season
from tenbou.records import WIN_COLUMNS, league_results, read_games, win_rows, write_wins
from tests.records.building import EAST_ONLY, Table, game
from tests.records.games import east_only_game, east_only_hands
from tests.records.json_samples import lines, mjai_events, tenhou_document

WHOLE = east_only_game()
WRONG_FU = WHOLE.replace(b'ten="30,2900', b'ten="40,2900')


def test_a_game_its_hands_and_its_wins():
    (read,) = read_games(WHOLE)
    assert (read.status, read.names, read.places) == ("ok", ("Aki", "はる", "Cho", "Dai"), (1, 2, 3, 4))
    assert (read.scores, float(read.results[1])) == ((33000, 25600, 22400, 19000), 5.6)
    last = read.hands[-1]
    assert (last.round, last.dealer, last.riichi, last.changes) == ("east", 3, (0,), (8000, -2000, -2000, -4000))
    assert [(win.winner, win.discarder, win.score.points) for win in read.wins[::4]] == [
        (1, 0, 2000),
        (0, None, 8000),
    ]


def test_paths_folders_bytes_and_streams(tmp_path):
    (tmp_path / "in").mkdir()
    (path := tmp_path / "in" / "2024010120gm-00a9-0000-0123abcd.mjlog").write_bytes(gzip.compress(WHOLE))
    games = list(read_games([path, str(tmp_path), WHOLE, io.BytesIO(WHOLE)], name="upload"))
    assert [each.source for each in games] == [str(path), str(path), "upload", "upload"]
    assert [each.date for each in games] == [date(2024, 1, 1), date(2024, 1, 1), None, None]
    assert len({each.id for each in games}) == 1


def test_a_file_is_opened_only_when_its_turn_comes():
    files = iter([WHOLE, WRONG_FU])
    assert next(read_games(files)).status == "ok"
    assert next(files) == WRONG_FU


def test_bad_files_are_games_with_an_error():
    link = "https://tenhou.net/0/?log=2024010120gm-00a9-0000-0123abcd&tw=1"
    games = list(read_games(["nowhere", link, lines(*mjai_events()) + b"{"]))
    assert [(each.status, each.number) for each in games] == [
        ("unreadable", 0), ("unreadable", 0), ("ok", 1), ("unreadable", 2)
    ]  # fmt: skip
    assert "fetches nothing" in games[1].verdict()["notes"][0]


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(tenbou.InvalidRules):
        read_games(WHOLE, options={"kiriage": "perhaps"})
    with pytest.raises(TypeError, match="binary"):
        next(read_games(io.StringIO("<mjloggm/>")))


def test_a_mismatch_has_a_verdict_and_no_score():
    (read,) = read_games(WRONG_FU)
    assert [hand.status for hand in read.hands] == ["ok", "mismatch", "ok", "ok", "ok"]
    assert (read.wins[1].score, read.verdict("ja")["mismatches"][0]["reason"]) == (None, "fu")


def test_every_row_has_the_same_columns_and_its_tiles_score():
    rows = list(win_rows(read_games([WRONG_FU, lines(tenhou_document())], name="a")))
    assert {tuple(row) for row in rows} == {WIN_COLUMNS}
    assert len(set(WIN_COLUMNS)) == len(WIN_COLUMNS)
    assert (rows[1]["winner"], rows[1]["points"], rows[1]["pinfu"]) == ("はる", None, None)
    assert {key: value for key, value in rows[-1].items() if value} == {
        "game": "a", "seats": 4, "hand": "E1-0", "winner": "はる", "discarder": "Cho", "seat": "south", "turn": 2,
        "tiles": "234567m34588p67s +8s", "dora_indicators": "4z", "ura_indicators": "6z", "han": 4, "fu": 30,
        "points": 7700, "riichi": 1, "ippatsu": 1, "pinfu": 1, "tanyao": 1,
    }  # fmt: skip
    assert tenbou.score(rows[0]["tiles"], seat=rows[0]["seat"]).points == 2000


def test_a_name_is_no_formula(tmp_path):
    write_wins(read_games(lines(tenhou_document(name=["a", "=1+1", '@b,"c"', "d"]))), tmp_path / "w.csv")
    (row,) = csv.DictReader(io.StringIO((tmp_path / "w.csv").read_text("utf-8-sig")))
    assert (row["winner"], row["discarder"]) == ("'=1+1", '\'@b,"c"')


def season(*files, **rules):
    return Season(league_results(read_games(files), **rules))


def totals(found):
    return [float(row.total) for row in found.players]


def test_standings_take_a_records_own_results_or_the_leagues_rules():
    assert totals(season(WHOLE)) == [43, 5.6, -17.6, -31]
    # 33,000, 25,600, 22,400 and 19,000, less 30,000, with 20 of oka and 10-30 uma.
    assert totals(season(WHOLE, rules="mleague")) == [53, 5.6, -17.6, -41]
    assert totals(season(WHOLE, options={"uma": "10,5,-5,-10"})) == [33, 0.6, -12.6, -21]
    (note,) = season(WHOLE, rules="mleague").notes
    assert note.message() == "Records are settled from their final scores under M-League rules."
    assert note.message("ja") == "牌譜は、終局時の持ち点をMリーグのルールで精算しています。"
    (note,) = season(WHOLE, rules="mleague", options={"uma": "10,5,-5,-10"}).notes
    assert note.message().endswith("under M-League rules (Uma, in thousands: 10, 5, -5, -10).")


def test_rules_with_other_starting_points_keep_each_players_gain():
    found = season(WHOLE, rules="ema")
    assert totals(found) == [23, 5.6, -7.6, -21]
    assert "25,000" in found.notes[0].message("ja")


def test_the_leagues_rules_say_who_takes_the_last_sticks():
    last = Table({0: "123m456p789p11z22z"}, "1z2z1z2z", number=3, scores=(25000, 27600, 24400, 23000))
    last.play_until(1).draw().discard(riichi=True).play_until(70).drawn(None, (3000, -1000, -1000, -1000), [0])
    record = game(*east_only_hands()[:-1], last, kind=EAST_ONLY, owari="280,38.0,266,6.6,234,-16.6,220,-28.0")
    assert totals(season(record, rules="tenhou"))[0] == 38
    assert totals(season(record, rules="tenhou", options={"leftover_sticks": "lost"}))[0] == 37


def test_a_finished_record_with_no_results_is_settled():
    found = season(east_only_game(owari=None))
    assert (found.players[0].total, "state no results" in found.notes[0].message()) == (Fraction(43), True)


@pytest.mark.parametrize(
    ("second", "said"),
    [
        (lines(tenhou_document()), "does not show the end"),
        (east_only_game("340,44.0,246,4.6,224,-17.6,190,-31.0"), "do not follow"),
        (east_only_game("330,33.0,256,0.6,224,-12.6,190,-21.0"), "other results"),
        (WHOLE.replace(b"Cho", b"Aki"), "twice"),
        (b"<mjloggm>", "cut short"),
    ],
    ids=["unfinished", "final scores", "other results", "one name", "unreadable"],
)
def test_what_standings_leave_out(second, said):
    found = season(WHOLE, second)
    assert (found.games, [said in each.message() for each in found.left_out]) == (1, [True])
