"""Tenhou's XML records (mjlog). They are read as they are parsed, and no tree is built."""

import re
from decimal import Decimal
from typing import Any
from urllib.parse import unquote

from tenbou.records import tenhou_codes as codes
from tenbou.records import tenhou_lobby
from tenbou.records.errors import UnreadableRecord
from tenbou.records.events import (
    Act,
    Action,
    Record,
    RecordedHand,
    StatedChips,
    StatedDeposit,
    StatedDraw,
    StatedWin,
)
from tenbou.records.stated_names import DRAWS
from tenbou.records.xml_elements import Attributes, parse
from tenbou.scoring.yaku import YAKUMAN_HAN
from tenbou.tiles import Tile

_MOVE = re.compile(r"[T-WD-Gd-g][0-9]+")
_RESULT = re.compile(r"\s*[-+]?[0-9]{1,9}(\.[0-9]{1,9})?\s*")
_HANDS = ("hai0", "hai1", "hai2", "hai3")
_LONGEST_LIST = 400  # characters; a hand's tiles take 60
_LONGEST_NAME = 900  # as written, at 9 characters a kanji; decoding takes far more memory than the text


def read(data: bytes) -> Record:
    """Read one game. Raises `UnreadableRecord`."""
    game = _Game()
    parse(data, "mjloggm", game.take, game.play)
    return game.record()


def _items(text: str) -> list[str]:
    if len(text) > _LONGEST_LIST:
        raise ValueError(text)
    return text.replace(" ", "").split(",") if text else []


def _numbers(text: str) -> list[int]:
    return [*map(int, _items(text))] if text else []


def _by_yaku(numbers: list[int]) -> list[tuple[str, int]]:
    """From each yaku's number and its figure in turn."""
    pairs = zip(numbers[0::2], numbers[1::2], strict=True)
    return [(codes.YAKU.get(number) or f"#{number}", figure) for number, figure in pairs]


class _Game:
    """Collects the elements. One that cannot be read raises `ValueError` or `LookupError`."""

    def __init__(self) -> None:
        self.kind: int | None = None  # of <GO>, which excerpts lack
        self.players, self.red = 4, True
        self.tile = codes.tiles_by_text(self.red).__getitem__
        self.header: dict[str, Any] = {"platform": "tenhou", "exact_fu": True, "unabridged": True}
        self.hands: list[dict[str, Any]] = []
        self.hand: dict[str, Any] = {}  # the last of them
        self.moves: dict[str, Action] = {}  # empty outside play
        self.actions: list[Action] = []

    def play(self, moves: list[str]) -> None:
        self.actions += map(self.moves.__getitem__, moves)

    def take(self, tag: str, attributes: Attributes) -> None:
        match tag:
            case "N":
                self._act(codes.call_action(self._player(attributes["who"]), int(attributes["m"]), self.red))
            case "REACH":
                self._riichi(attributes)
            case "INIT":
                self._deal(attributes)
            case "AGARI" | "RYUUKYOKU":
                self._result(tag, attributes)
            case "DORA":
                self.hand["dora_indicators"] += self._tiles(attributes["hai"])
            case "GO" if not self.hand:
                self.kind = int(attributes["type"])
                self.players = 3 if self.kind & codes.THREE_PLAYERS else 4
                self.red = not self.kind & codes.NO_RED_FIVES
                self.tile = codes.tiles_by_text(self.red).__getitem__
                self.header["private"] = int(attributes.get("lobby") or 0) != 0 or "csrule" in attributes
                self.header |= tenhou_lobby.header(self.kind, _items(attributes.get("csrule", "")))
            case "UN":  # repeated, with one name, when a player reconnects
                written = (attributes.get(f"n{who}", "")[:_LONGEST_NAME] for who in range(4))
                self.header.setdefault("names", list(map(unquote, written)))
            case _ if tag in self.moves or _MOVE.fullmatch(tag):
                self.actions.append(self.moves[tag])

    def record(self) -> Record:
        if not self.hands:
            raise UnreadableRecord("no_hands")
        header: dict[str, Any] = self.header | {"names": tuple(self.header.get("names", ())[: self.players])}
        return Record("tenhou-xml", self.players, tuple(RecordedHand(**hand) for hand in self.hands), **header)

    def _deal(self, attributes: Attributes) -> None:
        if self.kind is None and not self.hand and attributes.get("hai2") and not attributes.get("hai3"):
            self.players = 3
        number, honba, sticks, _, _, indicator = _numbers(attributes["seed"])
        if not 0 <= number < 16 or min(honba, sticks) < 0:
            raise ValueError(number)
        self.moves, self.actions = codes.moves_by_tag(self.red, self.players), []
        self.hand = {
            "round": number // 4,
            "number": number % 4 + 1,
            "dealer": self._player(attributes["oya"]),
            "honba": honba,
            "sticks": sticks,
            "scores": self._points(_numbers(attributes["ten"])) if "ten" in attributes else None,
            "dealt": tuple([tiles or None for tiles in self._hands(attributes)]),
            "dora_indicators": (self.tile(str(indicator)),),
            "actions": self.actions,
            "wins": (),
            "deposits": [],
            "chips": self._chips(_numbers(attributes["chip"])) if "chip" in attributes else None,
        }
        self.hands.append(self.hand)

    def _act(self, action: Action) -> None:
        if not self.moves:
            raise ValueError(action)
        self.actions.append(action)

    def _riichi(self, attributes: Attributes) -> None:
        who = self._player(attributes["who"])
        if attributes["step"] == "1":
            self._act(Action(Act.RIICHI, who))
        elif attributes["step"] == "2":
            scores = self._points(_numbers(attributes["ten"])) if "ten" in attributes else None
            self.hand["deposits"].append(StatedDeposit(who, scores))
        else:
            raise ValueError(attributes["step"])

    def _result(self, tag: str, attributes: Attributes) -> None:
        if self.hand.get("draw") or len(self.hand["wins"]) > (3 if tag == "AGARI" else 0):
            raise ValueError(tag)
        self.moves = {}
        table: dict[str, Any] = {}
        if "ba" in attributes:
            table["honba"], table["sticks"] = _numbers(attributes["ba"])
        if "sc" in attributes:
            scores = _numbers(attributes["sc"])  # each score and its change, then any chips likewise
            table["scores_before"] = self._points(scores[0::2])
            table["changes"] = self._points(scores[1::2], seats=4 if any(scores[7:8]) else None)
            if len(scores) > 8 and (before := self._chips(scores[8::2])) and (changes := self._chips(scores[9::2])):
                listed = _numbers(attributes.get("chip", ""))
                earned = tuple((name, count) for name, count in _by_yaku(listed) if count)
                table["chips"] = StatedChips(before, changes, earned)
        if tag == "AGARI":
            self.hand["wins"] += (self._win(attributes, table),)
        else:
            hands = self._hands(attributes)
            self.hand["draw"] = StatedDraw(
                DRAWS[attributes.get("type", "exhaustive")],
                tenpai=tuple(map(bool, hands)),
                shown=tuple((who, tiles) for who, tiles in enumerate(hands) if tiles),
                **table,
            )
        if "owari" in attributes:
            values = attributes["owari"].split(",", 2 * self.players)[: 2 * self.players]
            if len(values) < 2 * self.players or not all(map(_RESULT.fullmatch, values)):
                raise ValueError(values)
            self.header["final_scores"] = self._points(list(map(int, values[0::2])))
            self.header["final_results"] = tuple(map(Decimal, values[1::2]))
            self.header["final_chips"] = self._chips(list(map(int, _items(attributes["owari"])[8::2])))

    def _win(self, attributes: Attributes, table: dict[str, Any]) -> StatedWin:
        stated = dict(table)
        if "ten" in attributes:
            stated["fu"], stated["points"], limit = _numbers(attributes["ten"])
            stated["limit"] = codes.LIMITS[limit]
        if "machi" in attributes:
            (stated["tile"],) = self._tiles(attributes["machi"])
        yaku = _by_yaku(_numbers(attributes.get("yaku", "")))
        for number in _numbers(attributes.get("yakuman", "")):
            yaku += _by_yaku([number, YAKUMAN_HAN])
        melds = []
        for code in _numbers(attributes.get("m", "")):
            act, taken, others = codes.call(code, self.red)
            if act is not Act.KITA:
                melds.append((taken, *others))
        return StatedWin(
            self._player(attributes["who"]),
            self._player(attributes["fromWho"]),
            yaku=tuple(yaku),
            liable=self._player(attributes.get("paoWho", attributes["who"])),
            concealed=self._tiles(attributes.get("hai", "")) or None,
            melds=tuple(melds),
            dora_indicators=self._tiles(attributes.get("doraHai", "")) or None,
            ura_indicators=self._tiles(attributes.get("doraHaiUra", "")) or None,
            **stated,
        )

    def _hands(self, attributes: Attributes) -> list[tuple[Tile, ...]]:
        return [self._tiles(attributes.get(key, "")) for key in _HANDS[: self.players]]

    def _tiles(self, text: str) -> tuple[Tile, ...]:
        return tuple(map(self.tile, _items(text))) if text else ()

    def _player(self, text: str) -> int:
        if not 0 <= (who := int(text)) < self.players:
            raise ValueError(text)
        return who

    def _chips(self, counts: list[int]) -> tuple[int, ...] | None:
        """None where none are given, or the game's kind says that none are played."""
        if not counts or (self.kind is not None and not self.kind & codes.CHIPS):
            return None
        return tuple(points // 100 for points in self._points(counts))

    def _points(self, hundreds: list[int], seats: int | None = None) -> tuple[int, ...]:
        # Three-player records keep a place for the fourth, with nothing in it.
        seats = seats or self.players
        if len(hundreds) < seats or any(hundreds[seats:4]):
            raise ValueError(hundreds)
        return tuple([100 * number for number in hundreds[:seats]])
