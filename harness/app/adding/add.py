"""`add`: makes a kata of a pasted problem, or changes one that was made so."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from harness import files
from harness.app.adding import names, saving
from harness.app.adding.saving import OnStage
from harness.app.adding.summary import AddResult
from harness.app.context import Context
from harness.app.submission import MAX_SOURCE_BYTES
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from harness.importing.sources import submitted_part
from harness.pasting import problem_file
from harness.pasting.assembly import OwnKata
from harness.pasting.page import sections
from harness.pasting.page.stubs import read_functions
from harness.pasting.reading import Reading, read_problem
from harness.pasting.specs import ANSWERS

CODE_IS_LEFT_OUT = "Of the pasted code only the signature is kept. It may do as the reference."


def is_added(context: Context, name: str) -> bool:
    return bool(context.catalogue.own_file(name))


def added_kata_named(context: Context, source: str) -> str | None:
    """Returns the kata that `source` means, by its name or by one of its own files."""
    name = Path(source).name.partition(".")[0]
    if not is_added(context, name):
        return None
    if not os.path.isfile(source):
        return name if source in (name, f"{name}.toml") else None
    own = (context.workspace.file(name, suffix) for suffix in (".toml", ".py"))
    return name if any(path.exists() and path.samefile(source) for path in own) else None


def read_paste(source: Path | BinaryIO) -> str:
    if isinstance(source, Path):
        return files.read_text(files.expand_home(source), sections.MAX_BYTES)
    return files.decode(files.read_stream(source, "The paste", sections.MAX_BYTES), "The paste")


def read_reference(path: Path) -> str:
    data = files.read_bytes(files.expand_home(path), MAX_SOURCE_BYTES)
    if not (source := submitted_part(files.decode_source(data, path))).strip():
        raise BadInput(f"The reference {path} is empty.")
    return source


def understand(context: Context, paste: str, name: str, reference: str) -> tuple[str, Reading]:
    """Returns the name of its files, and what was read. Nothing is run or written."""
    if len(paste) > sections.MAX_BYTES:
        raise BadInput(f"The paste is over the limit of {sections.MAX_BYTES // 1000} KB.")
    page = sections.read_page(paste)
    has_code = re.search(r"(?m)^\s+return \S", page.code)
    if not read_functions(page.code):
        page = page._replace(code=reference)  # A sync tool keeps a statement with no stub.
    if not name:
        names.refuse_if_shipped(context, page.title)
    reading = read_problem(page._replace(title=page.title or name.replace("_", " ").title()))
    spec = reading.spec
    if has_code and not reference:
        reading.guesses.append(CODE_IS_LEFT_OUT)
    asked_for = spec.class_name if spec.is_class else spec.methods[0].name
    return names.file_name(name or spec.title, asked_for), reading


def add(
    context: Context,
    paste: str,
    name: str = "",
    reference: str = "",
    answers: str = "",
    on_stage: OnStage = lambda stage: None,
) -> AddResult:
    """`reference` is the source of a right solution, and `answers` overrules what is read."""
    name, (spec, guesses) = understand(context, paste, name, reference)
    if reference and is_added(context, name):
        old = own_kata(context, name)
        given = [(example.input, example.output) for example in spec.examples]
        kept = [(example.input, example.output) for example in old.spec.examples]
        if kept[: len(given)] == given and old.spec.statement.split() == spec.statement.split():
            return revisit(context, name, reference, answers, on_stage)
    if answers:
        spec.answers = reading_named(answers)
    return saving.create(
        context, name, spec, reference, guesses, on_stage, keeps_answers=bool(answers)
    )


def revisit(
    context: Context,
    name: str,
    reference: str = "",
    answers: str = "",
    on_stage: OnStage = lambda stage: None,
) -> AddResult:
    """Reads a kata that was added before again, and may give it a reference or other `answers`."""
    old = own_kata(context, name)
    spec = replace(old.spec, answers=reading_named(answers)) if answers else old.spec
    return saving.update(context, old, spec, reference, on_stage, keeps_answers=bool(answers))


def own_kata(context: Context, name: str) -> OwnKata:
    if not (path := context.catalogue.own_file(name)):
        raise BadInput(f"{name} is not a problem that you pasted.")
    return problem_file.load_own(path)


def reading_named(answers: str) -> str:
    words = " ".join(answers.lower().replace("-", " ").replace("_", " ").split())
    return words if words in ANSWERS else match_choice("kind of answer", words, ANSWERS)
