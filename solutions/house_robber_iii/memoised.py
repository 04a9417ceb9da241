"""Recursion with memoisation

Rob a house and go on to its grandchildren, or spare it and go on to its
children. The best total for a subtree is the same whoever asks, so remember
it, and each subtree is solved once. The key is the node itself, as two nodes
can hold the same value.

Time O(n), for n nodes: each is solved once, from at most six stored answers.
Space O(n): one stored answer for each node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        memo: dict[TreeNode, int] = {}

        def best(node: TreeNode | None) -> int:
            if not node:
                return 0
            if node not in memo:
                robbed = node.val
                for child in (node.left, node.right):
                    if child:
                        robbed += best(child.left) + best(child.right)
                spared = best(node.left) + best(node.right)
                memo[node] = max(robbed, spared)
            return memo[node]

        return best(root)
