import gzip
import json
from urllib.parse import quote

import pytest

from tenbou.records.errors import UnreadableRecord
from tenbou.records.formats import MAX_BYTES, MAX_DEPTH, MAX_LINK, read_records
from tests.records.building import Table, game
from tests.records.json_samples import NAMES, PLAY, lines, mjai_events, play, tenhou_document, tenhou_hand

SAMPLES = {
    "tenhou-xml": game(Table({}).throw(None, None)),
    "tenhou-json": lines(tenhou_document()),
    "mjai": lines(*mjai_events()),
}
SAVINGS = {
    "gzip": gzip.compress,
    "gzip in two members": lambda data: gzip.compress(data[:99]) + gzip.compress(data[99:]),
    "BOM": lambda data: data.decode().encode("utf-8-sig"),
    "UTF-16": lambda data: data.decode().encode("utf-16"),
    "blank lines": lambda data: b"\r\n" + data.replace(b"\n", b"\r\n\r\n"),
}


def refusal(data):
    with pytest.raises(UnreadableRecord) as caught:
        list(read_records(data))
    assert caught.value.message("en") != caught.value.message("ja")
    return caught.value


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("kind", SAMPLES)
def test_the_format_is_told_however_the_file_was_saved(kind, saving):
    (record,) = read_records(SAVINGS[saving](SAMPLES[kind]))
    assert (record.format, record.names) == (kind, tuple(NAMES))
    assert [record] == list(read_records(SAMPLES[kind]))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(tenhou_document(), indent=2),
        json.dumps([tenhou_document()]),
        json.dumps(tenhou_hand()),
        json.dumps([tenhou_hand()]),
        "https://tenhou.net/6/#json=" + json.dumps(tenhou_document(), ensure_ascii=False),
        "My best hand\nhttps://tenhou.net/5/?tw=1#json=" + quote(json.dumps(tenhou_document())) + "&ts=0\n",
        json.dumps(mjai_events(), indent=1),
        json.dumps(mjai_events()[:5]) + "\n" + json.dumps(mjai_events()[5:]),
        json.dumps({"engine": "a bot", "mjai_log": mjai_events()}),
    ],
    ids=lambda text: text[:12],
)
def test_each_wrapping_gives_the_hand(text):
    (record,) = read_records(text.encode())
    assert play(record.hands[0]) == PLAY


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (gzip.compress(b""), "empty"),
        (b"name,score\nAki,25000\n", "foreign"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "foreign"),
        (b"[options]\nplayers = 3\n", "foreign"),
        (b"<html></html>", "foreign"),
        (b'{"type": "FeatureCollection"}', "foreign"),
        (b'{"log": ["started"]}', "foreign"),
        (b"[]", "foreign"),
        (b'{"log": []}', "no_hands"),
        (b'{"type": "start_game"}', "no_hands"),
        (gzip.compress(SAMPLES["mjai"], mtime=0)[:-9], "bad_gzip"),
        (b"\x1f\x8bnot really", "bad_gzip"),
        (SAMPLES["tenhou-json"][:200], "bad_json"),
        (b'{"log": ' + b"9" * 5000 + b"}", "bad_json"),
        (SAMPLES["tenhou-json"].decode().encode("cp932"), "bad_encoding"),
        (b"https://tenhou.net/6/#json=%7B%22log", "bad_link"),
        (b"https://tenhou.net/6/#json={" + b" " * MAX_LINK, "link_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, reason):
    assert refusal(data).reason == reason


def test_games_before_a_cut_are_read_and_the_cut_is_placed():
    data = SAMPLES["mjai"] + SAMPLES["mjai"][:10]
    assert play(next(read_records(data)).hands[0]) == PLAY
    assert "line 20, column 10" in str(refusal(data))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_limit_on_size(pack):
    full = SAMPLES["mjai"].ljust(MAX_BYTES)
    assert len(list(read_records(pack(full)))) == 1
    assert refusal(pack(full + b" ")).reason == "too_large"


def test_the_limit_on_nesting_counts_only_brackets_outside_strings():
    def nested(depth):
        return lines(tenhou_document(title=["\\", '"' + "[" * 99], extra=json.loads("[" * depth + "]" * depth)))

    assert len(list(read_records(nested(MAX_DEPTH - 1)))) == 1
    assert refusal(nested(MAX_DEPTH)).reason == "json_too_deep"
    assert refusal(b"[" * 100_000).reason == "json_too_deep"
    assert refusal(b"#json=%7B%22a%22:" + b"%5B" * 100_000).reason == "json_too_deep"


def test_a_zip_file_is_to_be_unpacked():
    with pytest.raises(UnreadableRecord, match="unpack"):
        list(read_records(b"PK\x03\x04" + bytes(26)))
