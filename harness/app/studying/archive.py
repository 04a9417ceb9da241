"""`export` and `import` of a whole workspace."""

import contextlib
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from harness import files
from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step
from harness.app.studying.exchange import NOT_OURS, loss_in_history
from harness.app.studying.plan import goal_as_command
from harness.errors import BadInput, BrokenKata
from harness.practice import archive, exchange, merging
from harness.practice.archive import File
from harness.practice.goal import Goal
from harness.practice.store.records import Records
from harness.problem import stub

MAX_BYTES = archive.MAX_BYTES


class Exported(NamedTuple):
    attempts: int
    files: int
    has_plan: bool


class MergedWorkspace(NamedTuple):
    # How many rows of each table of the history were new.
    rows: Counter[str]
    added: int
    # Files of notes, cases and lists that gained lines.
    merged: int
    # The copies that hold the other side of a conflict.
    conflicts: list[Path]
    took_plan: bool
    steps: Sequence[Step] = (Step("next"), Step("stats"))


def packed_workspace(context: Context) -> tuple[bytes, Exported]:
    contents = dict(archive.files_in(context.workspace))
    with context.store.open() as records:
        goal, attempts = Goal.stored(records), len(records.all_attempts())
        data = archive.pack(exchange.export(records), contents, goal)
    return data, Exported(attempts, len(contents), bool(goal))


def export_workspace(context: Context, path: Path) -> Exported:
    """It never replaces an archive that has more than this workspace."""
    data, exported = packed_workspace(context)
    files.overwrite(path, data, partial(_loss_in_archive, context))
    return exported


def _loss_in_archive(context: Context, old: bytes) -> str:
    try:
        theirs = archive.unpack(old)
    except BadInput:
        return NOT_OURS
    ours = dict(archive.files_in(context.workspace))
    with context.store.open() as records:
        lost = [
            name
            for name, file in theirs.files.items()
            if not _is_kept(context, records, ours, name, file)
        ]
        loss = loss_in_history(records, theirs.history)
    if loss or not lost:
        return loss
    return f"It holds a katas/{lost[0]} that this workspace no longer has, so give another path."


def _is_kept(
    context: Context, records: Records, ours: dict[str, File], name: str, file: File
) -> bool:
    """An earlier version of a file is kept if it has only grown since, or if the history has it."""
    versions = [other.data for path, other in ours.items() if path.startswith(name)]
    if name.endswith(".py"):
        attempts = records.all_attempts(name.removesuffix(".py"))
        versions += [records.source(attempt.id) or b"" for attempt in attempts]
    is_contained = any(merging.holds(name, version, file.data) for version in versions)
    return is_contained or _is_stub(context, name, file.data)


def _is_stub(context: Context, name: str, data: bytes) -> bool:
    """A stub with a comment of the learner's in it is their work, so it must be the very text."""
    kata = name.removesuffix(".py")
    with contextlib.suppress(BadInput, BrokenKata):
        if kata != name and context.catalogue.exists(kata):
            fresh = stub.render(context.catalogue.load(kata)).encode()
            return merging.lines_of(fresh) == merging.lines_of(data)
    return False


def import_workspace(context: Context, name: str, data: bytes) -> MergedWorkspace:
    Policy.of(context).require_no_mock()
    workspace = context.workspace
    try:
        theirs = archive.unpack(data)
        merging.check_targets(workspace, theirs.files)
    except BadInput as error:
        raise BadInput(f"Cannot import {name}. {error} Nothing has changed.") from None
    with context.store.open(write=True) as records:
        # A stub that waits for a review must stay one, and pytest would run a conftest.py unasked.
        protected = {f"{kata}.py" for kata in records.last_events("reset")}
        protected |= {path for path in theirs.files if Path(path).name.lower() == "conftest.py"}
        rows, ours = exchange.merge(records, theirs.history), Goal.stored(records)
        takes_plan = not ours or (theirs.goal and ours.until < context.today() <= theirs.goal.until)
        if theirs.goal and takes_plan:
            theirs.goal.store(records)
    if theirs.files:
        workspace.enable_pytest()
    outcomes = [
        merging.merge_file(
            workspace, path, file, partial(_is_stub, context), is_protected=path in protected
        )
        for path, file in theirs.files.items()
    ]
    counts = Counter(outcome for outcome, _ in outcomes)
    conflicts = [path for outcome, path in outcomes if outcome == "conflict"]
    if ours and theirs.goal and not takes_plan:
        conflicts += _keep_other_plan(context, ours, theirs.goal)
    return MergedWorkspace(
        rows, counts["added"], counts["merged"], conflicts, bool(theirs.goal and takes_plan)
    )


def _keep_other_plan(context: Context, ours: Goal, theirs: Goal) -> list[Path]:
    if (command := goal_as_command(theirs)) == goal_as_command(ours):
        return []
    context.workspace.folder.mkdir(exist_ok=True)
    text = f"The plan of an imported workspace. To take it up, run:\n\n{command}\n"
    copy, is_new = merging.keep_beside(context.workspace.folder / "plan", text.encode())
    return [copy] if is_new else []
