"""What real XML records hold, and what is refused."""

import re
from decimal import Decimal

import pytest

from tenbou import Tile
from tenbou.records.errors import UnreadableRecord
from tenbou.records.events import Act, Action
from tenbou.records.tenhou_xml import read
from tenbou.records.xml_elements import MAX_DEPTH, MAX_TAGS
from tests.records.building import Table, game, tiles
from tests.records.games import audited, east_only_game

GAME = east_only_game()


def test_the_header_and_the_final_result():
    record = read(GAME)
    assert (record.players, record.names, record.rounds) == (4, ("Aki", "はる", "Cho", "Dai"), 1)
    assert (record.private, record.chips, record.options) == (
        False,
        False,
        {"red_fives": (1, 1, 1), "open_tanyao": True},
    )
    assert record.final_results == tuple(map(Decimal, ("43.0", "5.6", "-17.6", "-31.0")))
    plain = read(game(Table({0: "0m"}), kind=0x0F))
    assert (plain.options, plain.hands[0].dealt[0]) == ({"red_fives": (0, 0, 0), "open_tanyao": False}, tiles("5m"))


@pytest.mark.parametrize(
    "rewritten",
    [
        GAME.replace(b"/><", b" />\r\n  <!-- a comment -->\r\n  <"),
        re.sub(rb"<(\w+)([^>]*)/>", rb"<\1\2></\1>", GAME),
        b'\xef\xbb\xbf<?xml version="1.0" encoding="UTF-8"?>\n' + GAME,
        GAME.decode().encode("utf-16"),
        GAME.replace(b"<AGARI", b'<BYE who="1"/><UN n1="Other"/><AGARI'),
        GAME.replace(b' lobby="0"', b""),
        GAME.replace(b"<AGARI", b"<!-- <T1/><D1/><U2/> --><![CDATA[<T1/><D1/>]]><?viewer turn 3?><AGARI"),
        re.sub(rb"<([DEFG])(?=\d)", lambda match: match[0].lower(), GAME),
    ],
    ids=["laid out", "end tags", "declared", "utf-16", "reconnects", "no lobby", "asides", "lower-case discards"],
)
def test_other_ways_to_write_it(rewritten):
    assert read(rewritten) == read(GAME)


@pytest.mark.parametrize(
    ("code", "action"),
    [
        (0x4 | 3 | (7 << 10), Action(Act.CHI, 1, Tile.parse("4m"), tiles("30m"), 0)),
        (0x8 | 2 | (3 << 5) | (99 << 9), Action(Act.PON, 1, Tile.parse("7z"), tiles("77z"), 3)),
        (0x10 | 1 | (39 << 9), Action(Act.SHOUMINKAN, 1, Tile.parse("0p"))),
        (1 | (89 << 8), Action(Act.DAIMINKAN, 1, Tile.parse("5s"), tiles("055s"), 2)),
        (108 << 8, Action(Act.ANKAN, 1, None, tiles("1111z"))),
        (0x20 | (121 << 8), Action(Act.KITA, 1, Tile.parse("4z"))),
    ],
)
def test_calls(code, action):
    hand = Table({})
    hand.elements.append(f'<N who="1" m="{code}"/>')
    assert read(game(hand)).hands[0].actions == [action]


def inside(text):
    return GAME.replace(b"<INIT", text + b"<INIT", 1)


ENTITIES = '<!DOCTYPE mjloggm [<!ENTITY a "Aki">]>' + GAME.decode().replace("Aki", "&a;")
REFUSED = {
    "xml_doctype": [ENTITIES.encode(), ENTITIES.encode("utf-16")],
    "bad_xml": [GAME[:-200], GAME.replace(b"Aki", b"&a;"), b'<?xml version="1.0" encoding="none"?>' + GAME],
    "foreign": [b"<html></html>", b"<!DOCTYPE html><html>"],
    "no_hands": [b"<mjloggm/>"],
    "xml_too_deep": [inside(b"<a>" * MAX_DEPTH + b"</a>" * MAX_DEPTH), b"<mjloggm>" + b"<a>" * 1000],
    "xml_too_long": [inside(b"<a/>" * MAX_TAGS)],
    "bad_element": [
        inside(b"<T1/>"),
        GAME.replace(b"<AGARI", b"<T136/><AGARI"),
        GAME.replace(b' who="1"', b' who="4"'),
        GAME.replace(b' fromWho="', b' other="'),
        GAME.replace(b"43.0", b"NaN"),
        GAME.replace(b'<INIT seed="1', b'<T1/><INIT seed="1'),
    ],
}


@pytest.mark.parametrize("reason", REFUSED)
def test_refusals(reason):
    for data in REFUSED[reason]:
        with pytest.raises(UnreadableRecord) as refusal:
            read(data)
        assert refusal.value.reason == reason
        assert refusal.value.message("ja") != refusal.value.message("en")


@pytest.mark.parametrize("name", [b"sc", b"ten", b"ba", b"hai", b"machi"])
def test_what_a_result_does_state_is_checked_when_it_leaves_something_out(name):
    partial = re.sub(rb'(<AGARI[^>]*) %b="[^"]*"' % name, rb"\1", GAME)
    assert partial != GAME
    assert audited(partial).status == "ok"
    assert audited(partial.replace(b' yaku="', b' yaku="52,1,')).status == "mismatch"


def test_a_bad_move_among_good_ones_is_placed():
    data = GAME.replace(b"<AGARI", b"<T1/><T136/><D1/><U2/><AGARI", 1)
    with pytest.raises(UnreadableRecord) as caught:
        read(data)
    assert caught.value.details["column"] == data.index(b"<D1/><U2/><AGARI") + 1
