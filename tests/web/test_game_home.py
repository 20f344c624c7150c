"""Starting a game, and the saved ones: their list, files and standings."""

import json
import re
from pathlib import Path

import pytest

from tenbou.game import Game, TimeUp, Tsumo, Winner
from tenbou.rules import Rules
from tenbou.web.pages.game.saved_games import Saved
from tenbou.web.settings import Settings
from tests.web.game_pages import (
    EVENTS,
    HERE,
    ID,
    KEY,
    NAMES,
    NEW,
    hidden,
    links,
    query,
)

FORMAT_1 = (Path(__file__).parents[1] / "game/fixtures/game-format-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("chosen", "players", "expected"),
    [("mleague", 4, "mleague"), ("mleague", 3, "tenhou-sanma"), ("majsoul", 3, "majsoul-sanma"),
     ("majsoul-sanma", 4, "majsoul")],
)  # fmt: skip
def test_a_new_game_takes_the_chosen_rules_or_the_nearest_for_its_players(ask, chosen, players, expected):
    form = {"players": str(players), "length": "east_only", "name0": " Ann\u3000Lee ", "name3": "Di"}
    answer = ask("table.html", form=form, documents={"settings": Settings(rules=Rules.preset(chosen)).write()})
    [(name, text)] = answer.store.items()
    game = Game.from_json(text)
    assert game.rules == Rules.preset(expected).replace(game_length="east_only")
    assert game.names == ("Ann Lee", "B", "C", "Di")[:players]
    assert answer.url == "table.html?game=" + name.removeprefix("game:")


def test_names_come_from_the_last_game_and_must_differ(ask):
    documents = {"game:20250101-000000-0000": Game().to_json(), KEY: NEW.to_json()}
    assert re.findall(r'name="name\d" value="(\w*)"', ask("table.html", documents=documents).html) == list(NAMES)
    answer = ask("table.html", form={"length": "full", "name0": "An n", "name1": "ＡＮＮ"})
    assert (answer.store, answer.notice["text"]) == ({}, "Each player needs a name of their own.")


def test_many_games_are_listed_a_page_at_a_time_and_all_count_in_the_standings(ask):
    documents = {f"game:{number:02}": NEW.add(TimeUp()).to_json() for number in range(23)}
    first, second, standings = (
        ask(f"table.html?{more}", documents=documents).html for more in ("", "start=21", "standings=1")
    )
    listed = [query(address)["game"] for address in links(first + second, "game=")]
    assert listed == [f"{number:02}" for number in reversed(range(23))]
    assert links(first, "start=") + links(first, "standings=") == [
        "table.html?start=21#over",
        "table.html?standings=1#standings",
    ]
    assert "Standings · 23 games" in standings


def test_a_new_games_form_is_kept_in_the_address_until_the_rules_set_another_table(ask):
    def shown(address, rules):
        documents = {KEY: NEW.to_json(), "settings": Settings(rules=Rules.preset(rules)).write()}
        html = ask(address, documents=documents).html
        return re.findall(r'name="(?:name\d" value="(\w*)"|(?:players|length)" value="(\w*)" checked)', html)

    address = f"table.html?{hidden(ask('table.html').html, 'new-game')}&players=4&length=east_only&name1=Eve"
    for rules, players in (("ema", "4"), ("tenhou-sanma", "3")):
        assert list(map("".join, shown(address, rules))) == [players, "east_only", "", "Eve", "", ""]


def test_standings_count_finished_games_and_their_csv_runs_no_formula(ask):
    won = Game("tenhou", ["=Ann", *NAMES[1:]]).add(Tsumo(Winner(0, han=5)))
    documents = {KEY: won.add(TimeUp()).to_json(), "game:2": won.to_json(), "game:3": "{"}
    assert "Standings · 1 game" in ask("table.html", documents=documents).html
    sheet = ask("table.html", form={"csv": "1", "players": "4"}, documents=documents).download["text"]
    assert sheet.splitlines()[1:3] == ["1,'=Ann,1,47,47,1,1,0,0,0", "2,Bo,1,1,1,2,0,1,0,0"]


def test_new_games_have_their_own_ids_and_the_phones_date(ask):
    answers = [ask("table.html", form={"length": "full"}, time=0, zone=540, seed=seed) for seed in (1, 0x10001)]
    one, other = (Game.from_json(*answer.store.values()) for answer in answers)
    assert (one.id != other.id, str(one.date)) == (True, "1970-01-01 09:00:00")


def test_a_stored_game_of_format_1_takes_its_date_from_its_key_and_keeps_its_files_id(ask):
    exported = ask(HERE, form={"export": "1"}, documents={KEY: FORMAT_1}).download["text"]
    form = {"seen": Saved(ID, FORMAT_1).mark, "remove": "8"}
    for text in (exported, ask(HERE, form=form, documents={KEY: FORMAT_1}).store[KEY]):
        game = Game.from_json(text)
        assert (game.id, str(game.date)) == (Game.from_json(FORMAT_1).id, "2026-01-05 19:30:00")


def test_standings_count_a_game_once_and_say_what_they_passed_over(ask):
    corrected = Game.from_json(FORMAT_1).remove(7).to_json()
    for other, words in ((FORMAT_1, "It is a copy"), (corrected, "the two differ")):
        html = ask("table.html", documents={KEY: FORMAT_1, "game:20261399-000000-0000": other}).html
        assert "Standings · 1 game<" in html
        assert re.search(f"2026-01-05 19:30 is not counted.*{words}", html)


def test_an_exported_game_is_imported_once_and_keeps_its_date(ask):
    text = Game("tenhou", NAMES, EVENTS, id="1", date="2026-01-05T19:30").to_json()
    file = ask(HERE, form={"export": "1"}, documents={KEY: text}).download
    uploads = {"a": (file["name"], file["text"].encode("utf-8-sig")), "b": ("copy.json", text.encode())}
    answer = ask("table.html", uploads=uploads | {"c": ("bad.json", b"\xff")})
    assert answer.store == {KEY: text}
    assert re.search("copy.json is here already.*bad.json was not imported", answer.notice["text"])
    assert KEY not in ask("table.html", uploads=uploads, documents={KEY: NEW.to_json()}).store


def test_a_newer_game_is_reported_and_left_untouched(ask):
    text = json.dumps(json.loads(NEW.to_json()) | {"version": 99})
    assert "Upgrade Tenbou" in ask(HERE, documents={KEY: text}).html
    assert ask(HERE, form={"declare": "0", "seen": Saved(ID, text).mark}, documents={KEY: text}).store == {}
    assert ask(HERE, form={"export": "1"}, documents={KEY: text}).download["text"] == text
    assert ask(HERE).url == "table.html"
