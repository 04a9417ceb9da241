"""A problem as texts that the learner can correct, before it is saved or after."""

import zlib
from dataclasses import replace
from typing import NamedTuple

from harness.app.adding import add, names, saving
from harness.app.adding.saving import OnStage
from harness.app.adding.summary import AddResult, summary
from harness.app.context import Context
from harness.errors import BadInput
from harness.pasting import problem_file
from harness.pasting.answers import answers_allowed
from harness.pasting.assembly import OwnKata, assemble
from harness.pasting.page.examples import Example
from harness.pasting.page.sections import MAX_BYTES, Page
from harness.pasting.reading import spec_as_written
from harness.pasting.reference_file import starts_for
from harness.pasting.specs import ANSWERS, ExampleSpec, Spec
from harness.problem.entries.entry import UNWRITTEN

__all__ = ["ANSWERS", "Draft", "ExampleSpec", "Preview", "of_added", "of_paste", "review", "save"]


class Draft(NamedTuple):
    name: str
    title: str
    number: int
    difficulty: str
    statement: str
    stub: str
    examples: list[ExampleSpec]
    answers: str
    # One to a line.
    constraints: str
    ignored: str
    # A new one. That of a saved kata is not shown, since it would spoil it.
    reference: str = ""
    # For a saved kata, a checksum of its file as it was read.
    base: str = ""


class Preview(NamedTuple):
    draft: Draft
    understood: AddResult
    # A start for each function that a reference may define.
    starts: str


def of_paste(context: Context, paste: str, name: str = "", reference: str = "") -> Preview:
    found_name, (spec, guesses) = add.understand(context, paste, name, reference)
    kata = assemble(found_name, spec, reference)
    draft = _draft_of(kata)._replace(name=name, reference=reference)
    return _preview(context, kata, draft, guesses)


def of_added(context: Context, name: str) -> Preview:
    kata = add.own_kata(context, name)
    return _preview(context, kata, _draft_of(kata)._replace(base=_checksum(kata)), [])


def _preview(context: Context, kata: OwnKata, draft: Draft, guesses: list[str]) -> Preview:
    starts = "\n\n".join(starts_for(kata.spec, [*kata.unread]).values())
    return Preview(draft, summary(context, kata, "draft", guesses), starts)


def review(context: Context, draft: Draft) -> AddResult:
    """Returns what is understood of it now. Nothing is run or written."""
    old = _saved(context, draft)
    reference = draft.reference or (old.reference_file if old else "")
    kata = assemble(names.file_name(draft.name, draft.title), _spec_of(draft, old), reference)
    return summary(context, kata, "draft")


def save(context: Context, draft: Draft, on_stage: OnStage = lambda stage: None) -> AddResult:
    old = _saved(context, draft)
    spec = _spec_of(draft, old)
    if old:
        keeps = spec.answers != old.spec.answers
        return saving.update(context, old, spec, draft.reference, on_stage, keeps_answers=keeps)
    name = names.file_name(draft.name, draft.title)
    keeps = spec.answers != answers_allowed(spec)
    return saving.create(context, name, spec, draft.reference, [], on_stage, keeps_answers=keeps)


def _checksum(kata: OwnKata) -> str:
    return f"{zlib.crc32(problem_file.read_text(kata.folder).encode()):08x}"


def _saved(context: Context, draft: Draft) -> OwnKata | None:
    kata = add.own_kata(context, draft.name) if draft.base else None
    if kata and _checksum(kata) != draft.base:
        raise BadInput(f"{kata.folder} has changed since this page was opened. Open it again.")
    return kata


def _draft_of(kata: OwnKata) -> Draft:
    spec = kata.spec
    return Draft(
        name=kata.name,
        title=spec.title,
        number=spec.number,
        difficulty=spec.difficulty,
        statement=spec.statement,
        stub=_definitions(kata)
        + kata.entry.stub().replace(UNWRITTEN, "...").replace("pass\n", "...\n"),
        examples=spec.examples,
        answers=spec.answers,
        constraints="\n".join(spec.constraints),
        ignored="\n".join(spec.ignored),
    )


def _definitions(kata: OwnKata) -> str:
    """Returns what the judge supplies, where a stub's types cannot be read without it."""
    supplied = dict(kata.entry.supplied())
    needed = (code for name, code in supplied.items() if name not in ("ListNode", "TreeNode"))
    return "".join(f"{code.strip()}\n\n\n" for code in needed)


def _spec_of(draft: Draft, old: OwnKata | None) -> Spec:
    if len(repr(draft._replace(reference=""))) > 2 * MAX_BYTES:
        raise BadInput(f"The problem is over the limit of {MAX_BYTES // 1000} KB.")
    examples = [
        Example(given, f"{output}\nExplanation: {why}")
        for given, output, why in draft.examples
        if given.strip() or output.strip()
    ]
    title, statement = " ".join(draft.title.split()), draft.statement.strip()
    constraints = _lines(draft.constraints)
    page = Page(title, draft.number, draft.difficulty, statement, examples, constraints, draft.stub)
    spec, _ = spec_as_written(page)
    spec = replace(spec, answers=add.reading_named(draft.answers), ignored=_lines(draft.ignored))
    if not old:
        return spec
    # The file may say more than a stub can, such as which argument is changed.
    is_same_stub = draft.stub.split() == _draft_of(old).stub.split()
    return replace(
        spec,
        methods=old.spec.methods if is_same_stub else spec.methods,
        time_limit=old.spec.time_limit,
        largest=old.spec.largest,
    )


def _lines(text: str) -> list[str]:
    return [row.strip() for row in text.split("\n") if row.strip()]
