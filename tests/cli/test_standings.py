"""Each sheet holds the same two games. Under Tenhou's rules their results are +50, +10, -20, -40 and
+61.2, +8.3, -18.3, -51.2."""

import csv
import os
from pathlib import Path

import pytest

from tenbou.game import Adjustment, Draw, Game, Riichi, TimeUp

TOTALS = {"Bo": 71.2, "Ann": -1.2, "Cy": -11.7, "Ed": -18.3, "Di": -40}
PAIRS = "Ann,40000,Bo,30000,Cy,20000,Di,10000\nBo,51200,Cy,28300,Ed,21700,Ann,-1200\n"
WIDE = "Date,Ann,Bo,Cy,Di,Ed\n1/5,40000,30000,20000,10000,\n1/12,-1200,51200,28300,,21700\n"


def totals(ran):
    return {row["name"]: row["total"] for row in ran.json["standings"]}


def test_names_that_differ_in_case_width_or_spacing_are_one_players(run, write):
    ran = run(
        "standings --json",
        write("club.csv", PAIRS.replace("Bo,51200,Cy", "BO,51200,ｃｙ").replace("Ann,-", " a nn ,-")),
    )
    assert (ran.status, ran.json["games"], ran.json["left_out"]) == (0, 2, [])
    assert list(totals(ran).items()) == list(TOTALS.items())
    assert ran.json["standings"][1] == {
        "rank": 2, "name": "Ann", "games": 2, "total": -1.2, "average": -0.6, "average_place": 2.5,
        "places": [1, 0, 0, 1],
    }  # fmt: skip


def test_a_bad_row_is_named_with_its_file_and_line(run, write):
    ran = run("standings --json", write("club.csv", WIDE + "1/19,40000,30000,20000,9000,\n"))
    (left_out,) = ran.json["left_out"]
    assert (ran.status, totals(ran), left_out["lines"]) == (1, TOTALS, [4])
    assert "club.csv, line 4: " in run("standings club.csv").err


def test_a_shared_tie_counts_half_of_each_place(run):
    ran = run("standings - --json", stdin="Ann,Bo,Cy,Di\n35000,35000,20000,10000\n")
    assert ran.json["standings"][0]["places"] == [0.5, 0.5, 0, 0]


def test_a_folder_of_games_each_under_its_own_rules(run, write, folder):
    game = Game("ema", ["Ann", "Bo", "Cy", "Di"]).add(Adjustment(changes=[10000, 2000, -2000, -10000]))
    write("done.json", game.add(TimeUp()).to_json())
    write("going.json", game.to_json())
    write("misfit.json", Game("ema", events=[TimeUp(), Riichi(0)]).to_json())
    write("torn.json", game.to_json()[:99])
    ran = run("standings --json done.json", folder)
    assert (ran.status, totals(ran)) == (1, {"Ann": 25, "Bo": 7, "Cy": -7, "Di": -25})
    for left_out, words in zip(ran.json["left_out"], ["not over", "Event 2", "damaged"], strict=True):
        assert words in left_out["message"]


@pytest.mark.parametrize("is_old", [False, True])
def test_a_copied_game_counts_once_and_copies_that_differ_are_told(run, write, folder, is_old):
    if is_old:
        write("game.json", (Path(__file__).parents[1] / "game/fixtures/game-format-1.json").read_bytes())
    else:
        for command in ("new", "draw", "end"):
            run(f"game {command}")
    os.utime(write("copy.json", (folder / "game.json").read_bytes()), (0, 0))
    same = run("standings --json .")
    assert (same.status, same.json["games"]) == (0, 1)
    assert [(note["file"], "game.json" in note["message"]) for note in same.json["notes"]] == [("copy.json", True)]
    run("game adjust east=+1000 south=-1000 --insert 1")
    changed = run("standings --json .")
    assert (changed.status, changed.json["games"]) == (1, 1)
    assert totals(changed) == totals(run("standings --json game.json")) != totals(same)
    assert "copy.json: This is the same game as game.json, but the two differ" in run("standings .").err


@pytest.mark.parametrize("is_old", [False, True])
def test_two_games_that_were_played_alike_both_count(run, write, is_old):
    for name in ("a.json", "b.json"):
        if is_old:
            write(name, Game().to_json().replace('2,\n  "id": null,\n  "date": null', "1"))
        for command in ("new", "draw A", "end")[is_old:]:
            run(f"game {command} --file {name}")
    assert run("standings --json .").json["games"] == 2


def test_a_first_format_game_and_its_correction_are_both_named(run, write):
    game = Game(events=[Draw([0]), Draw([1]), Draw([2]), TimeUp()])
    for name, each in (("a.json", game), ("b.json", game.correct(2, Draw([3])))):
        write(name, each.to_json().replace('2,\n  "id": null,\n  "date": null', "1"))
    assert "b.json: This may be the same game as a.json" in run("standings a.json b.json").err


def test_csv_keeps_names_as_text_and_results_as_numbers(run, write, folder):
    assert run("standings -o out.csv", write("club.csv", PAIRS.replace("Di", "=1+1"))).status == 0
    rows = list(csv.reader((folder / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[-1] == ["5", "'=1+1", "1", "-40", "-40", "4", "0", "0", "0", "1"]


def test_an_input_is_never_overwritten(run, write):
    path = write("club.csv", PAIRS)
    assert (run("standings . -o club.csv").status, path.read_text()) == (2, PAIRS)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", "", "No table"),
        ("a.csv", "name,score\n", "no game"),
        ("a.csv", "date,score1,name2,score2,name3,score3,name4,score4\n" + "1/5" + PAIRS[3:37], "short"),
        ("a.xlsx", "PK\x03\x04", "as CSV"),
        ("a.csv", WIDE.replace("Date", "日付").encode("cp932"), "--encoding"),
    ],
)
def test_nothing_to_count(run, write, name, content, words):
    ran = run("standings", write(name, content))
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


def test_a_sheet_says_what_it_cannot_show(run, write):
    write("side.csv", "Ann,Bo,Cy,Di\n40000,30000,20000,10000\n-1200,51200,28300,21700\n")
    ran = run("standings side.csv --set tobi_penalty=10000 --set yakitori=10000 --json").json
    assert [(note["lines"], note["message"][:8]) for note in ran["notes"][1:]] == [
        ([], "Yakitori"),
        ([], "The tobi"),
    ]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_second_run_passes_over_its_own_output(run, write, folder, lang):
    write("club.csv", WIDE)
    starts = {"st.html": "<!doctype html>", "st.json": '{"games": 2', "st.csv": "\ufeff", "st.txt": ""}
    written = []
    for name, start in [*starts.items()] * 2:
        assert run(f"standings . -o {name} --lang {lang}").status == 0
        written.append((folder / name).read_text(encoding="utf-8"))
        assert written[-1].startswith(start)
    assert written[:4] == written[4:]
    assert "Read as a column a player" in written[0] or lang == "ja"
    named = run("standings club.csv st.csv -o st.csv")
    assert (named.status, "st.csv: Passed over" in named.err) == (0, True)


def test_output_redirected_into_the_folder(spawn, write, folder):
    write("club.csv", WIDE)
    with (folder / "st.txt").open("w") as file:
        assert spawn("standings .", stdout=file).wait(60) == 0
    assert "+71.2" in (folder / "st.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--from 2026-01-06", {"Bo": 61.2, "Cy": 8.3, "Ed": -18.3, "Ann": -51.2}),
        ("--to '5 Jan 2026' --substitute Di", {"Ann": 50, "Bo": 10, "Cy": -20}),
        ("--best 1 --rounds", {"Bo": 61.2, "Ann": 50, "Cy": 8.3, "Ed": -18.3, "Di": -40}),
        ("--layout column-a-player --unit points --figures scores --ignore Date", TOTALS),
    ],
)
def test_choices(run, options, expected):
    sheet = WIDE.replace("1/5", "2026-01-05").replace("1/12", "2026-01-12")
    assert totals(run(f"standings - --json {options}", stdin=sheet)) == expected


def test_teams_as_csv(run):
    ran = run("standings - --team Red=Ann,Bo --team 白＝Cy、Di --by-team --format csv", stdin=WIDE)
    assert [row[:4] + row[-1:] for row in csv.reader(ran.out.splitlines())][1:] == [
        ["1", "Red", "4", "70", "Ann, Bo"], ["2", "白", "3", "-51.7", "Cy, Di"],
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("-o st.xlsx", "cannot be written"),
        ("--by-team", "--team"),
        ("--team Red", "Red=Ann"),
        ("--unit yen", "points"),
    ],
)
def test_a_choice_that_is_refused_writes_nothing(run, folder, options, words):
    ran = run(f"standings - {options}", stdin=WIDE)
    assert (ran.status, ran.out, words in ran.err, list(folder.iterdir())) == (2, "", True, [])


def test_a_sheet_that_was_saved_twice_is_told(run, write):
    write("a.csv", WIDE)
    write("b.csv", WIDE + "1/19,40000,30000,20000,10000,\n")
    assert "b.csv: This begins with the same games as a.csv" in run("standings .").err


def test_an_evenings_own_file_is_pointed_to_its_sheet(run):
    run("evening new Ann Bo Cy Di --file e.json")
    assert "export it as CSV" in run("standings e.json").err
