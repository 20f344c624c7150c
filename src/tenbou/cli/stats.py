"""``tenbou stats``."""

from contextlib import nullcontext
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from tenbou.cli.command import one_of
from tenbou.cli.files import open_output
from tenbou.cli.options import Count, RulesName, Settings
from tenbou.cli.output import BAD_INPUT, NO, Output
from tenbou.cli.prose import paragraph, wrapped
from tenbou.cli.record_files import AuditError, RecordFiles, opened, read_overrides
from tenbou.errors import brief
from tenbou.messages import say
from tenbou.records.games import games_in
from tenbou.records.inference import Overrides
from tenbou.records.statistics import Statistics
from tenbou.records.statistics_wording import statistics_document
from tenbou.records.tally import Tally, tally
from tenbou.records.win_table import WIN_COLUMNS, is_win_table, win_rows, write_rows
from tenbou.values import as_whole_number, fold
from tenbou.wording.document import BLANK, Document, as_text
from tenbou.wording.spreadsheet import sheet_writer

_USUAL_TOP = 20


class Request(NamedTuple):
    overrides: Overrides
    wanted: frozenset[str]  # the players' names, folded
    wins: bool


def stats(
    *,
    paths: Annotated[list[str], typer.Argument(metavar="PATH")],
    players: Annotated[list[str] | None, typer.Option("--player", metavar="NAME")] = None,
    seats: Count = None,
    top: Count = None,
    wins: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    jobs: Count = None,
    rules: RulesName = None,
    settings: Settings = None,
    out: Output,
) -> int:
    table_size = None if seats is None else int(one_of("--seats", fold(seats), ("3", "4")))
    request = Request(read_overrides(rules, settings), frozenset(map(fold, players or ())), wins is not None)
    most = max(_USUAL_TOP, len(request.wanted)) if top is None else as_whole_number(top)
    if most is None or most < 0:
        raise AuditError("bad_top", value=brief(top))
    piped = wins == Path("-")
    if piped and out.as_json:
        raise AuditError("wins_and_json")
    # ``--wins *.xml`` would otherwise write over the first record.
    if wins and not piped and wins.is_file() and not is_win_table(wins):
        raise AuditError("not_an_export", path=str(wins))
    files, total = RecordFiles(paths, jobs, wins), Statistics(seats=table_size)
    with open_output(None if piped else wins, True) if wins else nullcontext() as sink:
        if sink:
            sheet_writer(sink)(WIN_COLUMNS)
        label = None if piped else say(out.lang, "records.stats.counting")
        with files.each(partial(_count, request), label) as counted:
            for part, rows in (game for games in counted for game in games):
                if total.add_tally(part) and sink:
                    sink.write(rows)
        _check_found(total, players or [], out)  # leaving here keeps an earlier table
    if piped:
        _warn(total, out.lang)
    else:
        out.show(
            out.as_json and total.to_dict(out.lang),
            [*wrapped(statistics_document(total, out.lang, most)), *_notes(total, out.lang)],
        )
        if wins:
            out.warn("records.command.exported", path=str(wins), count=total.wins)
    return BAD_INPUT if files.missing else NO if any(note.reason == "unreadable" for note in total.notes) else 0


def _count(request: Request, file: str) -> list[tuple[Tally, str]]:
    """Each game apart, with its rows, since only the parent can tell a repeat. Each worker does this."""
    counted = []
    for game in games_in(opened(file), request.overrides, file):
        part, rows = tally(game, request.wanted), StringIO()
        if request.wins:
            names = dict(part.rows)
            write_rows((row for row in win_rows([game]) if row["winner"] in names), rows)
        counted.append((part, rows.getvalue()))
    return counted


def _check_found(total: Statistics, players: list[str], out: Output) -> None:
    found = {fold(player.name) for player in total.players} if players else set()
    absent = [name for name in players if fold(name) not in found]
    if total.games and not absent:
        return
    _warn(total, out.lang)
    # With nothing counted, a note may already give the cause.
    if absent and (total.games or not any(note.reason == "other_seats" for note in total.notes)):
        raise AuditError("no_such_player", value=brief(absent[0]))
    raise AuditError("no_games")


def _warn(total: Statistics, lang: str) -> None:
    if notes := _notes(total, lang)[1:]:
        typer.echo(as_text(notes), err=True)


def _notes(total: Statistics, lang: str) -> Document:
    document: Document = [BLANK] if total.notes else []
    for note in total.notes:
        hints = [say(lang, "records.command.seats_hint")] if note.reason == "mixed" else []
        document += paragraph(say(lang, "term.sentence_gap").join([note.message(lang), *hints]))
        document += [each for line in note.lines(lang) for each in paragraph(line, "  ", "faint")]
    return document
