"""Your answers match code that refuses the least and the greatest 32-bit values.
Is there a legal value that your starting limits shut out?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        pending = [(root, -(2**31), 2**31 - 1)]
        while pending:
            node, low, high = pending.pop()
            if node:
                if not low < node.val < high:
                    return False
                pending.append((node.left, low, node.val))
                pending.append((node.right, node.val, high))
        return True
