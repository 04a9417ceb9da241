"""Iterative, from the leaves up

Keep each height in a table, so that it is found only once. The list nodes is
in level order, so reading it backwards reaches children before their parents.
The longest path with a given top is the sum of its children's heights, and the
answer is the largest such sum.

Time O(n), for n nodes: three passes.
Space O(n): the list and the table.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:  # The list grows as it is read, like a queue.
            nodes += [child for child in (node.left, node.right) if child]
        height: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(nodes):
            height[node] = 1 + max(height[node.left], height[node.right])
        return max(height[top.left] + height[top.right] for top in nodes)
