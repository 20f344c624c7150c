"""Auditing a game: each hand, how one leads to the next, and the ending."""

import os
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from tenbou.errors import FileError, TenbouError
from tenbou.game import Event, State, step
from tenbou.game.state import unchecked
from tenbou.records.chip_audit import check_chips
from tenbou.records.conduct import conduct
from tenbou.records.errors import ImpossiblePlay
from tenbou.records.events import Record, RecordedHand
from tenbou.records.formats import MAX_BYTES, read_records
from tenbou.records.game_end import check_final
from tenbou.records.hand_audit import HandAudit
from tenbou.records.inference import Overrides, trials
from tenbou.records.links import link_error
from tenbou.records.report import Finding, GameReport, HandReport, differences
from tenbou.rules import Rules, choose_rules
from tenbou.tiles.wind import WIND_NUMBERS, WINDS, Wind

_NO_OVERRIDES = Overrides()
_OLDEST_TENHOU = {"last_hand_stop": "win"}  # a leading dealer's tenpai did not end the game
_NEVER_OVER = {"busting": "none", "game_length": "full"}  # in the east round, that is


def audit_file(source: str | IO[bytes], overrides: Overrides) -> list[GameReport | TenbouError]:
    """Each game of a path or an open file, and then the fault if the rest cannot be read."""
    found: list[GameReport | TenbouError] = []
    try:
        with Path(source).open("rb") if isinstance(source, str) else nullcontext(source) as file:
            for record in read_records(file.read(MAX_BYTES + 1)):
                found.append(audit(record, overrides))
    except OSError as error:
        link = link_error(source) if isinstance(source, str) and not os.path.lexists(source) else None
        found.append(link or FileError("cannot_read", path=getattr(source, "name", source), cause=error))
    except TenbouError as error:
        found.append(error)
    return found


def audit(record: Record, overrides: Overrides = _NO_OVERRIDES) -> GameReport:
    """Check a game under the first rules that fit it or, if none do, under those that fit it best."""
    reports = []
    for report, guessed in trials(record, overrides, partial(_under, record)):
        if guessed:
            report = replace(report, notes=(Finding("guessed_rules", {"options": guessed}), *report.notes))
        if report.status != "mismatch":
            return report
        reports.append(report)
    return min(reports, key=lambda report: sum(bool(hand.mismatches) for hand in report.hands))


def _under(record: Record, rules: Rules) -> GameReport:
    if rules.players != record.players:
        note = Finding("other_players", {"stated": record.players, "ours": rules.players})
        return GameReport(record, rules, (), (note,))
    return _Audit(record, rules).report()


class _Audit:
    """Each hand starts from the table that the record states, so that one fault is reported once."""

    def __init__(self, record: Record, rules: Rules) -> None:
        self.record, self.rules = record, rules
        self.notes: list[Finding] = []
        if record.lobby and record.lobby.unknown:
            self.notes.append(Finding("unknown_settings", {"settings": record.lobby.unknown}))
        self.hands: list[HandReport] = []
        self.previous: HandAudit | None = None
        for hand in record.hands:
            self.hands.append(self._excused(self._check(hand)))

    def report(self) -> GameReport:
        last, previous = self.hands[-1], self.previous
        report = GameReport(self.record, self.rules, tuple(self.hands), tuple(self.notes))
        if previous and previous.played and last.unverified == previous.unverified and not last.mismatches:
            report = check_final(report, previous.played[-1])
        return check_chips(report)

    def _check(self, hand: RecordedHand) -> HandReport:
        for slip in hand.slips:
            self.notes.append(Finding(slip, {"hand": hand}))
        expected, sound = self._expected(), self.previous and not self.previous.found
        found = differences(number=(hand.number, hand.dealer + 1))
        if expected and sound:
            found += differences(
                round=(WINDS[hand.round], expected.round),
                dealer=(hand.dealer, expected.dealer),
                honba_at_deal=(hand.honba, expected.honba),
                sticks_at_deal=(hand.sticks, expected.riichi_sticks),
                scores_at_deal=(hand.scores, expected.scores),
            )
        if not self.hands and (hand.round, hand.dealer) == (0, 0):
            expected = State.start(self.rules)
        scores, sticks = hand.scores or self._stated_scores(), hand.sticks
        if expected:
            scores, sticks = hand.scores or expected.scores, expected.riichi_sticks if sticks is None else sticks
        elif sticks is None and not hand.honba:
            sticks = 0  # the hand before was won
        if scores is None or sticks is None:
            self.previous = None
            return HandReport(hand, None, tuple(found), Finding("no_scores"), conduct=conduct(hand, None))
        before = unchecked((scores, WINDS[hand.round], hand.dealer, hand.honba, sticks, (), None), {})
        self.previous = HandAudit(hand, before, self.rules, self.record)
        if self.previous.found and hand.other_wins:
            other = HandAudit(replace(hand, wins=hand.other_wins), before, self.rules, self.record)
            if len(other.found) < len(self.previous.found):
                self.previous = other
                self.notes += [Finding("untimed", {"hand": hand})] * hand.other_wins[0].untimed
        report = self.previous.report()
        return report._replace(mismatches=(*found, *report.mismatches)) if found else report

    def _excused(self, hand: HandReport) -> HandReport:
        """A difference shows nothing where the lobby pays in a way that we cannot."""
        lobby = self.record.lobby
        if not (lobby and lobby.unplayed and hand.mismatches):
            return hand
        if any(isinstance(found.cause, ImpossiblePlay) for found in hand.mismatches):
            return hand
        why = Finding("unplayed_settings", {"settings": lobby.unplayed})
        return HandReport(hand.recorded, hand.before, (), why, conduct=hand.conduct)

    def _stated_scores(self) -> tuple[int, ...] | None:
        """Those that the record gives after the hand before."""
        if not self.hands:
            return None
        hand = self.hands[-1].recorded
        result = hand.wins[-1] if hand.wins else hand.draw
        return result.scores_after if result else None

    def _expected(self) -> State | None:
        """The table that the hand before leads to. If that should have been the last, it is noted."""
        previous = self.previous
        if not (previous and previous.played):
            return None
        before, event, state = previous.played
        if not state.ended:
            return state
        if not any(note.reason.startswith("played_on") for note in self.notes):
            older = not step(before, event, choose_rules(self.rules, _OLDEST_TENHOU)).state.ended
            details = {"hand": previous.hand, "ended": state.ended}
            self.notes.append(Finding("played_on_as_of_old" if older else "played_on", details))
        return _played_on(before, event, self.rules)


def _played_on(before: State, event: Event, rules: Rules) -> State:
    after = step(before._replace(round=Wind.EAST), event, choose_rules(rules, _NEVER_OVER)).state
    return after._replace(round=WINDS[(WIND_NUMBERS[before.round] + WIND_NUMBERS[after.round]) % 4])
