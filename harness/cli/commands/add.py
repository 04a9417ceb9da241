"""`add`."""

import contextlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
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
from harness.judge.report import Finding
from harness.practice import workspace
from harness.problem import stub
from harness.problem.pasted import page as pages
from harness.problem.pasted.assembly import OwnKata, assemble
from harness.problem.pasted.reading import spec_of
from harness.problem.pasted.specs import Spec
from harness.problem.statement import input_line
from harness.text import brief, sanitize, wrapped

LONGEST_NAME, VALUE_WIDTH, LABEL_WIDTH = 80, 30, 13
# A file of such a name would shadow a module, or cannot be made on Windows.
_RESERVED = {"conftest", "con", "prn", "aux", "nul", "harness", "pytest", *sys.stdlib_module_names}


def add(desk: Desk, source: str, name: str | None, reference: Path | None) -> None:
    """`source` may also name a kata that was added before."""
    stem = Path(source).stem
    if desk.catalogue.own_file(stem) and (source.endswith(".toml") or not os.path.isfile(source)):
        _revisit(desk, stem, reference)
        return
    page = pages.read_page(_read(source))
    if not name:
        _refuse_if_shipped(desk, page.title)
    spec = spec_of(page)
    chosen = _name(name or spec.title, spec.class_name if spec.is_design else spec.methods[0].name)
    path = desk.workspace.file(chosen).with_suffix(".toml")
    if reference and os.path.isfile(path):
        _revisit(desk, chosen, reference)
        return
    _refuse_if_taken(desk, path)
    kata, files = assemble(chosen, spec), {}
    if reference:
        files[own_katas.reference_path(path)], spec.largest = _tried(kata, reference)
    files[path] = own_katas.as_toml(spec)
    desk.workspace.create_all(files | {path.with_suffix(".py"): stub.render(kata)})
    kata = own_katas.load_own(path)
    desk.workspace.enable_pytest()
    desk.remember(kata, "start")
    _show(desk, kata, page.powers)


def _refuse_if_taken(desk: Desk, path: Path) -> None:
    advice = "Choose another name with --name."
    if desk.catalogue.folder(path.stem):
        raise BadInput(f"The catalogue has a kata called {path.stem}. {advice}")
    for taken in (path, path.with_suffix(".py"), own_katas.reference_path(path)):
        if os.path.lexists(taken):
            raise BadInput(f"{taken} is there already, and is unchanged. {advice}")


def _read(source: str) -> str:
    try:
        with (
            contextlib.nullcontext(sys.stdin.buffer)
            if source == "-"
            else Path(source).expanduser().open("rb") as file
        ):
            data = file.read(pages.MAX_BYTES + 1)
        if len(data) > pages.MAX_BYTES:
            raise BadInput(f"The paste is over the limit of {pages.MAX_BYTES // 1000} KB.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(f"Cannot read {source}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput("The paste is not UTF-8 text. Save it as UTF-8.") from None


def _refuse_if_shipped(desk: Desk, title: str) -> None:
    for listing in desk.catalogue.with_own(None).listings:
        if squeezed(title) in (squeezed(listing.title), squeezed(listing.name)):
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
            raise BadInput(
                f"The reference must pass the examples, but gets: {_described(kata, failure)}\n"
                "Nothing was written."
            )
        largest = calibration.largest_size(kata, reference) if kata.worst else kata.spec.largest
    return reference.source, largest


def _described(kata: OwnKata, failure: Finding) -> str:
    text, case = verdict_words(failure.verdict).lower(), failure.case
    if case:
        text += f" on {input_line(kata, case.args, VALUE_WIDTH)}"
    if case and failure.outcome.returned:
        expected, got = (brief(each, VALUE_WIDTH) for each in (case.gives, failure.outcome.value))
        text += f" (expected {expected}, got {got})"
    text = f"{text}. {failure.message}".strip()
    if failure.verdict == "wrong_answer":
        text += "\nIf both are right, add the problem without it, and set `answers` in its TOML."
    return text


def _revisit(desk: Desk, name: str, reference: Path | None) -> None:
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
    heading(f"✓ {kata.title}", f"added as {kata.name}", style="passed")
    line()
    spec, model = kata.spec, kata.model
    _rows("Class" if spec.is_design else "Method", _signatures(spec))
    _rows("Examples", [str(len(kata.examples))])
    is_judged = spec.answers != "many"
    _rows("Answers", [spec.answers if is_judged else "many are right, so kata cannot judge them"])
    _rows("Constraints", model.read)
    _rows("Waived", spec.waived)
    if powers:
        readings = ", ".join(f"{flat} as {power}" for flat, power in powers.items())
        _rows("Powers", [f"read {readings}"], "note")
    _rows("Not held to", [f"`{text}` {reason}." for text, reason in model.unread.items()], "note")
    line()
    say(_prospects(kata, toml=desk.shown_path(kata.name).removesuffix(".py") + ".toml"))
    if is_judged and not kata.reference:
        say(
            f"Only the examples' answers are known. For more: kata add {kata.name} --reference PATH"
        )
    desk.suggest_editing(kata.name)


def _rows(label: str, texts: Iterable[str], style: str = "") -> None:
    for text in texts:
        for each in wrapped(sanitize(text), width(), f"  {label:<{LABEL_WIDTH}}"):
            line(Span(each, style))
        label = ""


def _signatures(spec: Spec) -> Iterator[str]:
    for method in spec.methods:
        parameters = ", ".join(f"{name}: {kind}" for name, kind in method.parameters.items())
        if method.name == "__init__":
            yield f"{spec.class_name}({parameters})"
        else:
            changes = f", changes {method.changes}" if method.changes else ""
            yield f"{method.name}({parameters}) → {method.returns}{changes}"


def _prospects(kata: OwnKata, toml: str) -> str:
    """What a check will try, beyond the examples."""
    if kata.model.unread:
        return (
            "Random cases are off, since they could be illegal. Reword, add or waive that in "
            f"{toml}, then see what is read with: kata add {kata.name}"
        )
    if not kata.random_cases:
        return f"Random cases are off, since none came up that keeps to all constraints in {toml}."
    if not kata.reference or kata.spec.answers == "many":
        return "Random and large cases will look for crashes and time limits."
    large = ", and large ones." if kata.worst else ". It is too slow for large ones."
    return f"Your answers will be checked against the reference, on random and edge cases{large}"
