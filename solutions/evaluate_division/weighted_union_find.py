"""Weighted union-find

Names that equations link form a group, kept as a union-find. Each name points to a
parent in its group, at first itself, and following parents leads to the group's root.
weight[x] is x / parent[x]. find hangs a name straight under its root, multiplying the
weights on the way, so its weight becomes x / root. If c and d have one root, c / d is
then weight[c] / weight[d]. If not, the answer is -1.

An equation a / b = v merges two groups, by pointing a's root at b's. Now a is weight[a]
times its root, and b is weight[b] times its own. So a's root over b's root is v ×
weight[b] / weight[a], which is the weight of the new link.

Time O((e + q) log e), for e equations and q queries: two finds for each, which shorten
the paths that they walk.
Space O(e): a parent and a weight for each name.
"""


class Solution:
    def calcEquation(
        self,
        equations: list[list[str]],
        values: list[float],
        queries: list[list[str]],
    ) -> list[float]:
        parent = {name: name for pair in equations for name in pair}
        weight = dict.fromkeys(parent, 1.0)

        def find(name: str) -> str:
            above = parent[name]
            if above != name:
                parent[name] = find(above)
                weight[name] *= weight[above]
            return parent[name]

        def divide(c: str, d: str) -> float:
            if c in parent and d in parent and find(c) == find(d):
                return weight[c] / weight[d]
            return -1.0

        for (a, b), value in zip(equations, values):
            root_a, root_b = find(a), find(b)
            if root_a != root_b:
                parent[root_a] = root_b
                weight[root_a] = value * weight[b] / weight[a]
        return [divide(c, d) for c, d in queries]
