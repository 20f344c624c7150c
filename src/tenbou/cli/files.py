"""The files named on the command line, where ``-`` is standard input or output."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import IO

from tenbou.cli.output import CommandError
from tenbou.errors import FileError
from tenbou.rules import PRESETS
from tenbou.sheets.rows import open_text
from tenbou.storage.files import whole_file


def open_input(path: str, encoding: str) -> AbstractContextManager[IO[str]]:
    return open_text(sys.stdin.buffer if path == "-" else path, encoding)


def refuse_overwriting(output: Path | None, path: str, rules: str | None) -> None:
    """Raise if the output, a file or standard output, is the input or the rules file."""
    for source in [path] if rules is None or rules in PRESETS else [path, rules]:
        with suppress(OSError):  # a file that is not there is not at risk
            target = output.stat() if output else os.fstat(sys.stdout.fileno())
            read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
            if stat.S_ISREG(target.st_mode) and os.path.samestat(target, read):
                raise FileError("same_file", path=str(output)) if output else CommandError("output_is_input")


@contextmanager
def open_output(path: Path | None, for_spreadsheet: bool) -> Iterator[IO[str]]:
    """A file or standard output. A CSV file starts with the mark by which Excel knows UTF-8."""
    if path is None:
        yield sys.stdout
        sys.stdout.flush()  # while a closed pipe or a full disk can still be dealt with
    else:
        with whole_file(path, "utf-8-sig" if for_spreadsheet else "utf-8") as file:
            yield file
