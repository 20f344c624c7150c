"""The files in folders."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def find_files(paths: Iterable[str]) -> Iterator[str]:
    """Each path as given, or a folder's files at any depth, by name, without hidden ones."""
    for path in paths:
        if path == "-" or not os.path.isdir(path):  # noqa: PTH112
            yield path
            continue
        closed: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=closed.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            yield from (str(file) for file in files if not file.is_fifo())
        yield from (error.filename for error in closed)  # reading them fails too, and so they are reported
