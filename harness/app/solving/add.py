"""`add`: makes a kata of a pasted problem."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from harness import files
from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.results import Step
from harness.app.submission import MAX_SOURCE_BYTES
from harness.authoring import calibration
from harness.catalogue.names import squeezed
from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.importing.sources import submitted_part
from harness.pasting import page as pages
from harness.pasting import problem_file
from harness.pasting.assembly import OwnKata, assemble
from harness.pasting.reading import spec_of
from harness.pasting.specs import MethodSpec
from harness.problem import stub

MAX_NAME_LENGTH, VALUE_WIDTH = 80, 30
# A file of such a name would shadow a module, or cannot be made on Windows.
_RESERVED = {"conftest", "con", "prn", "aux", "nul", "harness", "pytest", *sys.stdlib_module_names}
OnStage = Callable[[str], None]


class AddResult(NamedTuple):
    """What was understood of the problem."""

    kata: str
    title: str
    is_class: bool
    signatures: list[str]
    examples: int
    answers: str
    constraints: list[str]
    ignored: list[str]
    # Each power that had lost its superscript, with how it was read.
    powers: dict[str, str]
    # Each constraint that was not understood, with the reason.
    unread: dict[str, str]
    # What a check will try, beyond the examples.
    outlook: str
    lacks_reference: bool
    steps: list[Step]


def is_added(context: Context, name: str) -> bool:
    return bool(context.catalogue.own_file(name))


def read_paste(source: Path | BinaryIO) -> str:
    if isinstance(source, Path):
        return files.read_text(files.expand_home(source), pages.MAX_BYTES)
    return files.decode(files.read_stream(source, "The paste", pages.MAX_BYTES), "The paste")


def read_reference(path: Path) -> str:
    data = files.read_bytes(files.expand_home(path), MAX_SOURCE_BYTES)
    return submitted_part(files.decode_source(data, path))


def add(
    context: Context,
    paste: str,
    name: str | None = None,
    reference: str | None = None,
    on_stage: OnStage = lambda stage: None,
) -> AddResult:
    """`reference` is the source of a right solution."""
    if len(paste) > pages.MAX_BYTES:
        raise BadInput(f"The paste is over the limit of {pages.MAX_BYTES // 1000} KB.")
    page, workspace = pages.read_page(paste), context.workspace
    if reference and not page.code:
        page = page._replace(code=reference)  # A sync tool keeps a statement with no stub.
    if not name:
        _refuse_if_shipped(context, page.title)
    spec = spec_of(page._replace(title=page.title or (name or "").replace("_", " ").title()))
    name = _file_name(
        name or spec.title, spec.class_name if spec.is_design else spec.methods[0].name
    )
    if reference is not None and is_added(context, name):
        return revisit(context, name, reference, on_stage)
    path = workspace.file(name, ".toml")
    _refuse_if_taken(context, path)
    kata, texts = assemble(name, spec), {}
    if reference is not None:
        spec.largest = _try_reference(kata, reference, on_stage)
        texts[problem_file.reference_path(path)] = reference
    texts |= {path: problem_file.as_toml(spec), workspace.file(name): stub.render(kata)}
    workspace.create_all(texts)
    kata = problem_file.load_own(path)
    workspace.enable_pytest()
    context.remember(kata, "start")
    return _result(context, kata)._replace(powers=page.powers)


def revisit(
    context: Context,
    name: str,
    reference: str | None = None,
    on_stage: OnStage = lambda stage: None,
) -> AddResult:
    """Reads a kata that was added before again, and may give it its reference."""
    path = context.workspace.file(name, ".toml")
    kata, kept = problem_file.load_own(path), problem_file.reference_path(path)
    if reference is not None:
        if os.path.lexists(kept):
            raise BadInput(f"{kept} is there already, and is unchanged. Remove it to give another.")
        largest = _try_reference(kata, reference, on_stage)
        context.workspace.create_all({kept: reference})
        old = files.read_bytes(path)
        files.write(
            path,
            problem_file.with_largest(files.decode(old, path), largest).encode(),
            replacing=old,
        )
    return _result(context, problem_file.load_own(path))


def _refuse_if_taken(context: Context, path: Path) -> None:
    advice = "Choose another name with --name."
    if context.catalogue.folder(path.stem):
        raise BadInput(f"The catalogue has a kata called {path.stem}. {advice}")
    for taken in (path, path.with_suffix(".py"), problem_file.reference_path(path)):
        if os.path.lexists(taken):
            raise BadInput(f"{taken} is there already, and is unchanged. {advice}")


def _refuse_if_shipped(context: Context, title: str) -> None:
    for kata in context.catalogue.with_own(None).listings:
        if squeezed(title) in (squeezed(kata.title), squeezed(kata.name)):
            raise BadInput(
                f"The catalogue has {kata.title}, with hints and full cases: kata start {kata.name}"
                "\nIf yours is another problem, give it a name with --name."
            )


def _file_name(*candidates: str) -> str:
    slugs = ("_".join(re.findall(r"[a-z0-9]+", text.lower())) for text in candidates)
    name = next(filter(None, slugs), "problem")[:MAX_NAME_LENGTH].strip("_")
    is_reserved = name in _RESERVED or re.fullmatch(r"\d+|(com|lpt)\d", name)
    return f"{name}_problem" if is_reserved else name


def _try_reference(kata: OwnKata, source: str, on_stage: OnStage) -> int:
    """Returns the size of case that it manages, if it passes the examples."""
    on_stage("Trying the reference")
    reference = Solution("reference", source)
    if failure := calibration.failure_on_examples(kata, reference):
        summary = CaseReport.of(kata, source, failure).summary(VALUE_WIDTH)
        if failure.verdict == "wrong_answer":
            summary += (
                "\nIf both are right, add the problem without it, and set `answers` in its TOML."
            )
        raise BadInput(
            f"The reference must pass the examples, but gets: {summary}\nNothing was written."
        )
    return calibration.largest_size(kata, reference) if kata.worst else kata.spec.largest


def _result(context: Context, kata: OwnKata) -> AddResult:
    spec = kata.spec
    return AddResult(
        kata.name,
        kata.title,
        spec.is_design,
        [_signature(spec.class_name, method) for method in spec.methods],
        len(kata.examples),
        "many are right, so kata cannot judge them" if spec.answers == "many" else spec.answers,
        list(kata.model.read),
        spec.ignored,
        {},
        kata.model.unread,
        _outlook(kata),
        spec.answers != "many" and not kata.reference,
        [Step.edit(context.workspace.file(kata.name))],
    )


def _signature(class_name: str, method: MethodSpec) -> str:
    parameters = ", ".join(f"{name}: {kind}" for name, kind in method.parameters.items())
    if method.name == "__init__":
        return f"{class_name}({parameters})"
    changes = f", changes {method.changes}" if method.changes else ""
    return f"{method.name}({parameters}) → {method.returns}{changes}"


def _outlook(kata: OwnKata) -> str:
    toml = f"katas/{kata.name}.toml"
    if kata.model.unread:
        return (
            f"Random cases are off, since they could be illegal. In {toml}, reword or add that, or "
            f"move it to `waived` to ignore it. Then see what is read with: kata add {kata.name}"
        )
    if not kata.random_cases:
        return f"Random cases are off, since none came up that keeps to all constraints in {toml}."
    if not kata.reference or kata.spec.answers == "many":
        return "Random and large cases will look for crashes and time limits."
    large = ", and large ones." if kata.worst else ". It is too slow for large ones."
    return f"Your answers will be checked against the reference, on random and edge cases{large}"
