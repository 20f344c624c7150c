"""The rules that a record may have been played under, where it does not state them.

Only what tables are known to differ in is left open, and one choice must fit the whole game. An option that drops a
yaku or a fu must be borne out by a second figure, unless the record's writer is known for it, so a changed value is
not explained away. Ranked play leaves nothing open.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from tenbou.records.chip_audit import states_chips
from tenbou.records.events import Record
from tenbou.records.report import GameReport
from tenbou.rules import OPTIONS, Rules
from tenbou.rules.choice import choose_rules, twin
from tenbou.scoring.arithmetic import RIICHI_STICK

Options = dict[str, object]

_PLATFORMS = ("tenhou", "majsoul")  # those with presets
_HIGH_STAKES_HONBA = 1500  # in some of Tenhou's chip games
_CHEAPER_HANDS = {"open_tanyao": False, "ippatsu": False, "double_wind_fu": 2}


class Overrides(NamedTuple):
    """The user's choice. `rules` replaces all that is inferred or stated but the game's length."""

    rules: Rules | None = None
    options: Mapping[str, object] = {}


class Trial(NamedTuple):
    report: GameReport
    guessed: Options


def trials(record: Record, overrides: Overrides, check: Callable[[Rules], GameReport]) -> Iterator[Trial]:
    """The record under each rule set that is worth trying, the likeliest first."""
    if chosen := overrides.rules:
        if chosen == Rules.preset(chosen.extends):
            chosen = _preset_for(chosen.extends, record.players)
        yield Trial(check(choose_rules(chosen, {**_length(record), **overrides.options})), {})
        return
    stated = {**_length(record), **_start(record), **record.options}
    if states_chips(record.hands):
        stated["chips"] = True

    def attempt(platform: str, guessed: Options) -> Trial:
        rules = choose_rules(_preset_for(platform, record.players), stated | guessed | {**overrides.options})
        return Trial(check(rules), guessed)

    is_rounded_up = record.chips and not record.private and "kiriage_mangan" not in overrides.options
    starts = {}
    for platform in [record.platform] if record.platform in _PLATFORMS else _PLATFORMS:
        starts[platform] = attempt(platform, {"kiriage_mangan": True} if is_rounded_up else {})
        yield starts[platform]
    open_ = {name: values for name, values in _open_options(record).items() if name not in overrides.options}
    for platform, start in starts.items():
        yield from _guesses(start, open_, partial(attempt, platform))


def _guesses(
    trial: Trial, open_: Mapping[str, tuple[object, ...]], attempt: Callable[[Options], Trial]
) -> Iterator[Trial]:
    """One more option at a time, and the best is kept. All their combinations would be far too many."""
    untaken = [(name, value) for name, values in open_.items() for value in values]
    doubted = _CHEAPER_HANDS.keys() - trial.report.record.left_open
    while True:
        faults, helpful = _faults(trial), []
        for name, value in untaken:
            other = attempt(trial.guessed | {name: value})
            left = _faults(other)
            if sum(fault not in left for fault in faults) > (name in doubted):
                yield other
                helpful.append((len(left), (name, value), other))
        if not helpful:
            return
        _, taken, trial = min(helpful, key=lambda each: each[0])
        untaken.remove(taken)


def _faults(trial: Trial) -> list[object]:
    """The mismatches, in a form that is equal from one trial to the next."""
    places = [*(hand.mismatches for hand in trial.report.hands), trial.report.final_mismatches]
    return [(at, found._replace(cause=None)) for at, mismatches in enumerate(places) for found in mismatches]


def _preset_for(name: str, players: int) -> Rules:
    return twin(Rules.preset(name), players) or Rules.preset(name)


def _open_options(record: Record) -> dict[str, tuple[object, ...]]:
    """The values that each may have besides the stated one, or the platform's own."""
    found = dict(record.left_open)
    if record.lobby:  # it says that these two are played, and not for how much
        if "renhou" in record.options:
            found["renhou"] = ("yakuman",)
        if "sanma_tsumo" in record.options:
            found["sanma_tsumo"] = ("halves",)
    elif record.private:
        found |= {"busting": ("none",), "kiriage_mangan": (True,), "dealer_repeats": ("win", "never")}
        if record.platform != "tenhou":  # the converters pass on hardly any of a room's settings
            found |= {"local_yaku": _local_yaku(record), "double_yakuman": (False,), "nagashi_mangan": (False,)}
            found |= {name: (value,) for name, value in _CHEAPER_HANDS.items() if name not in record.options}
            if record.players == 3:
                found["sanma_tsumo"] = ("halves",)
    elif not record.platform:
        found |= {"busting": ("none",), "nagashi_mangan": (False,)}  # bots' servers may not play it
    if record.chips:
        if record.private:
            found["kiriage_mangan"] = (True,)
        if "honba_ron" not in record.options:
            found["honba_ron"] = (_HIGH_STAKES_HONBA,)
    if states_chips(record.hands):
        found["chips_closed_only"] = (True,)
    return found


def _local_yaku(record: Record) -> tuple[tuple[str, ...], ...]:
    """A room that names any plays all of Mahjong Soul's, or only those."""
    every = Rules.preset("majsoul-local").local_yaku
    named = {name for hand in record.hands for win in hand.wins for name, _ in win.yaku or ()}
    own = tuple(name for name in every if name in named)
    return (every, own) if own else ()


def _length(record: Record) -> Options:
    last = record.hands[-1]
    east_only = record.rounds == 1 if record.rounds else (last.round, last.dealer) == (0, record.players - 1)
    return {"game_length": "east_only"} if east_only else {}


def _start(record: Record) -> Options:
    """Scores and sticks always add up to what the players started with."""
    first = record.hands[0]
    if first.scores:
        each, odd = divmod(sum(first.scores) + RIICHI_STICK * (first.sticks or 0), record.players)
        if not odd and each in OPTIONS["start_points"].numbers:
            return {"start_points": each}
    return {}
