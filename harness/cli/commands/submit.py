"""`submit`."""

import contextlib
import sys

from harness.catalogue import solutions
from harness.cli.commands.check import Options, conclude, judge_all
from harness.cli.screens.approaches import show_approaches
from harness.cli.target import Target
from harness.cli.terminal import line, width
from harness.problem.definition import Kata
from harness.text import sanitize, wrapped


def submit(target: Target) -> int:
    options = Options(manner="submit")
    checked = judge_all(target, options)

    def talk_about_costs() -> None:
        if target.kata.target and checked.report.verdict not in ("load_error", "not_started"):
            _costs(target.kata, passed=checked.report.verdict == "accepted")

    return conclude(target, checked, options, talk_about_costs)


def _costs(kata: Kata, *, passed: bool) -> None:
    answers = []
    if sys.stdin.isatty() and sys.stdout.isatty():
        line()
        with contextlib.suppress(EOFError):
            for cost in ("time", "space"):
                answer = input(f"  What is the {cost} cost of your code? ").strip()
                answers.append(f"{answer or '?'} {cost}")
    line()
    for label, text in (
        ("You said", " and ".join(answers)),
        ("Target", " ".join(kata.target.split())),
    ):
        for row in wrapped(sanitize(text), width(), f"  {label:<10}"):
            line(row)
    # Only the learner can say which approach is theirs. Before a pass, the names would spoil it.
    if passed:
        line()
        show_approaches(kata, solutions.references(kata))
