"""One player's counts, and the rates and means that follow from them."""

from dataclasses import dataclass, field, fields
from typing import Any


@dataclass
class PlayerStatistics:
    """One name's counts. A rate or a mean is None where there is nothing to take it over."""

    name: str
    games: int = 0
    hands: int = 0
    wins: int = 0
    tsumo: int = 0
    deal_ins: int = 0
    riichi: int = 0
    called: int = 0
    scored_wins: int = 0  # those whose value is beyond doubt
    win_points: int = 0
    scored_deal_ins: int = 0
    deal_in_points: int = 0
    win_turns: int = 0
    places: dict[int, list[int]] = field(default_factory=dict)  # by the number of seats: how often first, and so on

    @property
    def win_rate(self) -> float | None:
        return _mean(self.wins, self.hands)

    @property
    def deal_in_rate(self) -> float | None:
        return _mean(self.deal_ins, self.hands)

    @property
    def riichi_rate(self) -> float | None:
        return _mean(self.riichi, self.hands)

    @property
    def call_rate(self) -> float | None:
        return _mean(self.called, self.hands)

    @property
    def mean_win(self) -> float | None:
        return _mean(self.win_points, self.scored_wins)

    @property
    def mean_deal_in(self) -> float | None:
        return _mean(self.deal_in_points, self.scored_deal_ins)

    @property
    def mean_turn(self) -> float | None:
        return _mean(self.win_turns, self.wins)

    def mean_place(self, seats: int = 4) -> float | None:
        counts = self.places.get(seats, ())
        return _mean(sum(place * count for place, count in enumerate(counts, 1)), sum(counts))

    def to_dict(self) -> dict[str, Any]:
        tables = sorted(self.places, reverse=True)
        return {key: getattr(self, key) for key in ("name", *_COUNTS, *_RATIOS)} | {
            "places": {str(seats): list(self.places[seats]) for seats in tables},
            "mean_place": {str(seats): self.mean_place(seats) for seats in tables},
        }


_COUNTS = tuple(each.name for each in fields(PlayerStatistics) if each.type is int)
_RATIOS = ("win_rate", "deal_in_rate", "riichi_rate", "call_rate", "mean_win", "mean_deal_in", "mean_turn")


def _mean(total: int, count: int) -> float | None:
    return total / count if count else None
