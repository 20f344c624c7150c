"""``tenbou audit``."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from tenbou.cli.files import open_output
from tenbou.cli.options import Count, RulesName, Settings
from tenbou.cli.output import BAD_INPUT, NO, Output, to_json
from tenbou.cli.record_files import AuditError, RecordFiles, opened, read_overrides
from tenbou.errors import TenbouError, brief
from tenbou.messages import say
from tenbou.records.export import is_export, players_called, win_records
from tenbou.records.games import audited, game_label, game_title
from tenbou.records.inference import Overrides
from tenbou.records.report import STATUSES, GameReport
from tenbou.records.wording import Words, unreadable, verdict_lines
from tenbou.wording.document import BLANK, Document, Line


class Request(NamedTuple):
    overrides: Overrides
    lang: str
    as_json: bool
    hands: bool
    export: bool
    player: str | None


class Answer(NamedTuple):
    """For one game."""

    verdict: dict[str, Any]
    document: Document
    exported: Sequence[str] = ()
    has_player: bool = False


def audit(
    *,
    paths: Annotated[list[str], typer.Argument(metavar="PATH")],
    hands: Annotated[bool, typer.Option("--hands")] = False,
    export: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    jobs: Count = None,
    rules: RulesName = None,
    settings: Settings = None,
    out: Output,
) -> int:
    overrides = read_overrides(rules, settings)
    _check_export(export, player)
    request = Request(overrides, out.lang, out.as_json, hands, export is not None, player)
    files = RecordFiles(paths, jobs, export)
    label = None if sys.stdout.isatty() else say(out.lang, "records.command.auditing")
    counts: Counter[str] = Counter()
    with open_output(export, False) if export else nullcontext() as sink:
        with files.each(partial(_answers, request), label) as answers:
            for games in answers:
                for game in games:
                    out.show(game.verdict, game.document)
                    counts.update({game.verdict["status"]: 1, "wins": game.verdict["wins"], "games": 1})
                    counts.update(exported=len(game.exported), named=game.has_player)
                    if sink:
                        sink.writelines(game.exported)
        if counts["games"] > 1 and not out.as_json:
            totals = say(out.lang, "records.command.totals", **{key: counts[key] for key in (*STATUSES, "wins")})
            out.show(None, [BLANK, Line(totals, "strong")])
        status = BAD_INPUT if files.missing else NO if counts["mismatch"] or counts["unreadable"] else 0
        # Leaving here keeps an earlier export, which a mistyped name would otherwise empty.
        if player is not None and not counts["named"]:
            Output(out.lang).fail(AuditError("no_such_player", value=brief(player)))
        if counts["unreadable"] == counts["games"]:
            raise typer.Exit(status)
    if export:
        out.warn("records.command.exported", path=str(export), count=counts["exported"])
    return status


def _check_export(export: Path | None, player: str | None) -> None:
    """``--export *.xml`` would otherwise write over the first record."""
    if player is not None and not export:
        raise AuditError("player_without_export")
    if export == Path("-"):
        raise AuditError("export_to_output")
    if export and export.is_file() and not is_export(export):
        raise AuditError("not_an_export", path=str(export))


def _answers(request: Request, file: str) -> list[Answer]:
    """One file, as far as what is printed for it. Each worker does this."""
    return [_answer(request, file, each, number) for number, each in audited(opened(file), request.overrides)]


def _answer(request: Request, file: str, found: GameReport | TenbouError, number: int) -> Answer:
    lang = request.lang
    head = {"file": file, "game": number} if number else {"file": file}
    title = game_title(file, number, lang)
    if isinstance(found, TenbouError):
        verdict = head | unreadable(found, lang)
        return Answer(verdict, verdict_lines(verdict, title, lang))
    words = Words(found, lang)
    verdict = head | words.verdict()
    document: Document = []
    if not request.as_json:
        document = verdict_lines(verdict, title, lang)
        if request.hands:
            document = [*words.game(), *document]
        elif verdict["mismatches"]:
            document += [BLANK, *words.faults()]
    elif request.hands:
        verdict |= {"names": found.record.names, "hands": words.hands_as_json()}
    if not request.export:
        return Answer(verdict, document)
    source, players = game_label(file, number), players_called(found.record, request.player)
    exported = [to_json(record) + "\n" for record in win_records(found, source, players)]
    return Answer(verdict, document, exported, bool(players))
