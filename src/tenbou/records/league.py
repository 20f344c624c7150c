"""Recorded games as standings count them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from tenbou.errors import TenbouError
from tenbou.game import Outcome, Played, Settlement, StandingsError, settle
from tenbou.game.season.sources import Sheet, Source
from tenbou.messages import LANGUAGES, say
from tenbou.records.games import ReplayedGame, game_label, last_table
from tenbou.records.report import GameReport
from tenbou.rules import AnyRules, Rules, choose_rules
from tenbou.rules.choice import twin
from tenbou.scoring.arithmetic import RIICHI_STICK
from tenbou.values import is_blank
from tenbou.wording.phrases import rules_text


class LeagueError(StandingsError):
    """A recorded game that standings cannot count."""

    _catalogue = "records.league.error"


@dataclass(frozen=True)
class Note:
    key: str
    details: Mapping[str, object] = field(default_factory=dict)

    def message(self, lang: str = "en") -> str:
        return say(lang, f"records.league.note.{self.key}", **self.details)


class Basis(NamedTuple):
    """Where a game's results come from."""

    key: str  # "own", "inferred" or "chosen"
    rules: tuple[str, ...] = ()  # their name in each of `LANGUAGES`
    start: int = 0  # the record's starting points, if the rules have others
    lacking: tuple[str, ...] = ()  # what the rules have and final scores cannot show


@dataclass(frozen=True)
class Bases:
    """The one line that says how all the records were counted."""

    bases: tuple[Basis, ...]

    def message(self, lang: str = "en") -> str:
        found: dict[str, set[object]] = {key: set() for key in ("own", "inferred", "chosen", "start", "lacking")}
        for basis in self.bases:
            found[basis.key].add(dict(zip(LANGUAGES, basis.rules, strict=False)).get(lang))
            found["start"] |= {basis.start} - {0}
            found["lacking"].update(basis.lacking)
        return say(lang, "term.sentence_gap").join(
            say(lang, f"records.league.basis.{key}", items=sorted(items, key=str))
            for key, items in found.items()
            if items
        )


class LeagueGame(NamedTuple):
    """All that standings need of a game. It is small enough to send from another process."""

    title: str
    id: str
    outcome: Played | TenbouError
    basis: Basis = Basis("own")
    doubt: str | None = None


def league_results(
    games: Iterable[ReplayedGame], *, rules: AnyRules = None, options: Mapping[str, Any] | None = None
) -> dict[str, Sheet]:
    """The games as `Season` takes them, with what is left out and why. A game given twice counts once.

    Each has its record's own results, unless `rules` or `options` are given to settle its final scores.
    """
    choose_rules(rules, options)
    return as_sources(league_game(game, rules, options) for game in games)


def as_sources(games: Iterable[LeagueGame]) -> dict[str, Sheet]:
    """By title, after the line on how they were counted."""
    sources: dict[str, Source] = {}
    firsts: dict[str, LeagueGame] = {}
    for game in games:
        if isinstance(game.outcome, TenbouError):
            new = Source(left_out=[game.outcome])
        elif (first := firsts.setdefault(game.id, game)) is game:
            new = Source([game.outcome], notes=[Note(game.doubt)] if game.doubt else [])
        elif isinstance(first.outcome, Played) and first.outcome.results != game.outcome.results:
            new = Source(left_out=[LeagueError("other_results", other=first.title)])
        else:
            new = Source(notes=[Note("repeated", {"other": first.title})])
        old = sources.get(game.title, Source())
        sources[game.title] = Source(
            [*old.games, *new.games], [*old.left_out, *new.left_out], [*old.notes, *new.notes]
        )
    if firsts:
        unnamed = sources.pop("", Source())
        bases = Bases(tuple({game.basis for game in firsts.values()}))
        sources = {"": unnamed._replace(notes=[bases, *unnamed.notes]), **sources}
    return dict(sources)


def league_game(game: ReplayedGame, rules: AnyRules, options: Mapping[str, Any] | None) -> LeagueGame:
    title, report = game_label(game.source, game.number), game.report
    if not (report and game.scores and game.places):
        return LeagueGame(title, game.id, game.error or LeagueError("unfinished"))
    if any(found.reason == "final_scores" for found in report.final_mismatches):
        return LeagueGame(title, game.id, LeagueError("final_scores"))
    doubt = "mismatch" if game.status == "mismatch" else None
    chosen = not is_blank(rules) or bool(options)
    if game.results and not chosen:
        places, results, basis = game.places, tuple(map(Fraction, game.results)), Basis("own")
        if any(note.reason == "unexplained_result" for note in report.notes):
            doubt = doubt or "unexplained"
    else:
        try:
            settled, start = _settled(report, game.scores, _league_rules(report, rules, options))
        except TenbouError as error:
            return LeagueGame(title, game.id, error)
        places, results = settled.places, settled.results
        named = settled.rules if chosen else Rules.preset(settled.rules.extends)  # guesses vary from game to game
        names = tuple(rules_text(named, lang, whole_game=True) for lang in LANGUAGES)
        lacking = tuple(each for each in settled.left_out if each != "chips")
        basis = Basis("chosen" if chosen else "inferred", names, start, lacking)
    chips = report.record.final_chips or (0,) * len(places)
    outcomes = (
        Outcome(name, place, result, chips=count)
        for name, place, result, count in zip(game.names, places, results, chips, strict=False)
    )
    return LeagueGame(title, game.id, Played(tuple(outcomes), str(game.date or "")), basis, doubt)


def _league_rules(report: GameReport, rules: AnyRules, options: Mapping[str, Any] | None) -> Rules:
    """A preset stands for its three-player twin too, as in the audit."""
    chosen, players = report.rules if is_blank(rules) else choose_rules(rules), report.record.players
    if chosen.players != players and chosen == Rules.preset(chosen.extends):
        chosen = twin(chosen, players) or chosen
    if chosen.players != players:
        raise LeagueError("other_players", seats=players, players=chosen.players)
    return choose_rules(chosen, options or None)


def _settled(report: GameReport, final: tuple[int, ...], rules: Rules) -> tuple[Settlement, int]:
    """With the record's starting points, if the rules have others: each player then keeps what they gained."""
    start, state = report.rules.start_points, last_table(report)
    scores, sticks = final, max(0, start * rules.players - sum(final)) // RIICHI_STICK
    # Who takes the sticks left on the table is for the rules to say, so they are put back.
    if state and all(
        0 <= a - b <= state.riichi_sticks * RIICHI_STICK for a, b in zip(final, state.scores, strict=True)
    ):
        scores, sticks = state.scores, state.riichi_sticks
    shift = rules.start_points - start
    return settle([score + shift for score in scores], rules, riichi_sticks=sticks), start if shift else 0
