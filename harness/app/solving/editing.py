"""The learner's files as an editor holds them. The file is the truth, and saving is no attempt."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from harness import files
from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.submission import MAX_SOURCE_BYTES
from harness.errors import BadInput
from harness.practice import history
from harness.practice.store.records import Records
from harness.problem import stub

FileKind = Literal["solution", "notes"]
# A watcher has seen a save by then. The same text, any later, was saved by the learner.
AUTOSAVE_SECONDS = 5


class SaveResult(NamedTuple):
    # What the file holds, if someone else changed it first. Then it is left as it is.
    conflict: str | None = None


def stub_text(context: Context, name: str) -> str:
    kata = context.catalogue.load(name)
    return stub.render(kata, with_constraints=Policy.of(context).shows_bounds(kata))


def read_file(context: Context, name: str, kind: FileKind) -> str | None:
    """Returns None if there is no such file yet."""
    path = _path(context, name, kind)
    data = files.read_if_present(path, MAX_SOURCE_BYTES)
    return None if data is None else _decode(data, path)


def save_file(
    context: Context, name: str, kind: FileKind, text: str, bases: Sequence[str]
) -> SaveResult:
    """Replaces the file only if it holds one of the `bases`, the texts that the editor has seen."""
    path = _path(context, name, kind)
    while True:
        old = files.read_if_present(path, MAX_SOURCE_BYTES)
        new = _encode(text, path, old or b"")
        if kind == "solution":
            _note_autosave(context, new)
        if old is None:
            if context.workspace.create(path, new):
                return _begun(context, name, kind)
        elif (current := _decode(old, path)) == text:
            return SaveResult()
        elif current not in bases:
            _keep(context, name, path, file=old, editor=new)
            return SaveResult(current)
        elif files.write(path, new, replacing=old):
            return SaveResult()


def keep_text(context: Context, name: str, kind: FileKind, text: str) -> None:
    """Keeps what an editor is about to replace, unless it is notes that were only added to."""
    path = _path(context, name, kind)
    if kind == "solution" or text.strip() not in (read_file(context, name, kind) or ""):
        like = files.read_if_present(path, MAX_SOURCE_BYTES) or b""
        _keep(context, name, path, editor=_encode(text, path, like))


def is_autosave(context: Context, data: bytes) -> bool:
    """Whether `save_file` wrote this lately, and so nobody asked for it to be judged."""
    return _digest(data) in (context.read(_recent_autosaves) or {})


def _recent_autosaves(records: Records) -> dict[str, float]:
    times = json.loads(records.state("autosaves") or "{}")
    return {digest: at for digest, at in times.items() if abs(records.now - at) < AUTOSAVE_SECONDS}


def _note_autosave(context: Context, data: bytes) -> None:
    def note(records: Records) -> None:
        times = _recent_autosaves(records) | {_digest(data): records.now}
        records.set_state("autosaves", json.dumps(times))

    context.write(note)


def _digest(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def _path(context: Context, name: str, kind: FileKind) -> Path:
    if not context.catalogue.exists(name):
        raise BadInput(f"There is no kata called {name[:80]!r}.")
    if kind == "notes":
        Policy.of(context).require("past_work", name)
    return context.workspace.file(name, ".md" if kind == "notes" else ".py")


def _decode(data: bytes, path: Path) -> str:
    return (files.decode_source if path.suffix == ".py" else files.decode)(data, path.name)


def _encode(text: str, path: Path, like: bytes) -> bytes:
    data = files.encode(text, path.name, like=like, is_source=path.suffix == ".py")
    if len(data) > MAX_SOURCE_BYTES:
        raise BadInput("The text is over the limit of 1 MB.")
    return data


def _begun(context: Context, name: str, kind: FileKind) -> SaveResult:
    if kind == "solution":
        context.workspace.enable_pytest()
        context.remember(context.catalogue.load(name), "start")
    return SaveResult()


def _keep(context: Context, name: str, path: Path, **versions: bytes) -> None:
    """Solutions go into the history. Notes have none, and nor has a workspace without a store."""

    def keep(records: Records) -> bool:
        # A conflict comes back at each reload, until the learner has chosen.
        recent = records.attempts(name, records.now - history.SITTING_SECONDS)
        kept = {records.source(attempt.id) for attempt in recent}
        return all(
            data in kept or history.keep_draft(records, name, data) for data in versions.values()
        )

    if path.suffix == ".py" and context.write(keep):
        return
    for side, data in versions.items():
        copy = path.with_name(f"{path.name}.{side}-{_digest(data)}.txt")
        context.workspace.create(copy, data)
