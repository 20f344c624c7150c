"""What every format is read into: a record's header, and each hand's deal, actions and stated result.

A reader copies and never judges: impossible play and wrong values are for the replay and the audit to find. It
raises `UnreadableRecord` only for what these types cannot hold, such as a tile or a player that does not exist.
None always means that the record does not say.

Players are numbered from 0, the first dealer, in turn order. Every tuple by player has one item for each, so three
in a three-player game, unless the record pays the empty seat. Scores are in points.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.tiles import Tile


class Act(Enum):
    DRAW = auto()  # `tile`, from the wall or as a replacement
    DISCARD = auto()  # `tile`
    RIICHI = auto()  # just before the discard that declares it; the replay finds whether the stick was paid
    CHI = auto()  # `tile` is the discard taken, and `own` the tiles from the hand
    PON = auto()  # likewise
    DAIMINKAN = auto()  # likewise
    SHOUMINKAN = auto()  # `tile` is the one added
    ANKAN = auto()  # `own` is all four
    KITA = auto()  # a north is set aside

    __hash__ = object.__hash__  # Enum's own runs in Python


@dataclass(slots=True)
class Action:
    """Never changed once made. A frozen class would be slower to make, and a named tuple to read."""

    act: Act
    who: int
    tile: Tile | None = None
    own: tuple[Tile, ...] = ()
    source: int | None = None  # whose discard was called


class DrawKind(StrEnum):
    EXHAUSTIVE = "exhaustive"
    NAGASHI = "nagashi"
    NINE_TERMINALS = "nine_terminals"
    FOUR_WINDS = "four_winds"
    FOUR_RIICHI = "four_riichi"
    FOUR_KANS = "four_kans"
    TRIPLE_RON = "triple_ron"


# mjai has one name for each of these groups, and gives the han of all of them together.
YAKU_GROUPS = {
    "dragons": ("haku", "hatsu", "chun"),
    "any_suuankou": ("suuankou", "suuankou_tanki"),
    "any_chuuren": ("chuuren", "junsei_chuuren"),
    "any_kokushi": ("kokushi", "kokushi_13"),
}


class StatedChips(NamedTuple):
    """What a record says of chips with a result."""

    before: tuple[int, ...]
    changes: tuple[int, ...]
    earned: tuple[tuple[str, int], ...] = ()  # from each payer, by the id of the yaku or dora


@dataclass(slots=True)
class StatedWin:
    """What a record says of one win. The winning tile is the last one drawn, discarded or added to a meld.

    `yaku` holds our ids, each with its han, as listed: zeros and repeats are kept. A wind may be named, as in
    ``seat_wind_east`` and ``round_wind_south``. A yakuman has 13 for each multiple, or None if the multiple is not
    given. ``dora`` may include pulled norths. A name may be one of `YAKU_GROUPS`. One that we do not know is kept
    as written.
    """

    who: int
    source: int  # the discarder, or `who` on tsumo
    changes: tuple[int, ...] | None = None  # with honba and the sticks collected, but not this hand's deposits
    yaku: tuple[tuple[str, int | None], ...] | None = None
    han: int | None = None
    fu: int | None = None  # it may be from before rounding, if the record has `unrounded_fu`
    limit: str | None = None  # a `Limit`, or "" where the record says that there is none
    points: int | None = None  # from all payers, without honba
    payments: tuple[int, ...] | None = None  # as called, without honba: (3900,), (1000, 2000), or (2000,) for "all"
    liable: int | None = None  # `who` where the record says that nobody is
    tile: Tile | None = None
    concealed: tuple[Tile, ...] | None = None  # with or without the winning tile
    melds: tuple[tuple[Tile, ...], ...] | None = None  # the tiles of each
    dora_indicators: tuple[Tile, ...] | None = None
    ura_indicators: tuple[Tile, ...] | None = None
    honba: int | None = None
    sticks: int | None = None  # on the table, this hand's included
    scores_before: tuple[int, ...] | None = None  # after the deposits and any earlier winner of the same hand
    scores_after: tuple[int, ...] | None = None
    chips: StatedChips | None = None
    untimed: bool = False  # its writer counts no double riichi, last tile, rinshan or first-turn win


@dataclass(slots=True)
class StatedDraw:
    """What a record says of a hand that nobody won."""

    kind: DrawKind | None = None
    changes: tuple[int, ...] | None = None  # without this hand's deposits
    tenpai: tuple[bool, ...] | None = None  # who showed their hand
    honba: int | None = None
    sticks: int | None = None  # on the table, this hand's included
    scores_before: tuple[int, ...] | None = None  # after the deposits
    scores_after: tuple[int, ...] | None = None
    shown: tuple[tuple[int, tuple[Tile, ...]], ...] = ()  # players, each with the concealed tiles that they showed
    chips: StatedChips | None = None
    penalty: bool = False  # the server stopped the hand for a player's error


class StatedDeposit(NamedTuple):
    """What a record says of a riichi stick being put down."""

    who: int
    scores_after: tuple[int, ...] | None = None
    changes: tuple[int, ...] | None = None


@dataclass(slots=True)
class RecordedHand:
    """One hand. It has `wins` or a `draw`; with neither, the record stops before its result."""

    round: int  # 0 for east, 1 for south
    dealer: int
    honba: int
    sticks: int | None
    scores: tuple[int, ...] | None  # at the deal
    dealt: tuple[tuple[Tile, ...] | None, ...]  # 13 tiles a player; None for a hand that the record hides
    dora_indicators: tuple[Tile, ...]  # all that were turned over by the end of the hand, in order
    actions: Sequence[Action]  # in the order of play; a hidden draw has no `tile`
    wins: tuple[StatedWin, ...] = ()
    draw: StatedDraw | None = None
    number: int | None = None  # from 1 within the round, where it is stated apart from the dealer
    deposits: Sequence[StatedDeposit] | None = None
    chips: tuple[int, ...] | None = None  # at the deal
    other_wins: tuple[StatedWin, ...] = ()  # what else its writer may mean by `wins`
    slips: tuple[str, ...] = ()  # its converter's known errors that were undone in `wins`, as keys of notes

    def leads_to(self, hand: "RecordedHand") -> bool:
        """Whether the stated changes give the other hand's scores, but for riichi deposits."""
        paid = [result.changes for result in (*self.wins, self.draw) if result and result.changes]
        if not (self.scores and hand.scores and paid):
            return False
        due = map(sum, zip(self.scores, *paid, strict=False))  # a wrong payment may be to the empty seat
        return all(ours - stated in (0, RIICHI_STICK) for ours, stated in zip(due, hand.scores, strict=True))


class Lobby(NamedTuple):
    """What a tournament states beyond the options of `Rules`. Settings are named as the record has them."""

    unknown: tuple[str, ...] = ()  # settings whose meaning is not established
    unplayed: tuple[str, ...] = ()  # settings that change payments in a way that no option does
    melds_use_up_waits: bool = False  # for tenpai, as the concealed tiles always do


@dataclass(frozen=True, slots=True)
class Record:
    """One game, or some hands of one."""

    format: str  # such as "mjai". It is a label: what a format implies is in the fields below
    players: int
    hands: tuple[RecordedHand, ...]
    names: tuple[str, ...] = ()
    platform: str | None = None  # "tenhou", "majsoul" or "riichi-city", where the record shows it
    options: Mapping[str, object] = field(default_factory=dict)  # `Rules` options that it states, as `red_fives`
    rounds: int | None = None  # 1 for an east-only game, 2 for a full one
    private: bool = False  # a private lobby or tournament, which may have rules of its own
    chips: bool = False
    exact_fu: bool = False  # it gives the real fu of limit hands too, not a filler
    unabridged: bool = False  # the format leaves out no hand before the final result
    final_scores: tuple[int, ...] | None = None  # with any leftover sticks handed out
    final_results: tuple[Decimal, ...] | None = None  # in thousands, with uma and oka
    final_chips: tuple[int, ...] | None = None
    id: str | None = None  # the platform's own
    played: date | None = None
    lobby: Lobby | None = None  # where a tournament states its rules: what `options` lack is the platform's own
    left_open: Mapping[str, tuple[object, ...]] = field(default_factory=dict)  # values that its writer may use
    unrounded_fu: bool = False  # it may give fu as they add up
    summed_wins: bool = False  # each winner of a double ron may be given the changes and scores of all together
    suspected: tuple[str, ...] = ()  # the slips that its converter may have made, as in `RecordedHand.slips`
