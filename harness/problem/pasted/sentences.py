"""Reads a constraint into facts. One with any word that we cannot place is not read at all."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from harness.problem.pasted.alphabets import read_choices
from harness.problem.pasted.formulas import Unread, Vocabulary
from harness.problem.pasted.phrases import parts_of, plain_wording
from harness.problem.pasted.rewordings import REWORDINGS
from harness.problem.pasted.terms import EACH, Operation, Place, Relation
from harness.problem.pasted.traits import Kind, Trait

Fact = Relation | Trait
Facts = Iterable[Fact]
Reader = TypeVar("Reader", bound=Callable[..., Facts])
# Letters for what is no argument: how many calls a class gets, and the answer.
CALLS, ANSWER = Place("calls"), Place("the answer")
LONGEST_SENTENCE = 300
DEEPEST_REWORDING = 3
_FOR_EVERY_INDEX = re.compile(
    r",? (for|where) (any |valid )*(i|j|i(,| and) j|0 <= [ij] < [\w.]+)$", re.IGNORECASE
)
_SCALARS = ("int", "float", "bool", "str", "char")


class Wording(NamedTuple):
    example: str
    phrase: str
    read: Callable[..., Facts]


WORDINGS: list[Wording] = []


def facts_of(words: Vocabulary, sentence: str, depth: int = 0) -> list[Fact]:
    if len(sentence) > LONGEST_SENTENCE or depth > DEEPEST_REWORDING:
        raise Unread
    plain = plain_wording(sentence)
    for formula in (sentence.rstrip(". "), _FOR_EVERY_INDEX.sub("", plain)):
        with contextlib.suppress(Unread):
            return list(words.relations(formula))
    for _, phrase, read in WORDINGS:
        if (parts := parts_of(phrase, plain)) is not None:
            with contextlib.suppress(Unread):
                return list(read(words, **parts))
    for _, phrase, means in REWORDINGS:
        if (parts := parts_of(phrase, plain)) is not None:
            with contextlib.suppress(Unread):
                return _all_facts(words, means.format(**parts).split("; "), depth)
    clauses = re.split(r"\. (?=[A-Z])|; |, and (?=\w+ (?:is|are) )", sentence)
    if len(clauses) == 1:
        raise Unread
    return _all_facts(words, clauses, depth)


def _all_facts(words: Vocabulary, sentences: list[str], depth: int) -> list[Fact]:
    return [fact for each in sentences if each for fact in facts_of(words, each, depth + 1)]


def _reads(example: str, phrase: str) -> Callable[[Reader], Reader]:
    """The reader gets the phrase's parts by name. `phrases` explains the patterns."""

    def register(read: Reader) -> Reader:
        WORDINGS.append(Wording(example, phrase, read))
        return read

    return register


_NODE_COUNT = "[total ]number of nodes[ OF <whose>] is"


@_reads(
    "The number of nodes in the tree is in the range [1, 50].",
    _NODE_COUNT + r" [in |within ][range ][of ]\[<low>, ?<high>\]",
)
@_reads(
    "The number of nodes in the tree is between 1 and 50.",
    _NODE_COUNT + " between <low> and <high>",
)
@_reads("The list has between 1 and 50 nodes.", "<whose> has between <low> and <high> nodes")
@_reads("The number of nodes in the tree is n.", _NODE_COUNT + " [equal to ]<low>")
def _node_count(words: Vocabulary, whose: str, low: str, high: str = "") -> Facts:
    nodes = words.nodes()
    named = [each for each in nodes if each.name in re.findall(r"\w+", whose)]
    if not nodes:
        raise Unread
    for place in named or nodes:
        formula = f"{low} <= {place.length} <= {high}" if high else f"{low} == {place.length}"
        yield from words.relations(formula)


@_reads(
    "At most 100 calls in total will be made to push and pop.",
    "AT_MOST <high> [total ](calls|operations)[,][ in total][,][ is made][ in total]"
    r"[ (to|of|for) (\w|,| |/|\(|\))+]",
)
@_reads("push will be called at most 100 times.", "<whose> is called AT_MOST <high> times...")
@_reads(
    "The total number of calls to push does not exceed 100.",
    "[total ]number of calls [to <whose> ][is ]AT_MOST <high>",
)
def _most_calls(words: Vocabulary, high: str, whose: str = "") -> Facts:
    return [Relation(CALLS, "<=", term) for term in words.terms(high)]


@_reads(
    "The answer is guaranteed to fit in a signed 32-bit integer.",
    "[final ](answer|result|output)[s] [can ]fit[s] (in|into|on|within) [a |an ][signed ]"
    "<bits>(-| )bit[s][ signed][ integer][, (ie|i.e). answer <= 2\\^31 - 1]",
)
def _answer_fits(words: Vocabulary, bits: str) -> Facts:
    return [Relation(Operation("abs", (ANSWER,)), "<", 2 ** (int(bits) - 1))]


@_reads("The answer will be less than or equal to 2 * 10^9.", "(answer|result) [is ]AT_MOST <high>")
def _answer_at_most(words: Vocabulary, high: str) -> Facts:
    return [Relation(ANSWER, "<=", term) for term in words.terms(high)]


@_reads("root is a binary search tree.", "<what> is [a ][valid ](binary search tree|bst)[s]")
def _search_tree(words: Vocabulary, what: str) -> Facts:
    return _traits(words, words.subjects(what), "search tree", of=["TreeNode"])


@_reads(
    "edges represents a valid tree.",
    "<what> (represent[s]|form[s]|is) [a |an ][valid ][undirected |rooted ]tree[s]",
)
def _tree(words: Vocabulary, what: str) -> Facts:
    for place in words.subjects(what):
        if words.type_at(place) == "list[int]" and place.name.startswith("par"):
            yield Trait(place, "parents")
        else:
            yield from _traits(words, [place], "tree edges", of=["list[list[int]]"])


@_reads(
    "The graph is directed and acyclic.",
    "<other> (is|forms|represents) (a dag|a directed acyclic graph|[directed and ]acyclic)",
)
def _acyclic(words: Vocabulary, other: str) -> Facts:
    return _traits(words, words.subjects(other), "acyclic", of=["list[list[int]]"])


@_reads(
    "There are no repeated edges.",
    "(there is no|graph HAS_NO) REPEATED <other>[ (between|in) ...]",
)
def _no_repeats(words: Vocabulary, other: str) -> Facts:
    for place in words.subjects(other):
        is_of_pairs = words.type_at(place) == "list[list[int]]"
        yield from [words.distinct_pairs(place)] if is_of_pairs else _distinct(words, str(place))


@_reads(
    "All the pairs (ui, vi) are distinct.",
    r"[pair[s] ][of ](\(|\[)<other>, ?\w+(\)|\]) [pairs ]is UNIQUE",
)
def _distinct_pairs(words: Vocabulary, other: str) -> Facts:
    fields = words.places(other)
    if any(each.steps != (EACH, 0) for each in fields):
        raise Unread
    return [words.distinct_pairs(Place(each.name)) for each in fields]


@_reads("The letters of words[i] are distinct.", "(character|letter|digit)s OF <what> is UNIQUE")
def _distinct_letters(words: Vocabulary, what: str) -> Facts:
    return _traits(words, words.subjects(what), "distinct", of=["str", "list[int]"])


@_reads("All the values of nums are unique.", "[ITEMS [OF ]]<what> is UNIQUE")
def _distinct(words: Vocabulary, what: str) -> Facts:
    subjects = words.subjects(what)
    if len(subjects) > 1 and all(words.type_at(each) == "int" for each in subjects):
        if any(each.steps for each in subjects):
            raise Unread
        yield from (Relation(a, "!=", b) for a in subjects for b in subjects if a < b)
        return
    # Of two lists of positions, it would be said of both together.
    if len(subjects) > 1 and any("list[list[" in words.types[each.name] for each in subjects):
        raise Unread
    for place in subjects:
        is_a_grid = words.type_at(place) == "list[list[int]]" and words.is_grid(place.name)
        if len(place.steps) > 1 or is_a_grid:
            cells = place.inner().inner() if is_a_grid else place
            yield Trait(cells, "distinct throughout")
        elif place.steps and words.is_ragged(place.name):
            yield Trait(place, "distinct")
        elif words.type_at(Place(place.name).inner()):
            yield Trait(Place(place.name), "distinct")
        else:
            raise Unread


def _reads_order(order: str, kind: Kind) -> None:
    @_reads(
        f"nums is sorted in {order.split('|')[0]} order.",
        f"[ITEMS OF ][linked ]<what> is [sorted ][in ][a |an ]({order})[ order| array]",
    )
    def ordered(words: Vocabulary, what: str) -> Facts:
        sequences = ["list[int]", "list[str]", "str", "ListNode"]
        return _traits(words, words.subjects(what), kind, of=sequences)


_reads_order("non-decreasing|nondecreasing|ascending|increasing|sorted", "rising")
_reads_order("strictly increasing|strictly ascending", "strictly rising")
_reads_order("non-increasing|nonincreasing|descending|decreasing", "falling")
_reads_order("strictly decreasing|strictly descending", "strictly falling")


@_reads(
    "nums is a permutation of the integers in the range [1, n].",
    r"<what> is [a ]permutation[s] of [ITEMS ][in range ]\[<low>, ?<high>\]",
)
def _permutation(words: Vocabulary, what: str, low: str, high: str) -> Facts:
    for place in words.places(what):
        yield from words.relations(f"{low} <= {place.inner()} <= {high}")
        count = {"1": high, "0": high.removesuffix(" - 1") if " - 1" in high else f"{high} + 1"}
        yield from words.relations(f"{place.length} == {count.get(low, f'{high} - {low} + 1')}")
        yield Trait(place, "distinct")


@_reads(
    "s does not have leading zeros except for the zero itself.",
    "<what> HAS_NO leading zero[s|es][,][ except [for ](zero|[number ]0)[ itself]]",
)
def _no_leading_zero(words: Vocabulary, what: str) -> Facts:
    places = [each for each in words.subjects(what) if words.type_at(each) != "int"]
    return _traits(words, places, "no leading zero", of=["str", "list[int]", "ListNode"])


@_reads(
    "The words in s are separated by a single space.",
    "words OF <what> is separated by ([a ]single|[exactly ]one) space[s]",
)
@_reads("s has no leading or trailing spaces.", "<what> HAS_NO leading (or|and) trailing spaces")
@_reads(
    "There are no leading or trailing spaces in s.",
    "there is no leading (or|and) trailing spaces[ in <what>]",
)
def _single_spaces(words: Vocabulary, what: str) -> Facts:
    return _traits(words, words.subjects(what or "string"), "single spaces", of=["str"])


@_reads("All the rows of grid have the same length.", "ITEMS OF <what> (has|is of) same length")
def _equal_rows(words: Vocabulary, what: str) -> Facts:
    tables = ["list[str]", "list[list[int]]", "list[list[str]]", "list[list[bool]]"]
    return _traits(words, words.places(what), "equal rows", of=tables)


@_reads("s consists of lowercase English letters.", "[ITEMS OF ]<what> HAS <choices>")
def _made_of(words: Vocabulary, what: str, choices: str) -> Facts:
    # "s contains a '1'" and "s has 3 digits" are counts, and not alphabets.
    if re.match(r"(an?|one) |\d+ (?!and|or|to)", choices):
        raise Unread
    values, has_class = read_choices(choices)
    are_words = not has_class and all(re.fullmatch(r"\w*[a-zA-Z]\w+", str(each)) for each in values)
    for place in _scalars(words, what):
        is_spelled = words.type_at(place) == "str" and not (are_words and place.steps)
        yield _one_of(words, place.inner() if is_spelled else place, values)


@_reads("grid[i][j] is either 0 or 1.", "[ITEMS OF ]<what> (is|in|==) <choices>")
def _is_one_of(words: Vocabulary, what: str, choices: str) -> Facts:
    values, has_class = read_choices(choices)
    means_many = has_class and re.search(r"(letters|digits|characters)\b", choices)
    for place in _scalars(words, what):
        is_spelled = words.type_at(place) == "str" and means_many
        yield _one_of(words, place.inner() if is_spelled else place, values)


def _scalars(words: Vocabulary, what: str) -> Iterator[Place]:
    for place in words.subjects(what):
        while (kind := words.type_at(place)) and kind not in _SCALARS:
            place = place.inner()
        yield place


def _one_of(words: Vocabulary, place: Place, values: list[int | str]) -> Trait:
    texts = tuple(map(str, values))
    match words.type_at(place):
        case "char":
            return Trait(place, "one of", tuple(dict.fromkeys("".join(texts))))
        case "str":
            return Trait(place, "one of", texts)
        case "int" if all(re.fullmatch(r"-?\d+", each) for each in texts):
            return Trait(place, "one of", tuple(map(int, texts)))
    raise Unread


def _traits(words: Vocabulary, places: list[Place], kind: Kind, of: list[str]) -> list[Fact]:
    if any(words.type_at(place) not in of for place in places):
        raise Unread
    return [Trait(place, kind) for place in places]
