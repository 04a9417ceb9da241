"""What is asked. A definition imports its vocabulary from here."""

from harness.problem.case import Case, Worst
from harness.problem.definition import Growth, Kata, Rule
from harness.problem.entries.design import Design
from harness.problem.entries.drained import Drained
from harness.problem.entries.entry import Args
from harness.problem.entries.joined_lists import JoinedLists
from harness.problem.entries.method import FirstK, Method
from harness.problem.entries.round_trip import RoundTrip
from harness.problem.teaching import FollowUp, Hints, Request

__all__ = [
    "Args",
    "Case",
    "Design",
    "Drained",
    "FirstK",
    "FollowUp",
    "Growth",
    "Hints",
    "JoinedLists",
    "Kata",
    "Method",
    "Request",
    "RoundTrip",
    "Rule",
    "Worst",
]
