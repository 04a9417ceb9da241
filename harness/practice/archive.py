"""A whole workspace as one zip file. docs/reference.md gives its format."""

import io
import json
import os
import re
import stat
import time
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from harness import files
from harness.errors import BadInput
from harness.practice import exchange
from harness.practice.goal import MAX_MINUTES, MIN_MINUTES, Goal
from harness.practice.workspace import Workspace
from harness.problem.definition import DIFFICULTIES

FORMAT, VERSION = "kata workspace", 1
MANIFEST, HISTORY, FOLDER = "kata.json", "history.json", "katas/"
MAX_BYTES, MAX_ENTRIES = exchange.MAX_BYTES, 20_000
# File systems allow 255, and the copy of a conflict adds to the name.
MAX_NAME_BYTES = 180
# A zip file cannot date anything earlier.
MIN_TIME = 315_800_000
NOT_OURS = "`kata export` did not write it. If it holds solutions, unzip it and import the folder."
# On some system, a path with one of these leaves its folder, or names no plain file.
_UNSAFE = re.compile(
    r'^/|[\\:*?"<>|\x00-\x1f]|'
    r"(^|/)(\.[. ]*|(con|prn|aux|nul|com\d|lpt\d)(\.[^/]*)?)(/|$)|//",
    re.IGNORECASE,
)


class File(NamedTuple):
    data: bytes
    saved_at: float


class Archive(NamedTuple):
    history: exchange.Tables
    # By their paths inside katas/.
    files: dict[str, File]
    goal: Goal | None


def _is_ours_to_keep(name: str) -> bool:
    return not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))


def _is_unsafe(name: str) -> bool:
    parts = re.sub(r"\.[a-z]{1,8}-[0-9a-f]{8}\.txt$", "", name).split("/")
    is_too_long = any(len(os.fsencode(part)) > MAX_NAME_BYTES for part in parts)
    return is_too_long or bool(_UNSAFE.search(name))


def files_in(workspace: Workspace) -> Iterator[tuple[str, File]]:
    for path in sorted(workspace.folder.rglob("*")):
        name = path.relative_to(workspace.folder).as_posix()
        if path.is_file() and _is_ours_to_keep(name) and path.suffix.lower() != ".zip":
            if _is_unsafe(name) or not name.isprintable():
                raise BadInput(f"Not every computer can hold a file called {path}. Rename it.")
            yield name, File(files.read_bytes(path, MAX_BYTES), path.stat().st_mtime)


def pack(history: str, contents: dict[str, File], goal: Goal | None) -> bytes:
    manifest = {"format": FORMAT, "version": VERSION, "plan": goal and goal._asdict()}
    entries = {
        MANIFEST: File(json.dumps(manifest, default=str, indent=1).encode(), time.time()),
        HISTORY: File(history.encode(), time.time()),
    }
    entries |= {FOLDER + name: file for name, file in contents.items()}
    if problem := _oversize([len(file.data) for file in entries.values()]):
        raise BadInput(f"The workspace is too large for an archive: {problem}.")
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as packed:
        for name, file in entries.items():
            saved_at = time.localtime(min(max(MIN_TIME, file.saved_at), time.time()))
            info = zipfile.ZipInfo(name, saved_at[:6])
            info.external_attr = (stat.S_IFREG | 0o644) << 16
            packed.writestr(info, file.data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _oversize(sizes: list[int]) -> str:
    if len(sizes) > MAX_ENTRIES:
        return f"it has over {MAX_ENTRIES:,} files"
    return f"it holds over {MAX_BYTES // files.MB} MB" if sum(sizes) > MAX_BYTES else ""


def unpack(data: bytes) -> Archive:
    """Returns an archive only if all of it is sound."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            _check_entries(packed.infolist())
            if not {MANIFEST, HISTORY} <= set(packed.namelist()):
                raise BadInput(NOT_OURS)
            goal = _read_manifest(packed.read(MANIFEST))
            contents = {
                name: File(packed.read(info), time.mktime((*info.date_time, 0, 0, -1)))
                for info in packed.infolist()
                if (name := info.filename.removeprefix(FOLDER)) != info.filename
                and not info.is_dir()
                and _is_ours_to_keep(name)
            }
            history = files.decode(packed.read(HISTORY), "Its history")
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise BadInput(f"It is damaged, or is no zip file ({error}).") from None
    return Archive(exchange.read(history), contents, goal)


def _check_entries(entries: list[zipfile.ZipInfo]) -> None:
    if problem := _oversize([info.file_size for info in entries]):
        raise BadInput(f"It is too large: {problem}.")
    names = {info.filename for info in entries if not info.is_dir()}
    for info in entries:
        name = info.orig_filename
        if _is_unsafe(name) or stat.S_ISLNK(info.external_attr >> 16):
            raise BadInput(f"Its entry {name[:80]!r} is no safe path in a workspace.")
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput(f"Its entry {name[:80]!r} is packed in a way that we do not use.")
        if any(parent.as_posix() in names for parent in Path(name).parents):
            raise BadInput(f"It is damaged: {name[:80]!r} is inside a file.")
    if len(names) < sum(not info.is_dir() for info in entries):
        raise BadInput("It is damaged: it has two files of one name.")


def _read_manifest(data: bytes) -> Goal | None:
    manifest = json.loads(data)
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise BadInput(NOT_OURS)
    if manifest.get("version") != VERSION:
        raise BadInput("It is from a newer kata. Upgrade kata-harness.")
    try:
        return _goal_of(manifest["plan"]) if manifest["plan"] else None
    except (KeyError, TypeError, ValueError):
        raise BadInput("It is damaged, in its plan.") from None


def _goal_of(plan: dict[str, Any]) -> Goal:
    goal = Goal(**plan)._replace(
        until=date.fromisoformat(plan["until"]),
        since=date.fromisoformat(plan["since"]),
        days_off=tuple(map(date.fromisoformat, plan["days_off"])),
        lists=tuple(plan["lists"]),
        skip=tuple(plan["skip"]),
    )
    is_sound = (
        {type(goal.minutes), type(goal.promised), type(goal.weekend or 0)} == {int}
        and MIN_MINUTES <= goal.minutes <= MAX_MINUTES
        and 0 <= (goal.weekend or 0) <= MAX_MINUTES
        and 2000 <= goal.since.year <= goal.until.year <= min(2200, goal.since.year + 3)
        and all(re.fullmatch(r"\w+", name) for name in goal.lists or [""])
        and set(goal.skip) <= set(DIFFICULTIES)
    )
    if not is_sound:
        raise ValueError(plan)
    return goal
