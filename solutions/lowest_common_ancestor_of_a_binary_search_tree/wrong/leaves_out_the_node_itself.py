"""Your answers match code that does not count a node among its own ancestors.
When q lies below p, which is the deepest subtree that holds them both?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def ancestors(goal: TreeNode) -> list[TreeNode]:
            found = []
            node: TreeNode | None = root
            while node and node is not goal:
                found.append(node)
                node = node.left if goal.val < node.val else node.right
            return found

        answer = root
        for above_p, above_q in zip(ancestors(p), ancestors(q)):
            if above_p is above_q:
                answer = above_p
        return answer
