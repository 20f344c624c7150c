"""The shapes of the API's requests and answers, for its OpenAPI document.

A request is shown in its plainest form. It is read by the library's own readers, which take more.
"""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from tenbou.learn.slips.kinds import SLIPS
from tenbou.rules import OPTIONS, PRESETS
from tenbou.rules.options import Option
from tenbou.scoring.price import MAX_FU, MAX_HAN, MAX_YAKUMAN, PAYERS, Limit
from tenbou.scoring.win_keys import COUNT_LIMITS, FLAGS
from tenbou.scoring.yaku import ROWS
from tenbou.tiles import MeldKind, Wind

if TYPE_CHECKING:
    Preset = str
    Yaku = str
    Payer = str
    Slip = str
else:
    Preset, Yaku, Payer, Slip = Literal[PRESETS], Literal[(*ROWS,)], Literal[PAYERS], Literal[SLIPS]


def _optional(description: str | None = None, **limits: Any) -> Any:
    """A key that may be left out. By a factory, so that the schema shows no default of null."""
    return Field(default_factory=lambda: None, description=description, **limits)


def _count(key: str, description: str | None = None) -> Any:
    return Field(0, ge=0, le=COUNT_LIMITS[key], description=description)


def _example(**request: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [request]})


def _option_type(option: Option) -> Any:
    if option.names:
        name: Any = Literal[option.names]
        return dict[name, Annotated[int, Field(ge=1, le=option.numbers[-1])]] if option.numbers else list[name]
    words = Literal[option.choices] if option.choices else None
    if not option.numbers:
        return words or bool
    numbers = option.numbers
    kind: Any = Annotated[int, Field(ge=numbers[0], le=numbers[-1], multiple_of=numbers.step)]
    if option.lengths:
        kind = Annotated[list[kind], Field(min_length=min(option.lengths), max_length=max(option.lengths))]
    return kind | words if words else kind


if TYPE_CHECKING:
    Options = BaseModel

    class _Flags(BaseModel): ...
else:
    _options = {name: (_option_type(option), _optional()) for name, option in OPTIONS.items()}
    Options = create_model("Options", __config__=ConfigDict(extra="forbid"), **_options)
    _Flags = create_model("Flags", **dict.fromkeys(FLAGS, (bool, False)))


class _Closed(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Question(BaseModel):
    id: Any = _optional("Handed back with the answer or the error.")
    rules: Preset = "tenhou"
    options: Options = _optional("Changes to the rules.")


class Meld(BaseModel):
    kind: MeldKind
    tiles: str


class _Situation(_Flags, Question):
    hand: str = Field(description="Tiles in any notation. (345s) is a called set, and [1111m] a closed kan.")
    melds: list[Meld] = _optional("Those that are not written in hand.", max_length=4)
    seat: Wind = Field(Wind.SOUTH, description="The east seat deals.")
    round: Wind = Wind.EAST
    dora_indicators: str = ""
    ura_indicators: str = ""
    dora_count: int = _count("dora_count", "All dora and ura dora, in place of indicators.")
    kita: int = _count("kita")
    honba: int = _count("honba")
    riichi_sticks: int = _count("riichi_sticks", "All that lie on the table, the winner's own included.")
    extra_han: int = _count("extra_han", "The han of a table's own yaku.")
    extra_yakuman: int = _count("extra_yakuman", "How many yakuman of a table's own.")
    discards: str = Field("", description="One's own, those that were called too. They decide furiten.")


class ReadyHand(_Situation):
    model_config = _example(hand="234m567m345p67s88p", riichi=True)
    seen: str = Field("", description="Any other tiles in sight.")


class AnyHand(ReadyHand):
    model_config = _example(hand="234567m34588p67s1z", dora_indicators="7p")


class WinRecord(_Situation):
    model_config = _example(hand="222m456p789s55s (555z)", tsumo=True)
    win: str = _optional("The winning tile; by default the last concealed tile written.")


class AnsweredWin(WinRecord):
    model_config = _example(hand="234m567m345p67s88p5s", riichi=True, answer="5800")
    answer: str | int = Field(description="The payment, with honba and without sticks: 3900, 1000/2000, 2000 all.")
    han: int = _optional("As the learner counted them, to narrow the search.", ge=0, le=MAX_HAN)
    fu: int = _optional("As the learner counted them, to narrow the search.", ge=0, le=MAX_FU)


class Worth(Question, _Closed):
    model_config = _example(han=3, fu=30, dealer=True)
    han: Annotated[int, Field(ge=1, le=MAX_HAN)] | str = _optional("A count, or a name such as mangan.")
    fu: int = _optional(ge=20, le=MAX_FU)
    yakuman: int = _optional("A multiple, in place of han and fu.", ge=0, le=MAX_YAKUMAN)
    dealer: bool = _optional("Without it, the table has both.")
    tsumo: bool = _optional("Without it, the table has both.")
    honba: int = _count("honba")
    riichi_sticks: int = _count("riichi_sticks")


class FinalScores(Question, _Closed):
    model_config = _example(scores=[41200, 28300, 19500, 11000])
    scores: list[int] = Field(description="In seat order from the first dealer.", min_length=3, max_length=4)
    riichi_sticks: int = _count("riichi_sticks", "Those left on the table.")
    chips: list[int] = _optional("What each player gained.", max_length=4)
    busted_by: list[int] = _optional("The seats, from 0, that caused a bust.", max_length=4)
    yakitori: list[int] = _optional("The seats, from 0, that won no hand.", max_length=4)
    rules: Preset = _optional("By default tenhou, or for three scores tenhou-sanma.")


class Table(_Situation):
    model_config = _example(scores=[33400, 28100, 21500, 17000], player=1, hand="234567m2245p678s")
    scores: list[int] = Field(description="In seat order from the first dealer.", min_length=3, max_length=4)
    player: int = _optional("Who asks, from 0. With neither this nor seat, everyone does.", ge=0, le=3)
    seat: Wind = _optional("Who asks, by their wind in this hand.")
    round: Wind = _optional("By default that of the last hand.")
    dealer: int = _optional("From 0. By default that of the last hand.", ge=0, le=3)
    hand: str = _optional("The player's 13 tiles.")
    riichi_sticks: int = _count("riichi_sticks", "Those on the table now. With riichi, the player adds one.")
    declared: bool = Field(False, description="The player is in riichi already, and their stick is among those.")
    wareme: int = _optional("Whose wall was broken, from 0.", ge=0, le=3)
    rules: Preset = _optional("By default tenhou, or for three scores tenhou-sanma.")


class _Answer(_Closed):
    id: Any = _optional("The request's own.")


class Error(_Answer):
    error: Literal["invalid", "not_a_win", "no_yaku", "furiten"]
    message: str


class _Price(_Closed):
    han: int | None = Field(description="Null for a true yakuman.")
    fu: int | None
    yakuman: int
    base: int
    limit: Limit | None
    payments: dict[Payer, int] = Field(description="What each payer owes, without honba.")
    points: int = Field(description="The sum over all payers.")
    total: int = Field(description="With honba and sticks.")


class Score(_Price):
    yaku: dict[Yaku, int]


class Result(Score, _Answer):
    notes: list[str] = _optional("What was given but scores nothing.")


class UraChance(Score):
    ura: int = Field(description="The fewest ura dora that reach this payment.")
    chance: float


class Expected(_Closed):
    ron: float | None
    tsumo: float | None


class Chances(_Closed):
    ron: list[UraChance] | None
    tsumo: list[UraChance] | None


class Values(_Closed):
    ron: Score | None = Field(description="Null without a yaku, in furiten, or with no copy left.")
    tsumo: Score | None
    expected: Expected = _optional("With riichi: the mean points over the ura indicators not in sight.")
    chances: Chances = _optional("With riichi: each payment that ura dora can make.")


class Wait(Values):
    tile: str
    left: int = Field(description="Copies that are not in sight.")
    riichi: Values = _optional("From shanten, for a closed hand that is not in riichi.")
    dama: Values = _optional("From shanten, for a hand in riichi.")


class _Furiten(_Closed):
    furiten: bool = _optional("Given where a discard is known.")
    furiten_tiles: list[str] = _optional("The waits that were discarded.")


class Waits(_Furiten, _Answer):
    waits: list[Wait] = Field(description="Empty if the hand is not ready.")


class _Distance(_Furiten):
    shanten: int = Field(description="-1 is complete, and 0 ready.")
    ukeire: dict[str, int] = _optional("Before a draw: each tile that helps, with its copies not in sight.")
    waits: list[Wait] = _optional("If the hand is ready.")


class Discard(_Distance):
    tile: str


class Advice(_Distance, _Answer):
    discards: list[Discard] = _optional("After a draw, best first.")


class Cell(_Price):
    dealer: bool
    tsumo: bool
    possible: bool
    message: str = _optional("Why no hand is worth this.")


class Points(Cell, _Answer):
    table: list[Cell]


class Finding(_Closed):
    slips: list[Slip]
    name: str
    did: str
    your_way: str
    right_way: str


class Verdict(_Answer):
    correct: bool
    slips: list[Slip]
    certain: bool = Field(description="Whether the first finding is known, and not merely the likeliest.")
    answer: str
    expected: str
    findings: list[Finding] = Field(description="Likeliest first.")
    remarks: list[str]


class Account(_Closed):
    """One player's working, in points."""

    place: int
    score: int
    sticks: int
    rounding: float
    returned: int
    uma: float
    oka: float
    penalty: int
    tobi: int = _optional()
    yakitori: int = _optional()
    chips: int = _optional("Their value. Each of these three comes only under rules that play it.")


class SidePayment(_Closed):
    kind: str
    payer: int | None
    payee: int | None
    points: int


class Settlement(_Answer):
    results: list[float] = Field(description="In thousands, in seat order.")
    places: list[int]
    working: list[Account]
    unclaimed: int = Field(description="The points of leftover sticks that nobody takes.")
    chips: list[int] = _optional("What each player gained. This key and the next two come with house rules.")
    side_payments: list[SidePayment] = _optional()
    left_out: list[Literal["tobi", "yakitori", "chips"]] = _optional("What the rules have, and was not given.")


class Band(_Closed):
    least: _Price
    usual: _Price | None
    most: _Price
    ties: bool
    goes_on: bool


class Condition(_Closed):
    place: int
    discarder: int | None = Field(description="Null for a tsumo.")
    direct: bool
    value: _Price | None = Field(description="The cheapest that reaches the place; null if none does.")
    usual: _Price | None = Field(description="The cheapest of 50 fu or fewer.")
    outright: _Price | None = Field(description="The cheapest that does not merely share the place.")
    any_win: bool
    ends_game: bool
    ending: _Price | None = Field(description="The cheapest that also ends the game.")
    bands: list[Band]


class Chase(_Closed):
    player: int
    conditions: list[Condition]


class Finish(_Closed):
    place: int
    ties: bool
    ends_game: bool
    scores: list[int]
    value: Score
    ura: int = Field(description="The fewest ura dora that give this result.")
    chance: float = Field(description="Of this result, once the hand has won in this way.")


class Reach(_Closed):
    tile: str
    riichi: bool
    discarder: int | None = Field(description="Null for a tsumo.")
    direct: bool
    finish: Finish | None
    with_ura: list[Finish] = Field(description="Each change that more ura dora make, fewest first.")
    barred: Literal["none_left", "furiten", "no_yaku"] | None


class Outlook(_Answer):
    scores: list[int] = Field(description="In points.")
    places: list[int]
    round: Wind
    dealer: int
    honba: int
    riichi_sticks: int
    assumed: list[Literal["round", "dealer"]] = Field(description="Left out, and taken to be the last hand's.")
    comeback: list[Chase]
    reaches: list[Reach] = _optional("With a hand. Empty if it is not ready.")
