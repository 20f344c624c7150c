"""Paying the winners of a hand: its value, wareme, the honba, the sticks and the chips."""

from typing import Any, NamedTuple

from tenbou.errors import TenbouError
from tenbou.game.chips import win_chips
from tenbou.game.errors import GameError
from tenbou.game.events import Winner
from tenbou.game.hand_values import can_be_won, deals_into_open, riichi_han
from tenbou.game.pao import liable_payments
from tenbou.game.payments import owed, paid_to
from tenbou.game.state import ChipTransfer, State, Transfer, sticks_staked
from tenbou.game.stated_payments import stated_price
from tenbou.rules import Rules
from tenbou.scoring.arithmetic import RIICHI_STICK, honba_each
from tenbou.scoring.price import Price, price, why_impossible
from tenbou.scoring.score import score_win
from tenbou.scoring.win import Win
from tenbou.scoring.yaku import YAKUMAN_HAN


class Way(NamedTuple):
    """How a hand was won, which is the same for all its winners."""

    discarder: int | None
    wareme: int | None
    on_riichi_tile: bool = False


def plays_open_riichi(rules: Rules) -> bool:
    return "open_riichi" in rules.local_yaku or "open_riichi_houjuu" in rules.local_yaku


def pay_winners(
    winners: list[Winner], way: Way, state: State, rules: Rules
) -> tuple[list[Transfer], list[ChipTransfer], list[tuple[int, Price]]]:
    """The points, the chips and each winner's value. The winners come nearest first, and all deposits are down."""
    if rules.wareme == (way.wareme is None):
        raise GameError("wareme_needed" if rules.wareme else "no_wareme")
    players = [winner.player for winner in winners]
    sticks = _share_sticks(players, state, rules)
    takes_honba = players if rules.multi_ron_honba == "each" else [_taker(rules.multi_ron_honba, players, state)]
    transfers, chips, values = [], [], []
    for winner in winners:
        player = winner.player
        honba = state.honba if player in takes_honba else 0
        try:
            value = _value(winner, way, honba, sticks[player], state, rules)
            paid = _payments(winner, value, way.discarder, honba, state, rules)
            transfers += paid if way.wareme is None else paid + _doubling(paid, way.wareme, rules)
            if rules.chips or winner.chips:
                chips += win_chips(winner, value, way.discarder, rules)
        except TenbouError as error:
            raise error.with_context(winner=player) from None
        values.append((player, value))
        if sticks[player]:
            transfers.append(Transfer("sticks", None, player, sticks[player] * RIICHI_STICK))
    return transfers, chips, values


def _payments(
    winner: Winner, value: Price, discarder: int | None, honba: int, state: State, rules: Rules
) -> list[Transfer]:
    """For the hand and its honba."""
    player, liable = winner.player, winner.liable
    amounts = owed(value, player, discarder, state)
    if liable is None:
        paid = paid_to(player, "hand", amounts)
    else:
        paid = liable_payments(winner, liable, value, discarder, state, rules)
    if not honba:
        return paid
    extra = dict.fromkeys(amounts, honba_each(honba, discarder is None, rules))
    if liable is not None and (discarder is None or rules.pao_honba == "liable"):
        extra = {liable: sum(extra.values())}
    return paid + paid_to(player, "honba", extra)


def _doubling(paid: list[Transfer], wareme: int, rules: Rules) -> list[Transfer]:
    """What the wareme pays or takes is paid once more, so that it is rounded before it is doubled."""
    again: dict[tuple[int | None, int | None], int] = {}
    for kind, payer, payee, points in paid:
        if wareme in (payer, payee) and (kind != "honba" or rules.wareme_honba):
            again[payer, payee] = again.get((payer, payee), 0) + points
    return [Transfer("wareme", *pair, points) for pair, points in again.items()]


def _taker(way: str, players: list[int], state: State) -> int:
    if way == "next_dealer":
        return min(players, key=lambda player: (player - state.dealer) % len(state.scores))
    return players[0]


def _share_sticks(players: list[int], state: State, rules: Rules) -> dict[int, int]:
    if len(players) == 1:
        return {players[0]: state.riichi_sticks}
    own_back = rules.multi_ron_sticks == "own_back"
    sticks = {player: sticks_staked(player, state, rules) if own_back else 0 for player in players}
    sticks[_taker(rules.multi_ron_sticks, players, state)] += state.riichi_sticks - sum(sticks.values())
    return sticks


def _value(winner: Winner, way: Way, honba: int, sticks: int, state: State, rules: Rules) -> Price:
    dealer, tsumo = winner.player == state.dealer, way.discarder is None
    if (given := winner.price) is not None:
        if given.dealer != dealer or given.tsumo != tsumo or given.rules.players != rules.players:
            raise GameError("price_does_not_fit")
        return given
    if (tiles := winner.tiles) is not None:
        if tiles.tsumo and not tsumo:
            raise GameError("tsumo_tiles_on_ron")
        placed = placed_keys(winner.player, way, state, rules, tiles)
        return score_win(tiles.replace(**placed, honba=honba, riichi_sticks=sticks), rules)
    riichi = riichi_han(winner.player, way.discarder, state, rules)
    is_houjuu = riichi >= YAKUMAN_HAN and deals_into_open(winner.player, way.discarder, state)
    if winner.payment:
        value = stated_price(winner.payment, dealer, tsumo, 0 if is_houjuu else riichi, honba, sticks, rules)
    else:
        value = price(
            winner.han, winner.fu, yakuman=winner.yakuman,
            dealer=dealer, tsumo=tsumo, honba=honba, riichi_sticks=sticks, rules=rules,
        )  # fmt: skip
    if is_houjuu and not value.yakuman:
        raise GameError("open_riichi_houjuu")
    if value.han and value.han < rules.min_han:
        raise GameError("too_few_han")
    if why := why_impossible(value):
        raise GameError("impossible_value", why=why)
    # Han and fu are not held to a plain riichi, since saved games never were.
    if riichi > 1 and not can_be_won(value, riichi):
        raise GameError("open_riichi_left_out", han=riichi)
    return value


def placed_keys(player: int, way: Way, state: State, rules: Rules, tiles: Win | None = None) -> dict[str, Any]:
    """The keys of a win that the table knows. A local yaku's is set only where the rules play it."""
    riichi = player in state.riichi and not (tiles and tiles.double_riichi)
    keys = {
        "seat": state.seat(player),
        "round": state.round,
        "tsumo": way.discarder is None,
        "riichi": riichi or bool(tiles and tiles.riichi),
    }
    if player in state.open_riichi:
        keys["open_riichi"] = True
    if "open_riichi_houjuu" in rules.local_yaku:
        keys["open_riichi_houjuu"] = deals_into_open(player, way.discarder, state)
    if way.on_riichi_tile and "tsubame_gaeshi" in rules.local_yaku:
        keys["tsubame_gaeshi"] = True
    return keys
