"""The one importer. A file's content tells its kind, and nothing is stored until every question is answered."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from tenbou.errors import FileError, TenbouError
from tenbou.game import Evening
from tenbou.game.evening.paper import MARK
from tenbou.messages import say
from tenbou.records.errors import UnreadableRecord
from tenbou.records.formats import read_records
from tenbou.rules import files
from tenbou.rules.rule_set import from_document
from tenbou.web.errors import WebError
from tenbou.web.exchange import Notice, Request, Response, Upload
from tenbou.web.links import link
from tenbou.web.pages.backup import document, evenings, progress, settings
from tenbou.web.pages.backup.document import ImportFault
from tenbou.web.pages.backup.games import Shelf
from tenbou.web.pages.backup.merge import Merge
from tenbou.web.pages.records import handle as records_page
from tenbou.web.pages.records import opening
from tenbou.web.pages.records import uploads as records
from tenbou.web.rendering import render

MAX_FILES = 500
# Searched for and not parsed, so that a file that is cut short is refused by its own reader.
_FORMAT = re.compile(r'"format"\s*:\s*"tenbou-(backup|settings|game|evening|progress)"')
_EXTENDS = re.compile(r"""^[ \t]*["']?extends["']?[ \t]*=""", re.IGNORECASE | re.MULTILINE)
_HOMES = {"rules": "rules.html", "game": "table.html", "progress": "practice.html?view=progress"}


def imported(request: Request, uploads: Sequence[Upload], origin: str) -> Response:
    """Import files that were chosen at the address `origin`, and go to where they are shown."""
    if request.page == "records" and opening.is_in_steps(request):
        return records_page(request)
    if len(uploads) > (most := opening.MOST_GAMES if request.page == "records" else MAX_FILES):
        raise ImportFault("too_many_files", limit=most)
    merge = Merge(request, request.lang)
    shelf, homes, refusals = Shelf(merge), [], []
    kinds = [_kind(name, data, request.page) for _, name, data in uploads]
    together = _records_among(uploads, kinds, request.page)
    for at, ((_, name, data), kind) in enumerate(zip(uploads, kinds, strict=True)):
        try:
            if at not in together:
                homes.append(_take(merge, shelf, kind, name, data))
        except TenbouError as error:
            refusals.append(_refusal(merge, kind, name, error))
    if together:
        homes.append(_keep(merge, opening.opened(list(together.values()), request.now)))
    if not merge.is_answered:
        # Not 200, which the static site would remember as the page at this address.
        return Response(_questions(merge, uploads, origin), 202)
    counts = [merge.say(f"games.{outcome}", count=count) for outcome, count in merge.games.items() if count]
    counts += [merge.say(f"evenings.{outcome}", count=count) for outcome, count in merge.evenings.items()]
    text = say(merge.lang, "term.sentence_gap").join(filter(None, [*counts, *merge.remarks, *refusals]))
    notice = Notice(text, "error" if refusals or merge.is_short else "info") if text else None
    if not homes:
        return Response(status=400, notice=notice)
    home = homes[0] if len(set(homes)) == 1 else None
    # After a question the page must be drawn again, even if nothing was stored.
    url = home if home and home != origin else None if request.uploads else origin
    return Response(store=merge.store, url=url, notice=notice)


def _kind(name: str, data: bytes, page: str) -> str:
    text = data.decode(json.detect_encoding(data), "replace")
    if found := _FORMAT.search(text):
        return found[1]
    if MARK in text and page != "records":  # where it is wanted for its standings
        return "evening_sheet"
    return "rules" if _EXTENDS.search(text) or name.lower().endswith(".toml") else "record"


def _records_among(uploads: Sequence[Upload], kinds: Sequence[str], page: str) -> dict[int, Upload]:
    """Those to open as one, by position. On the Records page, its verdict names any that cannot be read."""
    maybe = {at: upload for at, upload in enumerate(uploads) if kinds[at] == "record"}
    if page == "records":
        return maybe if any(map(opening.is_record, maybe.values())) else {}
    return {at: upload for at, upload in maybe.items() if opening.is_record(upload)}


def _take(merge: Merge, shelf: Shelf, kind: str, name: str, data: bytes) -> str | None:
    """Merge one file, or raise and merge none of it. Gives the address of the page that shows it."""
    match kind:
        case "backup":
            held = document.read(_text(name, data))
            if "settings" in held:  # first, since it may change the language
                settings.restore(merge, held["settings"], name)
            shelf.restore(held, name)
            evenings.restore(merge, held)
            progress.restore(merge, held)
            if not (merge.remarks or merge.games.total() or merge.evenings):
                merge.tell("nothing_new")
        case "settings":
            settings.take(merge, _text(name, data), name)
        case "rules":
            settings.take_rules(merge, from_document(files.read(BytesIO(data), name)), name)
        case "game":
            shelf.take(_text(name, data), name)
        case "evening":
            return evenings.take(merge, shelf, Evening.from_json(_text(name, data)), name)
        case "evening_sheet":
            return evenings.take(merge, shelf, Evening.from_csv(data), name)
        case "progress":
            progress.take(merge, _text(name, data))
        case _:
            _check_is_sheet(name, data)
            if any(key.startswith(records.PREFIX) for key in merge.store):
                raise records.RecordsError("sheet_alone")
            return _keep(merge, records.keep_sheet(name, data, merge.request.now))
    return _HOMES.get(kind)


def _keep(merge: Merge, file: records.StoredUpload) -> str:
    merge.store |= records.store_with(file, merge.documents)
    return link("records.html", record=file.id)


def _check_is_sheet(name: str, data: bytes) -> None:
    """If it is not, the refusal says why it is no record."""
    try:
        next(read_records(data))
    except UnreadableRecord:
        from tenbou.web.pages.records.sheet import is_sheet

        if not is_sheet(name, data):
            raise


def _text(name: str, data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise FileError("not_utf8", path=name) from None


def _refusal(merge: Merge, kind: str, name: str, error: TenbouError) -> str:
    if kind == "record" and (merge.request.page == "records" or not isinstance(error, UnreadableRecord)):
        return records.RecordsError("not_opened", file=name, cause=error.message(merge.lang)).message(merge.lang)
    cause = merge.say("error.foreign") if kind == "record" else error.message(merge.lang)
    return merge.say("refused", file=name, cause=cause)


def _questions(merge: Merge, uploads: Sequence[Upload], origin: str) -> str:
    """The files go back with the answers, since nothing is kept meanwhile."""
    carried = json.dumps([[name, b64encode(data).decode()] for _, name, data in uploads])
    request = replace(merge.request, page="backup")
    return render(request, "import.html", view="import", questions=merge.questions, carried=carried, origin=origin)


def carried_files(carried: str) -> list[Upload]:
    try:
        return [Upload("file", str(name), b64decode(data, validate=True)) for name, data in json.loads(carried)]
    except (ValueError, TypeError, RecursionError):
        raise WebError("bad_message") from None
