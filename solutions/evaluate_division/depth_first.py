"""Depth-first search with a product

Names are nodes. An equation a / b = v is an edge from a to b with the factor v, and one
back with 1 / v. Along a route the names in the middle cancel, so the product of its
factors is the first name over the last. The equations agree, so the first route found
is as good as any.

For each query, search from its first name, with a stack of the names reached and the
product so far for each. The product on reaching the second name is the answer. If the
first is unknown, or the stack runs out, it is -1.

    yard / foot = 3, foot / inch = 12
    yard --3--> foot --12--> inch      yard / inch = 36

Time O(q·e), for q queries and e equations: one search for each query.
Space O(e): the graph, and one search.
"""


class Solution:
    def calcEquation(
        self,
        equations: list[list[str]],
        values: list[float],
        queries: list[list[str]],
    ) -> list[float]:
        graph: dict[str, dict[str, float]] = {}
        for (a, b), value in zip(equations, values):
            graph.setdefault(a, {})[b] = value
            graph.setdefault(b, {})[a] = 1 / value

        def divide(start: str, goal: str) -> float:
            if start not in graph:
                return -1.0
            seen, stack = {start}, [(start, 1.0)]
            while stack:
                name, ratio = stack.pop()
                if name == goal:
                    return ratio
                for other, factor in graph[name].items():
                    if other not in seen:
                        seen.add(other)
                        stack.append((other, ratio * factor))
            return -1.0

        return [divide(c, d) for c, d in queries]
