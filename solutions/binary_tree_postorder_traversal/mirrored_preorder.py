"""Reversed mirror of preorder

Left, right, node is node, right, left read backwards. That second order is
easy with a stack, since a node is written as soon as it comes off. Push the
left child first, so that the right is read first, and reverse the list at the
end.

Time O(n), for n nodes: one pass and one reversal.
Space O(h), for height h, besides the result: the stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            if node.left:
                stack.append(node.left)
            if node.right:
                stack.append(node.right)
        values.reverse()
        return values
