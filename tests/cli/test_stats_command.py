"""``tenbou stats``, and ``tenbou standings`` with records."""

import csv
import gzip
import io

import pytest

from tenbou.cli.workers import FILES_A_TASK
from tenbou.wording.document import width
from tests.records.games import east_only_game
from tests.records.json_samples import lines, mjai_events, tenhou_document

GOOD = east_only_game()
LINK = "https://tenhou.net/0/?log=2024010120gm-00a9-0000-0123abcd&tw=1"


@pytest.fixture
def many(write, folder):
    """More games than one process is given, each with another first dealer, and one of them twice."""
    (folder / "in").mkdir()
    for number in range(2 * FILES_A_TASK + 1):
        write(f"in/{number:02}", GOOD.replace(b"Aki", b"P%d" % (number % (2 * FILES_A_TASK))))


def test_the_json(run):
    found = run("stats - --json", stdin=GOOD).json
    assert (found["games"], found["hands"], found["yaku"]["pinfu"], found["notes"]) == (1, 5, 5, [])
    aki = {"name": "Aki", "games": 1, "hands": 5, "wins": 2, "deal_ins": 1, "riichi": 1, "called": 0}
    assert found["players"][0].items() >= aki.items()


@pytest.mark.usefixtures("many")
def test_any_number_of_processes_gives_the_same(run, folder):
    one, two = (run(f"stats in --json --jobs {jobs} --wins {jobs}.csv") for jobs in "12")
    assert one.json == two.json
    assert (one.json["games"], one.json["notes"][0]["games"]) == (32, ["in/32"])
    assert (folder / "1.csv").read_bytes() == (folder / "2.csv").read_bytes()
    assert len((folder / "1.csv").read_bytes().splitlines()) == 1 + 32 * 5


@pytest.mark.usefixtures("many")
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_most_active_come_first_within_80_columns(run, lang, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = run(f"stats in --top 4 --lang {lang}").out.splitlines()
    assert max(map(width, shown)) <= 80
    assert "35" in shown[1]
    assert [line.split()[0] for line in shown[5:9]] == ["Cho", "Dai", "はる", "P0"]


def test_one_players_wins_to_standard_output(run, write):
    ran = run("stats --player aki --wins -", write("a", GOOD))
    assert [(row["winner"], row["points"]) for row in csv.DictReader(io.StringIO(ran.out))] == [
        ("Aki", "2000"), ("Aki", "8000")
    ]  # fmt: skip


def test_the_table_replaces_only_an_earlier_one(run, write, folder):
    write("a", GOOD), write("b", GOOD)
    assert (run("stats --wins a b").status, (folder / "a").read_bytes()) == (2, GOOD)
    assert [run("stats . --wins w.csv").status for _ in range(2)] == [0, 0]
    table = (folder / "w.csv").read_bytes()
    for line in ("stats gmae --wins w.csv", "stats a --player Nobody --wins w.csv"):
        assert (run(line).status, (folder / "w.csv").read_bytes()) == (2, table)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("a junk", 1, "junk: "),
        ("a nowhere", 2, "nowhere"),
        ("junk", 2, "no game to count"),
        ("a --player Akii", 2, "Akii"),
        ("a --seats 3", 2, "another number of players"),
        ("a --seats 5", 2, "--seats"),
        ("a --top few", 2, "--top"),
        ("a --wins - --json", 2, "standard output"),
    ],
)
def test_bad_input_is_named(run, write, words, status, said):
    write("a", GOOD), write("junk", "hello")
    ran = run(f"stats {words}")
    assert (ran.status, said in ran.out + ran.err) == (status, True)


@pytest.mark.parametrize("name", ["audit", "stats", "standings"])
def test_a_link_is_told_how_to_obtain_the_file(run, name):
    ran = run(name, LINK)
    assert (ran.status, "fetches nothing" in " ".join((ran.out + ran.err).split())) == (2, True)


def test_standings_total_records_with_sheets(run, write):
    write("a.mjlog", gzip.compress(GOOD)), write("b.xml", GOOD), write("c.json", lines(tenhou_document()))
    write("d.jsonl", lines(*mjai_events())), write("e.csv", "Aki,はる,Cho,Dai\n40000,30000,20000,10000\n")
    ran = run("standings . --json")
    assert (ran.status, ran.json["games"], ran.json["standings"][0]["total"]) == (1, 2, 43 + 50)
    assert [each["file"] for each in ran.json["left_out"]] == ["c.json", "d.jsonl"]
    said = {each["file"]: each["message"] for each in ran.json["notes"]}
    assert said[""] == "Records are counted by the results that they state."
    assert said["b.xml"] == "The same game as a.mjlog, and counted once."


@pytest.mark.parametrize("data", [GOOD, gzip.compress(GOOD), GOOD.decode().encode("utf-16")], ids=len)
def test_standings_settle_a_piped_record_under_the_leagues_rules(run, data):
    assert run("standings - --rules mleague --json", stdin=data).json["standings"][0]["total"] == 53


def test_standings_choose_records_by_date(run, write):
    write("2024010120gm-00a9-0000-0123abcd.xml", GOOD)
    write("2024020120gm-00a9-0000-0123abcd.xml", GOOD.replace(b"Aki", b"Ed"))
    assert run("standings . --from 2024-02 --json").json["standings"][0]["name"] == "Ed"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{LINK}\n{LINK}\n", "fetches nothing"),
        ('{"head": {}, "data": [{"name": ".lq.RecordNewRound"}]}', "Mahjong Soul"),
        (f"Round 1\nhttps://tenhou.net/6/#json={lines(tenhou_document()).decode()}", "does not show the end"),
        (f"{LINK}\nAki,Bo,Cho,Dai\n40000,30000,20000,10000\n", "+50.0"),
    ],
    ids=["links", "a platform's own", "viewer", "sheet under a link"],
)
def test_standings_tell_a_record_from_a_sheet(run, write, text, said):
    ran = run("standings", write("a.txt", text))
    assert said in ran.out + ran.err
