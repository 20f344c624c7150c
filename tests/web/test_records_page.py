"""The Records page: opening a file, a game's audit, and the files that the browser keeps."""

import gzip
import json
import random
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

import tenbou
from tenbou.web.pages.records import uploads
from tests.records.building import game
from tests.records.games import east_only_game, ron

ROOM_FOR_HTML = 85_000  # of a page's 150 KB; styles, scripts and tiles take the rest


@pytest.fixture
def opened(ask):
    """The page of a file, with `at` for its other addresses."""

    def opened(data, name="game.xml", **more):
        answer = ask("records.html", uploads={"file": (name, data)})
        assert answer.status == 200, answer.notice
        page = ask(answer.url, documents=answer.store, **more)
        page.at = lambda query="", **more: ask(answer.url + query, documents=answer.store, **more)
        return page

    return opened


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def mjai_games(count):
    """Each stops after its deal."""
    deal = {"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 0, "kyotaku": 0, "oya": 0}
    deal |= {"dora_marker": "1m", "tehais": [["?"] * 13] * 4, "scores": [25000] * 4}
    games = (
        [{"type": "start_game", "names": [f"Aki{number}", "B", "C", "D"]}, deal, {"type": "end_game"}]
        for number in range(1, count + 1)
    )
    return "".join(json.dumps(event) + "\n" for events in games for event in events).encode()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_game_is_shown_hand_by_hand(opened, pack):
    html = opened(pack(east_only_game())).html
    text = text_of(html)
    assert "Everything checks out 5 wins checked" in text
    assert "Aki 33,000 +43.0 はる 25,600 +5.6 Cho 22,400 −17.6 Dai 19,000 −31.0" in text
    assert "East 2, 1 honba Cho wins by ron from はる 2 han 30 fu 2,300" in text
    assert "Aki +8,000 33,000 Riichi −1,000 Hand +8,000 Sticks +1,000 はる −2,000 25,600 Hand −2,000" in text
    assert "はる −2,300 27,600 Hand −2,000 Honba −300 Cho +2,300 24,400 Hand +2,000 Honba +300" in text
    assert html.count("<details>") == 5


def test_a_hand_opens_under_the_records_rules(opened):
    links = re.findall(r'href="\./\?([^"]*)"', opened(east_only_game()).html)
    records = [dict(parse_qsl(unescape(query))) for query in links]
    assert {record["rules"] for record in records} == {"tenhou"}
    assert [tenbou.score(**record).total for record in records] == [2000, 2900, 2300, 2000, 9000]


def test_a_mismatch_is_named_and_leads_to_its_hand(opened):
    html = opened(game(ron(1, 0, 2600, (-2600, 2600, 0, 0)))).html
    verdict = re.search('id="verdict".*?</section>', html, re.S)[0]
    assert 'data-status="mismatch"' in verdict
    assert '#hand-1">East 1</a>' in verdict
    assert re.search("2,600.*2,000", verdict)


def test_the_wins_download_as_win_records(opened):
    lines = opened(east_only_game()).at(form={"download": ""}).download["text"].splitlines()
    records = [json.loads(line) for line in lines]
    assert records[2]["id"] == "game.xml E2-1 south"
    scores = [tenbou.score(**{key: value for key, value in each.items() if key != "id"}) for each in records]
    assert [score.points for score in scores] == [2000, 2900, 2000, 2000, 8000]


def test_another_convention_is_named_in_words(opened):
    text = text_of(opened(east_only_game("330,33.0,256,0.6,224,-12.6,190,-21.0")).html)
    assert "another convention: Uma, in thousands: 10, 5, -5, -10." in text


def test_names_stay_text(opened):
    html = opened(east_only_game().replace(b"Aki", b"%3Cimg%20src%3E"), '"><img src>.xml').html
    assert "<img" not in html
    assert "<img src> 33,000" in text_of(html)


def test_a_long_game_comes_in_light_pages_that_miss_no_hand(opened):
    page = opened(game(*(ron(1, 0, 2000, (-2000, 2000, 0, 0), honba=honba) for honba in range(30))))
    shown = []
    while len(shown) < 30:
        html = page.at(f"&hand={len(shown) + 1}", lang="ja").html
        assert len(html.encode()) < ROOM_FOR_HTML
        shown += re.findall(r'id="hand-(\d+)"', html)
        assert len(shown) == 30 or f"hand={len(shown) + 1}#hands" in html
    assert shown == [str(number) for number in range(1, 31)]


def test_several_games_are_listed(opened):
    page = opened(mjai_games(22))
    assert re.findall(r"game=(\d+)", page.html) == [str(number) for number in range(1, 21)]
    assert "start=21" in page.html
    assert re.findall(r"game=(\d+)", page.at("&start=21").html) == ["21", "22"]
    assert "Aki22" in page.at("&game=22").html
    assert 'data-status="unverified"' in page.at("&game=22").html
    assert [page.at(query).status for query in ("&game=23", "&game=x", "&start=23")] == [400] * 3
    assert "no win" in page.at(form={"download": ""}).notice["text"]


def test_the_games_before_a_cut_are_shown(opened):
    text = text_of(opened(mjai_games(3)[:-100]).html)
    assert "Aki2" in text
    assert "From game 3 on, the file cannot be read. The JSON is cut short" in text


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"name,score\n", "not a Tenhou XML"),
        (lambda: b'{"log": []}', "no hands"),
        (lambda: east_only_game()[:900], "cut short"),
        (lambda: gzip.compress(east_only_game())[:300], "gzip data is cut short"),
        (lambda: gzip.compress(b" " * 17 * 2**20), "larger than 16 MiB"),
        (lambda: b"https://tenhou.net/0/?log=2026010100gm-00a9-0000-0123abcd&tw=1", "fetches nothing"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_with_the_cause(ask, make, cause):
    answer = ask("records.html", uploads={"file": ("last night.xml", make())})
    assert (answer.status, answer.store) == (400, {})
    assert answer.notice["text"].startswith("last night.xml was not opened.")
    assert cause in answer.notice["text"]


def test_the_oldest_files_make_room(ask):
    documents = {}
    for number in range(7):
        data = east_only_game() + f"<!--{number}-->".encode()
        store = ask(
            "records.html", uploads={"file": (f"{number}.xml", data)}, documents=documents, time=number
        ).store
        documents = {name: text for name, text in (documents | store).items() if text}
    assert re.findall(r">(\d)\.xml</a>", ask("records.html", documents=documents).html) == ["6", "5"]


def test_a_file_too_large_to_keep_is_asked_for_again(opened):
    data = east_only_game() + f"<!--{random.Random(1).randbytes(800_000).hex()}-->".encode()
    page = opened(data)
    assert 'data-name="game.xml"' in page.html
    assert "Everything checks out" in page.at(form={"again": "1"}, uploads={"file": ("renamed.xml", data)}).html
    other = page.at(form={"again": "1"}, uploads={"file": ("game.xml", east_only_game())})
    assert "not the game.xml that was opened" in other.notice["text"]


@pytest.mark.parametrize(("lang", "told"), [("en", "fetches nothing"), ("ja", "https://tenhou.net/0/log/?2026")])
def test_a_pasted_replay_link_is_told_how_to_get_a_file(ask, lang, told):
    link = "https://tenhou.net/0/?log=2026010100gm-00a9-0000-0123abcd&tw=1"
    answer = ask("records.html", form={"pasted": link}, lang=lang)
    assert (answer.status, answer.store) == (400, {})
    assert told in answer.notice["text"]


def test_a_pasted_record_opens(ask):
    answer = ask("records.html", form={"pasted": east_only_game().decode()})
    assert "Everything checks out" in ask(answer.url, documents=answer.store).html


def test_a_missing_or_damaged_copy_is_told_and_left_alone(ask):
    assert "not open in this tab" in ask("records.html?record=a").html
    documents = {uploads.PREFIX + "a": '{"format": "tenbou-record", "version": 2}'}
    assert "saved by a newer Tenbou" in ask("records.html?record=a", documents=documents).html
    assert (
        "record:a" not in ask("records.html", uploads={"file": ("b", east_only_game())}, documents=documents).store
    )
    assert ask("records.html", form={"remove": "a"}, documents=documents).store == {"record:a": None}
