"""From final scores to results. Amounts are points, held as fractions, since three players may share a bonus."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import compress
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple

from tenbou.game import fields as read
from tenbou.game.errors import GameError
from tenbou.game.history import Game
from tenbou.game.rounds import is_bust
from tenbou.game.side_payments import Busts, leaders, tobi_payments, yakitori_payments
from tenbou.game.state import Transfer, moved
from tenbou.messages import say
from tenbou.rules import AnyRules, Rules, choose_rules
from tenbou.rules.game_options import check_playable, uma_for
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.scoring.win_keys import Count
from tenbou.values import is_blank

THOUSAND = 1000  # results and uma are counted in these
SIDE_AMOUNTS = ("tobi", "yakitori", "chips")

# The fewest odd points that round a score away from zero.
_ROUNDS_AWAY_FROM = {"half_away_from_zero": 500, "five_down_six_up": 600}


class SettlementError(GameError):
    """Final scores that cannot be settled."""

    _catalogue = "game.settlement.error"

    def message(self, lang: str = "en") -> str:
        """The cause in players' words, followed by any `hints` at what was meant."""
        hints = [say(lang, f"game.settlement.hint.{key}", **self.details) for key in self.details.get("hints", ())]
        return say(lang, "term.sentence_gap").join([super().message(lang), *hints])


class _AccountFields(NamedTuple):
    place: int
    score: int
    sticks: int  # the share of those left on the table
    rounding: Fraction
    returned: int  # the return points, negative
    uma: Fraction
    oka: Fraction
    penalty: int  # negative


class Account(_AccountFields):
    """One player's working, in points. The fields after `place` add up to the result, with these three."""

    # Not among the tuple's fields, which programs unpack.
    tobi: int = 0
    yakitori: int = 0
    chips: int = 0  # their value

    @property
    def result(self) -> Fraction:
        """In thousands."""
        points: int | Fraction = self.score + self.sticks + self.returned + self.penalty
        for part in (self.rounding, self.uma, self.oka):
            points += part.numerator if part.denominator == 1 else part  # far quicker
        return Fraction(points + self.tobi + self.yakitori + self.chips, THOUSAND)


@dataclass(frozen=True)
class Settlement:
    """A game's results, in seat order from the first dealer."""

    rules: Rules
    accounts: tuple[Account, ...]
    riichi_sticks: int
    uma: tuple[int, ...]  # as it applied, in thousands, first place first
    oka: int
    chips: tuple[int, ...] = ()  # how many each player gained, if they are played and known
    side_payments: tuple[Transfer, ...] = ()  # for tobi and yakitori
    left_out: tuple[str, ...] = ()  # "tobi", "yakitori" or "chips": the rules have it, and scores cannot show it

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(account.place for account in self.accounts)

    @property
    def results(self) -> tuple[Fraction, ...]:
        """In thousands, exactly."""
        return tuple(account.result for account in self.accounts)

    @property
    def unclaimed(self) -> int:
        """The points of leftover sticks that nobody takes."""
        return self.riichi_sticks * RIICHI_STICK - sum(account.sticks for account in self.accounts)

    def to_dict(self) -> dict[str, Any]:
        """`results` are in thousands, and the working is in points. A house rule's keys come with that rule."""
        rules = self.rules
        played = list(compress(SIDE_AMOUNTS, (rules.tobi_penalty, rules.yakitori, rules.chips)))
        working = [
            {key: int(value) if value == int(value) else float(value) for key, value in account._asdict().items()}
            | {key: getattr(account, key) for key in played}
            for account in self.accounts
        ]
        results = [float(result) for result in self.results]
        data = {"results": results, "places": list(self.places), "working": working, "unclaimed": self.unclaimed}
        side = {
            "chips": list(self.chips),
            "side_payments": [each._asdict() for each in self.side_payments],
            "left_out": list(self.left_out),
        }
        return data | side if played else data


def places(scores: Collection[read.Number | float | Fraction], rules: AnyRules) -> tuple[int, ...]:
    """Each player's place, from 1. Where the rules share a tie, two leaders are placed 1, 1, 3, 4."""
    return _places(read.several(_score_or_result)("scores", scores), choose_rules(rules))


def _places(scores: Sequence[float], rules: Rules) -> tuple[int, ...]:
    ranked, by_seat = sorted(scores, reverse=True), rules.ties == "seat_order"
    return tuple(
        1 + ranked.index(score) + (scores[:seat].count(score) if by_seat else 0)
        for seat, score in enumerate(scores)
    )


def _score_or_result(key: str, value: Any) -> float:
    is_real = type(value) is float or isinstance(value, Real)  # the second is slow to ask
    return float(value) if is_real and isfinite(value) else read.amount(key, value)


def settle(
    scores: read.Numbers,
    rules: AnyRules = "tenhou",
    *,
    riichi_sticks: Count = 0,
    penalties: read.Numbers | None = (),
    chips: read.Numbers | None = None,
    busted_by: read.Numbers | Mapping[int, read.Numbers] | None = None,
    yakitori: read.Numbers | None = None,
) -> Settlement:
    """Settle final scores, given in seat order. `penalties` are the points that come off each player's result.

    Scores cannot show the `chips` that each player gained, who caused a bust, or who won no hand. Where the rules
    need one of these and it is not given, the settlement names it in `left_out`.
    """
    rules = choose_rules(rules)
    check_playable(rules)
    scores = read.amounts("scores", scores)
    riichi_sticks = 0 if is_blank(riichi_sticks) else read.count("riichi_sticks", riichi_sticks)
    penalties = read.amounts("penalties", () if is_blank(penalties) else penalties) or (0,) * rules.players
    for given in (scores, penalties):
        if len(given) != rules.players:
            raise GameError("score_count", players=rules.players, given=len(given))
    total, expected = sum(scores) + riichi_sticks * RIICHI_STICK, rules.start_points * rules.players
    if total != expected:
        reason = "too_many_points" if total > expected else "too_few_points"
        raise SettlementError(reason, total=total, expected=expected, difference=abs(total - expected))

    placed = _places(scores, rules)
    sticks = _leftover_sticks(scores, riichi_sticks, rules)
    final = [score + taken for score, taken in zip(scores, sticks, strict=True)]
    uma, oka = uma_for(rules, final), (rules.return_points - rules.start_points) * rules.players
    rounding = [_rounded(score, rules) - score for score in final]
    counts, owed = _read_chips(chips, rules), _read_busts(busted_by, scores, rules)
    winless = None if is_blank(yakitori) else _read_players("yakitori", yakitori, rules)
    if winless and not rules.yakitori:
        raise SettlementError("no_yakitori")
    tobi, roasted = tobi_payments(owed or (), scores, rules), yakitori_payments(winless or (), scores, rules)
    unknown = rules.tobi_penalty and owed is None, rules.yakitori and winless is None, rules.chips and not counts
    accounts = []
    for seat, place in enumerate(placed):
        tied, turn = placed.count(place), placed[:seat].count(place)
        own_oka, taken_up = (oka, -sum(rounding)) if place == 1 else (0, 0)
        # Uma and oka are shared as one sum, so that there is one remainder.
        bonus = _share(sum(uma[place - 1 : place - 1 + tied]) * THOUSAND + own_oka, tied, turn, rules)
        oka_share = _share(own_oka, tied, turn, rules)
        accounts.append(
            Account(
                place=place,
                score=scores[seat],
                sticks=sticks[seat],
                rounding=_exact(rounding[seat] + _share(taken_up, tied, turn, rules)),
                returned=-rules.return_points,
                uma=_exact(bonus - oka_share),
                oka=_exact(oka_share),
                penalty=-penalties[seat],
            )
        )
    nothing = (0,) * rules.players
    for account, *side in zip(
        accounts, moved(nothing, tobi), moved(nothing, roasted), counts or nothing, strict=True
    ):
        account.tobi, account.yakitori, account.chips = side[0], side[1], side[2] * rules.chip_value
    left_out = tuple(compress(SIDE_AMOUNTS, unknown))
    return Settlement(rules, tuple(accounts), riichi_sticks, uma, oka, counts, tobi + roasted, left_out)


def _read_chips(chips: object, rules: Rules) -> tuple[int, ...]:
    counts = () if is_blank(chips) else read.amounts("chips", chips)
    if any(counts) and not rules.chips:
        raise GameError("no_chips")
    if counts and len(counts) != rules.players:
        raise SettlementError("chip_count", players=rules.players, given=len(counts))
    if sum(counts):
        raise GameError("chips_unbalanced", difference=sum(counts))
    return counts if rules.chips else ()


def _read_players(key: str, value: object, rules: Rules) -> tuple[int, ...]:
    found = read.players(key, value)
    if found and found[-1] >= rules.players:
        raise GameError("no_such_player", player=found[-1], players=rules.players)
    return found


def _read_busts(busted_by: object, scores: Sequence[int], rules: Rules) -> Busts | None:
    """None if someone went bust, and it is not known who takes the penalty."""
    bust = [player for player, score in enumerate(scores) if is_bust(score, rules)]
    if isinstance(busted_by, Mapping):
        _read_players("busted_by", list(busted_by), rules)
        named = {read.player("busted_by", player): takers for player, takers in busted_by.items()}
    elif not is_blank(busted_by):
        named = dict.fromkeys(bust, causers := _read_players("busted_by", busted_by, rules))
        if causers and not (bust and rules.tobi_penalty):
            raise SettlementError("nobody_bust" if rules.tobi_penalty else "no_tobi")
    elif not bust or (rules.tobi_to == "first" and rules.tobi_by_noten != "unpaid"):
        return tuple((player, leaders(scores, rules)) for player in bust)
    else:
        return None
    owed = [(player, _read_players("busted_by", takers, rules)) for player, takers in named.items()]
    if any(player in takers for player, takers in owed):
        raise SettlementError("busted_by_self")
    return tuple((player, takers) for player, takers in owed if takers)


def settle_game(game: Game) -> Settlement:
    """Settle a game as it stands, whether or not it has ended."""
    state = read.instance("game", game, Game).state
    return settle(
        state.scores,
        game.rules,
        riichi_sticks=state.riichi_sticks,
        penalties=game.penalties,
        chips=game.chips,
        busted_by={player: takers for entry in game.history if entry.step for player, takers in entry.step.busts},
        yakitori=game.winless if game.rules.yakitori else (),
    )


def _share(points: int, among: int, turn: int, rules: Rules) -> int | Fraction:
    """What one of several tied players gets; `turn` counts them in seat order."""
    if among == 1:
        return points
    return _in_hundreds(points, among, turn) if rules.ties == "share_in_hundreds" else Fraction(points, among)


@lru_cache(maxsize=256)
def _exact(points: int | Fraction) -> Fraction:
    return Fraction(points)


def _in_hundreds(points: int, among: int, turn: int) -> int:
    each, odd = divmod(points // 100, among)
    return (each + (turn < odd)) * 100 + (0 if turn else points % 100)


def _leftover_sticks(scores: Sequence[int], count: int, rules: Rules) -> list[int]:
    best = [seat for seat, score in enumerate(scores) if score == max(scores)]
    taken = [0] * len(scores)
    for turn, seat in enumerate(best):
        match rules.leftover_sticks:
            case "first":
                taken[seat] = 0 if turn else count * RIICHI_STICK
            case "first_in_hundreds":
                taken[seat] = count * _in_hundreds(RIICHI_STICK, len(best), turn)
            case "first_rounded_down":
                taken[seat] = count * RIICHI_STICK // len(best)
    return taken


def _rounded(score: int, rules: Rules) -> int:
    way = rules.final_rounding
    if way == "none":
        return score
    if way in _ROUNDS_AWAY_FROM:
        size = (abs(score) + THOUSAND - _ROUNDS_AWAY_FROM[way]) // THOUSAND * THOUSAND
        return size if score > 0 else -size
    up = way == "up" or (way == "toward_return" and score < rules.return_points)
    return score + -score % THOUSAND if up else score - score % THOUSAND
