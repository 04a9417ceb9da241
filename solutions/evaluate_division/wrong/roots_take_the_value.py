"""Your answers match code that links two groups as if the equation were about their
roots.
If a is twice its root, how does that change the ratio of the roots?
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
                weight[root_a] = value
        return [divide(c, d) for c, d in queries]
