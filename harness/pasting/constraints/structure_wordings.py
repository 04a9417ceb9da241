"""Sentences about how an input is built: graphs, intervals, matrices, and what repeats in it."""

from harness.pasting.constraints.facts import Facts
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.links import Link, Occurrences
from harness.pasting.constraints.phrases import Wordings
from harness.pasting.constraints.terms import EACH, AccessPath
from harness.pasting.constraints.traits import Kind, Trait
from harness.pasting.constraints.wordings import scalars_in, traits_of

WORDINGS = Wordings()
reads = WORDINGS.reads
_NUMBERS, _ROWS = ["list[int]"], ["list[list[int]]"]
_IN_ORDER = "[ in (non-decreasing|ascending|increasing) order]"


def _reads_trait(example: str, phrase: str, kind: Kind, of: list[str]) -> None:
    @reads(example, phrase)
    def read(words: Vocabulary, what: str = "") -> Facts:
        return traits_of(words, words.subjects(what or "array"), kind, of)


_reads_trait(
    "nums is sorted and rotated between 1 and n times.",
    "<what> is (sorted and rotated|an ascending array that is possibly rotated"
    "|rotated at some pivot)[ between 1 and n times]",
    "rotated",
    _NUMBERS,
)
_reads_trait("arr is a mountain array.", "<what> is a mountain[ array]", "mountain", _NUMBERS)
_reads_trait(
    "Each element of nums appears twice except for one.",
    "ITEMS [OF <what> ]APPEARS [exactly ]twice[,] except [for ]one...",
    "twice but one",
    _NUMBERS,
)
_reads_trait(
    "Each element of nums appears three times except for one.",
    "ITEMS [OF <what> ]APPEARS [exactly ]three times[,] except [for ]one...",
    "thrice but one",
    _NUMBERS,
)
_reads_trait(
    "Each element in nums appears once or twice.",
    "ITEMS [OF <what> ]APPEARS (once or twice|at most twice)",
    "at most twice",
    _NUMBERS,
)
_reads_trait(
    "All the integers in nums appear only once except for one that appears two or more times.",
    "ITEMS OF <what> APPEARS once except for [precisely |exactly ]one ... two or more times",
    "one repeated",
    _NUMBERS,
)
_reads_trait(
    "The majority element always exists in nums.",
    "[a ]majority element (exists|will exist|exist)[ in <what>]",
    "majority",
    _NUMBERS,
)
_reads_trait(
    "The largest element in nums is unique.",
    "(largest|maximum|greatest) ITEMS [OF <what> ]is unique",
    "one greatest",
    _NUMBERS,
)
_reads_trait(
    "The columns of matrix are sorted.",
    f"columns of <what> is sorted{_IN_ORDER}",
    "rising columns",
    _ROWS,
)
_reads_trait(
    "The columns of matrix are sorted in non-increasing order.",
    "columns of <what> is sorted in non-increasing order",
    "falling columns",
    _ROWS,
)
_reads_trait(
    "Each edge of edges leads from a parent to its child.",
    "edge of <what> leads from a parent to its child",
    "rooted",
    _ROWS,
)


@reads(
    "All the rows and columns of matrix are sorted in non-decreasing order.",
    f"rows and columns of <other> is sorted{_IN_ORDER}",
)
def _sorted_both_ways(words: Vocabulary, other: str) -> Facts:
    (path,) = words.subjects(other)[:1]
    return [*traits_of(words, [path], "rising columns", _ROWS), Trait(path.inner(), "rising")]


@reads("linked[i][j] == linked[j][i]", r"<other>\[i\]\[j\] == (?P=other)\[j\]\[i\]")
def _symmetric(words: Vocabulary, other: str) -> Facts:
    return traits_of(words, words.paths(other), "symmetric", _ROWS)


@reads("linked[i][i] == 1", r"<other>\[i\]\[i\] == <value>")
def _diagonal(words: Vocabulary, other: str, value: str) -> Facts:
    (path,) = words.paths(other)[:1]
    if words.type_at(path) not in _ROWS or not value[-1].isdigit():
        raise NotUnderstood
    return [Trait(path, "diagonal", (int(value),))]


@reads("The graph is connected.", "<other> is [a ]connected[ graph]")
def _connected(words: Vocabulary, other: str) -> Facts:
    (path,) = words.subjects(other)[:1]
    if not words.holds_edges(path.name):
        raise NotUnderstood
    return [Trait(path, "connected"), *words.relations(f"{path.length} >= n - 1")]


@reads("The intervals do not overlap.", "<other> (does not overlap|is non-overlapping|is disjoint)")
@reads("No two intervals overlap.", "no two <other> overlap")
def _apart(words: Vocabulary, other: str) -> Facts:
    paths = words.subjects(other)
    if any(words.widths.get(path.name, 2) > 3 for path in paths):
        raise NotUnderstood  # These are rectangles.
    return traits_of(words, paths, "apart", _ROWS)


@reads(
    "intervals is sorted by starti in ascending order.",
    rf"<what> is sorted{_IN_ORDER} by [their ]<other>[ time[s]]{_IN_ORDER}",
)
def _sorted_by(words: Vocabulary, what: str, other: str) -> Facts:
    for path in words.subjects(what):
        is_first = other.startswith("start")
        fields = [path.inner().inner(0)] if is_first else words.paths(other)
        own = [field for field in fields if field.name == path.name and len(field.steps) == 2]
        yield from traits_of(words, own, "rising throughout", ["int"])


@reads(
    "target is an integer from nums.",
    "<what> (IS_IN (in|among)|is (an? ITEMS|one of ITEMS) OF|is value of (one of |a )node[s] in) "
    "[original ]<other>",
)
@reads("All the integers of few also appear in many.", "ITEMS OF <what> IS_IN in <other>")
@reads("few is a subset of many.", "<what> is a subset of <other>")
def _among(words: Vocabulary, what: str, other: str) -> Facts:
    return [Link(path, "among", source) for path, source in _linked(words, what, other)]


@reads("val does not exist in the tree.", "<what> (does not exist|is not) in [original ]<other>")
def _not_among(words: Vocabulary, what: str, other: str) -> Facts:
    return [Link(path, "not among", source) for path, source in _linked(words, what, other)]


@reads("t is a permutation of s.", "<what> is (a permutation|an anagram) of <other>")
def _rearranged(words: Vocabulary, what: str, other: str) -> Facts:
    paths, (source,) = words.paths(what), words.paths(other)[:1]
    kinds = {words.type_at(path) for path in (*paths, source)}
    if words.methods or kinds not in ({"str"}, {"list[int]"}) or source.steps:
        raise NotUnderstood
    for path in paths:
        yield Link(path.inner(), "rearranged", source.inner())
        yield from words.relations(f"{path.length} == {source.length}")


def _linked(words: Vocabulary, what: str, other: str) -> list[tuple[AccessPath, AccessPath]]:
    sources = list(scalars_in(words, other))
    pairs = [(path, sources[0]) for path in scalars_in(words, what)]
    is_plain = all(
        words.type_at(path) == words.type_at(source)
        and path.name != source.name
        and path.steps in ((), (EACH,))
        and source.steps == (EACH,)
        for path, source in pairs
    )
    # Of a class, only a call's number can be among what the constructor got.
    is_of_calls = all(
        source.name in words.constructor and path.name not in words.constructor and not path.steps
        for path, source in pairs
    )
    if (words.methods and not is_of_calls) or len(sources) > 1 or not is_plain:
        raise NotUnderstood
    return pairs


@reads("There is at least one 0 in mat.", "there is <how> one <value>[ cell][ in <other>]")
@reads("The grid contains exactly one '*'.", "<other> HAS <how> one <value>[ cell| character]")
def _occurs(words: Vocabulary, how: str, value: str, other: str) -> Facts:
    item = int(value) if value[-1].isdigit() else value[1:-1]
    for path in scalars_in(words, other or "grid"):
        # Of a list of words, it may be said of each word or of the list.
        is_of_words = words.types[path.name] == "list[str]"
        if words.methods or is_of_words or words.type_at(path) != type(item).__name__:
            raise NotUnderstood
        yield Occurrences(path if path.steps else path.inner(), item, 1, how == "exactly")
