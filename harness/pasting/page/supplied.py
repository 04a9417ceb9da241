"""Reads what a stub says that the judge supplies: classes of node, and hidden APIs."""

import re

from harness.errors import BadInput
from harness.pasting import structures
from harness.pasting.constraints.prose import says
from harness.pasting.page.examples import Example
from harness.pasting.specs import MethodSpec
from harness.worker.codecs.joined_lists import NO_NODE, place_of

# For each class, the methods that ours has.
CLASSES = {
    "ArrayReader": {"get"},
    "BinaryMatrix": {"get", "dimensions"},
    "Iterator": {"hasNext", "next"},
    "MountainArray": {"get", "length"},
    "NestedInteger": {"isInteger", "getInteger", "getList", "setInteger", "add"},
}
FUNCTIONS = {
    "knows": structures.BEHIND_KNOWS,
    "isBadVersion": structures.BEHIND_IS_BAD_VERSION,
    "guess": structures.BEHIND_GUESS,
}
_LINKS = ("left", "right", "prev", "next", "parent", "child", "children", "random", "neighbors")
_NODES = {
    frozenset(("left", "right", "next")): structures.WITH_NEXT,
    frozenset(("left", "right", "parent")): structures.WITH_PARENT,
    frozenset(("prev", "next", "child")): structures.WITH_CHILD,
}
# Where the stub does not define Node.
_NODES_IN_WORDS = {
    r"\bchild pointer": structures.WITH_CHILD,
    r"\bnext right (node|pointer)": structures.WITH_NEXT,
    r"(reference|pointer|link) to its parent|\bparent pointer": structures.WITH_PARENT,
}
_KNOWN_NODES = (
    "`kata add` knows a Node of a binary tree with next or parent, and one of a list with prev, "
    "next and child."
)
_CIRCULAR = r"\bcircular (\w+[ -]){0,2}(linked[ -])?list\b"
_BUDGET = r"(?:more than|at most|up to) (\d{1,9}) (?:calls|times)"


def _definition(code: str, name: str) -> str:
    """Returns the body of a class, which may be commented out."""
    bare = re.sub(r"(?m)^# ?", "", code)
    found = re.search(rf"(?m)^ *class {name}\b.*((?:\n(?: .*|$))*)", bare)
    return found[1] if found else ""


def _node_type(code: str, statement: str) -> str:
    definition = _definition(code, "Node")
    links = [link for link in _LINKS if re.search(rf"\bself\.{link}\b", definition)]
    if known := _NODES.get(frozenset(links)):
        return known
    if definition:
        has = f"has {', '.join(links)}" if links else "has other fields"
        raise BadInput(f"The Node of this problem {has}. {_KNOWN_NODES}")
    for words, kind in _NODES_IN_WORDS.items():
        if says(words, statement):
            return kind
    raise BadInput(f"Paste the stub with its definition of Node. {_KNOWN_NODES}")


def _class_type(kind: str, code: str, statement: str) -> str:
    """Refuses a class that has the name of one of ours, and other methods."""
    methods = set(re.findall(r"def ([a-zA-Z]\w*)", _definition(code, kind)))
    if others := sorted(methods - CLASSES[kind]):
        raise BadInput(
            f"This {kind} has {', '.join(others)}, a hidden API that `kata add` cannot supply. "
            f"Its own has only {', '.join(sorted(CLASSES[kind]))}."
        )
    budget = re.search(_BUDGET, statement.replace(",", ""))
    has_budget = budget and kind in ("BinaryMatrix", "MountainArray")
    return f"{kind}, {budget[1]} gets" if budget and has_budget else kind


def refuse_unknown(code: str, statement: str, methods: list[MethodSpec]) -> None:
    """Refuses what would otherwise be read as another problem, or refused for no clear reason."""
    kinds = " ".join(kind for method in methods for kind in method.parameters.values())
    if "Node" in kinds and "Tree" not in kinds and says(_CIRCULAR, statement):
        raise BadInput(
            "The input is a circular list, which `kata add` cannot build: its lists end in None."
        )
    for name in re.findall(r"(?im)^# *The (\w+)(?:\(\))? API is already defined", code):
        if name not in FUNCTIONS:
            raise BadInput(
                f"The problem needs {name}, a hidden API that `kata add` cannot supply. It has "
                f"{', '.join([*FUNCTIONS, *CLASSES])}."
            )


def with_supplied(
    method: MethodSpec, labels: list[str | None], code: str, statement: str
) -> MethodSpec:
    """Returns the method with its parameters as the examples, which have `labels`, write them."""
    unmatched = [label for label in labels if label and label not in method.parameters]
    if "skipA" in unmatched and [*method.parameters.values()] == ["ListNode"] * 2:
        lists = dict.fromkeys(("listA", "listB"), structures.JOINED)
        return method._replace(parameters=lists, returns=structures.BY_PLACE)
    if "Node" in (*method.parameters.values(), method.returns):
        return _with_nodes(method, unmatched, _node_type(code, statement))
    parameters = {}
    for name, kind in method.parameters.items():
        if kind not in CLASSES:
            parameters[name] = kind
            continue
        # A class's examples name nothing, and its constraints call the list nums.
        usual = "nums" if kind == "Iterator" and name == "iterator" else name
        written = unmatched[0] if unmatched and name not in labels else usual
        parameters[written] = _class_type(kind, code, statement)
    for function, kind in FUNCTIONS.items():
        # `knows` stands behind the n that is passed, and the others beside it.
        kept = {} if function == "knows" else parameters
        is_left_over = unmatched and len(labels) == len(kept) + 1
        if is_left_over and re.search(rf"\b{function}\(", f"{code} {statement}"):
            parameters = kept | {unmatched[0]: kind}
    return method._replace(parameters=parameters)


def _with_nodes(method: MethodSpec, unmatched: list[str], node: str) -> MethodSpec:
    given, returned, tree = node, node, {}
    if node == structures.WITH_NEXT:
        returned = structures.ALONG_NEXT
    elif node == structures.WITH_PARENT:
        given, returned = structures.NODE_BY_VALUE, structures.NODE_OR_NONE
        if not unmatched:
            raise BadInput(
                "`kata add` passes only single nodes of a tree with parents, so an example must "
                "name the tree beside them, as in `tree = [2,1,3], node = 1`."
            )
        tree = {unmatched[0]: node}
    own = {name: given if kind == "Node" else kind for name, kind in method.parameters.items()}
    returns = returned if method.returns == "Node" else method.returns
    return method._replace(parameters=tree | own, returns=returns)


def in_values(example: Example) -> Example:
    """Respells the outputs that LeetCode does not write as values."""
    output = example.output
    if levels := re.match(r"\[[-\d, ]*#[-\d, #]*\]", output):
        return example._replace(output=levels[0].replace("#", '"#"') + output[levels.end() :])
    skipped = re.search(r"\bskipA ?= ?(\d{1,9})", example.input)
    met = re.match(r"Intersected at '?-?\d+'?|(No intersection|null)\b", output)
    if skipped and met:
        place = NO_NODE if met[1] else place_of("listA", int(skipped[1]))
        return example._replace(output=f'"{place}"{output[met.end() :]}')
    return example
