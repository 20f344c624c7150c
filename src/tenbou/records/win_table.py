"""One flat table of wins, with the same columns whatever the games."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from tenbou.records.games import ReplayedGame, game_label
from tenbou.scoring.yaku import ROWS
from tenbou.tiles import write_tiles
from tenbou.tiles.wind import WINDS
from tenbou.wording.spreadsheet import sheet_writer

_OF_THE_SCORE = ("tiles", "dora_indicators", "ura_indicators", "han", "fu", "yakuman", "limit", "points", *ROWS)
WIN_COLUMNS = (
    "game", "date", "seats", "hand", "winner", "discarder", "seat", "tsumo", "called", "turn", *_OF_THE_SCORE
)  # fmt: skip
_UNSCORED, _NO_YAKU = dict.fromkeys(_OF_THE_SCORE), dict.fromkeys(ROWS, 0)
_OPENING = ",".join(WIN_COLUMNS[:6]).encode()


def win_rows(games: Iterable[ReplayedGame]) -> Iterator[dict[str, Any]]:
    """A row for each win, keyed by `WIN_COLUMNS`. One without a score has None from ``tiles`` on."""
    for game in games:
        title = game_label(game.source, game.number) or game.id
        for hand in game.hands:
            for win in hand.wins:
                row = {
                    "game": title,
                    "date": game.date and game.date.isoformat(),
                    "seats": len(game.names),
                    "hand": f"{hand.round[0].upper()}{hand.dealer + 1}-{hand.honba}",
                    "winner": game.names[win.winner],
                    "discarder": None if win.discarder is None else game.names[win.discarder],
                    "seat": WINDS[(win.winner - hand.dealer) % len(game.names)].value,
                    "tsumo": int(win.discarder is None),
                    "called": int(win.winner in hand.called),
                    "turn": win.turn,
                }
                if not (score := win.score):
                    yield row | _UNSCORED
                    continue
                won, limit = score.win, score.limit
                yield {
                    **row,
                    "tiles": f"{won.hand} +{won.win}",
                    "dora_indicators": write_tiles(won.dora_indicators),
                    "ura_indicators": write_tiles(won.ura_indicators) or None,
                    "han": score.han,
                    "fu": score.fu,
                    "yakuman": score.yakuman,
                    "limit": limit and limit.value,
                    "points": score.points,
                    **_NO_YAKU,
                    **score.yaku,
                }


def write_rows(rows: Iterable[dict[str, Any]], file: IO[str]) -> None:
    write = sheet_writer(file)
    for row in rows:
        write(row.values())


def write_wins(games: Iterable[ReplayedGame], file: str | os.PathLike[str] | IO[str]) -> None:
    """The rows as CSV. A name that a spreadsheet would run as a formula gets a leading ``'``."""
    if isinstance(file, str | os.PathLike):
        with Path(file).open("w", encoding="utf-8-sig", newline="") as opened:
            write_wins(games, opened)
    else:
        sheet_writer(file)(WIN_COLUMNS)
        write_rows(win_rows(games), file)


def is_win_table(path: Path) -> bool:
    """Whether a file is empty or begins as this table does, and so is no game record."""
    with path.open("rb") as file:
        start = file.read(100).removeprefix(b"\xef\xbb\xbf")
    return not start or start.startswith(_OPENING)
