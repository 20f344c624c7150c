"""The mjai protocol's logs: a JSON object an event. Dialects differ mostly in what they leave out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from tenbou.errors import brief
from tenbou.records.errors import UnreadableRecord
from tenbou.records.events import Act, Action, Record, RecordedHand, StatedDeposit, StatedDraw, StatedWin
from tenbou.records.json_values import BadValue, items, names, one_of, payments, points, text, whole
from tenbou.records.mjai_seats import Event, counted_from, first_dealer, players_in
from tenbou.records.stated_names import DRAWS, spelling, yaku_id
from tenbou.tiles import Tile
from tenbou.tiles.tile import ALL_TILES, PLAIN_TILES, RED_FIVES

T = TypeVar("T")

_HIDDEN = "?"
_TILES = (
    {str(tile): tile for tile in ALL_TILES}
    | {f"5{tile.suit}r": tile for tile in RED_FIVES}
    | dict(zip("ESWNPFC", PLAIN_TILES[27:], strict=True))
)
_ROUNDS = {wind: number for number, wind in enumerate("ESWN")}
_CALLS = {"chi": Act.CHI, "pon": Act.PON, "daiminkan": Act.DAIMINKAN}
_GROUPS = {
    "sangenpai": "dragons",
    "suanko": "any_suuankou",
    "churenpoton": "any_chuuren",
    "kokushimuso": "any_kokushi",
}
_OPENINGS = ("hello", "join", "start_game", "start_kyoku")
_YAKUMAN_FAN = 100  # how the first mjai server writes a yakuman
_MOST_TILES = 20
_URA = ("uradora_markers", "uradora_marker", "ura_markers", "ura_marker", "ura_dora_markers")
_ABSENT: tuple[object, ...] = (None, [], "")


def is_event(value: object) -> bool:
    """Whether it is an event with which a log can begin."""
    return isinstance(value, dict) and value.get("type") in _OPENINGS


def read(events: Iterable[Any]) -> Iterator[Record]:
    """A record for each game."""
    game: list[tuple[int, Event]] = []
    dealt = found = False
    for number, event in enumerate(events, 1):
        if not isinstance(event, dict) or not isinstance(kind := event.get("type"), str):
            raise UnreadableRecord("event_lacks", number=number, kind=brief(event), key="type")
        if kind != "start_game":
            game.append((number, event))
        if kind in ("start_game", "end_game"):
            if dealt:
                yield _record(game)
            game, dealt = [(number, event)] if kind == "start_game" else [], False
        elif kind == "start_kyoku":
            dealt = found = True
        elif not dealt and kind in ("tsumo", "dahai", "hora", "ryukyoku"):
            raise UnreadableRecord("bad_event", number=number, kind=kind, value=brief(event))
    if dealt:
        yield _record(game)
    if not found:
        raise UnreadableRecord("no_hands")


def _record(events: list[tuple[int, Event]]) -> Record:
    if first := first_dealer(events):
        events = [(number, counted_from(first, event)) for number, event in events]
    game = _Game([event for _, event in events])
    for number, event in events:
        try:
            game.take(event)
        except BadValue as bad:
            raise UnreadableRecord("bad_event", number=number, kind=event["type"], value=brief(*bad.args)) from None
        except KeyError as error:
            raise UnreadableRecord("event_lacks", number=number, kind=event["type"], key=error.args[0]) from None
    return Record("mjai", game.players, tuple(RecordedHand(**hand) for hand in game.hands), **game.header)


def _stated(event: Event, reader: Callable[[Any], T], *keys: str) -> T | None:
    """The value under whichever key this dialect uses, if any."""
    return next((reader(event[key]) for key in keys if event.get(key) not in _ABSENT), None)


def _tile(name: object) -> Tile:
    return one_of(name, _TILES)


def _shown_tile(name: object) -> Tile | None:
    return None if name == _HIDDEN else _tile(name)


def _tiles(listed: object) -> tuple[Tile, ...]:
    return tuple(map(_tile, items(listed, 0, _MOST_TILES)))


def _shown_tiles(listed: object) -> tuple[Tile, ...] | None:
    return None if _HIDDEN in items(listed) else _tiles(listed) or None


def _indicators(value: object) -> tuple[Tile, ...] | None:
    return _shown_tiles([value] if isinstance(value, str) else value)


def _han(value: object) -> int | None:
    return han if (han := whole(value)) < _YAKUMAN_FAN else None


def _yaku(listed: object) -> tuple[tuple[str, int | None], ...]:
    pairs = (items(pair, 2, 2) for pair in items(listed, 0, 64))
    return tuple((_GROUPS.get(text(name)) or yaku_id(name), _han(han)) for name, han in pairs)


def _fu(event: Event, yaku: tuple[tuple[str, int | None], ...] | None) -> int | None:
    """Servers fill in a number even for thirteen orphans, which has no fu."""
    return None if any("kokushi" in name for name, _ in yaku or ()) else _stated(event, whole, "fu")


class _Game:
    """Collects the events. One that cannot be read raises `BadValue`, or `KeyError` for what it lacks."""

    def __init__(self, events: list[Event]) -> None:
        self.players = players_in(events)
        self.states_deposits = any(event["type"] == "reach_accepted" for event in events)
        self.converted = "kyoku_first" in events[0]  # from Tenhou's JSON, or by akochan
        # akochan's own matches show the wall or the han, and may be scored without ippatsu.
        self.akochan = any("haiyama" in event or (self.converted and "fan" in event) for event in events)
        self.header: dict[str, Any] = {"summed_wins": True}
        if self.akochan:
            self.header |= {"unrounded_fu": True, "left_open": {"ippatsu": (False,), "double_wind_fu": (2,)}}
        self.hands: list[dict[str, Any]] = []

    def take(self, event: Event) -> None:
        match event["type"]:
            case "start_game":
                self._start(event)
            case "start_kyoku":
                self._deal(event)
            case "dora":
                hand = self._hand(event, ended_too=True)
                hand["dora_indicators"] = _tiles([*map(str, hand["dora_indicators"]), event["dora_marker"]])
            case "reach_accepted":
                self._deposit(event)
            case "hora":
                self._win(event)
            case "ryukyoku":
                self._draw(event)
            case "end_game":
                self.header["final_scores"] = _stated(event, self._points, "scores")
            case _ if action := self._action(event):
                self._hand(event)["actions"].append(action)

    def _hand(self, event: Event, ended_too: bool = False) -> dict[str, Any]:
        if not self.hands or (not ended_too and (self.hands[-1]["wins"] or self.hands[-1]["draw"])):
            raise BadValue(event)
        return self.hands[-1]

    def _start(self, event: Event) -> None:
        self.header["names"] = names(event.get("names"), self.players)
        if isinstance(red := event.get("aka_flag"), bool):
            self.header["options"] = {"red_fives": (int(red and self.players == 4), int(red), int(red))}
        # Converters from Tenhou mark an east-only game by starting its count of hands at 4.
        if event.get("kyoku_first") == 4 or event.get("gametype") == "tonpu":
            self.header["rounds"] = 1
        elif event.get("kyoku_first") == 0 or event.get("gametype") == "tonnan":
            self.header["rounds"] = 2

    def _deal(self, event: Event) -> None:
        number = _stated(event, lambda value: whole(value, 1, 4), "kyoku")
        self.hands.append(
            {
                "round": one_of(event["bakaze"], _ROUNDS),
                "number": number,
                "dealer": self._player(number - 1 if number and "oya" not in event else event["oya"]),
                "honba": whole(event["honba"]),
                "sticks": _stated(event, whole, "kyotaku", "kyoutaku"),
                "scores": _stated(event, self._points, "scores"),
                "dealt": tuple(map(_shown_tiles, items(event["tehais"], self.players, 4)[: self.players])),
                "dora_indicators": (_tile(event["dora_marker"]),),
                "actions": [],
                "wins": (),
                "draw": None,
                "deposits": [] if self.states_deposits else None,
            }
        )

    def _action(self, event: Event) -> Action | None:
        """None for an event that is no part of play, such as ``end_kyoku`` or a bot's ``none``."""
        match kind := event["type"]:
            case "tsumo":
                return Action(Act.DRAW, self._player(event["actor"]), _stated(event, _shown_tile, "pai"))
            case "dahai":
                return Action(Act.DISCARD, self._player(event["actor"]), _tile(event["pai"]))
            case "reach":
                return Action(Act.RIICHI, self._player(event["actor"]))
            case "chi" | "pon" | "daiminkan":
                who, source = self._player(event["actor"]), self._player(event["target"])
                return Action(_CALLS[kind], who, _tile(event["pai"]), _tiles(event["consumed"]), source)
            case "kakan":
                return Action(Act.SHOUMINKAN, self._player(event["actor"]), _tile(event["pai"]))
            case "ankan":
                return Action(Act.ANKAN, self._player(event["actor"]), None, _tiles(event["consumed"]))
            case "kita" | "nukidora" | "nuki":
                return Action(Act.KITA, self._player(event["actor"]), _tile(event.get("pai", "N")))
            case _ if "actor" in event and "pai" in event:  # passing over a move would make later ones look wrong
                raise BadValue(kind)
        return None

    def _deposit(self, event: Event) -> None:
        who, scores = self._player(event["actor"]), _stated(event, self._points, "scores")
        self._hand(event)["deposits"].append(StatedDeposit(who, scores, self._changes(event)))

    def _win(self, event: Event) -> None:
        hand = self._hand(event, ended_too=True)
        if hand["draw"] or len(hand["wins"]) == self.players - 1:
            raise BadValue(event)
        who, han = self._player(event["actor"]), _stated(event, _han, "fan", "han")
        # An empty list stands for none given, unless there are han that it should explain.
        yaku = () if han and event.get("yakus") == [] else _stated(event, _yaku, "yakus")
        win = StatedWin(
            who,
            who if event.get("tsumo") is True and "target" not in event else self._player(event["target"]),
            changes=self._changes(event),
            yaku=yaku,
            han=han,
            fu=_fu(event, yaku),
            points=_stated(event, whole, "hora_points"),
            liable=_stated(event, self._player, "pao"),
            tile=_stated(event, _shown_tile, "pai"),
            concealed=_stated(event, _shown_tiles, "hora_tehais"),
            ura_indicators=_stated(event, _indicators, *_URA),
            scores_after=_stated(event, self._points, "scores"),
        )
        hand["wins"] += (win,)
        if self.akochan:
            hand["other_wins"] = tuple(replace(each, untimed=True) for each in hand["wins"])
        if win.fu and win.fu % 5:
            self.header["unrounded_fu"] = True

    def _draw(self, event: Event) -> None:
        hands, hand = items(event.get("tehais") or [], 0, 4)[: self.players], self._hand(event)
        acts, reason = [action.act for action in hand["actions"]], spelling(_stated(event, text, "reason") or "")
        riichi = acts.count(Act.RIICHI)
        if riichi == 4 and acts[-3:] == [Act.RIICHI, Act.DISCARD, Act.DRAW] and not reason:
            hand["actions"].pop()  # Mortal draws the next tile before it sees the fourth riichi
        if self.converted and riichi == 4 and len(hand["deposits"] or ()) == 3:
            # Converters accept a riichi at the next turn, and the fourth has none.
            hand["deposits"].append(StatedDeposit(hand["actions"][-1].who))
        hand["draw"] = StatedDraw(
            DRAWS.get(reason),
            changes=self._changes(event),
            shown=tuple((who, tiles) for who, held in enumerate(hands) if held and (tiles := _shown_tiles(held))),
            tenpai=_stated(event, self._tenpai, "tenpais"),
            scores_after=_stated(event, self._points, "scores"),
            penalty=reason.startswith("error"),
        )

    def _changes(self, event: Event) -> tuple[int, ...] | None:
        return _stated(event, lambda value: payments(value, self.players), "deltas", "delta")

    def _tenpai(self, listed: object) -> tuple[bool, ...]:
        return tuple(one_of(each, {0: False, 1: True}) for each in items(listed, self.players, 4)[: self.players])

    def _player(self, value: object) -> int:
        return whole(value, 0, self.players - 1)

    def _points(self, value: object) -> tuple[int, ...]:
        return points(value, self.players)
