"""Iteration with a visited flag

To handle the nodes in true postorder, with no reversal, meet each one twice.
The first time, put it back with a flag, and push its children on top of it. It
cannot come off again until both subtrees are finished, and the flag then says
to write it.

Time O(n), for n nodes: each is pushed twice.
Space O(h), for height h: about two entries for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [(root, False)]
        while stack:
            node, children_done = stack.pop()
            if not node:
                continue
            if children_done:
                values.append(node.val)
            else:
                stack.append((node, True))
                stack.append((node.right, False))
                stack.append((node.left, False))
        return values
