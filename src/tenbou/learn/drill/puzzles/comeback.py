"""What do I need in the last hand? Of four usual values, the cheapest that passes the player next above."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from tenbou.errors import brief
from tenbou.game.comeback import after_a_win
from tenbou.game.hand_values import possible_values
from tenbou.game.rounds import last_round
from tenbou.game.state import State, hand_rules
from tenbou.game.wins import Way
from tenbou.learn.answers import Answer, AnswerError, AnyAnswer, read_answer
from tenbou.learn.drill.puzzle import Choice, NoAnswer, Puzzle, Say
from tenbou.learn.generator.dice import Dice
from tenbou.messages import say
from tenbou.rules import Rules
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.scoring.price import Price
from tenbou.wording import phrases

_OFFERED = 4
_RARE_FU = (20, 25, *range(50, 120, 10))
_WAYS = {"direct": 3, "tsumo": 4, "other": 3}
_HONBA = {0: 6, 1: 3, 2: 1}
_MOST_ON_THE_TABLE = 9  # honba or sticks, in a token


@dataclass(frozen=True)
class ComebackPuzzle(Puzzle):
    state: State
    player: int
    discarder: int | None  # None for a tsumo
    least: int  # the place of the first choice among the usual values

    @classmethod
    def deal(cls, skill: str, rules: Rules, random: Random) -> Self | None:
        dice, seats = Dice(random), list(range(rules.players))
        player, rival, other, *rest = (seats.pop(dice.below(len(seats))) for _ in range(rules.players))
        sticks, scores = int(dice.chance(0.3)), [rules.start_points] * rules.players
        scores[player] += 100 * (dice.below(100) - 70)
        scores[rival] = scores[player] + 100 * (10 + dice.below(dice.pick((60, 120, 200))))
        scores[other] += 100 * (dice.below(160) - 80)
        scores[[other, *rest][-1]] += rules.start_points * rules.players - sticks * RIICHI_STICK - sum(scores)
        state = _last_hand(scores, dice.weighted(_HONBA), sticks, rules)
        discarder = {"direct": rival, "tsumo": None, "other": other}[dice.weighted(_WAYS)]
        # The right one's place is drawn first, so that no place is a better guess than another.
        place, found = dice.below(_OFFERED), cls(skill, rules, state, player, discarder, 0)
        if found.rival != rival:
            return None
        enough = next((at for at, value in enumerate(found._usual) if found._lead(value) > 0), 0)
        found = cls(skill, rules, state, player, discarder, enough - place)
        return found if found._is_clear() else None

    @classmethod
    def from_token_keys(cls, skill: str, rules: Rules, keys: dict[str, str]) -> Self | None:
        scores = [int(score) for score in keys["scores"].split(",")]
        player, least, honba, sticks = (int(keys[key]) for key in ("player", "least", "honba", "riichi_sticks"))
        discarder = int(keys["discarder"]) if "discarder" in keys else None
        seats = range(rules.players)
        if len(scores) != rules.players or player not in seats or discarder not in (None, *seats):
            return None
        if discarder == player or max(honba, sticks) > _MOST_ON_THE_TABLE:
            return None
        found = cls(skill, rules, _last_hand(scores, honba, sticks, rules), player, discarder, least)
        return found if found._is_clear() else None

    def token_keys(self) -> dict[str, Any]:
        keys = self._table() | {"scores": ",".join(map(str, self.state.scores)), "least": self.least}
        return {key: value for key, value in keys.items() if value is not None}

    def to_dict(self) -> dict[str, Any]:
        about = {"dealer": self.state.dealer, "rival": self.rival, "choices": [*map(_typed, self._values)]}
        return super().to_dict() | self._table() | about

    def _table(self) -> dict[str, Any]:
        state = self.state
        table = {"scores": list(state.scores), "honba": state.honba, "riichi_sticks": state.riichi_sticks}
        return table | {"player": self.player, "discarder": self.discarder}

    @property
    def rival(self) -> int:
        """The player next above, or the leader themselves."""
        scores = self.state.scores
        mine = scores[self.player]
        return scores.index(min((score for score in scores if score > mine), default=mine))

    @cached_property
    def _in_play(self) -> Rules:
        return hand_rules(self.state, self.rules).replace(wareme=False)

    @cached_property
    def _usual(self) -> list[Price]:
        every = possible_values(self.player == self.state.dealer, self.discarder is None, self._in_play)
        usual: dict[str, Price] = {}
        for value in every:
            if value.fu not in _RARE_FU and not value.yakuman:
                usual.setdefault(_typed(value), value)
        return sorted(usual.values(), key=lambda value: value.points)

    @property
    def _values(self) -> list[Price]:
        return self._usual[self.least : self.least + _OFFERED]

    def _after(self, value: Price) -> tuple[int, ...]:
        return after_a_win(self.state, self.player, Way(self.discarder, None), value, self._in_play).scores

    def _lead(self, value: Price) -> int:
        after = self._after(value)
        return after[self.player] - after[self.rival]

    def _is_clear(self) -> bool:
        """One choice is enough, and none ties or busts anybody, which would make the answer turn on a rule."""
        scores = self.state.scores
        if self.least < 0 or len(self._values) < _OFFERED or self.rival == self.player or min(scores) <= 0:
            return False
        leads = [*map(self._lead, self._values)]
        solvent = min(self._after(self._values[-1])) > 0
        return len(set(scores)) == len(scores) and solvent and all(leads) and leads[-1] > 0

    @property
    def _right(self) -> int:
        return next(at for at, value in enumerate(self._values) if self._lead(value) > 0)

    @property
    def expected(self) -> str:
        return _typed(self._values[self._right])

    def read(self, answer: AnyAnswer) -> str:
        known = [*map(_typed, self._values)]
        try:
            amounts = read_answer(answer).amounts
        except AnswerError:
            amounts = ()
        if found := next((each for each in known if read_answer(each).amounts == amounts), None):
            return found
        raise NoAnswer("not_offered", value=brief(answer), known=known)

    def prompt(self, lang: str) -> dict[str, Any]:
        state, seat = self.state, self.state.seat
        way = "tsumo" if self.discarder is None else "direct" if self.discarder == self.rival else "ron"
        facts = [_say(lang, way, seat=seat(self.player if self.discarder is None else self.discarder))]
        facts += [say(lang, "learn.drill.fact.honba", count=state.honba)] if state.honba else []
        facts += [_say(lang, "sticks", count=state.riichi_sticks)] if state.riichi_sticks else []
        scores = [_say(lang, "score", name=name, score=score) for name, score, _ in self.seats(lang)]
        return {
            "ask": _say(lang, "ask", seat=seat(self.rival)),
            "hint": _say(lang, "hint", choices=[*map(_typed, self._values)]),
            "subject": _say(lang, "subject", scores=say(lang, "term.dot").join(scores)),
            "facts": tuple(facts),
        }

    def seats(self, lang: str) -> list[tuple[str, int, str]]:
        """Each player's name, score and part in the question, the leader first."""
        parts, rows = {self.player: "you", self.rival: "rival"}, []
        for at, score in sorted(enumerate(self.state.scores), key=lambda each: -each[1]):
            name = say(lang, f"game.comeback.seat.{self.state.seat(at)}")
            rows.append((_say(lang, "you", name=name) if at == self.player else name, score, parts.get(at, "")))
        return rows

    def choices(self, lang: str) -> list[Choice]:
        return [Choice(label := phrases.payment(value, lang), label) for value in self._values]

    def in_words(self, answer: str, lang: str) -> str:
        return next(phrases.payment(value, lang) for value in self._values if _typed(value) == answer)

    def explanation(self, lang: str, words: Say = say) -> list[str]:
        scores, seat = self.state.scores, self.state.seat(self.rival)
        way = "direct" if self.discarder == self.rival else "ron" if self.discarder is not None else "tsumo"
        lines = [_say(lang, f"why.{way}", seat=seat, gap=scores[self.rival] - scores[self.player])]
        lines += [_say(lang, "why.extras")] if self.state.honba or self.state.riichi_sticks else []
        for value in self._values[max(self._right - 1, 0) : self._right + 1]:
            after, lead = self._after(value), self._lead(value)
            gain, loss = after[self.player] - scores[self.player], scores[self.rival] - after[self.rival]
            swing = _say(lang, "why.swing" if loss else "why.gain", gain=gain, loss=loss, seat=seat)
            named = {"payment": phrases.payment(value, lang), "worth": phrases.worth(value, lang)}
            lines.append(_say(lang, "why.ahead" if lead > 0 else "why.behind", **named, swing=swing, by=abs(lead)))
        return lines


def _last_hand(scores: list[int], honba: int, sticks: int, rules: Rules) -> State:
    return State(scores, last_round(rules), rules.players - 1, honba, sticks)


def _typed(value: Price) -> str:
    amounts = tuple(sorted({share.amount for share in value.shares}))
    return str(Answer(amounts, value.tsumo and len(amounts) == 1))


def _say(lang: str, key: str, /, **details: object) -> str:
    return say(lang, f"learn.puzzle.comeback.{key}", **details)
