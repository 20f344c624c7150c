"""The game records among the files that ``tenbou standings`` is given."""

import json
import re
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from typing import IO, Any

from tenbou.cli.record_files import processes_for
from tenbou.cli.workers import in_order
from tenbou.records.games import games_in
from tenbou.records.inference import Overrides
from tenbou.records.league import LeagueGame, league_game
from tenbou.records.links import format_error
from tenbou.rules import AnyRules

_XML = r"(?:<.*?)?<mjloggm"
_JSON = r'\[\s*\[|[\[{].*?"(?:(?:mjai_)?log"\s*:|start_game"|start_kyoku")'
# A sheet may have a link above it, or in a column.
_LINK = r"(?:(?:https?:/|tenhou\.net/)[^\s,]*+\s*+)+$|(?:.*?\n)??[^\s,]*?[#&?]json="
_RECORD = re.compile(rf"[\s\ufeff]*+(?:{_XML}|{_JSON}|{_LINK})", re.DOTALL)


def is_record(start: bytes) -> bool:
    """Whether a file that starts so is for the records' reader, and is no sheet or game file."""
    text = start.decode(json.detect_encoding(start), "replace")
    if re.search(r'"format"\s*:\s*"tenbou-', text):
        return False
    return start.startswith(b"\x1f\x8b") or bool(_RECORD.match(text) or format_error(start))


def read_records(paths: list[str], reading: dict[str, Any]) -> dict[str, list[LeagueGame]]:
    work = partial(league_games, reading["rules"], reading["options"])
    with closing(in_order(work, iter(paths), processes_for(len(paths)))) as games:
        return dict(zip(paths, games, strict=True))


def league_games(
    rules: AnyRules, options: Mapping[str, Any], file: str | IO[bytes], name: str = ""
) -> list[LeagueGame]:
    """The hands are replayed under the platform's rules. The league's only settle the final scores."""
    return [league_game(game, rules, options) for game in games_in(file, Overrides(), name)]
