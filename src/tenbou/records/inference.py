"""The rules that a record may have been played under, where it does not state them.

Only what tables are known to differ in is left open, and one choice must fit the whole game. None of it can add or
drop a dora, a fu or a yaku, but for local yaku that the record names and what its writer is known to leave out, so
a changed value is not explained away. Ranked play leaves nothing open.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from tenbou.records.chip_audit import states_chips
from tenbou.records.events import Record
from tenbou.rules import OPTIONS, Rules
from tenbou.rules.choice import choose_rules, twin
from tenbou.scoring.arithmetic import RIICHI_STICK

Options = dict[str, object]

_PLATFORMS = ("tenhou", "majsoul")  # those with presets
_HIGH_STAKES_HONBA = 1500  # in some of Tenhou's chip games


class Overrides(NamedTuple):
    """The user's choice. `rules` replaces all that is inferred or stated but the game's length."""

    rules: Rules | None = None
    options: Mapping[str, object] = {}


def candidates(record: Record, overrides: Overrides) -> Iterator[tuple[Rules, Options]]:
    """Each rule set to try, the likeliest first, with the options that were guessed."""
    if chosen := overrides.rules:
        if chosen == Rules.preset(chosen.extends):
            chosen = _preset_for(chosen.extends, record.players)
        yield choose_rules(chosen, {**_length(record), **overrides.options}), {}
        return
    stated = {**_length(record), **_start(record), **record.options}
    if states_chips(record.hands):
        stated["chips"] = True
    platforms = [record.platform] if record.platform in _PLATFORMS else _PLATFORMS
    open_ = {name: values for name, values in _open_options(record).items() if name not in overrides.options}
    guesses = [
        {name: value for name, value in zip(open_, values, strict=True) if value is not None}
        for values in product(*open_.values())
    ]
    for guessed, platform in product(sorted(guesses, key=len), platforms):
        yield choose_rules(_preset_for(platform, record.players), stated | guessed | {**overrides.options}), guessed


def _preset_for(name: str, players: int) -> Rules:
    return twin(Rules.preset(name), players) or Rules.preset(name)


def _open_options(record: Record) -> dict[str, tuple[object, ...]]:
    """The values that each may have. None is the stated one, or the platform's own."""
    found: dict[str, tuple[object, ...]] = {name: (None, *values) for name, values in record.left_open.items()}
    if record.lobby:  # it says that these two are played, and not for how much
        if "renhou" in record.options:
            found["renhou"] = (None, "yakuman")
        if "sanma_tsumo" in record.options:
            found["sanma_tsumo"] = (None, "halves")
    elif record.private:
        found |= {
            "busting": (None, "none"),
            "kiriage_mangan": (None, True),
            "dealer_repeats": (None, "win", "never"),
        }
        if record.platform != "tenhou":
            found["local_yaku"] = (None, *_local_yaku(record))
            if record.players == 3:
                found["sanma_tsumo"] = (None, "halves")
    elif not record.platform:
        found |= {"busting": (None, "none"), "nagashi_mangan": (None, False)}  # bots' servers may not play it
    if record.chips:
        found["kiriage_mangan"] = (None, True) if record.private else (True,)
        if "honba_ron" not in record.options:
            found["honba_ron"] = (None, _HIGH_STAKES_HONBA)
    if states_chips(record.hands):
        found["chips_closed_only"] = (None, True)
    return found


def _local_yaku(record: Record) -> list[tuple[str, ...]]:
    """A room that names any plays all of Mahjong Soul's, or only those."""
    every = Rules.preset("majsoul-local").local_yaku
    named = {name for hand in record.hands for win in hand.wins for name, _ in win.yaku or ()}
    own = tuple(name for name in every if name in named)
    return [every, own] if own else []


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
