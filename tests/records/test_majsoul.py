"""Mahjong Soul's rooms, whose converters say little of the rules and work out the score changes themselves."""

import pytest

from tests.records.games import audited, notes, reasons
from tests.records.json_samples import lines, tenhou_document, tenhou_hand
from tests.records.test_dialects import missed

FRIENDLY, RANKED, TENHOU = "友人戦南喰赤", "玉の間南喰赤", "般南喰赤"
JUNK = [11, 11, 19, 19, 21, 21, 29, 29, 31, 31, 45, 45, 47]


def game(room, *hands):
    return lines(tenhou_document(*hands, rule={"disp": room, "aka": 1}))


def guessed(report):
    assert report.status == "ok"
    return next((note.details["options"] for note in report.notes if note.reason == "guessed_rules"), {})


def open_simples(worth, points, *yaku):
    """South calls 234m, and wins from East with 234 in each suit, 678s and 88p."""
    return [
        [0, 0, 0], [25000] * 4, [44], [],
        JUNK, [12, 38], [60, 60],
        [13, 14, 22, 23, 24, 32, 33, 34, 28, 28, 36, 37, 46], ["c121314"], [46],
        [12, 13, 18, 19, 22, 23, 26, 27, 32, 33, 34, 45, 46], [43], [60],
        [14, 14, 17, 22, 26, 29, 32, 53, 39, 42, 43, 44, 46], [41], [60],
        ["和了", [-points, points, 0, 0], [1, 0, 1, f"{worth}{points}点", "三色同順(1飜)", *yaku]],
    ]  # fmt: skip


def test_a_private_room_may_have_no_open_tanyao():
    hand = open_simples("30符1飜", 1000)
    assert guessed(audited(game(FRIENDLY, hand))) == {"open_tanyao": False}
    assert missed(game(FRIENDLY, hand)) == []
    assert "yaku" in reasons(audited(game(RANKED, hand)))
    assert "yaku" in reasons(audited(game(FRIENDLY, hand), open_tanyao=True))


def test_a_yaku_that_is_missing_from_the_list_alone_is_no_sign_of_a_rule():
    """After East's kan, 888p and 88s are five dora: haneman, with tanyao or without."""
    hand = open_simples("跳満", 12000, "ドラ(5飜)")
    hand[2] = [27, 37]
    hand[4:10] = [
        [11, 11, 11, 19, 21, 21, 29, 29, 31, 31, 45, 45, 47], [12, 11, 38], [60, "111111a11", 60],
        [13, 14, 22, 23, 24, 32, 33, 34, 28, 28, 28, 38, 46], ["c121314"], [46],
    ]  # fmt: skip
    assert reasons(audited(game(FRIENDLY, hand))) == ["yaku"]
    assert audited(game(FRIENDLY, hand), open_tanyao=False).status == "ok"


def test_one_rule_may_show_only_under_another():
    """Riichi, pinfu, tanyao and a dora are 4 han 30 fu, and mangan anyway with ippatsu."""
    yaku = [f"{name}(1飜)" for name in ("立直", "平和", "断幺九", "ドラ")]
    hand = tenhou_hand(["和了", [0, 9000, -8000, 0], [1, 2, 1, "30符4飜8000点", *yaku]])
    hand[2] = [11]
    assert guessed(audited(game("大会戦南喰赤", hand))) == {"ippatsu": False, "kiriage_mangan": True}


def double_ron(west, honba=2):
    """South's pinfu and West's pinfu and tanyao, on North's 8s."""
    south = 1000 + 300 * honba
    return [
        [0, honba, 0], [25000] * 4, [44], [],
        JUNK, [39], [60],
        [11, 12, 13, 15, 16, 17, 23, 24, 25, 28, 28, 36, 37], [41], [60],
        [12, 13, 14, 22, 23, 24, 26, 26, 33, 34, 35, 36, 37], [41], [60],
        [14, 17, 18, 23, 27, 29, 32, 39, 42, 42, 43, 44, 46], [38], [60],
        [
            "和了",
            [0, south, 0, -south], [1, 3, 1, "30符1飜1000点", "平和(1飜)"],
            [0, 0, west, -west], [2, 3, 2, "30符2飜2000点", "平和(1飜)", "断幺九(1飜)"],
        ],
    ]  # fmt: skip


def ron_on_riichi(gain):
    """South's pinfu, on the tile with which East declares riichi."""
    hand = double_ron(0)
    hand[0][1], hand[5:7], hand[14] = 0, ([39, 38], [60, "r60"]), [41]
    hand[10:13] = [12, 13, 18, 22, 23, 24, 26, 26, 33, 34, 42, 43, 46], [41], [60]
    return [*hand[:16], ["和了", [-1000, gain, 0, 0], [1, 0, 1, "30符1飜1000点", "平和(1飜)"]]]


def next_deal(scores):
    """South deals, and the first four discards are of one wind."""
    dealt = double_ron(0)[4:16:3]
    return [[1, 0, 0], scores, [44], [], *(field for tiles in dealt for field in (tiles, [41], [60])), ["四風連打"]]


@pytest.mark.parametrize(
    ("slip", "right", "slipped", "after", "as_written"),
    [
        ("honba_twice", double_ron(2000), double_ron(2600), [0, 1600, 2000, -3600], [0, 1600, 2600, -4200]),
        ("unpaid_stick", ron_on_riichi(1000), ron_on_riichi(2000), [-1000, 1000, 0, 0], [-2000, 2000, 0, 0]),
    ],
)
def test_a_converters_slip_is_noted_and_the_next_deal_must_not_follow_it(slip, right, slipped, after, as_written):
    real, wrong = (next_deal([25000 + change for change in each]) for each in (after, as_written))
    reports = [audited(game(RANKED, hand, real)) for hand in (right, slipped)]
    assert [(report.status, slip in notes(report)) for report in reports] == [("ok", False), ("ok", True)]
    assert reasons(audited(game(RANKED, slipped, wrong))) == ["scores_at_deal"]
    assert "changes" in reasons(audited(game(TENHOU, slipped, real)))
    assert missed(game(RANKED, right, real)) == []
    # Taking 1,000 from the winner puts that record right.
    assert missed(game(RANKED, slipped, real)) == ["payment"] * (slip == "unpaid_stick")


def test_a_converter_that_has_sticks_right_is_held_to_them():
    document = tenhou_document(ron_on_riichi(2000), rule={"disp": RANKED, "aka": 1}, playerMapping=[])
    assert "changes" in reasons(audited(lines(document)))


def test_only_the_exact_slip_is_undone():
    assert "changes" in reasons(audited(game(RANKED, double_ron(2300))))
    assert "changes" in reasons(audited(game(RANKED, ron_on_riichi(3000))))


@pytest.mark.parametrize(
    ("named", "changes", "found"),
    [
        (0, [-2600, 2600, 0, 0], []),
        (2, [0, 2600, -2600, 0], ["robbed_north"]),
        (1, [0, -2600, 0, 0], None),
    ],
)
def test_a_ron_on_a_pulled_north_may_be_charged_to_the_last_discarder(named, changes, found):
    """South waits on a lone north with a closed straight, and East pulls one after West's discard."""
    hand = [
        [0, 0, 0], [35000, 35000, 35000, 0], [45], [],
        JUNK, [42, 44], [60, "f44"],
        [21, 22, 23, 24, 25, 26, 27, 28, 29, 32, 33, 34, 44], [43], [60],
        [11, 19, 21, 22, 23, 26, 27, 29, 32, 33, 34, 46, 46], [43], [60],
        [], [], [],
        ["和了", changes, [1, named, 1, "40符2飜2600点", "一気通貫(2飜)"]],
    ]  # fmt: skip
    report = audited(game("三玉の間赤", hand))
    if found is None:
        assert "source" in reasons(report)
    else:
        assert (report.status, notes(report)[:-1], report.hands[0].wins[0].source) == ("ok", found, 0)
