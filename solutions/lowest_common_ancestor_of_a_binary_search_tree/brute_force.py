"""Search each subtree

The root's subtree holds both nodes. If a child's subtree holds both as well,
the answer is in there, so step down and ask again. If neither does, this node
is the deepest that holds both. holds finds out by looking through a whole
subtree. It never uses the order of the values, so it works on any binary tree,
but it searches the same nodes again after every step down.

Time O(n·h), for n nodes and height h: each of up to h steps searches up to n
nodes.
Space O(h): the two recursions together follow one path down the tree.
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
