"""Row by row

Take one whole row at a time, with each node carrying its column. Rows then reach
every column from the top down, and only the ties within a row are left to settle.
Sorting the row by value settles them all: nodes in different columns go to
different lists, so their order does no harm.

Time O(n log n), for n nodes: each is sorted once, with its row.
Space O(n): the columns, and one row.
"""

from collections import defaultdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalTraversal(self, root: TreeNode | None) -> list[list[int]]:
        columns = defaultdict(list)
        row = [(root, 0)] if root else []
        while row:
            below = []
            for node, column in sorted(row, key=lambda pair: pair[0].val):
                columns[column].append(node.val)
                if node.left:
                    below.append((node.left, column - 1))
                if node.right:
                    below.append((node.right, column + 1))
            row = below
        return [columns[column] for column in sorted(columns)]
