"""Edge count and one traversal

A walk from node 0 uses one new edge for each new node that it reaches. So reaching all
n nodes takes n - 1 edges, and those form no cycle. Any further edge joins two nodes
that are linked already, and closes one. A graph is therefore a tree exactly when it has
n - 1 edges and is connected, and there is no need to look for a cycle.

Check the count first. Then walk from node 0, with a stack of the reached nodes whose
neighbours are still to be checked.

Time O(n), for n nodes: the walk runs only if there are n - 1 edges, and reads each
twice.
Space O(n): the neighbour lists, the set and the stack.
"""


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        reached = {0}
        stack = [0]
        while stack:
            for neighbour in neighbours[stack.pop()]:
                if neighbour not in reached:
                    reached.add(neighbour)
                    stack.append(neighbour)
        return len(reached) == n
