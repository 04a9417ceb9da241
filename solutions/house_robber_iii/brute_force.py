"""Plain recursion

Either the root is robbed or it is not. If it is, its children are ruled out,
and the rest of the money comes from the subtrees of its grandchildren. If not,
both children's subtrees are free. Take the better. The waste is that a subtree
is solved for its parent and again for its grandparent, and the repeats
multiply.

Time O(2^n), for n nodes: on one long branch the calls grow like the Fibonacci
numbers.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        robbed = root.val
        for child in (root.left, root.right):
            if child:
                robbed += self.rob(child.left) + self.rob(child.right)
        spared = self.rob(root.left) + self.rob(root.right)
        return max(robbed, spared)
