"""List every spanning tree

Try each choice of n - 1 edges. It is a spanning tree if it connects all the nodes,
which is tested by giving the two ends of each edge one label. Among the lightest trees,
the edges in all of them are critical, and the others that appear are pseudo-critical.

Time O(2^e·n²), for n nodes and e edges: each choice relabels the nodes n - 1 times.
Space O(2^e·n): the trees that are kept.
"""

from collections import defaultdict
from itertools import combinations


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        trees = defaultdict(list)
        for chosen in combinations(range(len(edges)), n - 1):
            label = list(range(n))
            for a, b, _ in (edges[index] for index in chosen):
                label = [label[a] if x == label[b] else x for x in label]
            if len(set(label)) == 1:
                trees[sum(edges[i][2] for i in chosen)].append(set(chosen))
        lightest = trees[min(trees)]
        critical = set.intersection(*lightest)
        return [list(critical), list(set.union(*lightest) - critical)]
