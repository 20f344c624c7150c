"""Many games on the Records page: one verdict, statistics, standings, downloads and practice."""

import csv
import gzip
import json
import re
from base64 import b64encode
from html import unescape
from io import StringIO
from random import Random
from urllib.parse import parse_qsl

import pytest

from tenbou.game import Season
from tenbou.learn.drill.token import read_token
from tenbou.records import Statistics, league_results, read_games, write_wins
from tenbou.web.pages.records import digest, opening, uploads
from tenbou.web.pages.records.collection import Collection
from tests.records.building import game
from tests.records.games import east_only_game, ron
from tests.web.test_records_page import ROOM_FOR_HTML, mjai_games, text_of

WRONG = game(ron(1, 0, 2600, (-2600, 2600, 0, 0)))
STEPS = "records.html?record=0123456789"


def games(count):
    """Aki wins each, with 2,000 by ron and a mangan by tsumo. The last player differs."""
    return {f"{n}.xml": east_only_game().replace(b"Dai", f"Dai{n}".encode()) for n in range(1, count + 1)}


def as_uploads(files):
    return {f"file{at}": file for at, file in enumerate(files.items())}


@pytest.fixture
def opened(ask):
    """A function that asks for the page with more of a query."""

    def opened(files):
        answer = ask("records.html", uploads=as_uploads(files))
        assert answer.status == 200, answer.notice

        def at(query="", **more):
            return ask(answer.url + query, documents=answer.store, **more)

        at.store = answer.store
        return at

    return opened


def part(html, name, tag="section"):
    return text_of(re.search(f'id="{name}"[^>]*>(.*?)</{tag}>', html, re.S)[1])


def test_one_verdict_puts_the_games_that_are_not_ok_first(opened):
    at = opened(games(21) | {"late.xml": WRONG, "notes.txt": b"hello", "cut.jsonl": mjai_games(1)})
    html = at().html
    assert part(html, "verdict").endswith("23 games · 106 wins checked mismatch 1 unreadable 1 unverified 1 ok 21")
    assert re.findall(r"<b>(\w+\.\w+)</b>", html)[:4] == ["late.xml", "notes.txt", "cut.jsonl", "1.xml"]
    assert "not a Tenhou XML" in html
    assert re.findall(r"game=(\d+)", html)[0] == "22"
    assert 'data-status="mismatch"' in at("&game=22").html
    assert "21.xml" in at("&start=21").html
    assert at("&game=23").status == 400


def test_an_unreadable_file_keeps_the_verdict_from_being_ok(opened):
    assert 'data-status="ok"' in opened(games(2))().html
    assert 'data-status="unreadable"' in opened(games(2) | {"empty.xml": b""})().html


def test_only_the_game_on_show_is_audited_again(opened, monkeypatch):
    at = opened(games(3))
    monkeypatch.delattr(opening, "read_records")
    for query in ("", "&view=statistics&player=Aki", "&view=standings", "&view=practice&player=Aki&win=1"):
        assert at(query).status == 200


def test_a_players_statistics(opened):
    html = opened(games(2))("&view=statistics&player=Aki").html
    assert part(html, "places-4").endswith(
        "Mean place 1.00 · 2 games 1st 100.0% 2× 2nd 0.0% 0× 3rd 0.0% 0× 4th 0.0% 0×"
    )
    assert "Of 10 hands Wins 40.0% 4× Deal-ins 20.0% 2× Riichi 20.0% 2× Calls 0.0% 0×" in part(html, "rates")
    assert "Mean win 5,000 4× Mean deal-in 2,000 2×" in part(html, "means")
    assert "Mean turn 2.5 · Of 4 wins Turns 1–3 100.0% 4×" in part(html, "turns")
    assert "Pinfu 100.0% 4×" in part(html, "yaku")
    assert "2 han 50.0% 2× 5 han 50.0% 2×" in part(html, "han")
    assert "20 fu 50.0% 2× 30 fu 50.0% 2×" in part(html, "fu")


def test_a_typed_name_is_found_as_people_type_it_or_is_said_to_be_unknown(opened):
    at = opened(games(70))
    assert "1 game" in part(at("&view=statistics&player=Aki&typed=+ＤＡＩ70").html, "summary", "p")
    assert "is called 'Zed'." in text_of(at("&view=statistics&typed=Zed").html)
    assert at("&view=practice&typed=Zed&win=1").url is None


def test_a_game_given_twice_counts_once(opened):
    at = opened({"a.xml": east_only_game(), "a (1).xml": gzip.compress(east_only_game())})
    assert "1 game · 5 hands" in at("&view=statistics").html
    assert "1 repeat" in at("&view=statistics").html
    assert len(at(form={"download": "table"}).download["text"].splitlines()) == 6
    assert "last of the wins" in at("&view=practice&player=Aki&win=3").html


def test_the_table_of_wins_downloads(opened):
    text = opened(games(2))(form={"download": "table"}).download["text"]
    rows = list(csv.DictReader(StringIO(text.removeprefix("\ufeff"))))
    assert [row["points"] for row in rows] == ["2000", "2900", "2000", "2000", "8000"] * 2
    assert [rows[5][key] for key in ("game", "winner", "discarder", "pinfu")] == ["2.xml", "はる", "Aki", "1"]


def test_standings_follow_the_records_or_the_chosen_rules(opened):
    at = opened(games(2))
    assert "1 Aki 2 +86.0" in part(at("&view=standings").html, "players")
    assert "1 Aki 2 +106.0" in part(at("&view=standings&rules=mleague").html, "players")  # 3 + 30 + 20 a game
    assert "Aki" in at("&view=standings", form={"download": "html"}).download["text"]


def test_a_copy_with_other_results_is_not_taken_for_a_sheet(opened):
    other = east_only_game().replace(b"43.0", b"44.0")
    assert (
        "same game as a.xml, with other results"
        in opened({"a.xml": east_only_game(), "b.xml": other})("&view=standings").html
    )


def test_standings_mark_names_that_are_numbers(opened):
    html = opened({"a.xml": east_only_game().replace(b"Aki", b"2")})("&view=standings").html
    assert "1 Player “2” 1 +43.0" in part(html, "players")


def test_standings_of_many_opponents_and_days_stay_light(opened):
    days = (f"2026{month:02}{day:02}20gm-00a9-0000-0123abcd.xml" for month in range(1, 7) for day in range(1, 21))
    at = opened(dict(zip(days, games(120).values(), strict=True)))
    html = at("&view=standings&rounds=1").html
    assert len(html.encode()) < ROOM_FOR_HTML
    assert "And 63 more, who are in the downloads. 112 earlier rounds" in text_of(html)
    sheet = at("&view=standings&rounds=1", form={"download": "players"}).download["text"].splitlines()
    assert (len(sheet), sheet[0].count("2026-")) == (1 + 123, 120)


def test_a_sheet_among_records_is_told_to_be_opened_alone(opened):
    assert "A sheet opens only by itself" in opened(games(1) | {"club.csv": b"A,B,C,D\n40,30,20,10\n"})().html


def test_a_players_wins_are_asked_in_turn(opened):
    at, asked = opened(games(2)), []
    answer = at("&view=practice&player=Aki&win=1")
    while answer.url:
        address = dict(parse_qsl(answer.url.partition("?")[2]))
        asked.append(read_token(address["q"]))
        answer = at("&" + address["own"])
    assert [(each.score.points, each.rules.extends) for each in asked] == [(2000, "tenhou"), (8000, "tenhou")] * 2
    assert "last of the wins of Aki" in answer.html
    assert "win=4" in dict(parse_qsl(at("&view=practice&player=Aki&kind=fu&win=2").url))["own"]  # past the mangan
    assert "Dai1 has no win" in at("&view=practice&player=Dai1&win=1").html


@pytest.mark.parametrize("view", ["", "statistics", "statistics&player=%3Cimg+src%3E", "standings", "practice"])
def test_names_stay_text(opened, view):
    files = {f"<img {name}>": data.replace(b"Aki", b"%3Cimg%20src%3E") for name, data in games(2).items()}
    html = opened(files | {"<img x>": b"?"})(f"&view={view}").html
    assert "<img" not in html
    assert "<img src>" in unescape(html)


def test_players_with_no_name_can_be_chosen(opened):
    at = opened({"a.xml": re.sub(b"<UN.*?>", b"", east_only_game())})
    assert 'value=" "' in at("&view=statistics").html
    assert "Wins 25.0% 5×" in part(at("&view=statistics&player=+").html, "rates")


def step(ask, files, first, total, documents):
    return ask(
        STEPS, form={"first": str(first), "total": str(total)}, uploads=as_uploads(files), documents=documents
    )


def test_many_files_come_in_steps_and_a_step_sent_twice_counts_once(ask):
    first = step(ask, games(2), 0, 130, {})
    assert 'data-next="2"' in first.html
    second = step(ask, {"late.xml": WRONG}, 2, 130, first.store)
    assert step(ask, {"late.xml": WRONG}, 2, 130, second.store).store == second.store
    last = step(ask, {f"{n}.txt": b"" for n in range(127)}, 3, 130, second.store)
    assert part(last.html, "verdict").endswith("mismatch 1 unreadable 127 ok 2")
    assert 'id="again"' in ask(f"{STEPS}&game=1", documents=last.store).html
    assert 'data-status="mismatch"' in ask(f"{STEPS}&game=3", documents=last.store).html


@pytest.mark.parametrize("count", [150, 320])
def test_a_long_file_comes_in_steps_too(ask, count):
    answers = [step(ask, {"all.jsonl": mjai_games(count)}, 0, 1, {})]
    while 'data-next="0"' in answers[-1].html:
        answers.append(step(ask, {"all.jsonl": mjai_games(count)}, 0, 1, answers[-1].store))
    assert len(answers) > 1
    assert f"{count} games" in part(answers[-1].html, "verdict")
    assert f"Aki{count}" in ask(f"{STEPS}&game={count}", documents=answers[-1].store).html


def test_files_give_their_room_to_the_figures(opened, monkeypatch):
    noise = f"<!--{Random(1).randbytes(20_000).hex()}-->".encode()
    monkeypatch.setattr(uploads, "MAX_BYTES", 10_000)
    at = opened(games(2) | {"late.xml": WRONG + noise})
    assert "3 games" in part(at().html, "verdict")
    assert 'data-name="late.xml"' in at("&game=3").html


def test_too_many_games_are_refused_with_the_limit(ask):
    whole = ask("records.html", uploads={"file": ("all.jsonl", mjai_games(3001))})
    assert (whole.store, "up to 3,000 games" in whole.notice["text"]) == ({}, True)
    assert "up to 3,000 games" in step(ask, games(1), 0, 3001, {}).notice["text"]


@pytest.mark.parametrize("lines", [b"", b"[9]", b'[0,"a",1,"b"]\n[1,0,1,"ok",{},["A"],0,[]]\t{"id":1}\n[2,1,1]'])
def test_a_damaged_collection_is_told(ask, lines):
    kept = {"format": "tenbou-collection", "version": 1, "name": "a", "opened": 1.0}
    documents = {"record:0123456789": json.dumps(kept | {"data": b64encode(gzip.compress(lines)).decode()})}
    assert "is damaged" in ask(f"{STEPS}&view=statistics", documents=documents).html


def test_real_games_count_as_they_do_in_the_library(opened, corpus):
    paths = [*sorted((corpus / "records").glob("*/*"))[::4], *sorted((corpus / "dialects").iterdir())]
    at = opened({path.name: path.read_bytes() for path in paths})
    whole = [each for path in paths for each in read_games(path.read_bytes(), name=path.name)]
    collection = Collection(uploads.recent(at.store)[0][0])
    assert Statistics(collection.games(digest.with_hands)).to_dict() == Statistics(whole).to_dict()
    for rules in (None, "mleague"):
        kept, direct = (league_results(each, rules=rules) for each in (collection.games(digest.with_ending), whole))
        assert Season(kept).to_dict() == Season(direct).to_dict()
    tables = StringIO(), StringIO()
    write_wins(collection.games(digest.with_hands), tables[0])
    write_wins(whole, tables[1])
    assert tables[0].getvalue() == tables[1].getvalue()
    for view in ("", "statistics", "standings", "practice"):
        assert len(at(f"&view={view}", lang="ja").html.encode()) < ROOM_FOR_HTML
