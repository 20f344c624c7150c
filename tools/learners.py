"""Simulated learners, who read the events of ``tenbou drill --json`` and share no code with Tenbou.

PyPI `mahjong` names a hand's yaku. The division into sets, the dora, the fu and the payment are worked out here,
under Tenhou's rules, with whatever habits the learner has.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

Event = dict[str, Any]

# Each habit, with the slip that should be named for it.
HABITS = {
    "no closed ron fu": "closed_ron_fu_missed",
    "no tsumo fu": "tsumo_fu_missed",
    "no wait fu": "wait_fu_missed",
    "no tanki fu": "wait_fu_missed",
    "no pair fu": "pair_fu_missed",
    "no set fu": "sets_not_counted",
    "kans as triplets": "sets_not_counted",
    "all sets open": "open_closed_mixed_up",
    "all sets concealed": "open_closed_mixed_up",
    "ron triplet concealed": "open_closed_mixed_up",
    "open and concealed swapped": "open_closed_mixed_up",
    "all sets simple": "terminal_simple_mixed_up",
    "honours simple": "terminal_simple_mixed_up",
    "terminals and simples swapped": "terminal_simple_mixed_up",
    "pinfu tsumo 30": "pinfu_tsumo_fu_added",
    "seven pairs 30": "chiitoitsu_rounded",
    "fu rounded down": "fu_not_rounded_up",
    "fu to the nearest ten": "fu_not_rounded_up",
    "the cheaper wait": "cheaper_reading",
    "no dora": "yaku_missed",
    "no red fives": "yaku_missed",
    "no tanyao": "yaku_missed",
    "no pinfu": "yaku_missed",
    "no dragons": "yaku_missed",
    "no kuisagari": "kuisagari_missed",
    "open menzen tsumo": "closed_only_yaku",
    "open pinfu": "closed_only_yaku",
    "a han too many": "too_many_han",
    "dora twice": "too_many_han",
    "indicator as dora": "indicator_as_dora",
    "dora as yaku": "dora_as_yaku",
    "kiriage mangan": "other_rules",
    "no limits": "limit_missed",
    "tsumo paid as ron": "ron_tsumo_mixed_up",
    "base rounded": "base_rounded_first",
    "never dealer": "dealer_mixed_up",
    "payments unrounded": "not_rounded_per_payer",
    "no honba": "honba_mixed_in_or_missed",
}
_WINDS = {"east": 27, "south": 28, "west": 29, "north": 30}
_FLAGS = ("tsumo", "riichi", "ippatsu", "rinshan", "chankan", "haitei", "houtei", "tenhou", "chiihou")
_KUISAGARI = {"Sanshoku Doujun", "Ittsu", "Chantai", "Junchan", "Honitsu", "Chinitsu"}
_ASKED_AS = {"Sanshoku Doujun": "sanshoku", "Chantai": "chanta", "Iipeiko": "iipeikou", "San Ankou": "sanankou"}


def kinds(text: str) -> list[int]:
    groups = re.findall(r"(\d+)([mpsz])", text)
    return [9 * "mpsz".index(suit) + (int(digit) or 5) - 1 for digits, suit in groups for digit in digits]


def up(number: int, unit: int) -> int:
    return -(-number // unit) * unit


class Set(NamedTuple):
    kind: int
    called: bool = False
    kan: bool = False
    by_ron: bool = False


class Reading(NamedTuple):
    sets: list[Set]  # triplets and kans
    pair: int
    wait: str


@dataclass
class Working:
    """The figures that a learner reached on the way, which they can be asked for."""

    dealer: bool = False
    yaku: dict[str, int] = field(default_factory=dict)
    sets: dict[int, int] = field(default_factory=dict)
    figures: dict[str, int] = field(default_factory=dict)
    answer: str = ""


def set_fu(group: Set, habits: Collection[str]) -> int:
    concealed = not (group.called or group.by_ron) or ("ron triplet concealed" in habits and not group.called)
    concealed = (concealed or "all sets concealed" in habits) and "all sets open" not in habits
    outer = "honours simple" not in habits if group.kind >= 27 else group.kind % 9 in (0, 8)
    outer = (outer and "all sets simple" not in habits) != ("terminals and simples swapped" in habits)
    doublings = (concealed != ("open and concealed swapped" in habits)) + outer
    return 0 if "no set fu" in habits else 2 << (doublings + 2 * (group.kan and "kans as triplets" not in habits))


def pair_fu(kind: int, place: Event, habits: Collection[str]) -> int:
    valued = [_WINDS[place.get("seat", "south")], _WINDS[place.get("round", "east")], 31, 32, 33]
    return 0 if "no pair fu" in habits else 2 * valued.count(kind)


def wait_fu(wait: str, habits: Collection[str]) -> int:
    return 2 * (wait in ("narrow", "tanki") and not {"no wait fu", f"no {wait} fu"} & {*habits})


def _run_wait(low: int, winning: int) -> str:
    return "narrow" if winning == low + 1 or (low % 9, winning - low) in ((0, 2), (6, 0)) else "two-sided"


def _divisions(tiles: list[int]) -> Iterator[list[list[int]]]:
    if not tiles:
        yield []
        return
    low = tiles[0]
    for group in (
        [[low] * 2] * (len(tiles) % 3 == 2) + [[low] * 3] + [[low, low + 1, low + 2]] * (low < 27 and low % 9 < 7)
    ):
        if all(tiles.count(kind) >= group.count(kind) for kind in group):
            rest = list(tiles)
            for kind in group:
                rest.remove(kind)
            yield from ([group, *others] for others in _divisions(rest))


def _readings(win: Event) -> Iterator[Reading]:
    (winning,) = kinds(win["win"])
    melds = [meld for meld in win.get("melds", []) if meld["kind"] != "chi"]
    laid = [Set(kinds(meld["tiles"])[0], meld["kind"] != "ankan", meld["kind"] != "pon") for meld in melds]
    for groups in _divisions(sorted([*kinds(win["hand"]), winning])):
        pair = next(group[0] for group in groups if len(group) == 2)
        for last in (group for group in groups if winning in group):
            triplets = (group for group in groups if group == group[:1] * 3)
            sets = [Set(group[0], by_ron=group is last and not win.get("tsumo")) for group in triplets]
            wait = "tanki" if len(last) == 2 else "pairs" if last[0] == last[1] else _run_wait(last[0], winning)
            yield Reading(laid + sets, pair, wait)


def _from_peer(win: Event, players: int) -> Any:
    """Its result without dora."""
    used: list[int] = []

    def ids(text: str) -> list[int]:
        for kind in (found := kinds(text)):
            used.append(4 * kind + sum(each // 4 == kind for each in used))
        return used[-len(found) :]

    tiles = ids(win["win"] + win["hand"])
    shapes = {"chi": Meld.CHI, "pon": Meld.PON}
    melds = [
        Meld(shapes.get(meld["kind"], Meld.KAN), sorted(ids(meld["tiles"])), opened=meld["kind"] != "ankan")
        for meld in win.get("melds", [])
    ]
    config = HandConfig(
        **{f"is_{flag}": win.get(flag, False) for flag in _FLAGS},
        is_daburu_riichi=win.get("double_riichi", False),
        player_wind=_WINDS[win.get("seat", "south")],
        round_wind=_WINDS[win.get("round", "east")],
        options=OptionalRules(has_open_tanyao=True, has_double_yakuman=False, is_three_player=players == 3),
    )
    return HandCalculator.estimate_hand_value(used, tiles[0], melds, config=config)


def _dora(win: Event, players: int, habits: Collection[str]) -> int:
    texts = [win["hand"], win["win"], *(meld["tiles"] for meld in win.get("melds", []))]
    held = kinds("".join(texts)) + [30] * win.get("kita", 0)

    def after(kind: int) -> int:
        first, size = (kind - kind % 9, 9) if kind < 27 else (27, 4) if kind < 31 else (31, 3)
        return 8 if players == 3 and kind == 0 else first + (kind - first + 1) % size

    shown = kinds(win.get("dora_indicators", "") + win.get("ura_indicators", ""))
    dora = sum(held.count(kind if "indicator as dora" in habits else after(kind)) for kind in shown)
    red = 0 if "no red fives" in habits else "".join(texts).count("0")
    return 0 if "no dora" in habits else dora * (1 + ("dora twice" in habits)) + red + win.get("kita", 0)


def _count_fu(
    win: Event, reading: Reading, closed: bool, pinfu: bool, habits: Collection[str], own: Working
) -> int:
    by_tsumo = 2 * ((not pinfu or "pinfu tsumo 30" in habits) and "no tsumo fu" not in habits)
    own.sets = {group.kind: set_fu(group, habits) for group in reading.sets}
    parts = {
        "win": by_tsumo if win.get("tsumo") else 10 * (closed and "no closed ron fu" not in habits),
        "wait": wait_fu(reading.wait, habits),
        "pair": pair_fu(reading.pair, win, habits),
    }
    counted = 20 + sum(parts.values()) + sum(own.sets.values())
    own.figures |= parts | {"sum": counted}
    spare = 0 if "fu rounded down" in habits else 5 if "fu to the nearest ten" in habits else 9
    return max((counted + spare) // 10 * 10, 20 if closed else 30)


def _work_hand(win: Event, players: int, habits: Collection[str], own: Working) -> tuple[int, int, int]:
    """Its han, fu and yakuman."""
    found, closed = _from_peer(win, players), all(meld["kind"] == "ankan" for meld in win.get("melds", []))
    if any(yaku.is_yakuman for yaku in found.yaku or ()):
        own.figures["han"] = found.han
        return found.han, 0, found.han // 13
    lowered = not closed and "no kuisagari" not in habits
    yaku = {each.name: each.han_open if lowered else each.han_closed for each in found.yaku or ()}
    pinfu = "Pinfu" in yaku
    if "Chiitoitsu" in yaku:
        fu = own.figures["sum"] = 30 if "seven pairs 30" in habits else 25
    else:
        truly = [
            (_count_fu(win, each, closed, pinfu, (), plain := Working()), plain, each) for each in _readings(win)
        ]
        fitting = (row for row in truly if found.fu in (None, row[0]))
        reading = max(fitting, key=lambda row: row[1].figures["sum"])[2]
        if "the cheaper wait" in habits:
            others = (each for each in _readings(win) if each[:2] == reading[:2])
            reading = next((each for each in others if (each.wait == "two-sided") != pinfu), reading)
            if pinfu and reading.wait != "two-sided":
                pinfu = False
                del yaku["Pinfu"]
        fu = _count_fu(win, reading, closed, pinfu and "no pinfu" not in habits, habits, own)
        flat = not (reading.sets or pair_fu(reading.pair, win, ())) and reading.wait == "two-sided"
        yaku |= {"Pinfu": 1} if flat and "open pinfu" in habits else {}
    yaku |= {"Menzen Tsumo": 1} if win.get("tsumo") and "open menzen tsumo" in habits else {}
    for name, han in yaku.items():
        dragon = re.fullmatch(r"Yakuhai \((haku|hatsu|chun)\)", name)
        if ("no dragons" if dragon else f"no {name.lower()}") not in habits:
            wind = re.match(r"Yakuhai \((seat|round) wind", name)
            key = dragon[1] if dragon else f"{wind[1]}_wind" if wind else name.lower().replace(" ", "_")
            own.yaku[_ASKED_AS.get(name, key)] = han
    dora = own.figures["dora"] = _dora(win, players, habits)
    han = sum(own.yaku.values()) + ("a han too many" in habits and bool(yaku))
    return (han + dora if han or (not yaku and "dora as yaku" in habits) else 0), fu, 0


def pay(han: int, fu: int, yakuman: int, place: Event, habits: Collection[str], own: Working) -> str:
    """`place` has ``tsumo``, ``honba`` and ``players``."""
    base = fu << (han + 2)
    if yakuman or not fu or (base >= (1920 if "kiriage mangan" in habits else 2000) and "no limits" not in habits):
        limits = ((13, 8000), (11, 6000), (8, 4000), (6, 3000), (0, 2000))
        base = 8000 * yakuman or next(points for least, points in limits if han >= least)
    base = up(base, 100) if "base rounded" in habits else base
    tsumo = place.get("tsumo", False) and "tsumo paid as ron" not in habits
    honba = 0 if "no honba" in habits else place.get("honba", 0) * 100 * (1 if tsumo else place["players"] - 1)
    own.figures |= {"han": han, "fu": fu, "base": base, "honba": honba}
    times = ([2] if own.dealer else [1, 2]) if tsumo else [6 if own.dealer else 4]
    paid = [up(base * each, 1 if "payments unrounded" in habits else 100) + honba for each in times]
    return "/".join(map(str, paid)) + " all" * (tsumo and own.dealer) if han or yakuman else "no yaku"


def _work_part(part: Event, habits: Collection[str]) -> int:
    tiles, last = kinds(part["tiles"]), kinds(part["win"] or "")
    whole = sorted(tiles + last)
    if part["asked"] == "wait":
        wait = "tanki" if len(whole) == 2 else "pairs" if whole[0] == whole[1] else _run_wait(whole[0], last[0])
        return wait_fu(wait, habits)
    if part["asked"] == "pair":
        return pair_fu(whole[0], part, habits)
    group = Set(whole[0], part["meld"] not in (None, "ankan"), len(whole) == 4, bool(last) and not part["tsumo"])
    return set_fu(group, habits) if whole[0] == whole[1] else 0


def work(question: Event, habits: Collection[str] = ()) -> Working:
    """How one with these habits works a question."""
    own, players = Working(), 3 if "sanma" in question["rules"] else 4
    if "part" in question:
        own.answer = str(_work_part(question["part"], habits))
        return own
    place = (question.get("value") or question["win"]) | {"players": players}
    own.dealer = place.get("dealer", place.get("seat") == "east") and "never dealer" not in habits
    if "value" in question:
        han, fu, yakuman = (place[key] or 0 for key in ("han", "fu", "yakuman"))
    else:
        han, fu, yakuman = _work_hand(place, players, habits, own)
    own.answer = pay(han, fu, yakuman, place, habits, own)
    if question["takes"] in ("han", "fu"):
        own.answer = str(own.figures[question["takes"]])
    return own


class Learner:
    """Shows each habit at `rate`, and replies truthfully about their working."""

    def __init__(self, habits: Collection[str], random: Random, rate: float = 1) -> None:
        self.habits, self.random, self.rate = habits, random, rate

    def answer(self, question: Event) -> str:
        self.question = question
        self.shown = [habit for habit in self.habits if self.random.random() < self.rate]
        self.working = work(question, self.shown)
        return self.working.answer

    def causes(self) -> set[str]:
        """The slips that changed the last working."""
        without = {habit: work(self.question, {*self.shown} - {habit}) for habit in self.shown}
        return {HABITS[habit] for habit, other in without.items() if other != self.working}

    def step(self, step: Event) -> str:
        """The fu of a hand worked in steps, or the payment for the han and fu that are then given."""
        value = step.get("value", {}) | {"honba": self.question["win"].get("honba", 0)}
        asked = {"value": value} if "value" in step else {}
        return work(self.question | asked | {"takes": step["takes"]}, self.shown).answer

    def reply(self, probe: Event) -> str:
        own, topic = self.working, probe["topic"]
        if topic == "dealer":
            return "yes" if own.dealer else "no"
        if topic == "cell":
            right, place = work(self.question), {"tsumo": probe["takes"] != "points", "players": 4}
            return pay(right.figures["han"], right.figures["fu"], 0, place, self.shown, Working(right.dealer))
        if topic in ("set", "sets"):
            return str(sum(own.sets.get(kind, 0) for kind in set(kinds(probe["tiles"]))))
        return str(own.yaku.get(probe["yaku"], 0) if topic == "yaku" else own.figures.get(topic, 0))


class Guesser(Learner):
    """Answers in the right form: ``any`` from the table, one ``near`` the right one, or always ``mangan``."""

    def __init__(self, random: Random, sort: str = "any") -> None:
        super().__init__((), random)
        self.sort = sort

    def answer(self, question: Event) -> str:
        pick, takes = self.random.choice, question["takes"]
        if "part" in question:
            return str(pick([0, 2, 4, 8, 16]))
        han, fu = pick([1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8]), pick([20, 25, 30, 30, 30, 40, 40, 50])
        if self.sort == "mangan":
            han = 5
        elif question["skill"] == "limits":
            han = pick([5, 6, 8, 11, 13])
        elif self.sort == "near":
            right = work(question).figures
            han, fu = max(1, right["han"] + pick([-1, 0, 1])), max(20, up(right["fu"], 10) + pick([-10, 0, 10]))
        place = {"tsumo": takes != "points", "players": 4}
        own = Working(takes == "all" or (takes == "points" and self.random.random() < 0.3))
        return str(han if takes == "han" else fu if takes == "fu" else pay(han, fu, 0, place, (), own))
