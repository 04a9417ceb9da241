"""Sweep until nothing changes

Do as the statement says. One sweep removes the nodes that are matching leaves
when it reaches them. That may expose new ones, so sweep again until a sweep
removes nothing. The waste is that the whole tree is walked again to look at a
few parents.

Time O(n·h), for n nodes and height h: there can be a sweep for each level.
Space O(h): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        changed = True

        def sweep(node: TreeNode | None) -> TreeNode | None:
            nonlocal changed
            if not node:
                return None
            if not node.left and not node.right and node.val == target:
                changed = True
                return None
            node.left, node.right = sweep(node.left), sweep(node.right)
            return node

        while changed:
            changed = False
            root = sweep(root)
        return root
