"""What a statement promises of its inputs, and allows of its answers, outside its constraints."""

import re
from collections.abc import Iterator

from harness.problem.pasted.specs import Spec

_PROMISE = re.compile(
    r"guarantee|you (may|can) assume|(is|are) generated (such|so)|always "
    r"(exists?|be (valid|called))|exactly one (solution|answer)"
    r"|(every|each) \w+ (appears|occurs)|unique (answer|solution)",
    re.IGNORECASE,
)
_THEOREM = re.compile(r"can be (shown|proven|proved)", re.IGNORECASE)
_DESCRIBES_INPUT = re.compile(
    r"\bgiven\b|^there (is|are|exists?)\b|^(you|we) have\b", re.IGNORECASE
)
_TASK = re.compile(
    r"\b(return|find|determine|count|check|write|design|implement|your task|you (need|want"
    r"|have) to)\b.*",
    re.IGNORECASE,
)
# A word that describes an input, and the constraint that it comes to, for the parameter {0}.
_HONOURED = {
    r"binary search tree|\bBST\b": "{0} is a binary search tree",
    r"\b(distinct|unique)\b": "All values of {0} are distinct",
    r"strictly increasing": "{0} is strictly increasing",
    r"non-increasing|descending|(?<!non-)decreasing order": "{0} is sorted in non-increasing order",
    (
        r"(?<!un)sorted(?!.*(non-increasing|descending|(?<!non-)decreasing))|non-decreasing"
        r"|ascending"
    ): "{0} is sorted in non-decreasing order",
}
_NOT_HONOURED = re.compile(
    r"\b(permutation|rotated|valid|connected|acyclic|non-?overlapping|disjoint|(perfect"
    r"|complete|full|balanced) binary tree|traversal"
    r"|palindromic|mountain|in the format|(undirected|rooted|weighted) tree|tree "
    r"(rooted|with|consisting))\b",
    re.IGNORECASE,
)
# Where the constraints say the same, they have been read there, or named as unread.
_RESTATED = {
    "permutation": "permutation",
    "tree": "tree",
    "distinct": "distinct|unique",
    "sorted": "sorted|increasing|decreasing",
}
_ANY_ORDER = re.compile(
    r"\bany order|order (of [\w ]+ )?(does not|doesn't) matter|no particular order|arbitrary order",
    re.IGNORECASE,
)
_OPERATIONS_IN_ANY_ORDER = re.compile(
    r"\b(operations?|moves?|steps?|tasks?|perform|apply|visit|rearrange|reorder)\b", re.IGNORECASE
)
_MANY = re.compile(
    r"\b(return|output|print) any\b(?! order)|any (valid|possible|such) "
    r"(answer|solution|one|result|arrangement|order)"
    r"|any (one )?of (them|these|those)\b[^.]*(accepted|return|correct)|(also|any \w+ will) "
    r"be (accepted|considered correct)|is also (accepted|correct|a valid answer)"
    r"|(uniformly )?at random|random(ly)? (pick|return|choose|select)|return(s)? a random",
    re.IGNORECASE,
)


def _sentences(statement: str) -> list[str]:
    return [
        each
        for paragraph in statement.split("\n\n")
        for each in re.split(r"(?<=[.?!])\s+(?=[A-Z])", paragraph)
    ]


def answers_allowed(spec: Spec) -> str:
    returns = " ".join(method.returns for method in spec.methods)
    explained = " ".join(example.why for example in spec.examples)
    orders = [each for each in _sentences(spec.statement) if _ANY_ORDER.search(each)]
    is_free = any(
        re.search("return|answer|result|output", each, re.IGNORECASE)
        or not _OPERATIONS_IN_ANY_ORDER.search(each)
        for each in orders
    )
    can_vary = re.search("list|str|Node|None", returns) or re.search("index|random", spec.statement)
    if can_vary and (_MANY.search(spec.statement) or (_MANY.search(explained) and not is_free)):
        return "many"
    if not is_free or "list[" not in returns:
        return "exact"
    groups = re.search(
        r"\b(groups?|subsets?|combinations?|triplets?|quadruplets?|each list)\b", spec.statement
    )
    return "any order at two levels" if groups and "list[list[" in returns else "any order"


def promises(spec: Spec) -> Iterator[str]:
    """More constraints: in our words where we can honour them, and else in the statement's."""
    stated = " ".join(spec.constraints).lower()
    yield from _letters(spec, stated)
    for sentence in _sentences(spec.statement):
        if _PROMISE.search(sentence) and not _THEOREM.search(sentence):
            yield sentence
        elif _DESCRIBES_INPUT.search(about := _TASK.sub("", sentence)):
            yield from _descriptions(spec, sentence, about, stated)


def _is_restated(words: str, stated: str) -> bool:
    return any(
        key in words.lower() and re.search(pattern, stated) for key, pattern in _RESTATED.items()
    )


def _descriptions(spec: Spec, sentence: str, about: str, stated: str) -> Iterator[str]:
    holders = [name for name, kind in spec.types.items() if kind not in ("int", "float", "bool")]
    named = [name for name in holders if re.search(rf"\b{name}\b", about)] or holders
    found = _NOT_HONOURED.search(about)
    is_of_nodes = found and found[0].startswith("tree") and "TreeNode" in spec.types.values()
    if found and not is_of_nodes and not _is_restated(found[0], stated):
        is_edges = "tree" in found[0] and "edges" in spec.types
        yield "edges represents a valid tree" if is_edges else sentence
    for pattern, constraint in _HONOURED.items():
        if re.search(pattern, about, re.IGNORECASE) and not _is_restated(
            constraint.replace("search tree", ""), stated
        ):
            is_for_all = len(named) == 1 or re.search(r"\b(two|both)\b", about)
            yield from [constraint.format(name) for name in named] if is_for_all else [sentence]


def _letters(spec: Spec, stated: str) -> Iterator[str]:
    """Lengths that the constraints call n or m, and that only the statement defines."""
    text, types = spec.statement, spec.types
    defined = {
        name
        for name in "nm"
        if name in types or re.search(rf"\b{name} ==? |==? {name}\b|nodes .* is {name}\b", stated)
    }
    grids = [name for name, kind in types.items() if kind.startswith(("list[list[", "list[str"))]
    if (
        (size := re.search(r"\b([nm]) ?[x*] ?([nm])\b", text))
        and len(grids) == 1
        and not defined & set(size.groups())
    ):
        yield from (f"{size[1]} == {grids[0]}.length", f"{size[2]} == {grids[0]}[i].length")
        return
    for name, kind in types.items():
        size = re.search(
            rf"\b{name}\b[^.]{{0,30}}?of (?:length|size) ([nm])\b|\b([nm]) "
            rf"(?:\w+ )?(?:integers|numbers|strings|elements) {name}\b",
            text,
        )
        if size and kind != "int" and f"{name.lower()}.length" not in stated:
            yield f"{size[1] or size[2]} == {name}.length"
