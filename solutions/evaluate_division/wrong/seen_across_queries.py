"""Your answers match code that keeps names marked as seen from one query to the next.
May a second query need to pass through the same names?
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

        seen: set[str] = set()

        def divide(start: str, goal: str) -> float:
            if start not in graph:
                return -1.0
            seen.add(start)
            stack = [(start, 1.0)]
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
