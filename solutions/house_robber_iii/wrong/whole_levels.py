"""Your answers match code that robs or spares each level as a whole.
Does robbing a house rule out the children of its sibling?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        before = best = 0
        level = [root] if root else []
        while level:
            before, best = best, max(best, before + sum(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return best
