"""The techniques that references use, and the words that people have for them."""

import re
from typing import NamedTuple


class Technique(NamedTuple):
    # The pattern whose lesson teaches it.
    pattern: str
    # A regular expression for the words that name it, in lower case and with no hyphens.
    words: str


TECHNIQUES = {
    "hashing": Technique(
        "hashing", r"hash(ing|es| ?maps?| ?sets?| ?tables?)?|dict(ionary|ionaries|s)?"
    ),
    "arrays and strings": Technique("arrays and strings", r"arrays and strings|simulation"),
    "sorting": Technique("arrays and strings", r"sort(ing)?"),
    "divide and conquer": Technique("arrays and strings", r"divide and conquer|quick ?select"),
    "two pointers": Technique(
        "two pointers", r"(two|2|three) pointers?|(fast and slow|slow and fast)( pointers?)?"
    ),
    "prefix sums": Technique("prefix sums", r"(prefix|cumulative) (sums?|products?)"),
    "sliding window": Technique("sliding window", r"(sliding )?windows?"),
    "stack": Technique("stack", r"(monotonic )?stacks?"),
    "queue": Technique("stack", r"(monotonic )?(queue|deque)s?"),
    "binary search": Technique("binary search", r"binary search(ing)?(?! trees?)|bisect(ion)?"),
    "linked list": Technique("linked list", r"linked lists?"),
    "trees": Technique("trees", r"tree traversals?"),
    "heap": Technique("heap", r"((min|max) ?)?heaps?|heapq|priority queues?"),
    "backtracking": Technique("backtracking", r"back ?track(ing)?"),
    "tries": Technique("tries", r"trie|prefix trees?"),
    "graphs": Technique("graphs", r"graph (search|traversal)"),
    "depth-first search": Technique("graphs", r"depth first( search)?|dfs|flood fill"),
    "breadth-first search": Technique("graphs", r"breadth first( search)?|bfs"),
    "topological sort": Technique("graphs", r"topo(logical)? ?(sort(ing)?|order)|kahn'?s?"),
    "union-find": Technique("graphs", r"union find|disjoint sets?|dsu"),
    "shortest paths": Technique("graphs", r"dijkstra'?s?|bellman ford|floyd warshall"),
    "spanning tree": Technique("graphs", r"spanning trees?|mst|prim'?s?|kruskal'?s?"),
    "dynamic programming": Technique(
        "dynamic programming",
        r"dynamic programming|dp|memo(i[sz](ation|ed?))?|tabulation|knapsack|kadane'?s?",
    ),
    "greedy": Technique("greedy", r"greed(y|ily)"),
    "intervals": Technique("intervals", r"sweep line|line sweep"),
    "matrix": Technique("matrix", r"matrix traversal"),
    "math": Technique("math", r"maths?"),
    "bits": Technique("bits", r"bit ?(manipulation|masks?|tricks?|wise)|xor"),
}


def named_in(text: str) -> list[str]:
    """Returns the techniques that the text names. The longest wording claims its words first."""
    text = " ".join(re.sub(r"[-_]", " ", text.lower()).replace("’", "'").split())
    matches = [
        (match, name)
        for name, technique in TECHNIQUES.items()
        for match in re.finditer(rf"\b(?:{technique.words})\b", text)
    ]
    return list(
        dict.fromkeys(
            name
            for match, name in matches
            if not any(_encloses(other, match) for other, _ in matches)
        )
    )


def _encloses(outer: re.Match[str], inner: re.Match[str]) -> bool:
    is_within = outer.start() <= inner.start() and inner.end() <= outer.end()
    return is_within and outer.span() != inner.span()
