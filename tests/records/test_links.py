"""What holds no game that we read gets a word on how to obtain one."""

import gzip

import pytest

from tenbou.records.audit import audit_file
from tenbou.records.inference import Overrides
from tenbou.records.links import link_error
from tests.records.test_formats import refusal

TENHOU = "2026010520gm-00a9-0000-0a1b2c3d"
MAJSOUL = "260105-0a1b2c3d-1111-2222-3333-444455556666"
LINKS = {
    f"https://tenhou.net/0/?log={TENHOU}&tw=2": "tenhou_link",
    f"tenhou.net/3/?log={TENHOU}": "tenhou_link",
    TENHOU: "tenhou_link",
    f"https://mahjongsoul.game.yo-star.com/?paipu={MAJSOUL}_a12345": "majsoul_link",
    f"雀魂牌譜: https://game.mahjongsoul.com/?paipu={MAJSOUL}": "majsoul_link",
    "cm775fuai08d9bndf00g@1": "riichi_city_link",
    "cm775fuai08d9bndf00g": "riichi_city_link",
    "https://example.org/game": "other_link",
}


@pytest.mark.parametrize(("link", "reason"), LINKS.items())
def test_a_link_as_a_path_or_in_a_file(link, reason):
    assert [error.reason for error in audit_file(link, Overrides())] == [reason]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert refusal(f"\n{link}\r\n".encode(encoding)).reason == reason


def test_a_tenhou_link_is_answered_with_the_address_of_its_file():
    assert f"https://tenhou.net/0/log/?{TENHOU} " in str(link_error(f"https://tenhou.net/0/?log={TENHOU}&tw=2"))


def test_a_viewer_link_as_a_path_is_to_be_put_in_a_file():
    assert link_error(f'https://tenhou.net/6/#json={{"ref":"{TENHOU}"}}').reason == "viewer_link"


@pytest.mark.parametrize("path", ["games", f"logs/{TENHOU}.xml", f"{TENHOU}&tw=0.mjlog", f"{MAJSOUL}.json"])
def test_a_missing_file_is_no_link(path):
    assert link_error(path) is None


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\n\x15.lq.GameDetailRecords\x12\xb4\x8f\x02\n\x12.lq.RecordNewRound\x00\xff", "majsoul_format"),
        (gzip.compress(b"\x1a\x2b" + MAJSOUL.encode() + b"\n\x15.lq.GameDetailRecords", mtime=0), "majsoul_format"),
        (b'{"head": {}, "data": {"name": ".lq.GameDetailRecords"}}', "majsoul_format"),
        (b'[{"name": "RecordNewRound", "data": {"chang": 0}}]', "majsoul_format"),
        ('[{"chang": 0, "ju": 0, "liqibang": 0}]'.encode("utf-16"), "majsoul_format"),
        (b'{"data": {"handRecord": [{"handEventRecord": []}]}}', "riichi_city_format"),
    ],
)
def test_a_platforms_own_format(data, reason):
    assert refusal(data).reason == reason


def test_a_record_under_a_comment_is_not_taken_for_the_id_in_it():
    error = refusal(f'// our final\n{{"ver": 2.3, "ref": "{TENHOU}"}}'.encode())
    assert (error.reason, error.details["line"]) == ("bad_json", 1)
