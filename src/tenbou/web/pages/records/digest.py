"""A game cut down to what statistics, standings, downloads and practice need, as JSON."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple, cast

from tenbou.game import State, Step
from tenbou.records.events import Record, RecordedHand
from tenbou.records.games import ReplayedGame, ReplayedHand, ReplayedWin, last_table
from tenbou.records.report import Finding, GameReport, HandReport, ScoredWin
from tenbou.rules import Rules
from tenbou.scoring.price import Limit
from tenbou.scoring.score import Score
from tenbou.scoring.win import Win
from tenbou.tiles.wind import WINDS
from tenbou.wording.phrases import setting_value


class _Figures(NamedTuple):
    """Stands in for a `Score`, since to score every win again would take seconds."""

    keys: dict[str, Any]
    han: int | None
    fu: int | None
    yakuman: int
    limit: Limit | None
    points: int
    yaku: dict[str, int]

    @property
    def win(self) -> Win:
        return Win.parse(**self.keys)


def digest(game: ReplayedGame, report: GameReport) -> dict[str, Any]:
    rules, state = report.rules, last_table(report)
    options = rules.differences(Rules.preset(rules.extends))
    checked = [{won.who: won.score for won in hand.wins} for hand in report.hands] or [{}] * len(game.hands)
    return {
        "id": game.id,
        "date": game.date and game.date.isoformat(),
        "rules": [rules.extends, *([name, setting_value(value)] for name, value in options.items())],
        "scores": game.scores,
        "places": game.places,
        "results": game.results and list(map(str, game.results)),
        "chips": report.record.final_chips,
        "table": state and [state.scores, state.riichi_sticks],
        "findings": [[found.reason for found in each] for each in (report.notes, report.final_mismatches)],
        "hands": [
            [WINDS.index(hand.round), hand.dealer, hand.honba, hand.draw, hand.riichi, hand.called]
            + [
                [win.winner, win.discarder, win.turn, bool(win.score), *_figures(scores.get(win.winner))]
                for win in hand.wins
            ]
            for hand, scores in zip(game.hands, checked, strict=True)
        ],
    }


def _figures(score: Score | None) -> list[Any]:
    if not score:
        return []
    return [score.win.to_dict(), score.han, score.fu, score.yakuman, score.limit, score.points, dict(score.yaku)]


def _score(figures: list[Any]) -> Score:
    keys, han, fu, yakuman, limit, points, yaku = figures
    return cast(Score, _Figures(keys, han, fu, yakuman, limit and Limit(limit), points, yaku))


def with_hands(game: ReplayedGame, kept: dict[str, Any]) -> ReplayedGame:
    """`game`, which has only its title, status and names, as `Statistics` and the table of wins take it."""
    hands = []
    for wind, dealer, honba, draw, riichi, called, *wins in kept["hands"]:
        won = (
            ReplayedWin(who, source, turn, _score(rest) if sure else None)
            for who, source, turn, sure, *rest in wins
        )
        hands.append(
            ReplayedHand(WINDS[wind], dealer, honba, game.status, tuple(won), draw, riichi, called, None, None)
        )
    return replace(_ended(game, kept), hands=tuple(hands))


def with_ending(game: ReplayedGame, kept: dict[str, Any]) -> ReplayedGame:
    """The same, as standings take it."""
    table = kept["table"]
    last = HandReport(_hand(0, 0, 0), None, step=table and Step((), State(table[0], riichi_sticks=table[1])))
    notes, faults = (tuple(map(Finding, reasons)) for reasons in kept["findings"])
    return replace(_ended(game, kept), report=GameReport(_record(game, kept), _rules(kept), (last,), notes, faults))


def with_wins(game: ReplayedGame, kept: dict[str, Any]) -> ReplayedGame:
    """The same, with a report that has only the wins that were replayed."""
    hands = []
    for wind, dealer, honba, _, _, _, *wins in kept["hands"]:
        won = (
            ScoredWin(who, who if source is None else source, _score(rest), None)
            for who, source, _, _, *rest in wins
            if rest
        )
        hands.append(HandReport(_hand(wind, dealer, honba), None, wins=tuple(won)))
    return replace(game, id=kept["id"], report=GameReport(_record(game, kept), _rules(kept), tuple(hands)))


def _ended(game: ReplayedGame, kept: dict[str, Any]) -> ReplayedGame:
    return replace(
        game,
        id=kept["id"],
        date=kept["date"] and date.fromisoformat(kept["date"]),
        scores=kept["scores"] and tuple(kept["scores"]),
        places=kept["places"] and tuple(kept["places"]),
        results=kept["results"] and tuple(map(Decimal, kept["results"])),
    )


def _record(game: ReplayedGame, kept: dict[str, Any]) -> Record:
    return Record("digest", len(game.names), (), game.names, final_chips=kept["chips"])


def _hand(wind: int, dealer: int, honba: int) -> RecordedHand:
    return RecordedHand(wind, dealer, honba, None, None, (), (), ())


def _rules(kept: dict[str, Any]) -> Rules:
    preset, *options = kept["rules"]
    return _preset_with(preset, tuple(map(tuple, options)))


@lru_cache(64)
def _preset_with(preset: str, options: tuple[tuple[str, str], ...]) -> Rules:
    return Rules.preset(preset).replace(dict(options))
