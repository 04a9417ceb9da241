"""`add`."""

import contextlib
import os
import re
import sys
from pathlib import Path

from harness.authoring import calibration
from harness.catalogue import own_katas
from harness.catalogue.names import squeezed
from harness.catalogue.solutions import Solution
from harness.cli.desk import Desk
from harness.cli.screens.progress_bar import progress_line
from harness.cli.screens.verdict import verdict_words
from harness.cli.terminal import Span, heading, line, say, width
from harness.errors import BadInput
from harness.practice import workspace
from harness.problem import stub
from harness.problem.pasted import page as pages
from harness.problem.pasted.assembly import OwnKata, assemble
from harness.problem.pasted.reading import spec_of
from harness.problem.pasted.specs import Spec
from harness.problem.statement import input_line
from harness.text import brief, harmless, wrapped

LONGEST_NAME = 80
# A file of such a name would shadow a module, or cannot be made on Windows.
_RESERVED = {"conftest", "con", "prn", "aux", "nul", "harness", "pytest", *sys.stdlib_module_names}


def add(desk: Desk, source: str, name: str | None, reference: Path | None) -> None:
    stem = Path(source).stem
    is_added = desk.catalogue.own_file(stem) and (
        source.endswith(".toml") or not os.path.isfile(source)
    )
    if is_added:
        _add_reference(desk, stem, reference)
        return
    page = pages.read_page(_read(source))
    spec = spec_of(page)
    if not name:
        _refuse_if_shipped(desk, spec)
    chosen = _name(name or spec.title, spec.class_name if spec.is_design else spec.methods[0].name)
    path = desk.workspace.file(chosen).with_suffix(".toml")
    if reference and os.path.isfile(path):
        _add_reference(desk, chosen, reference)
        return
    if desk.catalogue.folder(chosen):
        raise BadInput(
            f"The catalogue has a kata called {chosen}. Choose another name with --name."
        )
    for taken in (path, path.with_suffix(".py"), own_katas.reference_path(path)):
        if os.path.lexists(taken):
            raise BadInput(
                f"{taken} is there already, and is unchanged. Choose another name with --name."
            )
    kata, files = assemble(chosen, spec), {}
    if reference:
        files[own_katas.reference_path(path)], spec.largest = _tried(kata, reference)
    files[path] = own_katas.as_toml(spec)
    desk.workspace.create_all(files | {path.with_suffix(".py"): stub.render(kata)})
    kata = own_katas.load_own(path)
    desk.workspace.enable_pytest()
    desk.remember(kata, "start")
    _show(desk, kata, page.powers)


def _read(source: str) -> str:
    try:
        with (
            contextlib.nullcontext(sys.stdin.buffer)
            if source == "-"
            else Path(source).expanduser().open("rb") as file
        ):
            data = file.read(pages.MOST_BYTES + 1)
        if len(data) > pages.MOST_BYTES:
            raise BadInput(f"The paste is over the limit of {pages.MOST_BYTES // 1000} KB.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(f"Cannot read {source}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput("The paste is not UTF-8 text. Save it as UTF-8.") from None


def _refuse_if_shipped(desk: Desk, spec: Spec) -> None:
    for listing in desk.catalogue.with_own(None).listings:
        if squeezed(spec.title) in (squeezed(listing.title), squeezed(listing.name)):
            raise BadInput(
                f"The catalogue has {listing.title}, with hints and full cases: kata start "
                f"{listing.name}\n"
                "If yours is another problem, give it a name with --name."
            )


def _name(*wanted: str) -> str:
    slugs = (
        "_".join(re.findall(r"[a-z0-9]+", each.lower()))[:LONGEST_NAME].strip("_")
        for each in wanted
    )
    name = next(filter(None, slugs), "problem")
    is_reserved = name in _RESERVED or re.fullmatch(r"\d+|(com|lpt)\d", name)
    return f"{name}_problem" if is_reserved else name


def _tried(kata: OwnKata, path: Path) -> tuple[str, int]:
    """The source of a reference that passes the examples, and the size of case that it manages."""
    try:
        reference = Solution("reference", workspace.decode(workspace.read_bytes(path.expanduser())))
    except workspace.NotText as error:
        raise BadInput(f"{path}: {error}") from None
    with progress_line() as on_stage:
        on_stage("Trying the reference")
        if failure := calibration.failure_on_examples(kata, reference):
            facts = [verdict_words(failure.verdict).lower()]
            if failure.case:
                facts.append(f"on {input_line(kata, failure.case.args, 30)}")
            if failure.case and failure.outcome.returned:
                facts.append(
                    f"(expected {brief(failure.case.gives, 30)}, got "
                    f"{brief(failure.outcome.value, 30)})"
                )
            raise BadInput(
                f"The reference must pass the examples, but gets: {' '.join(facts)}. "
                f"{failure.message}\nNothing was written."
            )
        return reference.source, calibration.largest_size(
            kata, reference
        ) if kata.worst else kata.spec.largest


def _add_reference(desk: Desk, name: str, reference: Path | None) -> None:
    path = desk.workspace.file(name).with_suffix(".toml")
    kata, kept = own_katas.load_own(path), own_katas.reference_path(path)
    if reference:
        if os.path.lexists(kept):
            raise BadInput(f"{kept} is there already, and is unchanged. Remove it to give another.")
        source, largest = _tried(kata, reference)
        desk.workspace.create_all({kept: source})
        before = path.read_bytes()
        workspace.replace(path, own_katas.with_largest(before.decode("utf-8-sig"), largest), before)
    _show(desk, own_katas.load_own(path), {})


def _show(desk: Desk, kata: OwnKata, powers: dict[str, str]) -> None:
    spec, model = kata.spec, kata.model
    toml = desk.shown_path(kata.name).removesuffix(".py") + ".toml"
    heading(f"✓ {kata.title}", f"added as {kata.name}", style="passed")
    line()

    def row(label: str, text: str, style: str = "") -> None:
        for each in wrapped(harmless(text), width(), f"  {label:<13}"):
            line(Span(each, style))

    for at, method in enumerate(spec.methods):
        parameters = ", ".join(f"{name}: {kind}" for name, kind in method.parameters.items())
        changes = f", changes {method.changes}" if method.changes else ""
        row(
            "" if at else spec.class_name[:12],
            f"{method.name}({parameters}) → {method.returns}{changes}",
        )
    row("Examples", str(len(kata.examples)))
    row(
        "Answers",
        "many are right, so kata cannot judge them" if spec.answers == "many" else spec.answers,
    )
    for at, text in enumerate(model.read):
        row("" if at else "Constraints", text)
    if powers:
        row(
            "Powers",
            "read " + ", ".join(f"{flat} as {power}" for flat, power in powers.items()),
            "note",
        )
    for text, reason in model.unread.items():
        row("Not held to", f"`{text}` {reason}.", "note")
    line()
    if model.unread:
        say(
            "Random cases are off, since they could be illegal. Reword, add or waive that in "
            f"{toml}, then see what is read with: kata add {kata.name}"
        )
    elif kata.reference:
        say(
            "Your answers will be checked against the reference, on random and edge cases"
            + (", and large ones." if kata.worst else ". It is too slow for large ones.")
        )
    else:
        say("Random and large cases will look for crashes and time limits.")
    if not kata.reference:
        say(
            f"Only the examples' answers are known. For more: kata add {kata.name} --reference PATH"
        )
    desk.suggest_editing(kata.name)
