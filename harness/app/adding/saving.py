"""Writes a problem's files, once it is sure that they load and that the reference fits."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from harness import files
from harness.app.adding.names import CHOOSE_ANOTHER, refuse_if_taken
from harness.app.adding.summary import AddResult, summary
from harness.app.context import Context
from harness.authoring import calibration
from harness.errors import BadInput
from harness.pasting import problem_file, reference_file
from harness.pasting.assembly import OwnKata, assemble
from harness.pasting.specs import Spec
from harness.practice.merging import keep_beside
from harness.problem import stub

OnStage = Callable[[str], None]
TRYING = "Trying the reference"


def create(
    context: Context,
    name: str,
    spec: Spec,
    reference: str,
    guesses: Sequence[str],
    on_stage: OnStage,
    *,
    keeps_answers: bool,
) -> AddResult:
    workspace, path = context.workspace, context.workspace.file(name, ".toml")
    refuse_if_taken(context, name)
    kata, evidence = _tried(name, spec, reference, on_stage, keeps_answers=keeps_answers)
    text = problem_file.as_toml(kata.spec)
    kata = problem_file.kata_of(path, text, kata.reference_file)
    fault = calibration.fault_of(kata)
    # The TOML file makes it a kata, and a stub that is missing gets written when it is needed.
    # So even a run that is killed leaves all of a kata, or just what the next run writes again.
    texts = _reference_to_write(kata, path) | {path: text, workspace.file(name): stub.render(kata)}
    workspace.create_all(texts)
    workspace.enable_pytest()
    context.remember(kata, "start")
    return summary(context, kata, "added", [*guesses, *evidence], fault)


def _reference_to_write(kata: OwnKata, path: Path) -> dict[Path, str]:
    target = reference_file.reference_path(path)
    if not os.path.lexists(target):
        return {target: _with_starts(kata)}
    there = reference_file.without_starts(problem_file.read_reference(path))
    if there.strip() != kata.reference_file.strip():
        raise BadInput(f"{target} is there already, and is unchanged. {CHOOSE_ANOTHER}")
    return {}


def _with_starts(kata: OwnKata) -> str:
    return reference_file.with_starts(kata.reference_file, kata.spec, [*kata.unread])


def update(
    context: Context,
    old: OwnKata,
    spec: Spec,
    reference: str,
    on_stage: OnStage,
    *,
    keeps_answers: bool,
) -> AddResult:
    """An empty `reference` leaves that file as it is. One that is replaced is kept beside it."""
    path, cautions = old.folder, list[str]()
    data, source = files.read_bytes(path), old.reference_file
    if reference:
        merged = reference_file.merged(reference, old.reference_file, spec)
        kata, cautions = _tried(old.name, spec, merged, on_stage, keeps_answers=keeps_answers)
        spec, source = kata.spec, _with_starts(kata)
    text = problem_file.updated(files.decode(data, path), old.spec, spec)
    kata = problem_file.kata_of(path, text, source)
    kata.unreadable = "" if reference else old.unreadable
    if source != old.reference_file:
        cautions += _replace_reference(old, source)
    if _comments(files.decode(data, path)) - _comments(text):
        copy, _ = keep_beside(path, data, "earlier")
        cautions.append(f"Some comments had to go. They are kept in katas/{copy.name}.")
    if spec != old.spec and not files.write(path, text.encode(), replacing=data):
        raise BadInput(f"{path} has changed meanwhile, and is left as it is. Try again.")
    _renew_stub(context, old, kata)
    is_changed, fault = spec != old.spec or source != old.reference_file, calibration.fault_of(kata)
    return summary(context, kata, "changed" if is_changed else "unchanged", cautions, fault)


def _comments(toml: str) -> set[str]:
    return set(re.findall(r"(?m)(?:^|\s)#.*", toml))


def _replace_reference(old: OwnKata, source: str) -> list[str]:
    path, said = reference_file.reference_path(old.folder), []
    data = files.read_if_present(path)
    only_starts = reference_file.with_starts("", old.spec, [*old.unread])
    if data and old.reference_file != only_starts:
        copy, _ = keep_beside(path, data, "earlier")
        said = [f"The reference that it had is kept as katas/{copy.name}."]
    if not files.write(path, source.encode(), replacing=data):
        raise BadInput(f"{path} has changed meanwhile, and is left as it is. Try again.")
    return said


def _renew_stub(context: Context, old: OwnKata, new: OwnKata) -> None:
    """Only a file that is still the stub, to the byte, is replaced."""
    before, after = stub.render(old).encode(), stub.render(new).encode()
    if before != after:
        files.write(context.workspace.file(new.name), after, replacing=before)


def _tried(
    name: str, spec: Spec, reference: str, on_stage: OnStage, *, keeps_answers: bool
) -> tuple[OwnKata, list[str]]:
    """Returns the kata, and what its reference has shown of which answers are right."""
    if not reference:
        return assemble(name, spec), []
    on_stage(TRYING)
    fitted = calibration.calibrated(name, spec, reference, keeps_answers=keeps_answers)
    shown = f'Going by what the reference returns, `answers` is "{fitted.answers}".'
    return assemble(name, fitted, reference), [shown] * (fitted.answers != spec.answers)
