"""Your answers match code that follows each edge only from its first node to its second.
Is [1, 0] a different edge from [0, 1]?
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        children: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            children[a].append(b)
        seen = {0}
        stack = [0]
        while stack:
            for child in children[stack.pop()]:
                if child not in seen:
                    seen.add(child)
                    stack.append(child)
        return len(seen) == n and len(edges) == n - 1
