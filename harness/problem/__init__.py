"""What is asked. A definition imports its vocabulary from here."""

from harness.problem.definition import Case, Growth, Hints, Kata, Rule, Worst
from harness.problem.entries import Args, Design, Method, RoundTrip

__all__ = [
    "Args",
    "Case",
    "Design",
    "Growth",
    "Hints",
    "Kata",
    "Method",
    "RoundTrip",
    "Rule",
    "Worst",
]
