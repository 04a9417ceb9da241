"""A statement, with its examples and constraints."""

from harness.app.helping.show import ShowResult, Statement
from harness.cli.terminal import line, say, section, width
from harness.text import paragraphs, wrapped


def show_statement(problem: ShowResult | Statement, *, hides_bounds: bool = False) -> None:
    line()
    for row in paragraphs(f"\n{problem.statement}", width()):
        line(row)
    for example in problem.examples:
        section("Example", example.lines(width()))
    if problem.picture:
        title, _, *rows = problem.picture.split("\n")
        section(title, rows)
    rows = [row for text in problem.constraints for row in wrapped(text, width(), "  ", "    ")]
    section("Constraints", rows)
    if hides_bounds:
        say(f"{'The rest' if rows else 'These'} are yours to ask about.", "faint")
