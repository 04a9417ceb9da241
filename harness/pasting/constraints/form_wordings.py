"""Sentences about nested integers, and about lists of nodes."""

from harness.pasting import structures
from harness.pasting.constraints.facts import Facts
from harness.pasting.constraints.forms import Nesting, Serialized
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.phrases import Wordings
from harness.pasting.constraints.terms import AccessPath, Unknown, value_of
from harness.pasting.constraints.traits import Trait

WORDINGS = Wordings()
reads = WORDINGS.reads


def _declared(words: Vocabulary, kind: str) -> list[AccessPath]:
    paths = [AccessPath(name) for name, own in words.declared_types.items() if own == kind]
    if not paths:
        raise NotUnderstood
    return paths


def _number(words: Vocabulary, text: str) -> int:
    try:
        return int(value_of(words.terms(text)[0], {}))
    except (Unknown, ArithmeticError):
        raise NotUnderstood from None


@reads(
    "The values of the integers in the nested list is in the range [-100, 100].",
    r"values[ of integers] in [nested list ]is in range \[<low>, ?<high>\]",
)
def _nested_values(words: Vocabulary, low: str, high: str) -> Facts:
    if words.returns == structures.NESTED:
        bounds = _number(words, low), _number(words, high)
        return [Serialized(path, *bounds) for path in _declared(words, "str")]
    paths = _declared(words, structures.NESTED_LIST)
    return [fact for path in paths for fact in words.relations(f"{low} <= {path}[i] <= {high}")]


@reads(
    "The maximum depth of any integer is less than or equal to 50.",
    "maximum depth[ of any integer] [is ]AT_MOST <high>",
)
def _max_depth(words: Vocabulary, high: str) -> Facts:
    paths = _declared(words, structures.NESTED_LIST)
    return [Nesting(path, _number(words, high)) for path in paths]


@reads("There are no empty lists.", "there is no empty list[s]")
def _no_empty_lists(words: Vocabulary) -> Facts:
    return [Nesting(path, allows_empty=False) for path in _declared(words, structures.NESTED_LIST)]


@reads(
    "s is the serialization of valid NestedInteger.",
    "<other> is [a ]serialization of [a ][valid ]NestedInteger",
)
def _serialized(words: Vocabulary, other: str) -> Facts:
    if words.types.get(other) != "str":
        raise NotUnderstood
    return [Serialized(AccessPath(other))]


@reads(
    "s consists of digits, square brackets, negative sign '-', and commas ','.",
    r"<other> HAS digits, square brackets[ \S+], negative sign[ \S+], and commas[ \S+]",
)
def _letters_of_nesting(words: Vocabulary, other: str) -> Facts:
    if words.types.get(other) != "str":
        raise NotUnderstood
    return [Trait(AccessPath(other).inner(), "one of", tuple("0123456789[]-,"))]


@reads("The number of nodes will not exceed 1000.", "number of nodes [is ]AT_MOST <high>")
def _nodes_in_all_levels(words: Vocabulary, high: str) -> Facts:
    """Unlike a plain list of which this is said, one with levels may be empty."""
    paths = _declared(words, structures.WITH_CHILD)
    return [fact for path in paths for fact in words.relations(f"{path.length} <= {high}")]


@reads(
    "There are no cycles anywhere in the entire linked structure.",
    "there is no cycle[s] [anywhere ]in [entire ]linked (structure|list[s])",
)
@reads("0 <= skipA <= m", r"...\b(skipA|skipB|intersectVal)\b...")
def _kept_by_joined_lists(words: Vocabulary) -> Facts:
    """The way in which such lists are built and written sees to these."""
    _declared(words, structures.JOINED)
    return []
