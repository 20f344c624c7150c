"""Backing up and importing. This page is sent every document, and a file given to any page comes here."""

import re

from tenbou.web.exchange import Download, Request, Response
from tenbou.web.links import link
from tenbou.web.pages.backup import document
from tenbou.web.pages.practice.stored_progress import joined
from tenbou.web.rendering import render

_ADDRESS = re.compile(r"(\./|[\w-]+\.html)(\?.*)?", re.ASCII)


def handle(request: Request) -> Response:
    if not request.posted:
        return Response(render(request, "settings.html"))
    if not request.uploads and "files" not in request.form:
        name = f"tenbou-backup-{request.now:%Y-%m-%d}.json"
        return Response(download=Download(name, document.write(joined(request), request.now)))
    from tenbou.web.pages.backup import importer  # it loads every reader, which a backup need not wait for

    here = link("./" if request.page == "index" else f"{request.page}.html", **request.query)
    origin = request.form.get("origin", here)
    uploads = request.uploads or importer.carried_files(request.form["files"])
    return importer.imported(request, uploads, origin if _ADDRESS.fullmatch(origin) else "./")
