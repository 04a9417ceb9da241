"""Your answers match code that shares one greatest value among all the branches.
Is a node in the left subtree on the path to one in the right?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        top = root.val

        def count(node: TreeNode | None) -> int:
            nonlocal top
            if not node:
                return 0
            top = max(top, node.val)
            return (node.val == top) + count(node.left) + count(node.right)

        return count(root)
