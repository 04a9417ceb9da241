"""Sentences about sizes, order and alphabets, and the facts that each comes to."""

import re
from collections.abc import Iterator

from harness.pasting.constraints.alphabets import read_choices
from harness.pasting.constraints.facts import ANSWER, CALLS, Fact, Facts
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.phrases import Wordings
from harness.pasting.constraints.terms import EACH, AccessPath, Operation, Relation
from harness.pasting.constraints.traits import Kind, Trait

WORDINGS = Wordings()
reads = WORDINGS.reads
_SCALARS = ("int", "float", "bool", "str", "char")
_NODE_COUNT = "[total ]number of node[s][ OF <whose>] is"


@reads(
    "The number of nodes in the tree is in the range [1, 50].",
    _NODE_COUNT + r" [in |within |between ][range ][of ]\[<low>, ?<high>\]",
)
@reads(
    "The number of nodes in the tree is between 1 and 50.",
    _NODE_COUNT + " between <low> and <high>",
)
@reads("The list has between 1 and 50 nodes.", "<whose> has between <low> and <high> nodes")
@reads("The number of nodes in the tree is n.", _NODE_COUNT + " [equal to |in ]<low>")
def _node_count(words: Vocabulary, whose: str, low: str, high: str = "") -> Facts:
    nodes = words.nodes()
    named = [path for path in nodes if path.name in re.findall(r"\w+", whose)]
    if not nodes:
        raise NotUnderstood
    for path in named or nodes:
        formula = f"{low} <= {path.length} <= {high}" if high else f"{low} == {path.length}"
        yield from words.relations(formula)


@reads(
    "At most 100 calls in total will be made to push and pop.",
    "AT_MOST <high> [total ](calls|operations)[,][ in total][,][ is made][ in total]"
    r"[ (to|of|for) (\w|,| |/|\(|\))+]",
)
@reads("push will be called at most 100 times.", "<whose> is called AT_MOST <high> times...")
@reads("There will be at most 100 operations.", "there is AT_MOST <high> (calls|operations)[ ...]")
@reads(
    "The total calls of push is between [1, 100].",
    r"total [number of ]calls ... is (between|in range) \[\d, ?<high>\]",
)
@reads(
    "The total number of calls to push does not exceed 100.",
    "[total ]number of calls [to <whose> ][is ]AT_MOST <high>",
)
def _max_calls(words: Vocabulary, high: str, whose: str = "") -> Facts:
    return [Relation(CALLS, "<=", term) for term in words.terms(high)]


@reads(
    "The answer is guaranteed to fit in a signed 32-bit integer.",
    "[final ](answer|result|output)[s] [can ]fit[s] (in|into|on|within) [a |an ][signed ]"
    "<bits>(-| )bit[s][ signed][ integer][, (ie|i.e). answer <= 2\\^31 - 1]",
)
@reads(
    "The product of any prefix of nums will fit in a 32-bit integer.",
    r"[at any time, ](answer|result|output|product|sum)... "
    "(fit[s] (in|into|within)|in range of|is stored in) [a |an ][single ][signed ]"
    "<bits>(-| )bit[s][ signed][ integer][ without overflowing]",
)
def _answer_fits(words: Vocabulary, bits: str) -> Facts:
    """Python does not overflow, so no other number of a run can matter."""
    return [Relation(Operation("abs", (ANSWER,)), "<", 2 ** (int(bits) - 1))]


@reads("The answer will be less than or equal to 2 * 10^9.", "(answer|result) [is ]AT_MOST <high>")
def _answer_at_most(words: Vocabulary, high: str) -> Facts:
    return [Relation(ANSWER, "<=", term) for term in words.terms(high)]


@reads("root is a binary search tree.", "<what> is [a ][valid ](binary search tree|bst)[s]")
def _search_tree(words: Vocabulary, what: str) -> Facts:
    return traits_of(words, words.subjects(what), "search tree", of=["TreeNode"])


@reads(
    "edges represents a valid tree.",
    "<what> (represent[s]|form[s]|is) [a |an ][valid ][undirected |rooted ]tree[s]",
)
def _tree(words: Vocabulary, what: str) -> Facts:
    for path in words.subjects(what):
        if words.type_at(path) == "list[int]" and path.name.startswith("par"):
            yield Trait(path, "parents")
        else:
            yield from traits_of(words, [path], "tree edges", of=["list[list[int]]"])


@reads(
    "The graph is directed and acyclic.",
    "<other> ((is|form[s]|represent[s]) "
    "(a dag|a directed acyclic graph|a forest|[directed and ]acyclic)|HAS_NO cycle[s])",
)
def _acyclic(words: Vocabulary, other: str) -> Facts:
    edges = [path for path in words.subjects(other) if words.holds_edges(path.name)]
    kind: Kind = "forest" if words.is_undirected else "acyclic"
    return traits_of(words, edges, kind, of=["list[list[int]]"])


@reads(
    "There are no repeated edges.",
    "(there is no|graph HAS_NO) REPEATED <other>[ (between|in) ...]",
)
def _no_repeats(words: Vocabulary, other: str) -> Facts:
    for path in words.subjects(other):
        is_of_pairs = words.type_at(path) == "list[list[int]]"
        yield from [words.distinct_pairs(path)] if is_of_pairs else _distinct(words, str(path))


@reads(
    "All the pairs (ui, vi) are distinct.",
    r"[pair[s] ][of ](\(|\[)<other>, ?\w+(\)|\]) [pairs ]is UNIQUE",
)
def _distinct_pairs(words: Vocabulary, other: str) -> Facts:
    fields = words.paths(other)
    if any(field.steps != (EACH, 0) for field in fields):
        raise NotUnderstood
    return [words.distinct_pairs(AccessPath(field.name)) for field in fields]


@reads("The letters of words[i] are distinct.", "(character|letter|digit)s OF <what> is UNIQUE")
def _distinct_letters(words: Vocabulary, what: str) -> Facts:
    return traits_of(words, words.subjects(what), "distinct", of=["str", "list[int]"])


@reads("All the values of nums are unique.", "[ITEMS [OF ]]<what> is UNIQUE")
def _distinct(words: Vocabulary, what: str) -> Facts:
    subjects = words.subjects(what)
    if len(subjects) > 1 and all(words.type_at(subject) == "int" for subject in subjects):
        if any(subject.steps for subject in subjects):
            raise NotUnderstood
        yield from (Relation(a, "!=", b) for a in subjects for b in subjects if a < b)
        return
    # Of two lists of positions, it would be said of both together.
    if len(subjects) > 1 and any("list[list[" in words.types[subject.name] for subject in subjects):
        raise NotUnderstood
    for path in subjects:
        is_a_grid = words.type_at(path) == "list[list[int]]" and words.is_grid(path.name)
        if len(path.steps) > 1 or is_a_grid:
            cells = path.inner().inner() if is_a_grid else path
            yield Trait(cells, "distinct throughout")
        elif path.steps and words.is_ragged(path.name):
            yield Trait(path, "distinct")
        elif words.type_at(AccessPath(path.name).inner()):
            yield Trait(AccessPath(path.name), "distinct")
        else:
            raise NotUnderstood


def _reads_order(order: str, kind: Kind) -> None:
    @reads(
        f"nums is sorted in {order.split('|')[0]} order.",
        f"[ITEMS OF ][linked ]<what> is [sorted ][in ][a |an ]({order})[ order| array]",
    )
    def ordered(words: Vocabulary, what: str) -> Facts:
        sequences = ["list[int]", "list[str]", "str", "ListNode"]
        return traits_of(words, words.subjects(what), kind, of=sequences)


_reads_order("non-decreasing|nondecreasing|ascending|increasing|sorted", "rising")
_reads_order("strictly increasing|strictly ascending", "strictly rising")
_reads_order("non-increasing|nonincreasing|descending|decreasing", "falling")
_reads_order("strictly decreasing|strictly descending", "strictly falling")


@reads(
    "nums is a permutation of the integers in the range [1, n].",
    r"<what> is [a ]permutation[s] of [ITEMS ][in range ]\[<low>, ?<high>\]",
)
def _permutation(words: Vocabulary, what: str, low: str, high: str) -> Facts:
    for path in words.paths(what):
        yield from words.relations(f"{low} <= {path.inner()} <= {high}")
        count = {"1": high, "0": high.removesuffix(" - 1") if " - 1" in high else f"{high} + 1"}
        yield from words.relations(f"{path.length} == {count.get(low, f'{high} - {low} + 1')}")
        yield Trait(path, "distinct")


@reads(
    "s does not have leading zeros except for the zero itself.",
    "<what> HAS_NO leading (zero[s|es]|0['s|s])[,][ except [for ](zero|[number ]0)[ itself]]",
)
def _no_leading_zero(words: Vocabulary, what: str) -> Facts:
    paths = [path for path in words.subjects(what) if words.type_at(path) != "int"]
    kinds = ["str", "list[int]", "ListNode"]
    return traits_of(words, paths, "no leading zero", of=kinds) if paths else []


@reads(
    "The words in s are separated by a single space.",
    "words OF <what> (is|a) separated by ([a ]single|[exactly ]one) space[s]",
)
@reads("s has no leading or trailing spaces.", "<what> HAS_NO leading (or|and) trailing spaces")
@reads(
    "There are no leading or trailing spaces in s.",
    "there is no leading (or|and) trailing spaces[ in <what>]",
)
def _single_spaces(words: Vocabulary, what: str) -> Facts:
    return traits_of(words, words.subjects(what or "string"), "single spaces", of=["str"])


@reads("All the rows of grid have the same length.", "ITEMS OF <what> (has|is of) same length")
def _equal_rows(words: Vocabulary, what: str) -> Facts:
    tables = ["list[str]", "list[list[int]]", "list[list[str]]", "list[list[bool]]"]
    return traits_of(words, words.paths(what), "equal rows", of=tables)


@reads("s consists of lowercase English letters.", "[ITEMS OF ]<what> HAS <choices>")
def _made_of(words: Vocabulary, what: str, choices: str) -> Facts:
    # "s contains a '1'" and "s has 3 digits" are counts, and not alphabets.
    if re.match(r"(an?|one) |\d+ (?!and|or|to)", choices):
        raise NotUnderstood
    values, has_class = read_choices(choices)
    are_words = not has_class and all(
        re.fullmatch(r"\w*[a-zA-Z]\w+", str(value)) for value in values
    )
    for path in scalars_in(words, what):
        is_spelled = words.type_at(path) == "str" and not (are_words and path.steps)
        if is_spelled and any(len(str(value)) > 1 for value in values) and len(values) > 1:
            raise NotUnderstood  # It is made of pieces, and not of their letters.
        yield _one_of(words, path.inner() if is_spelled else path, values)


@reads("grid[i][j] is either 0 or 1.", "[ITEMS OF ]<what> (is|in|==) <choices>")
def _is_one_of(words: Vocabulary, what: str, choices: str) -> Facts:
    values, has_class = read_choices(choices)
    means_many = has_class and re.search(r"(letters|digits|characters)\b", choices)
    for path in scalars_in(words, what):
        is_spelled = words.type_at(path) == "str" and means_many
        yield _one_of(words, path.inner() if is_spelled else path, values)


def scalars_in(words: Vocabulary, what: str) -> Iterator[AccessPath]:
    for path in words.subjects(what):
        while (kind := words.type_at(path)) and kind not in _SCALARS:
            path = path.inner()
        yield path


def _one_of(words: Vocabulary, path: AccessPath, values: list[int | str]) -> Trait:
    texts = tuple(map(str, values))
    match words.type_at(path):
        case "char":
            return Trait(path, "one of", tuple(dict.fromkeys("".join(texts))))
        case "str":
            return Trait(path, "one of", texts)
        case "int" if all(re.fullmatch(r"-?\d+", text) for text in texts):
            return Trait(path, "one of", tuple(map(int, texts)))
    raise NotUnderstood


def traits_of(words: Vocabulary, paths: list[AccessPath], kind: Kind, of: list[str]) -> list[Fact]:
    if not paths or any(words.type_at(path) not in of for path in paths):
        raise NotUnderstood
    return [Trait(path, kind) for path in paths]
