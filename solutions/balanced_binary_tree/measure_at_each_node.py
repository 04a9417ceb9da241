"""Top-down recursion

Follow the definition. Measure both sides of the root, and if they are close
enough, ask the same question of each child. The waste is that measuring the
root has already visited every node, and those heights are thrown away and
found again one level down.

Time O(n log n), for n nodes: a node is measured once for each ancestor that is
checked. The search goes down only through nodes whose sides are nearly equally
high, which keeps the repeats few. Without the early exit it is O(n²).
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            if not node:
                return 0
            return 1 + max(height(node.left), height(node.right))

        if not root:
            return True
        if abs(height(root.left) - height(root.right)) > 1:
            return False
        return self.isBalanced(root.left) and self.isBalanced(root.right)
