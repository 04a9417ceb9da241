"""What a kata has to say to a learner, beside its statement and its references."""

from collections.abc import Sequence
from typing import NamedTuple


class FollowUp(NamedTuple):
    """What an interviewer may ask once the problem is solved, with a short answer."""

    question: str
    answer: str


class Request(NamedTuple):
    """Something that a statement asks for, and that answers alone cannot show.

    `request/<name>.py` is right code that goes against it, and its docstring is the note.
    """

    name: str
    # Bits of Python that go against it: see `harness.coach.code_patterns`.
    forbids: Sequence[str]
    # A forbidden call counts only on this many items or more.
    min_items: int = 0
    # The references that go against it. `reveal` says so beside each.
    ignored_by: Sequence[str] = ()


class Hints(NamedTuple):
    """The hints, from the gentlest on. `outline` is pseudocode and keeps its lines."""

    signals: str
    brute_force: str
    insight: str
    invariant: str
    outline: str
    trap: str
