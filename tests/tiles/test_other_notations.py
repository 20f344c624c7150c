"""Hands as Japanese boards, Chinese players and other tools write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenbou import Hand, InvalidHand, Tile, Win, score
from tenbou.tiles import tiles_from_ids


def refusal(text):
    with pytest.raises(InvalidHand) as caught:
        Hand.parse(text)
    return caught.value


@pytest.mark.parametrize(
    ("text", "mpsz"),
    [
        ("二三四(23456)23488(7)", "234m23456p23488s7p"),
        ("二三四（１１）２３４５６７７８９", "234m11p234567789s"),
        ("二三四(2)(3)(4)23456788", "234m234p23456788s"),
        ("二三四⑵⑶⑷23456788", "234m234p23456788s"),
        ("二三四(234)(88)234567", "234m23488p234567s"),
        ("二三四[23488]234567", "234m23488p234567s"),
        ("二三四(4赤5)23456788 ツモ(6)", "234m40p23456788s tsumo 6p"),
        ("二三四(4)赤(5)(6)23456788", "234m406p23456788s"),
        ("二三四(88)234567 ポン(222)", "234m88p234567s (222p)"),
        ("二三四(88)234567(中中中)", "234m88p234567s (777z)"),
        ("二三四(222)22345678", "234m222p22345678s"),  # as a call, there would be five of 2s
        ("東南西北白發中一九(19)199", "1234567z19m19p199s"),
        # These can only be calls.
        ("二三四⑤⑥⑦⑧⑧567(234)", "234m56788p567s (234s)"),
        ("二三四五六七56788 チー234", "234567m56788s (234s)"),
        ("二三四五六七56788 (チー234)", "234567m56788s (234s)"),
        ("二三四五六七56788 [2222]", "234567m56788s [2222s]"),
        ("m234567p88s567(234)", "234567m88p567s (234s)"),
        # Chinese.
        ("234w567p345s88s777z", "234m567p34588s777z"),
        ("234W567P34588S777Z", "234m567p34588s777z"),
        ("w234p567s34588z777", "234m567p34588s777z"),
        ("234m567p345s777zWW", "234m567p345s77733z"),
        ("m234p567s345z777WW", "234m567p345s77733z"),
        ("234w567b34588t777z", "234m567p34588s777z"),
        ("234w567t34588s777z", "234m567p34588s777z"),
        ("234w567p34588t777z", "234m567p34588s777z"),
        ("234w567b34588s777z", "234m567p34588s777z"),
        ("二三四萬五六七餅三四五八八條紅中紅中紅中", "234m567p34588s777z"),
        ("234万 红567筒 东风东风 吃345条 碰发财发财发财", "234m067p11z (345s) (666z)"),
        (
            "幺鸡 自摸1条 杠2222万 暗杠3333饼 加杠白板白板白板白板 碰南南南",
            "1s tsumo 1s (2222m) [3333p] kakan 5555z (222z)",
        ),
    ],
)
def test_a_text_with_one_meaning_is_read(text, mpsz):
    assert Win.parse(text) == Win.parse(mpsz)


@pytest.mark.parametrize(
    ("text", "circles", "call"),
    [
        ("二三四(234)23456788", "234m234p23456788s", "234m23456788s (234s)"),
        ("二三四[234]23456788", "234m234p23456788s", "234m23456788s (234s)"),
        ("(111)234567東東東8 ツモ8", "111p234567s111z8s tsumo 8s", "234567s111z8s tsumo 8s (111s)"),
        ("二三四56788東東東 チー(234)", "234m56788s111z (234p)", "234m56788s111z (234s)"),
        ("二三四56788東東東(2222)", "234m56788s111z (2222p)", "234m56788s111z (2222s)"),
        ("二三四(88)567(234)(中中中)", "234m88p567s234p (777z)", "234m88p567s (234s) (777z)"),
    ],
)
def test_brackets_that_could_be_either_are_refused_with_both_forms(text, circles, call):
    error = refusal(text)
    assert error.details == {"circles": circles, "call": call}
    assert all(form in error.message(lang) for form in (circles, call) for lang in ("en", "ja"))


def test_each_form_is_ready_to_paste():
    forms = refusal("二三四(234)23456788").details
    assert (score(forms["circles"]).points, score(forms["call"]).points) == (5200, 1000)


def test_loose_tiles_in_brackets_are_circles():
    win = Win.parse("二三四(23456)23488", win="(7)", dora_indicators="(123)")
    assert (win.win, *win.dora_indicators) == tuple(map(Tile.parse, ("7p", "1p", "2p", "3p")))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("123456w123456t11z", "unclear_suit"),
        ("123456w123456b11z", "unclear_suit"),
        ("123w456p789s123t11z", "unclear_suit"),
        ("123m456p789s11122w", "w_beside_m"),
        ("123m456p789s11122W", "w_beside_m"),
        ("一二三③④⑤678999WW", "letter_in_record"),
        ("一二三四五六4[5]6999東東", "not_a_kan"),
        *((f"123m456p789s11555z{flower}", "flower_held") for flower in ("1f", " 12f", " f1", "花", "春", "🀢")),
    ],
)
def test_what_cannot_be_known_is_refused(text, reason):
    assert refusal(text).reason == reason


@pytest.mark.parametrize(
    ("text", "ours"),
    [
        ("m123p456z11,s7-89,z555=", "123m456p11z (789s) (555z)"),
        ("m055z7z7,m78-9,z5555,z666+6", "055m77z (789m) [5555z] (6666z)"),
        ("m23p456s789z11,m1111", "23m456p789s11z [1111m]"),
        ("m123p055s789z1117*", "123m055p789s1117z"),
        ("1s+1s+123m55z666z7777z+d12s+trihk22", "1s +1s (123m) [5555z] (666z) (7777z)"),
        ("456p789s11555z+123m+d1s", "456p789s11555z (123m)"),
        ("112233456789m1s1s+21", "112233456789m11s"),
        ("11z(123m0)(p0p1)(k2z)(s3z1)", "11z (123m) (055p) [2222z] (3333z)"),
        ("234m 34s 88p # 6666P 234p + 5s", "234m34s88p +5s [6666p] (234p)"),
        ("456p789s11z 234s 0110m", "456p789s11z (234s) [1111m]"),
        ("234m456p789s1z 0110m", "234m456p789s1z [1111m]"),
        ("234m0220z456p789s11z", "234m456p789s11z [2222z]"),
        ("234m 456p 789s 11z 0990s", "234m456p789s11z [9999s]"),
        ("rrrdo EEEw 234po 1111s 11p", "111z11p (777z) (234p) [1111s]"),
        ("123mo456p789s11z2222pc", "456p789s11z (123m) [2222p]"),
        ("123m456p11z_7*77z_4'56s", "123m456p11z (777z) (456s)"),
        ("11,12,13,41,41,c275226,45p4545,393939a39", "123m11z (706p) (555z) [9999s]"),
    ],
)
def test_another_tools_hand_is_shown_in_our_notation(text, ours):
    error = refusal(text)
    assert (error.reason, error.details) == ("other_notation", {"hand": ours})


@pytest.mark.parametrize("meld", ["(406m1)", "(p5s1)", "(p0s2)", "(k5p)", "(k7z0)", "(k7z2)", "(s9m1)"])
def test_riichienv_reads_its_melds_as_we_show_them(meld):
    riichienv = pytest.importorskip("riichienv", reason="riichienv comes with the dev extra")
    text = f"123m123p123s11z{meld}"
    _, [theirs] = riichienv.parse_hand(text)
    [ours] = Hand.parse(refusal(text).details["hand"]).melds
    assert (list(ours.tiles), ours.is_open) == (sorted(tiles_from_ids(theirs.tiles)), theirs.opened)


@pytest.mark.parametrize("text", ["m123,p456,s789,z111,z22", "123m456p789s1112z+2z", "234m567s789s0110p5p"])
def test_our_own_forms_are_not_taken_for_another_tools(text):
    assert Hand.parse(text).size == 14


PIECES = [
    *"()[]+-=*#,0 5mpszwtbokx二東赤",
    "123",
    "0110",
    "2222",
    "11",
    "55",
    "チー",
    "ツモ",
    "(234)",
    "456p",
    "11z",
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    try:
        hand = Hand.parse(text)
    except InvalidHand as error:
        messages = {error.message("ja"), error.message("en")}
    else:
        assert Hand.parse(f"{hand},") == hand
        return
    assert len(messages) == 2
