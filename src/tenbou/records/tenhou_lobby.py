"""The rules that a Tenhou lobby states: its game type and, in a tournament, `csrule`.

Tenhou does not publish the fields. They are read as example_arml_game.json in Longhorn-Riichi/InjusticeJudge
describes them. The first two are flags in hexadecimal, and a blank one has Tenhou's usual value.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from tenbou.records import tenhou_codes as codes
from tenbou.records.events import Lobby
from tenbou.rules import OPTIONS

# The second field's flags follow the first's, as one number. Each of these sets an option.
_SWITCHES: dict[int, tuple[str, object]] = {
    0x1: ("nagashi_mangan", False),
    0x2: ("kiriage_mangan", True),
    0x4: ("busting", "none"),
    0x20: ("kan_dora", False),
    0x40: ("ura_dora", False),
    0x80: ("kan_ura_dora", False),
    0x100: ("abort_four_winds", False),
    0x200: ("abort_four_kans", False),
    0x400: ("abort_four_riichi", False),
    0x800: ("abort_nine_terminals", False),
    0x1000: ("abort_triple_ron", False),
    0x2000: ("double_ron", False),
    0x8000: ("last_hand_stop", "win"),
    0x4000: ("last_hand_stop", "none"),
    0x2_0000: ("dealer_repeats", "win"),
    0x3_0000: ("dealer_repeats", "never"),
    0x8_0000: ("ippatsu", False),
    0x100_0000: ("renhou", "mangan"),
    0x1 << 32: ("double_wind_fu", 2),
    0x2 << 32: ("ties", "share"),
    0x8 << 32: ("pao_suukantsu", True),
    0x10 << 32: ("counted_yakuman", False),
}
_NO_DORA, _NO_REPEAT_ON_WIN, _NO_REPEAT_ON_TENPAI, _TWO_ROUND_WINDS = 0x10, 0x1_0000, 0x2_0000, 0x10_0000
_NO_TSUMO_LOSS, _MELDS_USE_UP_WAITS = 0x80_0000, 0x800_0000
# Described as turning on what Tenhou plays anyway, the extension and pulled norths, so they may turn it off.
_EXTENSION, _KITA = 0x20_0000, 0x40_0000
# Nothing that is checked turns on these: when a kan's dora shows, when riichi and a kan after it are allowed, and a
# button. Rounded results and the leftover sticks are told from the final result, which has a note for each.
_IDLE = 0x8 | 0x200_0000 | 0x400_0000 | 0x4000_0000 | 0x4_0000 | 0x4 << 32

_FIELDS = 40
_POINTS = {4: "start_points", 5: "target_points", 6: "return_points"}
_STICK, _HONBA, _NOTEN, _UMA = 10, 11, range(16, 19), range(21, 36)


def header(kind: int, csrule: Sequence[str] | None = None) -> dict[str, Any]:
    """The fields of a `Record` that a game type and `csrule` give. A bad number raises `ValueError`."""
    players, red = 3 if kind & codes.THREE_PLAYERS else 4, int(not kind & codes.NO_RED_FIVES)
    options = {"red_fives": (red * (players == 4), red, red), "open_tanyao": not kind & codes.NO_OPEN_TANYAO}
    found = {"options": options, "rounds": 2 if kind & codes.FULL_GAME else 1, "chips": bool(kind & codes.CHIPS)}
    if not csrule:
        return found
    stated = _Stated([field.strip() for field in csrule], players)
    return found | {"options": options | stated.options, "lobby": stated.lobby()}


class _Stated:
    def __init__(self, fields: list[str], players: int) -> None:
        self.fields, self.players = fields + [""] * (_FIELDS - len(fields)), players
        first, second = (int(field or "0", 16) for field in self.fields[:2])
        if not 0 <= min(first, second) <= max(first, second) < 1 << 32:
            raise ValueError(fields)
        self.flags = first | second << 32
        self.options = dict(option for bits, option in _SWITCHES.items() if self.flags & bits == bits)
        self.unplayed: list[str] = []
        if players == 3 and self.flags & _NO_TSUMO_LOSS:
            self.options["sanma_tsumo"] = "equal"
        self._payments()
        self._uma()

    def lobby(self) -> Lobby:
        flags, options = self.flags, self.options
        unplayed = flags & (
            _NO_DORA | _TWO_ROUND_WINDS | (0 if flags & _NO_REPEAT_ON_TENPAI else _NO_REPEAT_ON_WIN)
        )
        known = _IDLE | _NO_DORA | _TWO_ROUND_WINDS | _NO_TSUMO_LOSS | _MELDS_USE_UP_WAITS
        for bits in _SWITCHES:
            known |= bits
        if options.get("target_points", 1) == options.get("start_points", 0):  # someone all but always has it
            known |= _EXTENSION
        if self.players == 4:
            known |= _KITA
        read = {0, 1, *_POINTS, _STICK, _HONBA, *_NOTEN, *_UMA}
        unknown = [self._named(at) for at, field in enumerate(self.fields) if field and at not in read]
        return Lobby(
            unknown=(*_flags_named(flags & ~known), *unknown),
            unplayed=(*_flags_named(unplayed), *self.unplayed),
            melds_use_up_waits=bool(flags & _MELDS_USE_UP_WAITS),
        )

    def _payments(self) -> None:
        for at, name in _POINTS.items():
            self._set(name, self._number(at), at)
        if self._number(_STICK) not in (None, 1000):
            self.unplayed.append(self._named(_STICK))
        if (each := self._number(_HONBA)) is not None:
            self._set("honba_ron", each * (self.players - 1), _HONBA)
        # What each noten player pays when one, two and three are tenpai.
        places = _NOTEN[: self.players - 1]
        if typed := [at for at in places if self.fields[at]]:
            usual = 1000 * (self.players - 1)
            paid = [(self._number(at), self.players - tenpai) for tenpai, at in enumerate(places, 1)]
            pools = {usual if each is None else each * payers for each, payers in paid}
            if len(pools) == 1:
                self._set("noten_pool", pools.pop(), typed[0])
            else:
                self.unplayed += map(self._named, typed)

    def _uma(self) -> None:
        """Second to fourth place, when no player, one player and so on end below the starting points."""
        umas: list[tuple[int, ...]] = []
        for at in _UMA[::3][: self.players + 1]:
            lower = [self._number(at + place) for place in range(self.players - 1)]
            if any(each is not None for each in lower):
                umas.append((-sum(filter(None, lower)), *(each or 0 for each in lower)))
            elif umas:
                umas.append(umas[0])
        if any(each not in OPTIONS["uma"].numbers for uma in umas for each in uma):
            raise ValueError(umas)
        if len(set(umas)) == 1:
            self.options["uma"] = umas[0]
        elif len(umas) > self.players:
            self.options["uma"] = "floating"
            self.options |= {f"floating_uma_{self.players - below}": uma for below, uma in enumerate(umas)}

    def _set(self, name: str, value: int | None, at: int) -> None:
        if value is not None and value in OPTIONS[name].numbers:
            self.options[name] = value
        elif value is not None:
            self.unplayed.append(self._named(at))

    def _number(self, at: int) -> int | None:
        return int(self.fields[at]) if self.fields[at] else None

    def _named(self, at: int) -> str:
        return f"csrule[{at}]={self.fields[at][:20]}"


def _flags_named(flags: int) -> Iterator[str]:
    for at, field in enumerate((flags & 0xFFFF_FFFF, flags >> 32)):
        if field:
            yield f"csrule[{at}]&{field:08X}"
