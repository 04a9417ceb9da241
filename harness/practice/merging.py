"""Brings another workspace's files into this one. Neither side of a conflict is lost."""

import contextlib
import os
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal

from harness import files
from harness.errors import BadInput
from harness.practice.archive import File
from harness.practice.workspace import Workspace

# Notes, cases and lists are merged line by line.
MERGED_BY_LINE = (".md", ".cases", ".list")
Outcome = Literal["same", "added", "merged", "conflict"]
# Takes a file's name and its bytes.
IsStub = Callable[[str, bytes], bool]


def lines_of(data: bytes) -> list[bytes]:
    return data.removeprefix(b"\xef\xbb\xbf").splitlines()


def check_targets(workspace: Workspace, names: Mapping[str, File]) -> None:
    """Finds what would stop a merge before it begins."""
    home = Path(os.path.realpath(workspace.folder))
    for path in (workspace.folder / name for name in names):
        if not Path(os.path.realpath(path.parent)).is_relative_to(home):
            raise BadInput(f"A link would take {path} out of the workspace.")
        folder = next(parent for parent in path.parents if os.path.lexists(parent))
        if os.path.isdir(path) or not os.path.isdir(folder) or not os.access(folder, os.W_OK):
            raise BadInput(f"{path} cannot be written.")


def merge_file(
    workspace: Workspace, name: str, theirs: File, is_stub: IsStub
) -> tuple[Outcome, Path]:
    """Returns what became of it, and the file that has it now."""
    path = workspace.folder / name
    with contextlib.suppress(OSError):  # If the folder cannot be made, writing the file says why.
        path.parent.mkdir(parents=True, exist_ok=True)
    while True:
        ours = files.read_if_present(path)
        if ours is not None and (
            lines_of(ours) == lines_of(theirs.data) or is_stub(name, theirs.data)
        ):
            return "same", path
        if ours is None or is_stub(name, ours):
            if files.write(path, theirs.data, replacing=ours):
                # The file that was saved last is the current kata, and this one was not.
                with contextlib.suppress(OSError):
                    os.utime(path, (theirs.saved_at, theirs.saved_at))
                return "added", path
        elif path.suffix not in MERGED_BY_LINE:
            copy = keep_beside(path, theirs.data)
            return ("conflict", copy) if copy else ("same", path)
        elif (merged := _with_new_lines(ours, theirs.data)) == ours:
            return "same", path
        elif files.write(path, merged, replacing=ours):
            return "merged", path


def _with_new_lines(ours: bytes, theirs: bytes) -> bytes:
    known, ending = set(lines_of(ours)), b"\r\n" if b"\r\n" in ours else b"\n"
    new = [line + ending for line in lines_of(theirs) if line.strip() and line not in known]
    is_open = new and ours and not ours.endswith(b"\n")
    return ours + (ending if is_open else b"") + b"".join(new)


def keep_beside(path: Path, data: bytes) -> Path | None:
    """Returns None if the copy is there already. Its name follows from what it holds."""
    copy = path.with_name(f"{path.name}.imported-{zlib.crc32(data):08x}.txt")
    return copy if files.write(copy, data) else None
