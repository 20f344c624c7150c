"""Questions about a learner's own working, whose replies tell the causes of a wrong answer apart."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from tenbou.learn.answers import Answer, AnyAnswer, read_answer, read_number, read_points, read_yes_no
from tenbou.learn.slips.draft import Draft, work
from tenbou.messages import say
from tenbou.scoring.groups import Spot, Wait
from tenbou.scoring.price import LIMIT_HAN, Limit
from tenbou.scoring.score import Score
from tenbou.scoring.yaku import BONUS_NAMES
from tenbou.tiles import Tile, write_tiles
from tenbou.wording import phrases

Topic = Literal[
    "wait", "pair", "set", "sets", "win", "han", "fu", "sum", "dora", "yaku", "dealer", "honba", "base", "cell"
]  # fmt: skip
ProbeTakes = Literal["fu", "han", "points", "pair", "all", "yes_no"]

_WAITS = frozenset(Wait)
_TAKES: dict[str, ProbeTakes] = {
    "han": "han", "dora": "han", "yaku": "han", "dealer": "yes_no", "honba": "points", "base": "points"
}  # fmt: skip


class Probe(NamedTuple):
    """One question about how an answer was reached."""

    topic: Topic
    draft: Draft  # the right working
    spots: tuple[Spot, ...] = ()  # the tiles to light, in `score.groups`
    yaku: str = ""

    @property
    def score(self) -> Score | None:
        """The reading that `spots` point into. None for a table cell."""
        return self.draft.score

    @property
    def tiles(self) -> tuple[Tile, ...]:
        score = self.score
        return tuple(score.groups[group].tiles[place] for group, place in self.spots) if score else ()

    @property
    def takes(self) -> ProbeTakes:
        """The sort of reply, as in `Question.takes`; or ``yes_no``, for which `choices` has the buttons."""
        if self.topic == "cell":
            return "points" if not self.draft.tsumo else "all" if self.draft.dealer else "pair"
        return _TAKES.get(self.topic, "fu")

    @property
    def expected(self) -> str:
        """The right reply, as it may be typed."""
        return str(self.reply_of(self.draft))

    def choices(self, lang: str = "en") -> dict[str, str]:
        """Each reply with its label, where the reply is no number."""
        return {key: say(lang, f"learn.probe.{key}") for key in ("yes", "no") if self.takes == "yes_no"}

    def text(self, lang: str = "en", *, tiles: bool = True) -> str:
        """The question. Without `tiles` it leaves the naming of them to whoever lights them."""
        draft, worked = self.draft, work(self.draft)
        limit = draft.yakuman or worked.han >= LIMIT_HAN[Limit.MANGAN] or not worked.fu
        asked = say(
            lang,
            f"learn.probe.ask.{self.topic}",
            yaku=self.yaku,
            payment="tsumo" if draft.tsumo else "ron",
            worth=say(lang, "term.han" if limit else "working.worth", han=worked.han, fu=worked.fu),
            who=phrases.who(draft.source, lang),
        )
        named = tiles and self.topic in ("wait", "pair", "set", "sets")
        return say(lang, "learn.probe.with_tiles", asked=asked, tiles=self._written()) if named else asked

    def hint(self, lang: str = "en") -> str:
        """How to write the reply."""
        return say(lang, f"learn.probe.hint.{self.takes if self.topic in ('cell', 'dealer') else 'number'}")

    def to_dict(self, lang: str = "en") -> dict[str, Any]:
        """What the learner may see, which leaves out the right reply."""
        about = {"topic": self.topic, "takes": self.takes, "yaku": self.yaku or None}
        lit = {"tiles": write_tiles(self.tiles), "spots": [list(spot) for spot in self.spots]}
        return about | lit | {"text": self.text(lang)}

    def read(self, reply: AnyAnswer) -> str:
        """A reply in the form of `expected`. Raises `AnswerError`."""
        if self.topic == "cell":
            answer = read_answer(reply)
            return str(Answer(answer.amounts, answer.each or (self.takes == "all" and len(answer.amounts) == 1)))
        if self.takes == "yes_no":
            return "yes" if read_yes_no(reply) else "no"
        if self.takes in ("fu", "han"):
            return str(read_number(reply, self.takes))
        return str(read_points(reply))

    def reply_of(self, draft: Draft) -> str | None:
        """What one who worked so would reply. None if their working does not say."""
        if self.topic == "dealer":
            return "yes" if draft.dealer else "no"
        if self.topic == "cell":
            return self._cell(draft)
        return None if (count := self._count(draft)) is None else str(count)

    def _count(self, draft: Draft) -> int | None:
        items, worked = draft.fu_items, work(draft)
        match self.topic:
            case "wait":
                return sum(item.fu for item in items if item.source in _WAITS)
            case "pair":
                return sum(item.fu for item in items if item.source.endswith("_pair"))
            case "set" | "sets":
                sets = (item for item in items if item.source.endswith(("_triplet", "_kan")))
                return sum(item.fu for item in sets if item.tiles[0].kind in {tile.kind for tile in self.tiles})
            case "win":
                return sum(item.fu for item in items if item.source in ("tsumo", "closed_ron"))
            case "sum":
                # An open hand's 30 may be thought of as a sum or as a rounding.
                return None if any(item.source == "open_pinfu" for item in items) else draft.counted_fu
            case "dora":
                return sum(han for name, han in draft.yaku.items() if name in BONUS_NAMES)
            case "yaku":
                return draft.yaku.get(self.yaku, 0)
            case "honba":
                return None if draft.base or "honba" in draft.yaku else worked.honba_each
        return int(getattr(worked, self.topic))

    def _cell(self, draft: Draft) -> str | None:
        """Told the han, the fu and the winner, only a slip in the arithmetic is made again."""
        right = self.draft
        if draft.on_total or (draft.dealer, draft.tsumo) != (right.dealer, right.tsumo):
            return None
        if work(draft)[:2] == work(right)[:2]:
            return str(work(draft._replace(honba_each=0)).answer)
        if draft.base or draft.rules != right.rules:
            return None
        return str(work(right._replace(share_rounding=draft.share_rounding, honba_each=0)).answer)

    def _written(self) -> str:
        if self.topic == "wait" and (score := self.score):
            return f"{write_tiles(score.groups[self.spots[0][0]].before_the_win)} + {score.win.win}"
        groups = self.score.groups if self.score else ()
        return " ".join(write_tiles(groups[at].tiles) for at in dict.fromkeys(at for at, _ in self.spots))


def probes(draft: Draft, asked: str) -> Iterator[Probe]:
    """All that can be asked about a working. Of two that tell as much, the earlier is the easier to answer."""
    if score := draft.score:
        if asked != "han" and draft.fu_items and not draft.yakuman:
            yield from _of_fu(draft, score, asked)
        elif draft.fu_items and not draft.yakuman:  # the wait tells a missed pinfu from another reading
            yield from (probe for probe in _of_fu(draft, score, asked) if probe.topic == "wait")
        if asked != "fu":
            yield from _of_han(draft, score, asked)
        elif "pinfu" in draft.yaku:  # whoever missed it counts fu for a tsumo
            yield Probe("yaku", draft, yaku="pinfu")
    if asked == "payment" and work(draft).paid:
        if draft.source.honba:
            yield Probe("honba", draft)
        yield Probe("dealer", draft)
        if score and not draft.yakuman:
            yield Probe("cell", draft)
        if draft.fu_items:  # the limits are learnt before base points are
            yield Probe("base", draft)


def _of_fu(draft: Draft, score: Score, asked: str) -> Iterator[Probe]:
    for at, group in enumerate(score.groups if len(score.groups) == 5 else ()):
        spots = tuple((at, place) for place in range(len(group.tiles)))
        if group.winning is not None:
            yield Probe("wait", draft, spots)
        if group.shape != "run":
            yield Probe("set" if group.is_triplet else "pair", draft, spots)
    if len(sets := [item for item in draft.fu_items if item.source.endswith(("_triplet", "_kan"))]) > 1:
        yield Probe("sets", draft, tuple(spot for item in sets for spot in item.spots))
    yield Probe("win", draft)
    if asked == "payment":
        yield Probe("fu", draft)
    yield Probe("sum", draft)


def _of_han(draft: Draft, score: Score, asked: str) -> Iterator[Probe]:
    if asked == "payment":
        yield Probe("han", draft)
    if draft.yakuman:
        return
    # Lighting the dora would count them for the learner.
    yield Probe("dora", draft)
    spots = {item.name: item.spots for item in score.yaku_items}
    tempting = ("pinfu", "menzen_tsumo", "iipeikou", "sanankou")
    for name in dict.fromkeys((*draft.yaku, *tempting)):
        if name not in BONUS_NAMES:
            yield Probe("yaku", draft, spots.get(name, ()), name)
