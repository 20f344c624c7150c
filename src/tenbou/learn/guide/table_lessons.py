"""The lessons on what happens at the table once a hand is scored: the sticks, and the end of the game."""

from collections.abc import Iterator

from tenbou.learn.guide.blocks import Block, Items
from tenbou.learn.guide.writer import Writer
from tenbou.rules import Rules
from tenbou.rules.game_options import game_faults
from tenbou.scoring.arithmetic import round_up
from tenbou.scoring.price import LIMIT_HAN, Limit
from tenbou.wording import phrases
from tenbou.wording.document import Line, Table

_STICKS = (10_000, 5000, 1000, 100)
_FOR_CHANGE = {100: 10, 1000: 4, 5000: 2}  # what a player starts with, before any larger sticks
_GAINS = {4: (17_300, 3100, -6600, -13_800), 3: (13_800, -2400, -11_400)}  # of the game that is settled


def sticks(pen: Writer) -> Iterator[Block]:
    def spelt(points: int) -> str:
        parts = [pen.text("some", value=value, count=count) for value, count in in_sticks(points).items() if count]
        return " + ".join(parts) or pen.text("no_change")

    start = starting_sticks(pen.rules.start_points)
    yield pen.text("opening", start=pen.rules.start_points)
    rows = [[f"{each:,}", mark, str(start[each])] for each, mark in zip(_STICKS, pen.each("marks"), strict=True)]
    yield pen.table("head", rows, "rlr")
    yield pen.text("other_sets")
    yield pen.text("change")
    payments = dict.fromkeys(pen.price(han, 30).points for han in (1, 3, 4, 5, 6))
    rows = [[f"{due:,}", spelt(handed(due)), spelt(handed(due) - due)] for due in payments]
    yield pen.table("change_head", rows, "rll")
    yield pen.items("manners")


def in_sticks(points: int) -> dict[int, int]:
    """How many of each, with as few as can be."""
    counts = {}
    for stick in _STICKS:
        counts[stick], points = divmod(points, stick)
    return counts


def starting_sticks(points: int) -> dict[int, int]:
    small = {}
    for stick, count in _FOR_CHANGE.items():
        small[stick] = min(count, points // stick)
        points -= small[stick] * stick
    return {stick: count + small.get(stick, 0) for stick, count in in_sticks(points).items()}


def handed(due: int) -> int:
    """What to hand over so that fewest sticks move, with the change."""
    amounts = sorted({round_up(due, stick) for stick in _STICKS})
    return min(amounts, key=lambda amount: sum((*in_sticks(amount).values(), *in_sticks(amount - due).values())))


def settlement(pen: Writer) -> Iterator[Block]:
    yield pen.text("opening")
    yield pen.items("steps", numbered=True)
    yield from _settled(pen)
    mangan = LIMIT_HAN[Limit.MANGAN]
    ron, tsumo = pen.price(mangan), pen.price(mangan, tsumo=True)
    yield pen.example("mangan", ron, thousands=ron.points / 1000, swing=2 * ron.points)
    yield pen.text("last_hand")
    shares = sorted(share.amount for share in tsumo.shares)
    ways = [(ron.points, ron.points), (tsumo.points, shares[-1]), (tsumo.points, shares[0]), (ron.points, 0)]
    rows = [
        [way, f"{gain:,}", f"{loss:,}", f"{gain + loss:,}"]
        for way, (gain, loss) in zip(pen.each("ways"), ways, strict=True)
    ]
    yield pen.table("head", rows, "lrrr")
    yield pen.text("closing")


def _settled(pen: Writer) -> Iterator[Block]:
    # No other lesson need wait for the game's modules.
    from tenbou.game.settlement import settle
    from tenbou.game.wording.settlement import result_text, settlement_document

    rules = pen.rules
    if game_faults(rules):
        rules = Rules.preset("tenhou" if rules.players == 4 else "tenhou-sanma")
        yield pen.text("other_rules", rules=phrases.rules_text(rules, pen.lang))
    settled = settle([rules.start_points + gain for gain in _GAINS[rules.players]], rules)
    first, document = settled.accounts[0], settlement_document(settled, None, pen.lang)
    yield pen.text("worked", score=first.score, result=result_text(first.result))
    yield next(part for part in document if isinstance(part, Table))
    notes = [part.text for part in document if isinstance(part, Line) and part.style == "faint"]
    yield Items(notes + [pen.text("left_out")] * bool(settled.left_out))
