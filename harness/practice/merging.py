"""Brings another workspace's files into this one. Neither side of a conflict is lost."""

import contextlib
import os
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Literal

from harness import files
from harness.catalogue.study_lists import entries_of
from harness.errors import BadInput
from harness.practice.archive import File
from harness.practice.workspace import Workspace

# What `kata note` writes, and so a unit that can be moved about without harm.
_NOTE = re.compile(rb"- \d{4}-\d\d-\d\d: .*\n(?:  .*\n)*")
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
    workspace: Workspace, name: str, theirs: File, is_stub: IsStub, *, is_protected: bool
) -> tuple[Outcome, Path]:
    """Returns what became of it, and the file that has it now.

    Where a file `is_protected`, theirs is only ever kept beside it.
    """
    path = workspace.folder / name
    with contextlib.suppress(OSError):  # If the folder cannot be made, writing the file says why.
        path.parent.mkdir(parents=True, exist_ok=True)
    while True:
        ours = files.read_if_present(path)
        if ours is not None and (
            lines_of(ours) == lines_of(theirs.data) or is_stub(name, theirs.data)
        ):
            return "same", path
        if not is_protected and (ours is None or is_stub(name, ours)):
            if files.write(path, theirs.data, replacing=ours):
                # The file that was saved last is the current kata, and this one was not.
                with contextlib.suppress(OSError):
                    os.utime(path, (theirs.saved_at, theirs.saved_at))
                return "added", path
        elif ours is None or (merged := _merged(path.suffix, ours, theirs.data)) is None:
            copy, is_new = keep_beside(path, theirs.data)
            return ("conflict", copy) if is_new else ("same", path)
        elif merged == ours:
            return "same", path
        elif files.write(path, merged, replacing=ours):
            return "merged", path


def holds(name: str, ours: bytes, theirs: bytes) -> bool:
    """Returns whether merging their version of a file would add nothing to ours."""
    return _contains(ours, theirs) or _merged(Path(name).suffix, ours, theirs) == ours


def _problems(lines: Iterable[bytes]) -> set[str]:
    text = b"\n".join(lines).decode(errors="replace")
    return {entry.problem for entry in entries_of(text)}


def _contains(whole: bytes, part: bytes) -> bool:
    """Returns whether it has all the lines of the part, in their order."""
    lines = iter(lines_of(whole))
    return all(line in lines for line in lines_of(part))


def _merged(suffix: str, ours: bytes, theirs: bytes) -> bytes | None:
    """Joins cases, lists and dated notes. Gives None for what only its author could join."""
    if suffix not in (".md", ".cases", ".list"):
        return None
    if _contains(ours, theirs):
        return ours
    if _contains(theirs, ours):
        return theirs
    own, other = (b"".join(line + b"\n" for line in lines_of(data)) for data in (ours, theirs))
    if suffix != ".md":
        known = set(lines_of(ours))
        new = [line + b"\n" for line in lines_of(theirs) if line not in known]
        if suffix == ".list" and _problems(new) & _problems(known):
            return None  # One problem has two frequencies.
    elif _contains(ours, _NOTE.sub(b"", other).strip()):
        new = [note for note in _NOTE.findall(other) if note not in own]
    else:
        return None
    added = b"".join([b"\n" * bool(new and not ours.endswith(b"\n")), *new])
    return ours + (added.replace(b"\n", b"\r\n") if b"\r\n" in ours else added)


def keep_beside(path: Path, data: bytes, label: str = "imported") -> tuple[Path, bool]:
    """Returns the copy, and whether it is new. Its name follows from what it holds."""
    copy = path.with_name(f"{path.name}.{label}-{zlib.crc32(data):08x}.txt")
    return copy, files.write(copy, data)
