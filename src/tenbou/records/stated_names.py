"""The words by which JSON records name yaku, limits and draws: Tenhou's, Mahjong Soul's and mjai's."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from tenbou.messages import LANGUAGES, entry
from tenbou.records.events import DrawKind
from tenbou.scoring.yaku import ROWS
from tenbou.tiles import Wind
from tenbou.values import fold

T = TypeVar("T")

_GAPS = re.compile(r"[\s_:·・'()-]")
# Chinese characters, simplified and traditional, as the Japanese ones.
_VARIANTS = str.maketrans(
    "么发發抢枪搶燈门岭开捞鱼杠场风杯对對带帶头气氣贯顺纯无國雙莲寶单單骑绿綠两兩斷连莊庄满ōū",
    "幺発発槍槍槍灯門嶺開撈魚槓場風盃対対帯帯頭気気貫順純無国双蓮宝単単騎緑緑両両断連荘荘満ou",
)
_LONG_VOWEL = re.compile(r"(?<=[ou])u+|(?<=i)i+")


def spelling(name: str) -> str:
    """Drop what writers differ in, so that ``Iipeikou`` is ``ipeiko`` and ``役牌 發`` is ``役牌発``."""
    return _LONG_VOWEL.sub("", _GAPS.sub("", fold(name)).translate(_VARIANTS))


def _by_spelling(words: Mapping[T, str]) -> dict[str, T]:
    return {
        spelling(word): meaning for meaning, listed in words.items() for word in (str(meaning), *listed.split())
    }


LIMITS = _by_spelling(
    {
        "": "",
        "mangan": "満貫 切り上げ満貫 kiriage_mangan rounded_mangan",
        "haneman": "跳満",
        "baiman": "倍満",
        "sanbaiman": "三倍満",
        "yakuman": "役満 数え役満 ダブル役満 トリプル役満 kazoe_yakuman counted_yakuman double_yakuman "
        "triple_yakuman " + " ".join(f"{times}倍役満" for times in "23456二三四五六"),
    }
)

DRAWS = _by_spelling(
    {
        DrawKind.EXHAUSTIVE: "流局 荒牌平局 全員聴牌 全員不聴 ryuukyoku exhaustive_draw fanpai howanpai",
        DrawKind.NAGASHI: "流し満貫 nagashi_mangan mangan_at_draw nm",
        DrawKind.NINE_TERMINALS: "九種九牌 kyuushu_kyuuhai nine_terminal_abortion yao9",
        DrawKind.FOUR_WINDS: "四風連打 四風子連打 suufon_renda sufonrenta sufuurenta four_wind_abortion kaze4",
        DrawKind.FOUR_RIICHI: "四家立直 suucha_riichi suchareach four_riichi_abortion reach4",
        DrawKind.FOUR_KANS: "四槓散了 四開槓 suukaikan suukansanra suukansansen four_kan_abortion kan4",
        DrawKind.TRIPLE_RON: "三家和了 三家和 sanchahou three_ron_abortion ron3",
    }
)


# Names that only programs write.
_YAKU = _by_spelling(
    {
        "double_riichi": "双立直",
        "double_open_riichi": "开双立直",
        "menzen_tsumo": "门清自摸 menzenchin_tsumo",
        "houtei": "hoteiraoyue",
        "seat_wind": "门风牌",
        "sanshoku": "sansyokudojun",
        "ryuuiisou": "无发绿一色",
        "dora": "宝牌",
        "ura_dora": "里宝牌 裡寶牌 裏宝牌",
        "aka_dora": "赤宝牌 红宝牌 紅寶牌",
        "kita": "拔北宝牌 北宝牌",
    }
)


def yaku_id(name: str) -> str:
    """Our id for a yaku. A name that we do not know, or that stands for several, is kept as written."""
    word = spelling(name).removeprefix("役牌").removeprefix("yakuhai")  # as in 役牌 白 and 役牌:自風牌
    return _yaku_by_spelling().get(word) or _YAKU.get(word) or name


@cache
def _yaku_by_spelling() -> dict[str, str | None]:
    found: dict[str, str | None] = {}
    for yaku in ROWS:
        entries = [entry(lang, f"yaku.{yaku}") for lang in LANGUAGES]
        names = [name for each in entries for name in (each["name"], each["gloss"], *each.get("also", ()))]
        for word in set(map(spelling, [yaku, *names])):
            found[word] = None if word in found else yaku
    for word, named in list(found.items()):
        if named in ("seat_wind", "round_wind"):
            for wind, sign in zip(Wind, "東南西北", strict=True):
                found[word + spelling(wind)] = found[word + sign] = f"{named}_{wind}"
    return found
