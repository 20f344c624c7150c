"""A rule set: a frozen value for every option."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Self

from tenbou.errors import FileError, InvalidRules, brief, nearest
from tenbou.messages import printable
from tenbou.rules import files
from tenbou.rules.local_yaku import LOCAL_YAKU, VALUED_YAKU, played_by
from tenbou.rules.options import FU_SCORINGS, NUKIDORA, SANMA_TSUMO, Option
from tenbou.rules.presets import DEFAULT, preset, preset_name
from tenbou.values import fold_name

_POINTS = range(0, 30_001, 100)
_SCORES = range(0, 200_001, 100)
_CHIPS = range(31)
_UMA: dict[str, Any] = {"numbers": range(-500, 501), "lengths": (3, 4)}
_ROUNDINGS = ("none", "half_away_from_zero", "five_down_six_up", "down", "up", "toward_return")


def _option(default: Any, topic: str, **takes: Any) -> Any:
    return field(default=default, metadata={"option": Option(topic, **takes)})


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """A rule set. Start from `Rules.preset` or `Rules.load`, and change it with `replace`.

    Two rule sets are equal when their options are. An option added later defaults to what Tenbou did
    without it, so that saved rules keep their meaning.
    """

    name: str = field(default=DEFAULT, compare=False)
    extends: str = field(default=DEFAULT, compare=False)  # the preset that it started from

    players: int = _option(4, "tiles", choices=(3, 4))
    red_fives: tuple[int, int, int] = _option((1, 1, 1), "tiles", numbers=range(5), lengths=(3,))
    ura_dora: bool = _option(True, "tiles")
    kan_dora: bool = _option(True, "tiles")
    kan_ura_dora: bool = _option(True, "tiles")

    open_tanyao: bool = _option(True, "yaku")
    ippatsu: bool = _option(True, "yaku")
    renhou: str = _option("none", "yaku", choices=("none", "han", "mangan", "haneman", "baiman", "yakuman"))
    renhou_han: int = _option(4, "yaku", numbers=range(1, 13))
    ryuuiisou_needs_hatsu: bool = _option(False, "yaku")
    four_alike_as_two_pairs: bool = _option(False, "yaku")
    min_han: int = _option(1, "yaku", choices=(1, 2))
    ryanhan_shibari: int | str = _option("none", "yaku", choices=("none",), numbers=range(1, 10))

    local_yaku: tuple[str, ...] = _option((), "local", names=LOCAL_YAKU)
    local_yaku_han: tuple[tuple[str, int], ...] = _option((), "local", names=VALUED_YAKU, valued=True)

    fu_scoring: str = _option("counted", "fu", choices=FU_SCORINGS)
    double_wind_fu: int = _option(4, "fu", choices=(2, 4))
    rinshan_tsumo_fu: bool = _option(True, "fu")
    chiitoitsu_fu: int = _option(25, "fu", choices=(25, 40))

    kiriage_mangan: bool = _option(False, "limits")
    counted_yakuman: bool = _option(True, "limits")
    counted_yakuman_han: int = _option(13, "limits", numbers=range(13, 21))
    double_yakuman: bool = _option(False, "limits")
    yakuman_stacking: bool = _option(True, "limits")
    max_yakuman: int | str = _option("none", "limits", choices=("none",), numbers=range(1, 8))
    tenhou_any_wait: bool = _option(False, "limits")

    round_up_to: int = _option(100, "payments", choices=(100, 1000))
    honba_ron: int = _option(300, "payments", numbers=_POINTS)
    honba_tsumo: int | str = _option("split", "payments", choices=("split",), numbers=_POINTS)

    sanma_tsumo: str = _option("loss", "sanma", choices=SANMA_TSUMO)
    nukidora: str = _option("north", "sanma", choices=NUKIDORA)
    north_yakuhai: bool = _option(False, "sanma")
    kita_rinshan: bool = _option(True, "sanma")
    kita_interrupts: bool = _option(True, "sanma")

    game_length: str = _option("full", "game", choices=("full", "east_only"))
    start_points: int = _option(25_000, "game", numbers=_SCORES)
    busting: str = _option("below_zero", "game", choices=("below_zero", "at_zero", "none"))
    dealer_repeats: str = _option(
        "win_or_tenpai", "game", choices=("win", "win_or_tenpai", "any_draw", "any_draw_in_south", "never")
    )
    last_hand_stop: str = _option("win_or_tenpai", "game", choices=("none", "win", "win_or_tenpai"))
    stop_needs_target: bool = _option(True, "game")
    extension: bool = _option(True, "game")
    endless_extension: bool = _option(False, "game")
    target_points: int = _option(30_000, "game", numbers=_SCORES)
    open_riichi_stake: int = _option(1000, "game", choices=(1000, 2000))

    noten_pool: int = _option(3000, "draws", numbers=_POINTS)
    nagashi_mangan: bool = _option(True, "draws")
    nagashi_value: str = _option("mangan", "draws", choices=("mangan", "yakuman"))
    abort_nine_terminals: bool = _option(True, "draws")
    abort_four_winds: bool = _option(True, "draws")
    abort_four_riichi: bool = _option(True, "draws")
    abort_four_kans: bool = _option(True, "draws")
    abort_triple_ron: bool = _option(True, "draws")

    double_ron: bool = _option(True, "multi_ron")
    multi_ron_honba: str = _option("nearest", "multi_ron", choices=("nearest", "each", "next_dealer"))
    multi_ron_sticks: str = _option("nearest", "multi_ron", choices=("nearest", "own_back", "next_dealer"))

    pao_daisangen: bool = _option(True, "liability")
    pao_daisuushii: bool = _option(True, "liability")
    pao_suukantsu: bool = _option(False, "liability")
    pao_rinshan: bool = _option(False, "liability")
    pao_whole_hand: bool = _option(True, "liability")
    pao_honba: str = _option("liable", "liability", choices=("liable", "discarder"))
    chombo: int | str = _option("mangan", "liability", choices=("mangan",), numbers=_POINTS)
    chombo_penalty: int = _option(0, "liability", numbers=_SCORES)

    chips: bool = _option(False, "chips")
    chip_value: int = _option(2000, "chips", numbers=_POINTS)
    chip_ippatsu: int = _option(1, "chips", numbers=_CHIPS)
    chip_ura_dora: int = _option(1, "chips", numbers=_CHIPS)
    chip_red_five: int = _option(1, "chips", numbers=_CHIPS)
    chips_closed_only: bool = _option(False, "chips")
    chip_yakuman_ron: int = _option(10, "chips", numbers=_CHIPS)
    chip_yakuman_tsumo: int = _option(5, "chips", numbers=_CHIPS)
    tobi_chips: int = _option(0, "chips", numbers=_CHIPS)

    tobi_penalty: int = _option(0, "side", numbers=_SCORES)
    tobi_to: str = _option("cause", "side", choices=("cause", "first"))
    tobi_multi_ron: str = _option("nearest", "side", choices=("nearest", "share", "emptier"))
    tobi_by_noten: str = _option("tenpai", "side", choices=("tenpai", "unpaid"))
    yakitori: int = _option(0, "side", numbers=_SCORES)
    yakitori_to: str = _option("winners", "side", choices=("winners", "first", "lost"))
    wareme: bool = _option(False, "side")
    wareme_honba: bool = _option(False, "side")

    return_points: int = _option(30_000, "settlement", numbers=_SCORES)
    uma: tuple[int, ...] | str = _option((20, 10, -10, -20), "settlement", choices=("floating",), **_UMA)
    ties: str = _option("seat_order", "settlement", choices=("seat_order", "share", "share_in_hundreds"))
    leftover_sticks: str = _option(
        "first", "settlement", choices=("first", "first_in_hundreds", "first_rounded_down", "lost")
    )
    final_rounding: str = _option("none", "settlement", choices=_ROUNDINGS)

    floating_uma_0: tuple[int, ...] = _option((8, 4, -4, -8), "floating", **_UMA)
    floating_uma_1: tuple[int, ...] = _option((12, -1, -3, -8), "floating", **_UMA)
    floating_uma_2: tuple[int, ...] = _option((8, 4, -4, -8), "floating", **_UMA)
    floating_uma_3: tuple[int, ...] = _option((8, 3, 1, -12), "floating", **_UMA)
    floating_uma_4: tuple[int, ...] = _option((0, 0, 0, 0), "floating", **_UMA)

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(name, getattr(self, name)))
        for name, _ in self.local_yaku_han:
            if played_by(name) not in self.local_yaku:
                raise InvalidRules("valued_but_not_played", name=name, needed=played_by(name))
        object.__setattr__(self, "extends", preset_name(self.extends))
        object.__setattr__(self, "name", str(self.name or self.extends))

    @classmethod
    def preset(cls, name: str) -> "Rules":
        """One of `PRESETS`, such as ``tenhou`` or ``mleague``."""
        return _preset_rules(preset_name(name))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Rules":
        """Read a house rules file."""
        try:
            return from_document(files.read(Path(path).open("rb"), str(path)))
        except OSError as error:
            raise FileError("cannot_read", path=str(path), cause=error) from None

    def replace(self, options: Mapping[str, object] | None = None, /, **more: object) -> Self:
        """A copy with some options changed. An unknown name or value raises `InvalidRules`.

        A yaku that is taken out of `local_yaku` takes its value in `local_yaku_han` with it.
        """
        changes: dict[str, Any] = {option_name(name): value for name, value in {**(options or {}), **more}.items()}
        if self.local_yaku_han and "local_yaku" in changes:
            played = OPTIONS["local_yaku"].read("local_yaku", changes["local_yaku"])
            changes.setdefault(
                "local_yaku_han", [each for each in self.local_yaku_han if played_by(each[0]) in played]
            )
        return replace(self, **changes) if changes else self

    def options(self) -> dict[str, Any]:
        """Every option and its value."""
        return {name: getattr(self, name) for name in OPTIONS}

    def differences(self, other: "Rules", among: Iterable[str] | None = None) -> dict[str, Any]:
        """The options whose value here is not the other's."""
        names = OPTIONS if among is None else among
        return {name: getattr(self, name) for name in names if getattr(self, name) != getattr(other, name)}

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.options().values()))

    def __getstate__(self) -> dict[str, Any]:
        """Text hashes differently in another process."""
        return {name: value for name, value in vars(self).items() if name != "_hash"}

    def __repr__(self) -> str:
        changes = self.differences(self.preset(self.extends))
        arguments = ", ".join(f"{name}={value!r}" for name, value in changes.items())
        return f"Rules.preset({self.extends!r})" + (f".replace({arguments})" if changes else "")


OPTIONS: dict[str, Option] = {item.name: item.metadata["option"] for item in fields(Rules) if item.metadata}
_HAND_TOPICS = ("tiles", "yaku", "local", "fu", "limits", "payments", "sanma")
HAND_OPTIONS = tuple(name for name in OPTIONS if OPTIONS[name].topic in _HAND_TOPICS)  # they bear on a hand's value


def option_name(name: object) -> str:
    """An option's name as Tenbou spells it."""
    folded = fold_name(name) if isinstance(name, str) else ""
    if folded not in OPTIONS:
        # A word of a longer name, such as "kiriage", is near it too.
        longer = [known for known in OPTIONS if len(folded) > 3 and f"_{folded}" in f"_{known}"]
        meant = nearest(folded, OPTIONS) or nearest(folded, longer, 0)
        raise InvalidRules("no_such_option", value=brief(name), nearest=meant)
    return folded


@cache
def _preset_rules(name: str) -> Rules:
    return Rules(name=name, extends=name, **preset(name).options)


@lru_cache(maxsize=64)
def in_force(rules: Rules) -> Rules:
    """The options as they take effect, with what one implies for another worked in. Its name means nothing."""
    implied: dict[str, Any] = {"kan_ura_dora": rules.kan_ura_dora and rules.kan_dora}
    if "renhou" in rules.local_yaku and rules.renhou == "none":
        implied["renhou"] = "yakuman"
    if rules.players == 4:
        implied |= {"sanma_tsumo": "loss", "nukidora": "none", "north_yakuhai": False}
    elif rules.sanma_tsumo == "kansai":  # its table's rons are the round numbers, paid in thousands
        implied |= {"fu_scoring": "round_numbers", "round_up_to": 1000}
    elif rules.sanma_tsumo == "kansai_fu":
        implied["round_up_to"] = 1000
    return replace(rules, **implied)


def from_document(document: dict[str, Any]) -> Rules:
    name, extends, options = files.parts_of(document)
    return replace(Rules.preset(extends).replace(options), name=name)


def to_document(rules: Rules) -> dict[str, Any]:
    """Rules in full, so that they keep their meaning if their preset is ever corrected."""
    options = {name: OPTIONS[name].stored(value) for name, value in rules.options().items()}
    return {"format": files.FORMAT, "name": rules.name, "extends": rules.extends, "options": options}


def to_toml(rules: Rules) -> str:
    """A house rules file: the preset, and the options that differ."""
    changes = rules.differences(Rules.preset(rules.extends))
    options = {name: OPTIONS[name].stored(value) for name, value in changes.items()}
    return files.write(printable(rules.name), rules.extends, options)
