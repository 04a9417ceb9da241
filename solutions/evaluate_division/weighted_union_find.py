"""Weighted union-find

Linked names form a group with one root, and weight[x] is x / parent[x]. find hangs a
name straight under its root, multiplying the weights on the way, so its weight becomes
x / root. Two names with one root then divide as their weights do.

For a / b = v, a is weight[a] times its root and b is weight[b] times its own. So a's
root over b's root is v × weight[b] / weight[a], which is the weight of the new link.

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
