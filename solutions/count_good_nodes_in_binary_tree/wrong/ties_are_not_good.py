"""Your answers match code that wants a node to be greater than all those above it.
What does the statement say of an ancestor with an equal value?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, above: int) -> int:
            if not node:
                return 0
            top = max(above, node.val)
            return (node.val > above) + count(node.left, top) + count(node.right, top)

        return count(root, root.val - 1)
