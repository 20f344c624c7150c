"""A learner's first whole hands, which hold nothing that the lessons have yet to teach."""

from tenbou.learn.drill.question import HandQuestion, Question, value_of
from tenbou.scoring.score import Score
from tenbou.scoring.yaku import BONUSES

_YAKU = frozenset(
    ("riichi", "menzen_tsumo", "tanyao", "pinfu", "chiitoitsu", "seat_wind", "round_wind", "haku", "hatsu", "chun")
)
_MOST_FU, _MOST_HAN = 50, 7


def is_gentle(question: Question) -> bool:
    """No kans or pulled tiles, the commonest yaku alone, and 50 fu and haneman at most. Any other question is."""
    if not isinstance(question, HandQuestion):
        return True
    win, score = question.win, value_of(question)
    assert isinstance(score, Score)
    if win.kita or any(len(meld.tiles) == 4 for meld in win.hand.melds) or len(win.dora_indicators) > 1:
        return False
    common = _YAKU.issuperset(score.found) and _YAKU.issuperset(score.yaku.keys() - BONUSES)
    return common and (score.fu or 0) <= _MOST_FU and (score.han or 0) <= _MOST_HAN
