"""Iterative, from the leaves up

Work each height out once and keep it in a table. List the nodes level by
level, and read that list backwards: children then come before their parents,
so both heights are ready when a node is checked. No recursion is needed,
however deep the tree.

Time O(n), for n nodes: two passes.
Space O(n): the list and the table.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        nodes = [root] if root else []
        for node in nodes:  # The list grows as it is read, like a queue.
            nodes += [child for child in (node.left, node.right) if child]
        height: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(nodes):
            left, right = height[node.left], height[node.right]
            if abs(left - right) > 1:
                return False
            height[node] = 1 + max(left, right)
        return True
