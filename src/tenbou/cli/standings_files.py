"""The games in the files that ``tenbou standings`` is given. Each file and each game counts once."""

import os
import sys
from contextlib import nullcontext, suppress
from io import BufferedReader
from pathlib import Path
from typing import Any, cast

from tenbou.cli.files import refuse_overwriting
from tenbou.cli.standings_records import is_record, league_games, read_records
from tenbou.errors import FileError, TenbouError
from tenbou.game import Game
from tenbou.game.copies import Copy, copies, lookalikes
from tenbou.game.evening.document import FORMAT as EVENING
from tenbou.game.season.sources import Said, Sheet, Source
from tenbou.game.standings import StandingsError
from tenbou.game.wording.standings import is_standings
from tenbou.records.folders import find_files
from tenbou.records.league import LeagueGame, as_sources
from tenbou.records.links import link_error
from tenbou.sheets import read_club_sheet
from tenbou.storage.games import is_game_file, load_game


def read_files(
    named: list[str], reading: dict[str, Any], output: Path | None, rules: str | None
) -> dict[str, Sheet]:
    """`reading` is what a sheet's reader takes. The `output` may be no input, nor the file of `rules`."""
    sources: dict[str, Sheet] = {}
    paths: dict[str, str] = {}  # the first name of each file
    repeated = []
    for path in find_files(named):
        if is_standings(_text(_start_of(path))):
            sources |= {path: Source(notes=[Said("own_output")])} if path in named else {}
        elif path not in named and _is_redirected_to(path):
            sources[path] = Source(notes=[Said("redirected")])
        elif (real := os.path.realpath(path)) in paths:
            repeated.append(path)
        else:
            refuse_overwriting(output, path, rules)
            paths[real] = path
    records = read_records([path for path in paths.values() if is_record(_start_of(path))], reading)
    games = _load_games([path for path in paths.values() if path not in records])
    passed_over = copies(games)
    recorded: list[LeagueGame] = []
    for path in paths.values():
        if path in passed_over:
            sources[path] = _copy(passed_over[path])
        elif isinstance(found := records.get(path) or _read(path, games.get(path), reading), list):
            recorded += found
            sources |= {game.title: Source() for game in found}  # so that they keep their turn
        else:
            sources[path] = found
    sources |= as_sources(recorded)
    counted = {
        path: game
        for path in paths.values()
        if (game := games.get(path)) and path not in passed_over and game.state.ended and not game.misfits
    }
    notes = [(path, Said("read_already")) for path in repeated]
    for path, note in notes + [
        (path, Said("lookalike", {"other": of})) for path, of in lookalikes(counted).items()
    ]:
        source = sources.get(path, Source())
        sources[path] = Source(source.games, source.left_out, [*source.notes, note])
    return sources


def _start_of(path: str) -> bytes:
    """A pipe is not looked into, since it can be read only once."""
    with suppress(OSError):  # reported when it is read
        if path != "-" and Path(path).is_file():
            with Path(path).open("rb") as file:
                return file.read(20_000)
    return b""


def _text(start: bytes) -> str:
    """Windows PowerShell redirects into UTF-16."""
    return start.decode("utf-16" if start.startswith(b"\xff\xfe") else "utf-8", "replace")


def _is_redirected_to(path: str) -> bool:
    """Whether the shell has just made or emptied this file, to take the output."""
    with suppress(OSError):
        found = Path(path).stat()
        return not found.st_size and os.path.samestat(found, os.fstat(sys.stdout.fileno()))
    return False


def _load_games(paths: list[str]) -> dict[str, Game]:
    """The game files that can be read, the last changed first."""
    found = []
    for path in paths:
        with suppress(TenbouError, OSError):  # reported when its turn comes to be counted
            if is_game_file(path):
                found.append((Path(path).stat().st_mtime, path, load_game(path)))
    return {path: game for _, path, game in sorted(found, key=lambda each: -each[0])}


def _copy(copy: Copy) -> Source:
    if copy.differs:
        return Source(left_out=[StandingsError("other_copy", path=copy.of)])
    return Source(notes=[Said("copy", {"other": copy.of})])


def _read(path: str, game: Game | None, reading: dict[str, Any]) -> Sheet | list[LeagueGame]:
    try:
        if game or is_game_file(path):
            if not game and f'"{EVENING}"' in _text(_start_of(path)):
                raise StandingsError("evening")
            return Source([game or load_game(path)])
        if not os.path.lexists(path) and (link := link_error(path)):
            raise link
        with nullcontext(cast(BufferedReader, sys.stdin.buffer)) if path == "-" else Path(path).open("rb") as file:
            if is_record(file.peek()):  # from a pipe, which could not be looked into before
                return league_games(reading["rules"], reading["options"], file, path)
            return read_club_sheet(file, **reading)
    except OSError as error:
        return Source(left_out=[FileError("cannot_read", path=path, cause=error)])
    except TenbouError as error:
        return Source(left_out=[error])
