"""What is asked. A definition imports its vocabulary from here."""

from harness.problem.definition import Case, Growth, Kata, Rule, Worst
from harness.problem.entries import Args, Design, Method, RoundTrip
from harness.problem.teaching import FollowUp, Hints, Request

__all__ = [
    "Args",
    "Case",
    "Design",
    "FollowUp",
    "Growth",
    "Hints",
    "Kata",
    "Method",
    "Request",
    "RoundTrip",
    "Rule",
    "Worst",
]
