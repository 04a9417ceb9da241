"""A problem's examples, constraints and cases, as text."""

from typing import Any, NamedTuple

from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.text import brief, to_json, wrapped

MAX_SPELLED_OUT_LENGTH = 30


class Example(NamedTuple):
    input: dict[str, Any]
    output: Any
    output_prefix: str
    why: str

    @classmethod
    def of(cls, problem: Problem, case: Case) -> "Example":
        entry = problem.entry
        return cls(entry.shown(case.args), case.gives, entry.answer_prefix(case.gives), case.why)

    def lines(self, width: int) -> list[str]:
        lines: list[str] = []
        for name, value in self.input.items():
            lines += _value_lines(f"{name} = ", value, width, " " * 10 if lines else "  Input   ")
        lines += _value_lines(self.output_prefix, self.output, width, "  Output  ")
        return lines + wrapped(self.why, width, "  Why     ")


def constraint_lines(problem: Problem, width: int) -> list[str]:
    return [row for text in problem.constraints() for row in wrapped(text, width, "  ", "    ")]


def _value_lines(prefix: str, value: object, width: int, label: str) -> list[str]:
    text = to_json(value)
    if len(label + prefix + text) <= width or not isinstance(value, list):
        return [label + prefix + text]
    lines = [label + prefix + "["]
    for index, item in enumerate(value):
        piece = to_json(item) + ("]" if index == len(value) - 1 else ",")
        if index and len(lines[-1] + piece) > width:
            lines.append(" " * (len(label + prefix) + 1))
        lines[-1] += piece
    return lines


def case_label(problem: Problem, case: Case) -> str:
    """Returns a case in a few words, with its preposition: "at n = 9", "on a long list"."""
    if len(case.text) < MAX_SPELLED_OUT_LENGTH:
        return f"at {input_line(problem, case.args)}"
    return f"on {case.why}" if case.worst else "on one of the small cases"


def input_line(problem: Problem, args: Args, width: int = 60) -> str:
    shown = problem.entry.shown(args).items()
    return ", ".join(f"{name} = {brief(value, width)}" for name, value in shown)
