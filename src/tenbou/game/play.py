"""One event's effect on the table."""

from collections.abc import Iterable, Sequence
from typing import Any

from tenbou.errors import brief
from tenbou.game import events as e
from tenbou.game.errors import GameError
from tenbou.game.payments import limit_tsumo, noten_payments, paid_to
from tenbou.game.rounds import Repeat, is_bust, next_hand, repeat_on_draw, rounds_played
from tenbou.game.side_payments import busts, shares
from tenbou.game.state import ChipTransfer, State, Step, Transfer, moved, rules_in_play, sticks_staked, unchecked
from tenbou.game.wins import Way, pay_winners, plays_open_riichi
from tenbou.rules import AnyRules, Rules
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.scoring.price import Price
from tenbou.tiles.wind import WINDS


def step(state: State, event: e.Event, rules: AnyRules) -> Step:
    """The transfers that an event causes and the state that follows, from any state.

    An impossible event raises `GameError`; a winner's tiles may raise what `score_win` does.
    """
    ledger = _Ledger(state, rules_in_play(state, rules, or_ended=_may_follow_the_end(event)))
    ledger.check(state.dealer, *state.riichi)
    match event:
        case e.Ron():
            return _ron(ledger, event)
        case e.Tsumo():
            ledger.deposit(*_declared(event, [event.winner], ledger.rules))
            return _win(ledger, [event.winner], Way(None, event.wareme))
        case e.Riichi():
            if event.player in state.riichi:
                raise GameError("riichi_twice", seat=WINDS[event.player])
            ledger.deposit([event.player], [event.player] * event.open)
            return ledger.step(ledger.state)
        case e.Draw():
            return _draw(ledger, event)
        case e.AbortiveDraw():
            return _abort(ledger, event)
        case e.Chombo():
            return _chombo(ledger, event)
        case e.Adjustment():
            return _adjust(ledger, event)
        case e.Penalty():
            ledger.check(event.player)
            return Step((), state, penalty=event.points)
        case e.TimeUp():
            return Step((), state._replace(riichi=(), ended="time_up"))
    raise GameError("wrong_type", key="event", value=brief(event))


def _may_follow_the_end(event: e.Event) -> bool:
    if not isinstance(event, e.Adjustment) or event.in_play:
        return isinstance(event, e.Penalty)
    return event.round is None and event.dealer is None and event.honba is None


class _Ledger:
    """The state while one event is worked through, with the transfers so far."""

    def __init__(self, state: State, rules: Rules) -> None:
        self.before, self.state, self.rules = state, state, rules
        self.transfers: tuple[Transfer, ...] = ()
        self.chips: list[ChipTransfer] = []

    def check(self, *players: int | None) -> None:
        for player in players:
            if player is not None and not 0 <= player < self.rules.players:
                raise GameError("no_such_player", player=player, players=self.rules.players)

    def pay(self, transfers: Iterable[Transfer], sticks: int = 0, riichi: tuple[int, ...] | None = None) -> None:
        """Make transfers, by which the table gains `sticks`."""
        made = tuple(transfers)
        scores, wind, dealer, honba, lying, declared, ended = self.state
        self.transfers += made
        after = moved(scores, made), wind, dealer, honba, lying + sticks, declared if riichi is None else riichi
        self.state = unchecked((*after, ended), vars(self.state))

    def deposit(self, players: Iterable[int], shown: Sequence[int] = ()) -> None:
        """Take from each of these what they have yet to stake in this hand. Those `shown` are in open riichi."""
        if shown and not plays_open_riichi(self.rules):
            raise GameError("no_open_riichi")
        for player in (*players, *shown):
            self.check(player)
            was, stake = self.state, self.rules.open_riichi_stake if player in shown else RIICHI_STICK
            if (owed := stake - RIICHI_STICK * sticks_staked(player, was, self.rules)) > 0:
                if self.rules.busting != "none" and (score := was.scores[player]) < owed:
                    raise GameError("cannot_afford_riichi", seat=WINDS[player], score=score)
                declared = was.riichi if player in was.riichi else (*was.riichi, player)
                self.pay([Transfer("riichi", player, None, owed)], owed // RIICHI_STICK, declared)
            if player in shown:
                self.state = self.state._replace(open_riichi={*was.open_riichi, player})

    def give_back(self, players: Iterable[int]) -> None:
        for player in players:
            if sticks := sticks_staked(player, self.state, self.rules):
                self.pay([Transfer("riichi_returned", None, player, sticks * RIICHI_STICK)], -sticks)
                self.state = self.state._replace(riichi=[other for other in self.state.riichi if other != player])

    def end_hand(
        self, repeat: Repeat, honba: int, wins: Iterable[tuple[int, Price]] = (), penalty: int = 0
    ) -> Step:
        return self.step(next_hand(self.state, repeat, honba, self.rules), tuple(wins), penalty)

    def step(self, after: State, wins: tuple[tuple[int, Price], ...] = (), penalty: int = 0) -> Step:
        made, rules = Step(self.transfers, after, wins, penalty), self.rules
        if after.ended == "bust" and not self.before.ended:
            made.busts = busts(self.before.scores, self.transfers, [player for player, _ in wins], rules)
        for payer, takers in made.busts if rules.chips else ():
            self.chips += [
                ChipTransfer("tobi", payer, *to) for to in shares(rules.tobi_chips, 1, payer, takers, rules)
            ]
        made.chips = tuple(self.chips)
        return made


def _declared(event: e.Tsumo | e.Ron, winners: Iterable[e.Winner], rules: Rules) -> tuple[list[int], list[int]]:
    """Those in riichi and those in open riichi: as listed, and the winners whose tiles say that they were."""
    hidden, shown = [*event.riichi], [*event.open_riichi]
    for winner in winners:
        if (win := winner.tiles) and win.in_riichi:
            hidden.append(winner.player)
        if win and (win.open_riichi or win.open_riichi_houjuu) and plays_open_riichi(rules):
            shown.append(winner.player)
    return hidden, shown


def _ron(ledger: _Ledger, ron: e.Ron) -> Step:
    rules, discarder = ledger.rules, ron.discarder
    ledger.check(discarder)
    taken, on_riichi_tile = [], ron.on_riichi_tile
    for winner in ron.winners:
        ledger.check(winner.player)
        if winner.tiles:
            taken.append(winner.tiles.win)
            on_riichi_tile |= winner.tiles.tsubame_gaeshi
    if taken and len({tile.kind for tile in taken}) > 1:
        raise GameError("different_tiles", tiles=taken)
    declared = _declared(ron, ron.winners, rules)
    if on_riichi_tile:
        ledger.give_back([discarder])
        for players in declared:
            players[:] = [player for player in players if player != discarder]
    ledger.deposit(*declared)
    winners = sorted(ron.winners, key=lambda winner: (winner.player - discarder) % rules.players)
    if len(winners) == 3 and rules.abort_triple_ron:
        return ledger.end_hand("other", ledger.state.honba + 1)
    return _win(ledger, winners if rules.double_ron else winners[:1], Way(discarder, ron.wareme, on_riichi_tile))


def _win(ledger: _Ledger, winners: list[e.Winner], way: Way) -> Step:
    state, dealer_won = ledger.state, False
    for winner in winners:
        ledger.check(winner.player, winner.liable, way.wareme)
        dealer_won |= winner.player == state.dealer
    transfers, ledger.chips, wins = pay_winners(winners, way, state, ledger.rules)
    ledger.pay(transfers, -state.riichi_sticks)
    if dealer_won and ledger.rules.dealer_repeats != "never":
        return ledger.end_hand("win", state.honba + 1, wins)
    return ledger.end_hand(None, 0, wins)


def _draw(ledger: _Ledger, draw: e.Draw) -> Step:
    ledger.check(*draw.tenpai, *draw.nagashi)
    ledger.deposit(draw.riichi, draw.open_riichi)
    state, rules = ledger.state, ledger.rules
    for player in state.riichi:
        if player not in draw.tenpai:
            raise GameError("noten_riichi", seat=WINDS[player])
    if draw.nagashi and not rules.nagashi_mangan:
        raise GameError("no_nagashi")
    for player in draw.nagashi:
        ledger.pay(paid_to(player, "nagashi", limit_tsumo(rules.nagashi_value, player, state, rules)))
    if not draw.nagashi:
        ledger.pay(noten_payments(draw.tenpai, rules))
    return ledger.end_hand(repeat_on_draw(state.dealer in draw.tenpai, state.round, rules), state.honba + 1)


def stated_draw(
    state: State,
    tenpai: Iterable[int],
    nagashi: tuple[int, ...],
    riichi: tuple[int, ...],
    open_riichi: tuple[int, ...] = (),
) -> e.Draw:
    """A draw as players state it. Those in riichi are tenpai without saying so, since otherwise it is a chombo."""
    ready = sorted({*tenpai, *riichi, *open_riichi, *state.riichi})
    return e.Draw(ready, nagashi=nagashi, riichi=riichi, open_riichi=open_riichi)


def aborts_played(rules: Rules) -> list[str]:
    """The causes of an abortive draw. The others need four players."""
    possible = e.ABORTS if rules.players == 4 else ("nine_terminals", "four_kans")
    return [cause for cause in possible if getattr(rules, f"abort_{cause}")]


def _abort(ledger: _Ledger, draw: e.AbortiveDraw) -> Step:
    rules, cause = ledger.rules, draw.cause
    if cause not in aborts_played(rules):
        raise GameError("abort_not_played", cause=cause)
    ledger.deposit(range(rules.players) if cause == "four_riichi" else ())
    ledger.deposit(draw.riichi, draw.open_riichi)
    return ledger.end_hand("other", ledger.state.honba + 1)


def _chombo(ledger: _Ledger, chombo: e.Chombo) -> Step:
    rules, offender = ledger.rules, chombo.player
    ledger.check(offender)
    ledger.give_back(ledger.state.riichi)
    pays = rules.chombo if chombo.pays is None else chombo.pays
    if isinstance(pays, str):
        amounts = limit_tsumo(pays, offender, ledger.state, rules)
    else:
        amounts = {player: pays for player in range(rules.players) if player != offender and pays}
    ledger.pay(Transfer("chombo", offender, player, points) for player, points in amounts.items())
    penalty = rules.chombo_penalty if chombo.penalty is None else chombo.penalty
    return ledger.end_hand("other", ledger.state.honba, penalty=penalty)


def _adjust(ledger: _Ledger, ruling: e.Adjustment) -> Step:
    rules, changes = ledger.rules, ruling.changes
    ledger.check(ruling.dealer)
    for given in (changes, ruling.chips):
        if given and len(given) != rules.players:
            raise GameError("score_count", given=len(given), players=rules.players)
    if any(ruling.chips) and not rules.chips:
        raise GameError("no_chips")
    # This hand's deposits may yet have to be given back.
    staked = sum(sticks_staked(player, ledger.state, rules) for player in ledger.state.riichi)
    if (spare := ledger.state.riichi_sticks - staked) + ruling.riichi_sticks < 0:
        raise GameError("too_few_sticks", spare=spare)
    if ruling.round and ruling.round not in rounds_played(rules):
        raise GameError("no_such_round", round=ruling.round)
    ledger.pay((Transfer("adjustment", *move) for move in _moves(changes)), ruling.riichi_sticks)
    ledger.chips = [ChipTransfer("adjustment", *move) for move in _moves(ruling.chips)]
    if ledger.state.ended:
        return ledger.step(ledger.state)
    position: dict[str, Any] = {
        key: value for key in ("round", "dealer", "honba") if (value := getattr(ruling, key)) is not None
    }
    if any(change < 0 and is_bust(ledger.state.scores[player], rules) for player, change in enumerate(changes)):
        position |= {"riichi": (), "ended": "bust"}
    return ledger.step(ledger.state._replace(**position))


def _moves(changes: Sequence[int]) -> list[tuple[int | None, int | None, int]]:
    """Payer, payee and amount: the losses, then the gains."""
    losses = [(player, None, -change) for player, change in enumerate(changes) if change < 0]
    return [*losses, *((None, player, change) for player, change in enumerate(changes) if change > 0)]
