"""Row by row, filed by column

The sort only repairs the order of the walk. A queue meets the nodes from the top
down, and from left to right within a row, which is the order that each column
wants. So let every node carry its column, and append its value there. A child is
one column from its parent, so the columns have no gaps and can be counted off from
the leftmost.

Time O(n), for n nodes: each passes through the queue once.
Space O(n): the queue and the columns.
"""

from collections import defaultdict, deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def verticalOrder(self, root: TreeNode | None) -> list[list[int]]:
        if not root:
            return []
        columns = defaultdict(list)
        queue = deque([(root, 0)])
        while queue:
            node, column = queue.popleft()
            columns[column].append(node.val)
            if node.left:
                queue.append((node.left, column - 1))
            if node.right:
                queue.append((node.right, column + 1))
        return [columns[i] for i in range(min(columns), max(columns) + 1)]
