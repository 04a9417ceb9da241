"""Note each place, then sort

Walk the tree, and note the column, row and value of every node. Sort the notes by
column and row alone. The walk takes left before right and the sort is stable, so
nodes that share a place stay in their left-to-right order. Then cut the sorted
notes wherever the column changes.

Time O(n log n), for n nodes: the sort costs more than the walk.
Space O(n): a note for each node.
"""

from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        notes = []

        def visit(node: TreeNode | None, column: int, row: int) -> None:
            if node:
                notes.append((column, row, node.val))
                visit(node.left, column - 1, row + 1)
                visit(node.right, column + 1, row + 1)

        visit(root, 0, 0)
        notes.sort(key=lambda note: note[:2])
        return [
            [value for _, _, value in group]
            for _, group in groupby(notes, key=lambda note: note[0])
        ]
