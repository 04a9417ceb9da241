"""`import`: tells what it has been given, and passes that on."""

import os
import re
from pathlib import Path

from harness import files
from harness.app.context import Context
from harness.app.studying import archive, exchange, import_table
from harness.app.studying.archive import MergedWorkspace
from harness.app.studying.import_folder import FolderResult, OnProgress, import_folder
from harness.app.studying.import_table import TableResult
from harness.errors import BadInput

__all__ = [
    "FolderResult",
    "Imported",
    "MergedWorkspace",
    "TableResult",
    "import_data",
    "import_path",
]
Imported = FolderResult | TableResult | MergedWorkspace
WHICH = "Give --solved if you have solved them, or --list NAME to make them a list to work through."


def import_path(
    context: Context,
    path: Path,
    *,
    solved: bool | None = None,
    list_name: str | None = None,
    on_progress: OnProgress = lambda label, share: None,
) -> Imported:
    path, is_a_table = files.expand_home(path), solved is not None or list_name is not None
    if not path.suffix and not is_a_table and not os.path.lexists(path):
        raise BadInput(f"There is no folder or file {path}. Check the path.")
    if not os.path.isdir(path):
        data = files.read_bytes(path, import_table.MAX_BYTES if is_a_table else archive.MAX_BYTES)
        return import_data(context, str(path), data, solved=solved, list_name=list_name)
    if is_a_table:
        raise BadInput(f"{path} is a folder, which needs neither --solved nor --list.")
    return import_folder(context, path, on_progress)


def import_data(
    context: Context,
    name: str,
    data: bytes,
    *,
    solved: bool | None = None,
    list_name: str | None = None,
) -> Imported:
    """`name` is that of the file that held the data. `solved` is False to take back that mark."""
    if solved is not None and list_name is not None:
        raise BadInput("Give --solved or --list, not both. For both, import it twice.")
    if list_name is not None:
        return import_table.import_list(context, name, data, list_name)
    if solved:
        return import_table.import_solved(context, name, data)
    if solved is False:
        return import_table.import_unsolved(context, name, data)
    if name.lower().endswith(".zip"):
        return archive.import_workspace(context, name, data)
    if name.lower().endswith(".json") or re.match(rb"\W{0,9}\{", data):
        return MergedWorkspace(exchange.import_history(context, name, data), 0, 0, [], False)
    if name.lower().endswith(".py"):
        raise BadInput(f"{name} is one solution. Import its folder, or judge it with --file.")
    raise BadInput(f"Are the problems in {name} solved, or still to do? {WHICH}")
