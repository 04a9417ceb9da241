"""Sort by column, row and value

The statement orders the nodes by column, then by row, then by value. That is how
tuples of those three compare. So note one tuple for each node, in any order, and
sort them. Each column is then an unbroken run of the notes, and it only remains to
cut them wherever the column changes.

Time O(n log n), for n nodes: the sort costs more than the walk.
Space O(n): a note for each node.
"""

from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalTraversal(self, root: TreeNode | None) -> list[list[int]]:
        notes = []

        def visit(node: TreeNode | None, column: int, row: int) -> None:
            if node:
                notes.append((column, row, node.val))
                visit(node.left, column - 1, row + 1)
                visit(node.right, column + 1, row + 1)

        visit(root, 0, 0)
        notes.sort()
        return [
            [value for _, _, value in group]
            for _, group in groupby(notes, key=lambda note: note[0])
        ]
