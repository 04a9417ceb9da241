"""Constraints that a statement suggests and does not list, such as that a grid is rectangular.

Each guess only narrows the inputs, and is kept only if every example keeps to it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from harness.pasting.constraints.call_rules import Rising
from harness.pasting.constraints.facts import Fact
from harness.pasting.constraints.model import Model
from harness.pasting.constraints.prose import description_in, says, sentences_of
from harness.pasting.constraints.terms import AccessPath, Relation
from harness.pasting.specs import Spec
from harness.problem.entries.entry import Args

# Words that describe an input, and the constraint that they suggest for it.
_DESCRIPTIONS = {
    r"search tree|\bBST\b": "{} is a binary search tree",
    r"\b(distinct|unique|different|permutations?|no two|no duplicates?|without duplicates?)\b"
    r"|(?<!non-)\b(in|de)creasing": "All values of {} are distinct",
    r"(?<!un)sorted|ascending|(?<!non-)increasing|non-decreasing": (
        "{} is sorted in non-decreasing order"
    ),
    r"descending|(?<!non-)decreasing|non-increasing": "{} is sorted in non-increasing order",
    r"\brotated\b": "{} is sorted and rotated",
    r"\bmountain array": "{} is a mountain array",
    r"\b(non-?overlapping|disjoint)\b|\b(do not|don't|never) overlap": "{} do not overlap",
    r"\bsorted\b.* by (their |the )?start": "{} is sorted by start",
    r"\brows?\b.*\bsorted|\bsorted\b.*\brow-wise": "{}[i] is sorted in non-decreasing order",
    r"\brows?\b.*\bstrictly increasing": "{}[i] is strictly increasing",
    r"\bcolumns?\b.*\bsorted|\bsorted\b.*\bcolumn-wise": "The columns of {} are sorted",
    r"non-increasing.*\brow-wise": "{}[i] is sorted in non-increasing order",
    r"non-increasing.*\bcolumn-wise": "The columns of {} are sorted in non-increasing order",
    r"(twice|two times).{0,30} except": "Each element of {} appears twice except for one",
    r"three times.{0,30} except": "Each element of {} appears three times except for one",
    r"\beven (length|size)|(length|size) is even": "{}.length is even",
    r"\bodd (length|size)": "{}.length is odd",
}
# Words that say what an input is made of, where no constraint does.
_ALPHABETS = {
    r"\bbinary (string|array|matrix|grid)": "{} consists of 0 and 1",
    r"lower-?case": "{} consists of lowercase English letters",
    r"upper-?case": "{} consists of uppercase English letters",
    r"\bdigits\b": "{} consists of digits",
}
_A_GRID = r"\b(grid|matrix|board|maze|[nm] ?x ?[nm]|(same|equal) length)\b"
_A_GRAPH = r"\b(graph|edges?|roads?)\b"
_EDGES = "edge|road|connection|flight|path|link|prereq|relation|depend"
_CONNECTED = r"\bconnected,? (\w+,? ){0,2}(graph|network)|\b(graph|network) is (\w+ )?connected"
_SIDE_BY_SIDE = r"\b(same|equal)[ -](length|size)|\b(both|each) of (length|size)|\banagram"
_A_NUMERAL = r"represent\w* (an?|the) ([\w-]+ ){0,2}(integer|number)|represented as (a )?string"


def with_implications(spec: Spec, examples: Sequence[Args]) -> Spec:
    model = Model(spec, examples)
    for guesser in (_shapes, _graphs, _rooted, _lengths, _alphabets, _descriptions, _calls):
        for guess in dict.fromkeys(guesser(model)):
            tried = replace(spec, constraints=[*spec.constraints, guess])
            wider = Model(tried, examples)
            keeps_the_rest = model.read.keys() <= wider.read.keys()
            if keeps_the_rest and any(_is_new(model, fact) for fact in wider.read.get(guess, [])):
                spec, model = tried, wider
    return spec


def _is_new(model: Model, fact: Fact) -> bool:
    if isinstance(fact, Relation) and fact.comparison == "==":
        return not all(_is_fixed(model, path) for path in fact.paths)
    if isinstance(fact, Rising):
        return not any(isinstance(other, Rising) for other in model.facts)
    return fact not in model.facts


def _is_fixed(model: Model, path: AccessPath) -> bool:
    return any(sign == "==" for sign, _ in model.limits(path))


def _containers(spec: Spec) -> list[str]:
    return [name for name, kind in spec.types.items() if kind not in ("int", "float", "bool")]


def _shapes(model: Model) -> Iterator[str]:
    text = model.spec.statement
    yield from (f"{name}[i].length == {width}" for name, width in model.vocabulary.widths.items())
    size = re.search(r"\b([nm]) ?[x*] ?([nm])\b", text)
    for name, kind in model.spec.types.items():
        is_a_table = kind.startswith("list[list[") or (kind == "list[str]" and says(_A_GRID, text))
        if not is_a_table or name in model.vocabulary.widths:
            continue
        if size:
            yield from (f"{size[1]} == {name}.length", f"{size[2]} == {name}[i].length")
        if _is_fixed(model, AccessPath(name).inner().length):
            continue
        if says(r"\bsquare (matrix|grid)", text):
            yield f"{name}[i].length == {name}.length"
        if says(_A_GRID, text) or model.fields(AccessPath(name).inner()):
            yield f"All the rows of {name} have the same length"


def _graphs(model: Model) -> Iterator[str]:
    text, types = model.spec.statement, model.spec.types
    is_a_tree = says(r"\btrees?\b", text)
    described = " ".join(map(description_in, sentences_of(text)))
    for name, kind in types.items():
        if kind == "list[int]" and name.startswith("par") and is_a_tree:
            yield f"{name} represents a valid tree"
        if kind != "list[list[int]]" or not says(_EDGES, name):
            continue
        if is_a_tree:
            yield from (f"{name} represents a valid tree", f"{name}.length == n - 1")
        if "tree edges" in model.traits(AccessPath(name)):
            continue
        if says(r"\bacyclic|\bDAG\b|\b(no|without( any)?) cycles|\bforest\b", described):
            yield f"{name} is acyclic"
        if says(_CONNECTED, described):
            yield f"{name} is connected"
        if says(_A_GRAPH, text) and not says(r"(may|can|might) (be|have|contain) (mul|self)", text):
            yield from (f"{name}[i][0] != {name}[i][1]", f"There are no repeated {name}")


def _rooted(model: Model) -> Iterator[str]:
    for name in model.spec.types:
        if "tree edges" in model.traits(AccessPath(name)) and not model.vocabulary.is_undirected:
            yield f"Each edge of {name} leads from a parent to its child"


def _calls(model: Model) -> Iterator[str]:
    """Time seldom runs backwards, and a stack's top is seldom asked of an empty one."""
    text = " ".join([model.spec.statement, *model.spec.constraints])
    methods = model.vocabulary.methods
    is_timed = says(r"chronological|increasing|non-decreasing|monotonic|in order", text)
    clocks = [name for names in methods.values() for name in names if says("^t$|time", name)]
    if clocks and is_timed:
        yield f"{clocks[0]} is strictly increasing from call to call"
        yield f"{clocks[0]} is non-decreasing from call to call"
    if "hasNext" in methods and not says(r"\b(if|when) there (is|are) no\b|return -1", text):
        yield "next is called only while an item is left"
    readers = [name for name in methods if says("^(pop|top|peek|front|getM(in|ax))", name)]
    if readers and not says(r"\b(is|was|if) (\w+ ){0,4}empty|return -1", text):
        yield f"{', '.join(readers)} will always be called on a non-empty structure"


def _lengths(model: Model) -> Iterator[str]:
    text, containers = model.spec.statement, _containers(model.spec)
    for name in containers:
        # "nums of length n", and "an array of n integers nums"
        after = rf"\b{name}\b[^.]{{0,40}}?(?:length|size|of|with) (?:\w+ )?([nm](?: [-+] 1)?)\b"
        before = rf"\b([nm]) (?:[\w-]+ ){{1,3}}{name}\b"
        if size := re.search(after, text) or re.search(before, text):
            yield f"{name}.length == {size[1]}"
    for one, other in combinations(containers, 2):
        shares_an_index = all(re.search(rf"\b{name}\[i\]", text) for name in (one, other))
        are_records = {one, other} & {"queries", *model.vocabulary.widths}
        if says(_SIDE_BY_SIDE, text) or (shares_an_index and not are_records):
            yield f"{one}.length == {other}.length"
    lists = [name for name in containers if name not in model.vocabulary.widths]
    needs_n = any(re.search(r"\bn\b", constraint) for constraint in model.unread)
    if needs_n and len(containers) == len(lists) == 1 and "n" not in model.spec.types:
        yield f"n == {lists[0]}.length"


def _alphabets(model: Model) -> Iterator[str]:
    text = model.spec.statement
    for name in _containers(model.spec):
        item = AccessPath(name)
        while model.type_at(item.inner()):
            item = item.inner()
        whole = item._replace(steps=item.steps[:-1])
        letters = model.choices(item)
        if " " in letters and says(r"\b(sentences?|single space|words)\b", text):
            yield f"The words in {whole} are separated by a single space"
        if "9" in letters and all(map(str.isdigit, letters)) and says(_A_NUMERAL, text):
            yield f"{whole} has no leading zeros"
        if not (letters or model.choices(whole) or model.limits(item)):
            fitting = (template for words, template in _ALPHABETS.items() if says(words, text))
            yield from (template.format(name) for template in list(fitting)[:1])


def _descriptions(model: Model) -> Iterator[str]:
    containers = _containers(model.spec)
    listed = [
        constraint for constraint in model.spec.constraints if says("(in|de)creasing", constraint)
    ]
    for sentence in (*sentences_of(model.spec.statement), *listed):
        described = "" if says("answer|solution", sentence) else description_in(sentence)
        for words, constraint in _DESCRIPTIONS.items():
            for clause in re.split(r"(?<!rows)(?<!-wise) and ", described):
                if says(words, clause):
                    named = (
                        _named(containers, clause) or _named(containers, described) or containers
                    )
                    yield from map(constraint.format, named)


def _named(names: list[str], text: str) -> list[str]:
    """Returns the names that the text mentions, or all of them after a word such as "both"."""
    mentioned = [name for name in names if re.search(rf"\b{name}\b", text)]
    return names if says(r"\b(two|three|both)\b", text) else mentioned
