"""Playing a recorded hand through, from the deal to its last action. Nothing here reads the stated result."""

from functools import lru_cache

from tenbou.errors import InvalidHand
from tenbou.records.errors import ImpossiblePlay
from tenbou.records.events import Act, Action, RecordedHand
from tenbou.rules import Rules
from tenbou.scoring.readiness import waits_of
from tenbou.tiles import Meld, MeldKind, Tile, write_tiles
from tenbou.tiles.masks import DRAGONS, FOUR_PLAYER_ONLY, NORTH, WINDS, kinds_in
from tenbou.tiles.tile import BY_ORDER, PLAIN_TILES, RED_FIVES, order_of

DRAWS_IN_A_WALL = {4: 70, 3: 55}  # replacements included, since each takes a tile off the wall's end
_BEFORE_A_DISCARD = (Act.DRAW, Act.CHI, Act.PON)
_CALLS = {Act.CHI: MeldKind.CHI, Act.PON: MeldKind.PON, Act.DAIMINKAN: MeldKind.DAIMINKAN}
_FED_YAKUMAN = {"daisangen": DRAGONS, "daisuushii": WINDS}
_KIND_AT = bytes([(order + 1) // 2 for order in range(256)])
_NOT_IN_SANMA = [*kinds_in(FOUR_PLAYER_ONLY)]


class HiddenTiles(Exception):
    """The record was made from one player's seat, and cannot be replayed."""


class Player:
    def __init__(self, dealt: tuple[Tile, ...]) -> None:
        self.orders = bytearray(map(order_of, dealt))  # a byte is found far sooner than a tile in a list
        self.melds: list[Meld] = []
        self.discards: list[Tile] = []
        self.called = False  # took another's discard
        self.was_called = False  # somebody took one of the discards
        self.kita = 0
        self.declaring = False  # between saying riichi and the discard
        self.riichi = self.double_riichi = self.ippatsu = False
        self.riichi_waits = 0
        self.waiting_since = 0  # a place in `Replay.river`: a wait let pass after it is furiten
        self.feeders: dict[str, int] = {}  # who gave the last set of a yakuman

    @property
    def held(self) -> list[Tile]:
        """The newest last."""
        return [*map(BY_ORDER.__getitem__, self.orders)]

    def waits(self, rules: Rules) -> int:
        """As a mask. Those of a riichi are worked out once, unless a kan is made."""
        return self.riichi_waits or waits_of(self.held, rules)


class Replay:
    """The table after a hand's last action. Making one raises `ImpossiblePlay` at the first that cannot be."""

    def __init__(self, hand: RecordedHand, rules: Rules) -> None:
        if None in hand.dealt:
            raise HiddenTiles
        self.hand, self.rules = hand, rules
        self.players = [Player(tiles or ()) for tiles in hand.dealt]
        self._dealt = b""
        self.drawn = bytearray()  # each tile's order
        self.river: list[Tile] = []  # everyone's discards
        self.riichi: list[int] = []  # who declared, in order
        self.wall = DRAWS_IN_A_WALL[len(self.players)]
        self.interrupted = False  # by any call, kan or kita
        self.kans = 0
        self.kans_turned = 0  # those whose indicator every rule set has turned over by now
        self.replacing: Act | None = None  # what this turn's draw replaces
        self.last = Action(Act.DISCARD, hand.dealer - 1)  # so that the dealer draws next
        self.last_feeder: int | None = None  # whose discard was called last
        for who, player in enumerate(self.players):
            if len(player.orders) != 13:
                raise ImpossiblePlay("bad_deal", who=who, count=len(player.orders))
            self._dealt += player.orders
        self._play()

    def _play(self) -> None:
        # Draws and discards are nearly all of a record, so they are handled in the loop.
        players, drawn, river, draw, discard = self.players, self.drawn, self.river, Act.DRAW, Act.DISCARD
        last, following = self.last, (*range(1, len(players)), 0)
        for action in self.hand.actions:
            who, tile = action.who, action.tile
            if action.act is draw and tile is not None:
                if last.act is not discard:
                    self._replace(who, last)
                elif who != following[last.who]:
                    raise ImpossiblePlay("out_of_turn", who=who)
                elif self.replacing is not None:
                    self.replacing, self.kans_turned = None, self.kans
                players[who].orders.append(tile._order)
                drawn.append(tile._order)
                last = action
            elif action.act is discard and tile is not None:
                if who != last.who or (last.act is not draw and last.act not in _BEFORE_A_DISCARD):
                    raise ImpossiblePlay("out_of_turn", who=who)
                player = players[who]
                try:
                    player.orders.remove(tile._order)
                except ValueError:
                    raise ImpossiblePlay("not_held", who=who, tile=tile) from None
                river.append(tile)
                if player.riichi:
                    self._discard_in_riichi(who, tile)
                else:
                    player.waiting_since = len(river)
                    if player.declaring:
                        self._enter_riichi(who)
                player.discards.append(tile)
                last = action
            elif action.act in _CALLS:
                last = self._call(action, last)
            elif action.act is Act.RIICHI:
                self._declare(who, last)
            elif action.act in (draw, discard):
                raise HiddenTiles
            else:
                last = self._set_aside(action, last)
        self.last = last
        if len(drawn) > self.wall:
            raise ImpossiblePlay("wall_overdrawn", count=len(drawn), limit=self.wall)

    def _replace(self, who: int, last: Action) -> None:
        """A kan or kita counts only from its replacement draw: until then it can be robbed."""
        if who != last.who or last.act in _BEFORE_A_DISCARD:
            raise ImpossiblePlay("out_of_turn", who=who)
        self.replacing = last.act
        if self.replacing is not Act.KITA or self.rules.kita_interrupts:
            self._interrupt()
        if self.replacing is not Act.KITA:
            self.kans += 1
            self.kans_turned += self.replacing is Act.ANKAN

    def _interrupt(self) -> None:
        self.interrupted = True
        for player in self.players:
            player.ippatsu = False

    def _declare(self, who: int, last: Action) -> None:
        player = self.players[who]
        if who != last.who or last.act not in _BEFORE_A_DISCARD:
            raise ImpossiblePlay("out_of_turn", who=who)
        if player.riichi or player.declaring or any(meld.is_open for meld in player.melds):
            raise ImpossiblePlay("bad_riichi", who=who)
        player.declaring = True

    def _enter_riichi(self, who: int) -> None:
        player = self.players[who]
        player.riichi_waits = player.waits(self.rules)
        if not player.riichi_waits:
            raise ImpossiblePlay("noten_riichi", who=who)
        player.declaring, player.riichi, player.ippatsu = False, True, True
        player.double_riichi = self.is_first_turn(who)
        self.riichi.append(who)

    def _discard_in_riichi(self, who: int, tile: Tile) -> None:
        if tile.kind != _KIND_AT[self.drawn[-1]]:
            raise ImpossiblePlay("changed_after_riichi", who=who)
        self.players[who].ippatsu = False

    def _call(self, action: Action, last: Action) -> Action:
        act, who, tile, own, source = action.act, action.who, action.tile, action.own, action.source
        player = self.players[who]
        if last.act is not Act.DISCARD or not tile or tile is not last.tile or source not in (None, last.who):
            raise ImpossiblePlay("nothing_to_call", who=who)
        if who == last.who or (act is Act.CHI and (who != (last.who + 1) % 4 or len(self.players) == 3)):
            raise ImpossiblePlay("out_of_turn", who=who)
        if player.riichi:
            raise ImpossiblePlay("changed_after_riichi", who=who)
        if len(self.drawn) >= self.wall:
            raise ImpossiblePlay("nothing_to_call", who=who)
        self._take_out(who, own)
        player.melds.append(_meld(who, _CALLS[act], (tile, *own)))
        player.called = self.players[last.who].was_called = True
        self._interrupt()
        self._note_feeder(player, action, last.who)
        return action

    def _note_feeder(self, player: Player, call: Action, feeder: int) -> None:
        self.last_feeder = feeder
        if len(player.melds) < 3:
            return
        melded = sum(meld.mask for meld in player.melds if meld.kind is not MeldKind.CHI)
        for name, kinds in _FED_YAKUMAN.items():
            if player.melds[-1].mask & kinds and (melded & kinds) == kinds:
                player.feeders[name] = feeder
        if call.act is Act.DAIMINKAN and sum(meld.is_kan for meld in player.melds) == 4:
            player.feeders["suukantsu"] = feeder

    def _set_aside(self, action: Action, last: Action) -> Action:
        """A closed kan, an added kan or a kita. Returns it with the tile that could be robbed."""
        act, who, tile, own = action.act, action.who, action.tile, action.own
        player = self.players[who]
        if who != last.who or last.act is not Act.DRAW or player.declaring:
            raise ImpossiblePlay("out_of_turn", who=who)
        if act is Act.KITA:
            if len(self.players) == 4 or tile not in (None, PLAIN_TILES[NORTH]):
                raise ImpossiblePlay("bad_kita", who=who)
            tile, player.kita = PLAIN_TILES[NORTH], player.kita + 1
        elif act is Act.ANKAN:
            player.melds.append(_meld(who, MeldKind.ANKAN, own))
            tile, player.riichi_waits = own[0], 0
        else:
            pons = [m for m in player.melds if m.kind is MeldKind.PON and tile and m.tiles[0].kind == tile.kind]
            if not (pons and tile):
                raise ImpossiblePlay("no_pon_to_add_to", who=who)
            player.melds[player.melds.index(pons[0])] = Meld(MeldKind.SHOUMINKAN, (*pons[0].tiles, tile))
        if player.riichi and tile.kind != _KIND_AT[self.drawn[-1]]:
            raise ImpossiblePlay("changed_after_riichi", who=who)
        self._take_out(who, own if act is Act.ANKAN else (tile,))
        return Action(act, who, tile)

    def _take_out(self, who: int, tiles: tuple[Tile, ...]) -> None:
        for tile in tiles:
            try:
                self.players[who].orders.remove(tile._order)
            except ValueError:
                raise ImpossiblePlay("not_held", who=who, tile=tile) from None

    def is_first_turn(self, who: int) -> bool:
        return not (self.interrupted or self.players[who].discards)

    def check_tiles(self, ura_indicators: tuple[Tile, ...]) -> None:
        """Raise unless one set of tiles holds all that were dealt, drawn and turned over."""
        seen = self._dealt + self.drawn + bytes(map(order_of, self.hand.dora_indicators + ura_indicators))
        for red, allowed in zip(RED_FIVES, self.rules.red_fives, strict=True):
            if (count := seen.count(red._order)) > allowed > 0:
                raise ImpossiblePlay("too_many_copies", tile=red, count=count, limit=allowed)
        counts = [*map(seen.translate(_KIND_AT).count, range(len(PLAIN_TILES)))]
        for kind in _NOT_IN_SANMA if len(self.players) == 3 else ():
            if counts[kind]:
                raise ImpossiblePlay("too_many_copies", tile=PLAIN_TILES[kind], count=counts[kind], limit=0)
        if (count := max(counts)) > 4:
            raise ImpossiblePlay("too_many_copies", tile=PLAIN_TILES[counts.index(count)], count=count, limit=4)


@lru_cache(maxsize=4096)
def _meld(who: int, kind: MeldKind, tiles: tuple[Tile, ...]) -> Meld:
    try:
        return Meld(kind, tiles)
    except InvalidHand:
        raise ImpossiblePlay("bad_meld", who=who, tiles=write_tiles(tiles)) from None
