"""Iterative, from the leaves up

List the nodes level by level, and read the list backwards, so that each child
is finished before its parent looks at it. The parent then cuts off any child
that is a matching leaf. A dummy node above the root lets the root be cut off
in the same way.

Time O(n), for n nodes: two passes.
Space O(n): the list.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        def must_go(node: TreeNode) -> bool:
            return not node.left and not node.right and node.val == target

        dummy = TreeNode(0, root)
        nodes = [dummy]
        for node in nodes:  # The list grows as it is read, like a queue.
            nodes += [child for child in (node.left, node.right) if child]
        for node in reversed(nodes):
            if node.left and must_go(node.left):
                node.left = None
            if node.right and must_go(node.right):
                node.right = None
        return dummy.left
