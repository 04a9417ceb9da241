"""`show`, `reveal` and `hint`."""

import inspect
import sys

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.cli import mock_screen, terminal
from harness.cli.desk import Desk
from harness.cli.terminal import Span, heading, line, next_step, say, width
from harness.errors import BadInput
from harness.practice import history, mocks
from harness.practice.store import Records
from harness.problem import stub
from harness.problem.definition import Kata
from harness.text import paragraphs

RUNGS = (
    "The signals",
    "The brute force",
    "The key insight",
    "What must stay true",
    "The shape of the loop",
    "The easy way to go wrong",
)


def show(desk: Desk, kata: Kata) -> None:
    desk.remember(kata)
    labels = () if desk.hides(kata) else (kata.difficulty, kata.pattern)
    heading(kata.title, f"LeetCode {kata.number}", *labels)
    line()
    for row in paragraphs(kata.statement, width()):
        line(row)
    for example in kata.examples:
        _section("Example", stub.example_lines(kata, example, width()))
    if kata.picture:
        title, _, *rows = inspect.cleandoc(kata.picture).split("\n")
        _section(title, rows)
    _section("Constraints", stub.constraint_lines(kata, width()))
    started = desk.workspace.file(kata).exists()
    next_step(f"kata {'check' if started else 'start'} {kata.name}")


def _section(title: str, rows: list[str]) -> None:
    line()
    line(Span(title, "strong"))
    for row in rows:
        line(row)


def reference_named(kata: Kata, approach: str) -> Solution:
    references = {reference.name: reference for reference in solutions.references(kata)}
    if found := references.get(approach.lower().replace("-", "_").removesuffix(".py")):
        return found
    raise BadInput(f"{kata.name} has no approach {approach!r}. It has {', '.join(references)}.")


def reveal(desk: Desk, kata: Kata, approach: str | None) -> None:
    chosen = [reference_named(kata, approach)] if approach else solutions.references(kata)
    desk.remember(kata, "reveal")
    if approach and not sys.stdout.isatty():
        terminal.exact((kata.folder / f"{chosen[0].name}.py").read_bytes())
        return
    heading(kata.title, "reference solutions")
    for reference in chosen:
        label = f"── {reference.name}{', the ordinary answer' * (reference.name == kata.ordinary)} "
        line()
        line(Span(label.ljust(min(width(), 79), "─"), "command"))
        for row in paragraphs(reference.docstring, width()):
            line(row)
        line()
        terminal.code(reference.source.split('"""', 2)[2].lstrip("\n"))
    next_step(f"kata trace {kata.name} --approach {approach or kata.ordinary}", "kata next")


def hint(desk: Desk, kata: Kata) -> None:
    def climb(records: Records) -> int:
        records.set_place("kata", kata.name)
        return history.take_hint(records, kata)

    shown = desk.write(climb) or 1
    heading(kata.title, f"hint {shown} of {len(RUNGS)}")
    for number, (rung, (field, text)) in enumerate(
        zip(RUNGS[:shown], kata.hints._asdict().items()), 1
    ):
        line()
        line(Span(f"{number}. {rung}", "note" if number == shown else "faint"))
        is_code = field == "outline"
        for row in inspect.cleandoc(text).split("\n") if is_code else paragraphs(text, width() - 3):
            line(Span(f"   {row}", "" if number == shown else "faint"))
    if (mock := desk.read(mocks.current)) and mock.hides(kata.name):
        line()
        say(f"{mock_screen.clock(mock)} Each hint costs {mocks.HINT_COST} points.", "strong", "")
    next_step(
        f"kata check {kata.name}", f"kata {'hint' if shown < len(RUNGS) else 'reveal'} {kata.name}"
    )
