"""One walk for each column

A tree of n nodes stays within n columns of its root. For each of those columns,
walk the whole tree and pick out the row and value of the nodes that are in it.
Sorting those pairs puts the column in order. The waste is that each walk works out
the place of every node, and keeps only a few.

Time O(n²), for n nodes: about 2n walks of n nodes each.
Space O(n): one column, and the call stack.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalTraversal(self, root: TreeNode | None) -> list[list[int]]:
        def places() -> Iterator[tuple[int, int, int]]:
            stack = [(root, 0, 0)]
            while stack:
                node, column, row = stack.pop()
                if node:
                    yield column, row, node.val
                    stack.append((node.left, column - 1, row + 1))
                    stack.append((node.right, column + 1, row + 1))

        count = len(list(places()))
        columns = []
        for wanted in range(-count, count):
            if found := sorted(p for p in places() if p[0] == wanted):
                columns.append([value for _, _, value in found])
        return columns
