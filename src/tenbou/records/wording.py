"""An audit in words: a game's verdict, and the game hand by hand."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from tenbou.errors import TenbouError
from tenbou.messages import entry, printable, say
from tenbou.records.errors import ImpossiblePlay
from tenbou.records.events import YAKU_GROUPS, RecordedHand
from tenbou.records.report import STATUSES, Finding, GameReport, HandReport, ScoredWin
from tenbou.scoring.yaku import ROWS
from tenbou.tiles import write_tiles
from tenbou.tiles.wind import WINDS
from tenbou.wording import phrases
from tenbou.wording.document import BLANK, Document, Line, Table, as_text, width
from tenbou.wording.working import working
from tenbou.wording.yaku import yaku_list

_LONGEST_NAME = 40
_NUMBER = re.compile(r"[-+]?\d[\d,. ]*")
_PLAYERS = ("source", "dealer", "liable")  # the differences that are between players
_CHANGES = ("changes", "chip_changes")
_TILES = ("concealed", "shown", "melds", "dora_indicators")
_WINDS_NAMED = {f"{yaku}_{wind}": (yaku, wind) for yaku in ("seat_wind", "round_wind") for wind in WINDS}


def hand_name(hand: RecordedHand, lang: str) -> str:
    """``East 2, 1 honba``."""
    return hand_at(hand.round, hand.dealer, hand.honba, lang)


def hand_at(wind: int, dealer: int, honba: int, lang: str) -> str:
    key = "records.view.hand_with_honba" if honba else "records.view.hand"
    return phrases.capital(say(lang, key, round=WINDS[wind], number=dealer + 1, honba=honba))


def player_name(written: str, lang: str) -> str:
    """A name as it is shown. One that is a number is marked as a name, or "2 wins by tsumo" would be a count."""
    name = printable(written.strip()[:_LONGEST_NAME])
    return say(lang, "records.view.numbered", name=name) if _NUMBER.fullmatch(name) else name


def seat_name(names: Sequence[str], who: int, lang: str) -> str:
    """A player's name or, if that would not tell them from the others, their number."""
    name = player_name(names[who], lang) if who < len(names) else ""
    return name if name and names.count(names[who]) == 1 else say(lang, "records.view.player", number=who + 1)


def unreadable(error: TenbouError, lang: str) -> dict[str, Any]:
    """A file that could not be read, in the shape of `Words.verdict`."""
    return {"status": "unreadable", "wins": 0, "mismatches": [], "notes": [error.message(lang)]}


def verdict_lines(verdict: dict[str, Any], title: str, lang: str) -> Document:
    """The game's line, with its notes under it."""
    names = {status: say(lang, f"records.command.status.{status}") for status in STATUSES}
    status, margin = verdict["status"], max(map(width, names.values())) + 2
    line = names[status] + " " * (margin - width(names[status])) + title
    if status != "unreadable":
        line += "  " + say(lang, "records.command.checked", count=verdict["wins"])
    notes = [Line(" " * margin + note, "faint" if status == "ok" else "plain") for note in verdict["notes"]]
    return [Line(line, "plain" if status == "ok" else "strong"), *notes]


class Words:
    """One game's audit in one language."""

    def __init__(self, report: GameReport, lang: str) -> None:
        self.report, self.lang = report, lang

    def say(self, key: str, **details: object) -> str:
        return say(self.lang, f"records.{key}", **details)

    def player(self, who: int) -> str:
        return seat_name(self.report.record.names, who, self.lang)

    def verdict(self) -> dict[str, Any]:
        """The game's line of JSON."""
        report = self.report
        mismatches = [self._mismatch(found, hand) for hand in report.hands for found in hand.mismatches]
        mismatches += [self._mismatch(found, None) for found in report.final_mismatches]
        return {"status": report.status, "wins": report.wins, "mismatches": mismatches, "notes": self.notes()}

    def _mismatch(self, found: Finding, hand: HandReport | None) -> dict[str, Any]:
        place = hand_name(hand.recorded, self.lang) if hand else self.say("view.end")
        said = {"hand": place, "reason": (found.cause or found).reason, "message": self.finding(found)}
        for won in hand.wins if hand else ():
            if won.who == found.who:
                said["working"] = as_text(working(won.score, self.lang))
        return said

    def notes(self) -> list[str]:
        unverified = [
            self.say("view.in_hand", hand=hand_name(hand.recorded, self.lang), text=self.finding(hand.unverified))
            for hand in self.report.hands
            if hand.unverified
        ]
        return [*unverified, *map(self.finding, self.report.notes)]

    def finding(self, found: Finding) -> str:
        if isinstance(cause := found.cause, ImpossiblePlay):
            return self.say(f"play.{cause.reason}", **self._details(cause.reason, cause.details))
        details = {"cause": cause.message(self.lang)} if cause else self._details(found.reason, found.details)
        if found.reason in entry(self.lang, "records.finding.subject"):
            text = self.say("finding.differs", subject=found.reason, **details)
        else:
            text = self.say(f"finding.{found.reason}", **details)
        return text if found.who is None else self.say("finding.of_win", name=self.player(found.who), text=text)

    def _details(self, reason: str, details: Any) -> dict[str, Any]:
        worded = dict(details)
        for key in worded.keys() & {"stated", "ours"}:
            worded[key] = self._value(reason, worded[key])
        if "who" in worded:
            worded["who"] = self.player(worded["who"])
        if "hand" in worded:
            worded["hand"] = hand_name(worded["hand"], self.lang)
        if "options" in worded:
            worded["options"] = [phrases.setting(*option) for option in worded["options"].items()]
        return worded

    def _value(self, reason: str, value: Any) -> str:
        """A stated value or ours."""
        if value in ("", (), {}, None):
            return self.say("view.none")
        if reason == "yaku":
            return self.say("view.list", items=[self._yaku(*item) for item in value.items()])
        if reason == "chips_for":
            return self.say("view.list", items=[self._chips_for(*item) for item in value.items()])
        if reason in _PLAYERS:
            return self.player(value)
        if reason in ("tenpai", "deposits"):
            return self.say("view.list", items=list(map(self.player, value)))
        if reason in (*_TILES, "tile"):
            return self.say("view.tiles", tiles=write_tiles(value if reason in _TILES else [value]))
        if keys := {"limit": "term.limit", "round": "term.wind", "draw": "records.view.draw"}.get(reason):
            return say(self.lang, f"{keys}.{value}")
        if not isinstance(value, tuple):
            return f"{value:,}"
        amounts = [_signed(n) if reason in _CHANGES else f"{n:,}" for n in value]
        if reason != "payments":  # all else is by player
            amounts = [f"{self.player(who)} {amount}" for who, amount in enumerate(amounts)]
        return " / ".join(amounts)

    def _yaku(self, name: str, han: int) -> str:
        if name == "dragons":
            return self.say("view.dragons", han=han)
        name = YAKU_GROUPS.get(name, [name])[0]
        if name in ROWS:
            return yaku_list({name: han}, self.lang)
        if name in _WINDS_NAMED:
            return self.say("view.wind_yaku", yaku=_WINDS_NAMED[name][0], wind=_WINDS_NAMED[name][1], han=han)
        return f"{name[:_LONGEST_NAME]} {han}"

    def _chips_for(self, name: str, count: int) -> str:
        return f"{say(self.lang, f'yaku.{name}.name') if name in ROWS else name} {count}"

    def faults(self) -> Document:
        """Each hand that differs from the record, with our working."""
        document = self._hands(hand for hand in self.report.hands if hand.mismatches)
        return [*document, *self._marked(self.report.final_mismatches)]

    def game(self) -> Document:
        """Every hand, and the final result."""
        rules = phrases.capital(phrases.rules_text(self.report.rules, self.lang, whole_game=True))
        document: Document = [Line(rules, "faint"), BLANK, *self._hands(self.report.hands)]
        if final := self.report.final:
            rows = [
                (self.player(who), f"{score:,}", f"{result:+.1f}")
                for who, (score, result) in enumerate(zip(*final, strict=True))
            ]
            document += [Line(self.say("view.end"), "heading"), Table(rows, "lrr"), BLANK]
        return [*document, *self._marked(self.report.final_mismatches)]

    def _hands(self, hands: Iterable[HandReport]) -> Document:
        return [block for hand in hands for block in (*self.hand(hand), BLANK)]

    def hand(self, hand: HandReport) -> Document:
        document: Document = [Line(hand_name(hand.recorded, self.lang), "heading"), *self._marked(hand.mismatches)]
        if hand.unverified:
            document.append(Line(self.finding(hand.unverified)))
        for won in hand.wins:
            document += [Line(self.win_title(won)), *working(won.score, self.lang), BLANK]
        if hand.draw:
            document.append(Line(phrases.capital(self.say(f"view.draw.{hand.draw}"))))
        if hand.tenpai:
            document.append(Line(self.say("view.tenpai", names=list(map(self.player, hand.tenpai)))))
        if hand.step:
            document.append(self.payments(hand))
        return document[:-1] if document[-1] is BLANK else document

    def _marked(self, mismatches: tuple[Finding, ...]) -> Document:
        return [Line(self.say("view.mismatch", text=self.finding(found)), "strong") for found in mismatches]

    def win_title(self, won: ScoredWin) -> str:
        key = "view.tsumo" if won.who == won.source else "view.ron"
        title = self.say(key, name=self.player(won.who), source=self.player(won.source))
        return title if won.liable is None else self.say("view.with_pao", win=title, name=self.player(won.liable))

    def payments(self, hand: HandReport) -> Table:
        """A row for each player, and a column for each kind of transfer in the hand."""
        assert hand.before
        assert hand.step
        gains, chips = hand.gains, hand.step.chip_changes if hand.step.chips else ()
        rows = [
            (
                say(self.lang, f"term.wind.{hand.before.seat(who)}"),
                self.player(who),
                f"{before:,}",
                *(_signed(column[who]) if column[who] else "" for column in gains.values()),
                f"{hand.step.state.scores[who]:,}",
                *([_signed(chips[who])] if chips else []),
            )
            for who, before in enumerate(hand.before.scores)
        ]
        keys = ["before", *gains, "after", *(["chips"] if chips else [])]
        return Table(rows, "ll" + "r" * len(keys), ["", "", *(self.say(f"view.column.{key}") for key in keys)])

    def hands_as_json(self) -> list[dict[str, Any]]:
        return [
            {
                "round": WINDS[hand.recorded.round],
                "dealer": hand.recorded.dealer,
                "honba": hand.recorded.honba,
                "wins": [
                    {"player": who, "from": source, "liable": liable, "win": score.win.to_dict(), **score.to_dict()}
                    for who, source, score, liable in hand.wins
                ],
                "draw": hand.draw,
                "tenpai": hand.tenpai,
                "transfers": hand.step and [transfer._asdict() for transfer in hand.step.transfers],
                "scores": hand.step and hand.step.state.scores,
            }
            | ({"chips": hand.step and hand.step.chip_changes} if self.report.rules.chips else {})
            for hand in self.report.hands
        ]


def _signed(points: int) -> str:
    return f"{points:+,}" if points else "0"
