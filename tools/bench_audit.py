"""The cost of the audit and of statistics, in parses of the same XML by ElementTree.

``python -m tools.bench_audit`` reads the records under ``TENBOU_CORPUS``. It fails if the target is missed.
"""

import gzip
import os
from pathlib import Path
from xml.etree import ElementTree

import typer

from tenbou.records import Statistics, read_games
from tenbou.records.audit import audit
from tenbou.records.formats import read_records
from tools.timing import race

MOST = 7  # times the cost of parsing


def main(rounds: int = 5) -> None:
    if not os.environ.get("TENBOU_CORPUS"):
        raise SystemExit("TENBOU_CORPUS must name the folder of real records")
    files = [
        path.read_bytes() for path in sorted(Path(os.environ["TENBOU_CORPUS"], "records/tenhou-xml").iterdir())
    ]
    games = [gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data for data in files]

    def parse() -> None:
        for data in games:
            ElementTree.fromstring(data)

    def check() -> None:
        if any(audit(record).status != "ok" for data in games for record in read_records(data)):
            raise SystemExit("a game is not ok, so some of it may have gone unchecked")

    def count() -> None:
        Statistics(read_games(games))

    seconds = race({"audit": check, "statistics": count, "parse": parse}, rounds)
    peer = min(seconds.pop("parse"))
    for name, ours in seconds.items():
        each, first = min(ours) / len(games) * 1e3, ours[0] / peer
        print(f"{name}: {each:.2f} ms a game, {min(ours) / peer:.1f} parses; {first:.1f} in the first round")
    raise typer.Exit(int(any(min(ours) > MOST * peer for ours in seconds.values())))


if __name__ == "__main__":
    typer.run(main)
