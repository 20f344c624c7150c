"""A game's ending and final result. A record does not state the rules for them, so most differences are notes."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from tenbou.errors import TenbouError
from tenbou.game import State
from tenbou.game.settlement import THOUSAND, Settlement, settle
from tenbou.records.events import Record
from tenbou.records.inference import Options
from tenbou.records.report import FinalResult, Finding, GameReport, differences
from tenbou.rules import OPTIONS, Rules, choose_rules
from tenbou.scoring.arithmetic import RIICHI_STICK

_ROUNDED: Options = {"final_rounding": "half_away_from_zero"}  # Tenhou, until January 2022
_SMALL_UMA: Options = {"uma": (10, 5, -5, -10)}  # its older east-only games
_STICKS_LOST: Options = {"leftover_sticks": "lost"}


def check_final(report: GameReport, state: State) -> GameReport:
    """Add what is to be said of the end. `state` is the table after the last hand."""
    record = report.record
    if record.final_scores is None:
        return _noted(report, Finding("no_final_result" if state.ended else "no_ending"))
    try:
        return _check_stated(report, state)
    except TenbouError as error:
        return _noted(report, Finding("unsettled", cause=error))


def _check_stated(report: GameReport, state: State) -> GameReport:
    record, rules = report.record, report.rules
    # Whole results from scores that are not whole thousands must have been rounded.
    whole = record.final_results and not any(result % 1 for result in record.final_results)
    rounded = whole and rules.final_rounding == "none" and any(score % THOUSAND for score in state.scores)
    likeliest = _ROUNDED if rounded else {}
    ours = _settled(state, rules, likeliest)
    changed: Options = {}
    if _scores(ours) != record.final_scores:
        if state.scores != record.final_scores or not _has_own_rules(record, rules):
            if _may_be_excerpt(record, state, rules):
                return _noted(report, Finding("later_final_result"))
            wrong = differences(final_scores=(record.final_scores, _scores(ours)))
            return replace(report, final_mismatches=tuple(wrong))
        changed = _STICKS_LOST
    if not state.ended:
        report = _noted(report, Finding("ended_early"))
    if record.final_results is None:
        return _noted(report, Finding("other_settlement", {"options": changed})) if changed else report
    for options in _conventions(record, state, rules, changed | likeliest):
        if record.final_results == (ours if options == likeliest else _settled(state, rules, options)).results:
            report = replace(report, final=FinalResult(record.final_scores, record.final_results))
            reason = "rounded_as_of_old" if options == _ROUNDED else "other_settlement"
            return _noted(report, Finding(reason, {"options": options})) if options else report
    results = tuple(
        round(Decimal(each.numerator) / each.denominator, 1) for each in _settled(state, rules, {}).results
    )
    return _noted(report, Finding("unexplained_result", {"stated": record.final_results, "ours": results}))


def _may_be_excerpt(record: Record, state: State, rules: Rules) -> bool:
    """Whether hands that the record leaves out could lead to its final scores. They could only move points."""
    if state.ended or record.unabridged or min(state.scores) < 0:
        return False
    missing = rules.start_points * rules.players - sum(record.final_scores or ())
    sticks_lost = missing > 0 and not missing % RIICHI_STICK and _has_own_rules(record, rules)
    return not missing or sticks_lost


def _has_own_rules(record: Record, rules: Rules) -> bool:
    """Whether it is anything but ranked play, which starts with the usual points."""
    unusual_start = rules.start_points != Rules.preset(rules.extends).start_points
    return record.private or record.chips or not record.platform or unusual_start


def _conventions(record: Record, state: State, rules: Rules, changed: Options) -> Iterator[Options]:
    """Changes to the rules under which the result may have been settled, the likeliest first."""
    yield changed
    if "uma" in record.options:
        return
    if rules.players == 4:
        yield changed | _SMALL_UMA
    if not _has_own_rules(record, rules):
        return
    returns = dict.fromkeys([max(rules.return_points, rules.start_points), rules.start_points, rules.target_points])
    for points in returns:
        options = changed | ({} if points == rules.return_points else {"return_points": points})
        if uma := _uma_that_fits(record, _settled(state, rules, options | {"uma": (0,) * rules.players})):
            yield options | ({} if uma == rules.uma else {"uma": uma})


def _uma_that_fits(record: Record, without_uma: Settlement) -> tuple[int, ...] | None:
    """What the results hold beyond the scores, if that is an uma: whole, falling by place, and adding up to 0."""
    beyond = [
        Fraction(stated) - ours
        for stated, ours in zip(record.final_results or (), without_uma.results, strict=True)
    ]
    by_place = [extra for _, extra in sorted(zip(without_uma.places, beyond, strict=True))]
    whole = all(extra.denominator == 1 and int(extra) in OPTIONS["uma"].numbers for extra in by_place)
    fits = whole and not sum(by_place) and by_place == sorted(by_place, reverse=True)
    return tuple(map(int, by_place)) if fits else None


def _settled(state: State, rules: Rules, options: Options) -> Settlement:
    return settle(state.scores, choose_rules(rules, options or None), riichi_sticks=state.riichi_sticks)


def _scores(settlement: Settlement) -> tuple[int, ...]:
    return tuple(account.score + account.sticks for account in settlement.accounts)


def _noted(report: GameReport, note: Finding) -> GameReport:
    return replace(report, notes=(*report.notes, note))
