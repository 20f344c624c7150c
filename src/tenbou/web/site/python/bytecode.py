"""Run by Pyodide as a site is built, since only it can make its own bytecode."""

import fnmatch
import json
import py_compile
import sys
from importlib import import_module
from importlib.machinery import FrozenImporter
from itertools import product
from pathlib import Path

from tenbou.web.dispatch import answer

reach, sitecustomize = import_module("reach"), import_module("sitecustomize")


def main(work: str) -> None:
    """Compile the modules that are in use, leave those that might be as they are, and remove the others.

    Importing everything also proves that Pyodide lacks no module that the pages need.
    """
    app, stdlib = Path(work, "app"), Path(work, "stdlib")
    sources: dict[str, Path] = reach.modules_in(stdlib) | reach.modules_in(app)
    ours = [name for name in sources if reach.is_within(name, "tenbou")]
    named = {other for name in ours for other in reach.imports_of(name, sources[name])}
    for name, unused in product(named, sitecustomize.UNUSED):
        if reach.is_within(name, unused):
            raise ImportError(f"Tenbou imports {name}, which sitecustomize.py takes to be unused")
    for name in ours:
        if ".compiled." not in name:
            import_module(name)
    answer(json.dumps({"url": "?hand=234567m34588p675s&riichi=1"}))

    used = {*ours, *named, *sys.modules}
    implied = (name for pattern in reach.IMPLIED for name in fnmatch.filter(sources, pattern))
    kept = reach.reachable([*used, *implied], sources, sitecustomize.UNUSED)
    (app / "precompiled.py").write_text(f"COMPILED = {sitecustomize.compiled!r}", encoding="utf-8")
    _compile(app / "precompiled.py", "precompiled", 0)
    for name, source in sources.items():
        if name not in kept or FrozenImporter.find_spec(name):  # which Python has built in
            source.unlink()
        elif name in used or reach.is_within(name, "encodings"):  # whose sources are mostly comments
            # Docstrings are a quarter of a library's size. A dataclass without one is slow to make up its own.
            _compile(source, name, 0 if name in ours and b"@dataclass" in source.read_bytes() else 2)


def _compile(source: Path, name: str, optimize: int) -> None:
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), f"{source}c", name, doraise=True, optimize=optimize, invalidation_mode=mode)
    source.unlink()
