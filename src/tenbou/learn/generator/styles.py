"""How often each kind of hand is dealt: the mix of real play, and the leans that make rare hands common."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from tenbou.learn.generator.situation import Luck

Lean = str | None  # a key of LEANS, or None for the mix of real play
Weights = Mapping[str, float]


class Style(NamedTuple):
    open: float
    riichi: float  # of closed hands
    closed_tsumo: float
    open_tsumo: float
    closed_plans: Weights
    open_plans: Weights
    closed_runs: float  # the chance that a set is a run, unless the plan says
    open_runs: float
    waits: Weights
    kans: float  # of triplets
    value_pair: float  # beyond what chance gives
    luck: Luck
    # Players give up on cheap hands and take a quick win with dear ones, so real wins bunch in the middle.
    kept_by_han: Mapping[int, float]


# Fitted to the proportions of wins on Tenhou. The weights count tries, of which some come to nothing.
_FOUR_PLAYERS = Style(
    open=0.46,
    riichi=0.755,
    closed_tsumo=0.453,
    open_tsumo=0.355,
    closed_plans={
        "plain": 62, "pinfu": 6, "tanyao": 2, "tanyao_pinfu": 1, "chiitoitsu": 4.2, "yakuhai": 5.5,
        "iipeikou": 3.5, "sanshoku": 1.5, "ittsu": 0.6, "honitsu": 0.3, "sanankou": 0.05, "chanta": 0.2,
        "junchan": 0.1, "chinitsu": 0.05, "ryanpeikou": 0.1, "toitoi": 0.1, "kokushi": 0.07,
    },
    open_plans={
        "yakuhai": 46, "tanyao": 31, "honitsu": 11, "two_yakuhai": 3.5, "sanshoku": 2.8, "toitoi": 2.5, "ittsu": 1,
        "chanta": 1.5, "chinitsu": 1.2, "junchan": 0.5, "shousangen": 0.2, "daisangen": 0.05,
        "sanshoku_doukou": 0.1, "honroutou": 0.05,
    },
    closed_runs=0.85,
    open_runs=0.8,
    waits={"ryanmen": 46, "kanchan": 19, "penchan": 12, "shanpon": 28, "tanki": 8},
    kans=0.04,
    value_pair=0.02,
    luck=Luck(),
    kept_by_han={1: 0.72, 2: 0.73, 3: 0.92, 4: 1, 5: 0.95, 6: 0.72},
)  # fmt: skip

_THREE_PLAYERS = _FOUR_PLAYERS._replace(
    open=0.34,
    riichi=0.71,
    closed_tsumo=0.51,
    open_tsumo=0.46,
    closed_plans={
        **_FOUR_PLAYERS.closed_plans, "pinfu": 0, "tanyao": 0, "tanyao_pinfu": 0, "chiitoitsu": 36, "yakuhai": 12,
        "iipeikou": 7, "ittsu": 2, "honitsu": 1,
    },
    open_plans={**_FOUR_PLAYERS.open_plans, "tanyao": 6, "honitsu": 24, "two_yakuhai": 8, "chinitsu": 5},
    closed_runs=0.78,
    open_runs=0.75,
    kept_by_han={1: 0.9, 2: 0.9, 6: 0.85},
)  # fmt: skip

_CHEAP = {"luck": Luck(ippatsu=0.05, kita=0.08, kept_dora=0)}  # so that the fu matter
_RICH = Luck(ippatsu=0.4, kept_dora=0.8)
_NARROW = {"ryanmen": 1, "kanchan": 3, "penchan": 2, "shanpon": 1, "tanki": 2}
_TRIPLETS = _CHEAP | {
    "closed_plans": {"plain": 3, "yakuhai": 1},
    "open_plans": {"yakuhai": 4, "tanyao": 1},
    "closed_runs": 0.6,
    "open_runs": 0.6,
}
_RON = {"closed_tsumo": 0, "open_tsumo": 0}
_TSUMO = {"closed_tsumo": 1, "open_tsumo": 1}

# What each lean changes. It makes its kind of hand likely, not certain.
LEANS: Mapping[str, Mapping[str, Any]] = {
    "gentle": {
        "closed_plans": {"plain": 6, "pinfu": 1.5, "tanyao": 1, "yakuhai": 1.5, "chiitoitsu": 0.5},
        "open_plans": {"yakuhai": 3, "tanyao": 2},
        "kans": 0,
        "luck": Luck(ippatsu=0, open_riichi=0, kita=0),
    },
    "limit": {"open": 0.25, "riichi": 0.95, "luck": _RICH},
    "over_limit": _RON | {"open": 0.1, "riichi": 1, "closed_plans": {"tanyao": 1, "yakuhai": 1}, "luck": _RICH},
    "fu_30": _CHEAP | {"open": 0.6, "closed_runs": 0.95, "open_runs": 0.9},
    "fu_40": _TRIPLETS | {"open": 0.3, "closed_tsumo": 0.25, "closed_runs": 0.75},
    "high_fu": _TRIPLETS | {"closed_tsumo": 0.3, "closed_runs": 0.5, "open_runs": 0.4, "kans": 0.4},
    "pinfu_tsumo": _CHEAP | _TSUMO | {"open": 0, "closed_plans": {"pinfu": 4, "tanyao_pinfu": 1}},
    "chiitoitsu": _CHEAP | {"open": 0, "riichi": 0.5, "closed_plans": {"chiitoitsu": 1}},
    "kuisagari": _CHEAP | {
        "open": 1,
        "open_plans": {"sanshoku": 3, "ittsu": 3, "honitsu": 3, "chanta": 2, "junchan": 1, "chinitsu": 1},
    },
    "readings": _CHEAP | {"open": 0.1, "closed_plans": {"overlap": 8, "ryanpeikou": 1}},
    "many_waits": {"open": 0, "kans": 0, "closed_plans": {"overlap": 6, "plain": 2, "honitsu": 2, "chinitsu": 0.3}},
    "value_pair": _TRIPLETS | {"value_pair": 1},
    "ron_triplet": _TRIPLETS | _RON | {"waits": {"shanpon": 100, "ryanmen": 1, "tanki": 1}},
    "closed_ron": _CHEAP | _RON | {"open": 0},
    "tsumo": _TRIPLETS | _TSUMO,
    "narrow_wait": _TRIPLETS | {"waits": _NARROW},
    "triplets": _TRIPLETS | {"kans": 0.1},
    "dora": {"luck": Luck(kept_dora=1)},
}  # fmt: skip

# The hands that tempt a learner to count on dora: closed without riichi, or opened with nothing in mind.
WITHOUT_YAKU = _FOUR_PLAYERS._replace(
    riichi=0,
    closed_tsumo=0,
    closed_plans={"plain": 1},
    open_plans={"plain": 1},
    luck=Luck(rinshan=0, rinshan_after_kita=0, chankan=0, last_tile=0, kept_dora=1),
)


@cache
def style_for(players: int, lean: Lean) -> Style:
    style = _THREE_PLAYERS if players == 3 else _FOUR_PLAYERS
    if lean is None:
        return style
    if lean not in LEANS:
        raise ValueError(f"there is no lean {lean!r}; choose from {', '.join(LEANS)}")
    return style._replace(kept_by_han={}, **LEANS[lean])
