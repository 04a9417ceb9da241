"""Search again at each step

Stand on a node whose subtree holds both p and q, starting at the root. If one
child's subtree also holds both, the answer is deeper, so step there. If
neither does, you are on the answer. The waste is that each step searches
nearly the same nodes as the step before.

Time O(n·h), for n nodes and height h: up to h steps, each with a full search.
Space O(h): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def holds(node: TreeNode | None, goal: TreeNode) -> bool:
            if not node:
                return False
            if node is goal:
                return True
            return holds(node.left, goal) or holds(node.right, goal)

        for child in (root.left, root.right):
            if child and holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
