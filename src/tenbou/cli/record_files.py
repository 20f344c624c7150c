"""The game records named on the command line, worked through on all cores."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from tenbou.cli.options import find_rules, read_settings
from tenbou.cli.status_bar import Report, status_bar
from tenbou.cli.workers import FILES_A_TASK, Result, cores, in_order
from tenbou.errors import TenbouError, brief
from tenbou.records.folders import find_files
from tenbou.records.inference import Overrides
from tenbou.values import as_whole_number

MAX_JOBS = 61  # the most that Windows allows


class AuditError(TenbouError):
    """Bad input that only the commands for records can meet."""

    _catalogue = "records.command.error"


def read_overrides(rules: str | None, settings: list[str] | None) -> Overrides:
    overrides = Overrides(find_rules(rules) if rules else None, read_settings(settings))
    find_rules(rules).replace(overrides.options)  # a bad option is refused before any file is read
    return overrides


def opened(file: str) -> str | IO[bytes]:
    return sys.stdin.buffer if file == "-" else file


class RecordFiles:
    """The files under some paths, but for the `output`, which may lie in one of the folders."""

    def __init__(self, paths: list[str], jobs: str | None = None, output: Path | None = None) -> None:
        self._paths, self._output = paths, output
        self._total = sum(1 for _ in self._files())
        if not self._total:
            raise AuditError("no_files", paths=paths)
        self._processes = 1 if "-" in paths else processes_for(self._total, jobs)
        self.missing = not all(path == "-" or os.path.exists(path) for path in paths)  # noqa: PTH110

    def _files(self) -> Iterator[str]:
        output = self._output
        for file in find_files(self._paths):
            if not (output and Path(file).name == output.name and Path(file).resolve() == output.resolve()):
                yield file

    @contextmanager
    def each(self, work: Callable[[str], Result], label: str | None) -> Iterator[Iterator[Result]]:
        """What `work` makes of each file, in order. With a `label`, a bar shows the progress."""
        with (
            closing(in_order(work, self._files(), self._processes)) as results,
            status_bar(label or "", self._total, self._total > 1 and label is not None) as report,
        ):
            yield _reported(results, report)


def _reported(results: Iterator[Result], report: Report) -> Iterator[Result]:
    for done, result in enumerate(results, 1):
        yield result
        report(done, done)


def processes_for(files: int, typed: str | None = None) -> int:
    """`typed` is the value of ``--jobs``."""
    jobs = min(cores(), MAX_JOBS) if typed is None else as_whole_number(typed)
    if jobs is None or not 1 <= jobs <= MAX_JOBS:
        raise AuditError("bad_jobs", value=brief(typed), limit=MAX_JOBS)
    return min(jobs, -(-files // FILES_A_TASK))
