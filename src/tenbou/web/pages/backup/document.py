"""The backup file: each document that the browser keeps, as the text that it is, so that damaged ones go in too."""

import json
import re
from collections.abc import Mapping
from datetime import datetime

from tenbou.errors import TenbouError

FORMAT = "tenbou-backup"
VERSION = 2  # adds evenings
MAX_LENGTH = 12_000_000  # characters: twice what a browser keeps
MAX_DOCUMENTS = 5000
_KEPT = re.compile(r"settings|progress|(game|evening|progress):.*", re.DOTALL)


class ImportFault(TenbouError):
    """A file that cannot be imported."""

    _catalogue = "web.backup.error"


def write(documents: Mapping[str, str], now: datetime) -> str:
    """In ASCII, which carries even text that is not valid Unicode."""
    kept = {name: text for name, text in sorted(documents.items()) if _KEPT.fullmatch(name)}
    saved = now.isoformat(timespec="seconds")
    version = VERSION if any(name.startswith("evening:") for name in kept) else 1  # which an older Tenbou reads
    return json.dumps({"format": FORMAT, "version": version, "saved": saved, "documents": kept}, indent=1) + "\n"


def read(text: str) -> dict[str, str]:
    if len(text) > MAX_LENGTH:
        raise ImportFault("too_long", limit=MAX_LENGTH)
    try:
        backup = json.loads(text)
    except (ValueError, RecursionError):
        backup = None
    match backup:
        case {"version": int(version)} if version > VERSION:
            raise ImportFault("newer")
        case {"version": 1 | 2, "documents": dict(documents)}:
            if len(documents) > MAX_DOCUMENTS:
                raise ImportFault("too_many_games", limit=MAX_DOCUMENTS)
            if all(_KEPT.fullmatch(name) and isinstance(held, str) for name, held in documents.items()):
                return documents
    raise ImportFault("damaged")
