"""Your answers match code that compares a node with its parent alone.
What if the grandparent is greater than them both?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, above: int) -> int:
            if not node:
                return 0
            return (node.val >= above) + count(node.left, node.val) + count(node.right, node.val)

        return count(root, root.val)
