"""Importing and exporting."""

import base64
import os

from starlette.responses import Response

from harness.app.studying import archive, exchange, importing
from harness.app.studying.importing import FolderResult, TableResult
from harness.app.studying.listing import titles
from harness.errors import BadInput
from harness.web.jobs import Updates
from harness.web.visit import Reply, Visit


def import_page(visit: Visit) -> Response:
    return visit.page("import")


def import_work(visit: Visit, updates: Updates) -> Reply:
    """Takes a path on this computer, a file in base64, or pasted text."""
    context, use = visit.context, visit.text("use")
    solved = {"solved": True, "unsolved": False}.get(use)
    list_name = visit.text("list") if use == "list" else None
    # A path that is copied from a file manager may come in quotes.
    if path := visit.text("path").strip().strip("\"'"):
        folder = context.workspace.root / os.path.expanduser(path)
        if os.path.isfile(folder) and folder.suffix.lower() not in (".zip", ".json", ".py"):
            raise BadInput(f"{path} is a file. For a spreadsheet or a list, use the next form.")
        result = importing.import_path(context, folder, on_progress=updates.progress)
    else:
        name, data = _uploaded(visit)
        result = importing.import_data(context, name, data, solved=solved, list_name=list_name)
    panel = {FolderResult: "imported_folder", TableResult: "imported_table"}.get(type(result))
    return visit.panel(panel or "imported_workspace", result=result, titles=titles(context))


def _uploaded(visit: Visit) -> tuple[str, bytes]:
    if name := visit.text("name"):
        if visit.text("text").strip():
            raise BadInput("There is both a file and pasted text. Import one at a time.")
        try:
            return name, base64.b64decode(visit.text("data"), validate=True)
        except ValueError:
            raise BadInput("The request is malformed: its data must be base64.") from None
    if not (text := visit.text("text")).strip():
        raise BadInput("Choose a file, or paste the problems.")
    return "the text", text.encode(errors="replace")


def _download(data: bytes, name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, headers=headers, media_type=kind)


def workspace_archive(visit: Visit) -> Response:
    data, _ = archive.packed_workspace(visit.context)
    return _download(data, f"kata-{visit.context.today()}.zip", "application/zip")


def history_table(visit: Visit) -> Response:
    data = exchange.history_as_csv(visit.context)
    return _download(data, f"kata-{visit.context.today()}.csv", "text/csv")
