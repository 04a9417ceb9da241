"""What a constraint is read into. Each kind has `paths`, and says whether it `holds`."""

from collections.abc import Iterable

from harness.pasting.constraints.call_rules import NotOnEmpty, Rising, WhileItLasts
from harness.pasting.constraints.forms import Nesting, Serialized
from harness.pasting.constraints.links import Link, Occurrences
from harness.pasting.constraints.terms import AccessPath, Relation
from harness.pasting.constraints.traits import Trait

Fact = (
    Relation
    | Trait
    | Link
    | Occurrences
    | Rising
    | NotOnEmpty
    | WhileItLasts
    | Nesting
    | Serialized
)
Facts = Iterable[Fact]
# Letters for what is no argument: how many calls a class gets, and the answer.
CALLS, ANSWER = AccessPath("calls"), AccessPath("the answer")
