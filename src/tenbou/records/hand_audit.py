"""Auditing one hand: replay it, score it, pay it through the game, and compare each figure with the record's."""

from contextlib import suppress
from dataclasses import replace
from itertools import compress

from tenbou.errors import NoYaku, TenbouError
from tenbou.game import AbortiveDraw, Draw, Event, Ron, State, Step, Tsumo, Winner, step
from tenbou.game.events import unread
from tenbou.game.pao import pao_yaku
from tenbou.game.state import moved
from tenbou.messages import printable
from tenbou.records import outcomes
from tenbou.records.conduct import conduct
from tenbou.records.errors import ImpossiblePlay
from tenbou.records.events import Act, DrawKind, Record, RecordedHand, StatedDraw, StatedWin
from tenbou.records.replay import HiddenTiles, Replay
from tenbou.records.report import Finding, HandReport, ScoredWin, differences
from tenbou.records.stated_wins import (
    tile_differences,
    unknown_yaku,
    value_differences,
    yaku_differences_without_dora,
)
from tenbou.rules import Rules
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.scoring.score import Score, score_win
from tenbou.scoring.win import Win
from tenbou.tiles.tile import in_order

_WALL_RAN_OUT = (DrawKind.EXHAUSTIVE, DrawKind.NAGASHI)
_MOST_DEPOSITS = 5  # one more than can be right is enough to show


class HandAudit:
    """`before` is the table at the deal."""

    def __init__(self, hand: RecordedHand, before: State, rules: Rules, record: Record) -> None:
        self.hand, self.before, self.rules, self.record = hand, before, rules, record
        self.found: list[Finding] = []
        self.unverified: Finding | None = None
        self.wins: list[ScoredWin] = []
        self.draw: DrawKind | None = None
        self.tenpai: tuple[int, ...] = ()
        self.replay: Replay | None = None
        self.played: tuple[State, Event, State] | None = None  # the table, the result, and the table after
        self.step: Step | None = None
        self._scoring: int | None = None  # the winner whom a refusal would concern
        try:
            self._check()
        except HiddenTiles:
            self.unverified = Finding("hidden_tiles")
        except TenbouError as error:
            self.found.append(Finding("impossible", who=self._scoring, cause=error))

    def report(self) -> HandReport:
        return HandReport(
            self.hand, self.before, tuple(self.found), self.unverified, tuple(self.wins), self.draw, self.tenpai,
            self.step, conduct(self.hand, self.replay),
        )  # fmt: skip

    def _check(self) -> None:
        hand = self.hand
        self.replay = replay = Replay(hand, self.rules)
        replay.check_tiles(next((win.ura_indicators for win in hand.wins if win.ura_indicators), ()))
        if hand.wins:
            self._check_wins(replay)
        elif hand.draw and hand.draw.penalty:
            self.unverified = Finding("penalty")
        elif hand.draw:
            self._check_draw(replay, hand.draw)
        else:
            self.unverified = Finding("no_result")

    def _check_wins(self, replay: Replay) -> None:
        stated_wins, source = self.hand.wins, replay.last.who
        riichi = self._deposits(replay, by_ron=replay.last.act is not Act.DRAW)
        alone, nearest = len(stated_wins) == 1, stated_wins[0].who
        if not alone:
            nearest = min((win.who for win in stated_wins), key=lambda who: (who - source) % self.rules.players)
        sticks = self.before.riichi_sticks + len(riichi)
        # A lone winner is paid these. How several share them is for the game to say.
        extras = (self.before.honba, sticks) if alone else (0, 0)
        for stated in stated_wins:
            self.found += differences(
                stated.who,
                source=(stated.source, source),
                honba=(stated.honba, self.before.honba),
                sticks=(stated.sticks, sticks if stated.who == nearest else 0),
            )
            win = outcomes.win_of(replay, stated, *extras)
            self._scoring = stated.who
            if unknown := unknown_yaku(stated, self.record):
                self.unverified = Finding("unknown_yaku", {"names": [printable(name) for name in unknown]})
                with suppress(NoYaku):  # the hand must still be complete
                    self.found += tile_differences(stated, score_win(win, self.rules))
            else:
                self._check_win(replay, stated, score_win(win, self.rules))
            self._scoring = None
        if self.unverified:
            self._follow_record(source, riichi, sticks)
            return
        paid, scores = self._pay(self._winning(source, riichi), riichi)
        if self.record.summed_wins and not alone:
            stated_wins = _without_sums(stated_wins, scores, paid.state.scores)
        for stated in stated_wins:
            taken = [transfer for transfer in paid.transfers if transfer.payee == stated.who]
            scores = self._check_changes(stated, stated.who, scores, moved((0,) * len(scores), taken))
        self._check_balance(stated_wins, sticks)

    def _follow_record(self, source: int, riichi: tuple[int, ...], sticks: int) -> None:
        """Whatever the wins are worth, their stated payments must add up, and lead to the next deal or the end."""
        wins = self.hand.wins
        if self.record.summed_wins and len({win.changes for win in wins}) == 1:
            wins = wins[:1]
        self._check_balance(wins, sticks)
        after = self.hand.wins[-1].scores_after
        if len(paid := [win.changes for win in wins if win.changes]) == len(wins):
            staked = [score - RIICHI_STICK * (who in riichi) for who, score in enumerate(self.before.scores)]
            stated, after = after, tuple(map(sum, zip(staked, *paid, strict=False)))
            self.found += differences(scores_after=(stated if len(self.hand.wins) == 1 else None, after))
        if after and not self.found:
            # Any value moves the deal on alike, so a stand-in is paid, from scores that it turns into these.
            winners = [Winner(win.who, han=1, fu=30) for win in self.hand.wins]
            event = Tsumo(winners[0]) if winners[0].player == source else Ron(winners, source)
            table = self.before._replace(riichi_sticks=0)
            table = table._replace(scores=tuple(map(int.__sub__, after, step(table, event, self.rules).changes)))
            self.played = table, event, step(table, event, self.rules).state

    def _winning(self, source: int, riichi: tuple[int, ...]) -> Tsumo | Ron:
        winners = tuple([unread(Winner, player=won.who, price=won.score, liable=won.liable) for won in self.wins])
        if len(winners) > 1:  # one may be named twice, or be the discarder
            return Ron(winners, source, riichi=riichi)
        if winners[0].player == source:
            return unread(Tsumo, winner=winners[0], riichi=tuple(sorted(riichi)))
        return unread(Ron, winners=winners, discarder=source, riichi=tuple(sorted(riichi)))

    def _check_balance(self, wins: tuple[StatedWin, ...], sticks: int) -> None:
        """Say why, where the record is at odds with itself: all that a win adds to the scores is the sticks."""
        stated = [win.changes for win in wins if win.changes]
        gained, lying = sum(map(sum, stated)), sticks * RIICHI_STICK
        if len(stated) == len(wins) and gained != lying:
            self.found.append(Finding("unbalanced", {"stated": gained, "ours": lying}))

    def _check_win(self, replay: Replay, stated: StatedWin, score: Score) -> None:
        who = stated.who
        self.found += tile_differences(stated, score)
        if (lacking := self._lacking_indicators(replay, score.win)) and not score.yakuman:
            self.unverified = Finding(lacking)
            self.found += yaku_differences_without_dora(stated, score)
            return
        liable = self._liable(replay, who, score)
        self.wins.append(ScoredWin(who, replay.last.who, score, liable))
        self.found += value_differences(stated, score, self.record)
        if stated.liable is not None and (named := None if stated.liable == who else stated.liable) != liable:
            self.found.append(Finding("liable", {"stated": named, "ours": liable}, who))

    def _lacking_indicators(self, replay: Replay, win: Win) -> str | None:
        """Which the record shows too few of, if any. More than the kans allow is a mismatch."""
        rules, dora, ura = self.rules, len(win.dora_indicators), len(win.ura_indicators)
        if max(dora, ura) > 1 + replay.kans:
            self.found += differences(indicator_count=(max(dora, ura), 1 + replay.kans))
        if dora < max(ura, 1 + replay.kans_turned * rules.kan_dora):
            return "no_indicators"
        if (win.riichi or win.double_riichi) and rules.ura_dora and ura < (dora if rules.kan_ura_dora else 1):
            return "no_ura_indicators"
        return None

    def _deposits(self, replay: Replay, by_ron: bool) -> tuple[int, ...]:
        riichi, stated = outcomes.deposits(replay, by_ron), self.hand.deposits
        if stated is not None and (stated or riichi):
            self.found += differences(deposits=(tuple([each.who for each in stated[:_MOST_DEPOSITS]]), riichi))
        return riichi

    def _liable(self, replay: Replay, who: int, score: Score) -> int | None:
        player = replay.players[who]
        if player.feeders:
            for name in pao_yaku(self.rules):
                if name in player.feeders:
                    return player.feeders[name]
        fed_kan = self.rules.pao_rinshan and score.win.rinshan and replay.replacing is Act.DAIMINKAN
        return replay.last_feeder if fed_kan else None

    def _check_draw(self, replay: Replay, stated: StatedDraw) -> None:
        possible = outcomes.possible_draws(replay)
        kind = DrawKind.EXHAUSTIVE if stated.kind in _WALL_RAN_OUT else stated.kind or next(iter(possible), None)
        if kind is None or kind not in possible:
            raise ImpossiblePlay("draw_too_soon" if kind in (None, DrawKind.EXHAUSTIVE) else "no_cause", kind=kind)
        riichi = self._deposits(replay, by_ron=kind is DrawKind.TRIPLE_RON)
        event: Event
        if kind is DrawKind.EXHAUSTIVE:
            self.tenpai = outcomes.tenpai(replay, bool(self.record.lobby and self.record.lobby.melds_use_up_waits))
            nagashi = outcomes.nagashi(replay) if self.rules.nagashi_mangan else ()
            kind = DrawKind.NAGASHI if nagashi else kind
            shown = None if stated.tenpai is None else tuple(compress(range(4), stated.tenpai))
            self.found += differences(draw=(stated.kind, kind), tenpai=(shown, self.tenpai))
            event = Draw(self.tenpai, nagashi=nagashi, riichi=riichi)
        else:
            event = AbortiveDraw(kind, riichi=riichi)
        self.draw = kind
        for who, tiles in stated.shown:
            if (theirs := in_order(tiles)) != (ours := in_order(replay.players[who].held)):
                self.found.append(Finding("shown", {"who": who, "stated": theirs, "ours": ours}))
        self.found += differences(
            honba=(stated.honba, self.before.honba), sticks=(stated.sticks, self.before.riichi_sticks + len(riichi))
        )
        paid, scores = self._pay(event, riichi)
        changes = tuple(after - before for after, before in zip(paid.state.scores, scores, strict=True))
        self._check_changes(stated, None, scores, changes)

    def _pay(self, event: Event, riichi: tuple[int, ...]) -> tuple[Step, tuple[int, ...]]:
        """The hand's step, and the scores once the riichi sticks are down."""
        self.step = paid = step(self.before, event, self.rules)
        self.played = self.before, event, paid.state
        if not riichi:
            return paid, self.before.scores
        deposits = {transfer.payer: transfer for transfer in paid.transfers if transfer.kind == "riichi"}
        scores, listed = self.before.scores, iter(self.hand.deposits or ())
        for who in riichi:
            scores = moved(scores, (deposits[who],))
            if stated := next(listed, None):
                self.found += differences(
                    scores_after_riichi=(stated.scores_after, scores),
                    changes=(stated.changes, stated.changes and moved((0,) * len(scores), (deposits[who],))),
                )
        return paid, scores

    def _check_changes(
        self, stated: StatedWin | StatedDraw, who: int | None, scores: tuple[int, ...], changes: tuple[int, ...]
    ) -> tuple[int, ...]:
        after = tuple(map(int.__add__, scores, changes))
        self.found += differences(
            who,
            scores_before=(stated.scores_before, scores),
            changes=(stated.changes, changes),
            scores_after=(stated.scores_after, after),
        )
        return after


def _without_sums(
    wins: tuple[StatedWin, ...], before: tuple[int, ...], after: tuple[int, ...]
) -> tuple[StatedWin, ...]:
    """The wins, less any figures that are right for all of them together."""
    if {win.changes for win in wins} - {None} == {tuple(map(int.__sub__, after, before))}:
        wins = tuple(replace(win, changes=None) for win in wins)
    return tuple(replace(win, scores_after=None) if win.scores_after == after else win for win in wins)
