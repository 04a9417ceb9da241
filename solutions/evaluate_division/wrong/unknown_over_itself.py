"""Your answers match code that answers 1 for any name divided by itself.
What does the statement say about a name that is in no equation?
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
                return 1.0 if start == goal else -1.0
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
