"""The names that records give to yaku."""

import pytest

from tenbou import Rules
from tenbou.messages import LANGUAGES, entry
from tenbou.records.stated_names import yaku_id
from tenbou.records.tenhou_codes import YAKU
from tenbou.scoring.yaku import ROWS
from tenbou.scoring.yaku_names import find_yaku


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_yaku_is_known_by_its_id_and_its_name(lang):
    assert [yaku_id(yaku.upper()) for yaku in ROWS] == list(ROWS)
    assert [yaku_id(entry(lang, f"yaku.{yaku}.name")) for yaku in ROWS] == list(ROWS)


@pytest.mark.parametrize(
    ("name", "yaku"),
    [
        ("両立直", "double_riichi"),
        ("Pure Double Sequence", "iipeikou"),
        ("役牌 發", "hatsu"),
        ("Yakuhai: Chun", "chun"),
        ("役牌:自風牌", "seat_wind"),
        ("場風 南", "round_wind_south"),
        ("Seat Wind South", "seat_wind_south"),
        ("役牌：场风牌", "round_wind"),
        ("役牌:门风牌", "seat_wind"),
        ("拔北宝牌", "kita"),
        ("无发绿一色", "ryuuiisou"),
        ("役牌 北", "pei"),
        ("北ドラ", "kita"),
    ],
)
def test_the_spellings_of_platforms(name, yaku):
    assert yaku_id(name) == yaku


@pytest.mark.parametrize("name", ["役牌", "Yakuhai", "", "No Such Yaku"])
def test_a_name_of_several_yaku_or_of_none_is_kept(name):
    assert yaku_id(name) == name


@pytest.mark.parametrize(
    ("name", "yaku"), [("Fully Concealed Hand", "menzen_tsumo"), ("対対和", "toitoi"), ("Red Five", "aka_dora")]
)
def test_records_and_people_share_their_spellings(name, yaku):
    assert yaku_id(name) == yaku
    assert find_yaku(name, tuple(ROWS)) == [yaku]


# In the order of Tenhou's numbers, but for the winds and renhou.
ORDER = [yaku for number, yaku in YAKU.items() if not 10 <= number < 18 and yaku != "renhou"]
WRITERS = {
    "Riichi City": (
        "门清自摸 立直 一发 抢杠 岭上开花 海底捞月 河底捞鱼 平和 断幺九 一杯口 役牌：白 役牌：发 役牌：中 "
        "双立直 七对子 混全带幺九 一气通贯 三色同顺 三色同刻 三杠子 对对和 三暗刻 小三元 混老头 二杯口 "
        "纯全带幺九 混一色 清一色 天和 地和 大三元 四暗刻 四暗刻单骑 字一色 绿一色 清老头 九莲宝灯 "
        "纯正九莲宝灯 国士无双 国士无双十三面 大四喜 小四喜 四杠子 宝牌 里宝牌 赤宝牌"
    ),
    "Mahjong Soul": (
        "門前清自摸和 立直 一發 槍槓 嶺上開花 海底摸月 河底撈魚 平和 斷么九 一盃口 役牌白 役牌發 役牌中 "
        "兩立直 七對子 混全帶么九 一氣通貫 三色同順 三色同刻 三槓子 對對和 三暗刻 小三元 混老頭 二盃口 "
        "純全帶么九 混一色 清一色 天和 地和 大三元 四暗刻 四暗刻單騎 字一色 綠一色 清老頭 九蓮寶燈 "
        "純正九蓮寶燈 國士無雙 國士無雙十三面 大四喜 小四喜 四槓子 寶牌 裡寶牌 紅寶牌"
    ),
    "mjx": (
        "menzenchin_tsumo reach ippatsu chankan rinshankaiho haiteiraoyue hoteiraoyue pinfu tanyaochu ipeko "
        "haku hatsu chun double_reach chitoitsu honchantaiyao ikkitsukan sansyokudojun sanshokudoko sankantsu "
        "toitoiho sananko shosangen honroto ryanpeko junchantaiyao honiso chiniso tenho chiho daisangen "
        "suanko suankotanki tsuiso ryuiso chinroto churenpoton junsei_churen kokushimuso kokushi_13 daisushi "
        "shosushi sukantsu dora uradora akadora"
    ),
}


@pytest.mark.parametrize("names", WRITERS.values(), ids=WRITERS)
def test_every_ordinary_yaku_as_a_program_writes_it(names):
    assert list(map(yaku_id, names.split())) == ORDER


@pytest.mark.parametrize(
    "names",
    [
        "燕返し,槓振り,十二落抬,五門斉,三連刻,一色三順,一筒摸月,九筒撈魚,人和,大車輪,大竹林,大数隣,石の上にも三年,大七星",
        "Tsubame-gaeshi,Kanburi,Shiiaruraotai,Uumensai,Three Chained Triplets,Pure Triple Chow,Iipinmoyue,"
        "Chuupinraoyui,Hand of Man,Big Wheels,Bamboo Forest,Numerous Neighbours,Ishinouenimosannen,Big Seven Stars",
    ],
)
def test_mahjong_souls_local_yaku(names):
    assert tuple(map(yaku_id, names.split(","))) == Rules.preset("majsoul-local").local_yaku
