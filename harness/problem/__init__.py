"""What is asked. A definition imports its vocabulary from here."""

from harness.problem.case import Case, Worst
from harness.problem.chance.allowed import Allowed, AnyOf
from harness.problem.chance.odds import EquallyLikely, Shuffled, Weighted
from harness.problem.definition import Growth, Kata, Rule
from harness.problem.entries.choice_design import ChoiceDesign
from harness.problem.entries.design import Design
from harness.problem.entries.drained import Drained
from harness.problem.entries.entry import Args
from harness.problem.entries.joined_lists import JoinedLists
from harness.problem.entries.method import FirstK, Method
from harness.problem.entries.pair import Pair
from harness.problem.entries.random_design import RandomDesign
from harness.problem.entries.round_trip import RoundTrip
from harness.problem.teaching import FollowUp, Hints, Request

__all__ = [
    "Allowed",
    "AnyOf",
    "Args",
    "Case",
    "ChoiceDesign",
    "Design",
    "Drained",
    "EquallyLikely",
    "FirstK",
    "FollowUp",
    "Growth",
    "Hints",
    "JoinedLists",
    "Kata",
    "Method",
    "Pair",
    "RandomDesign",
    "Request",
    "RoundTrip",
    "Rule",
    "Shuffled",
    "Weighted",
    "Worst",
]
