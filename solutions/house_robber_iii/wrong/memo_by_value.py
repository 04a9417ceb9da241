"""Your answers match code that remembers a subtree's answer under the value at its top.
Do two houses with the same money have the same houses below them?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        memo: dict[int, int] = {}

        def best(node: TreeNode | None) -> int:
            if not node:
                return 0
            if node.val not in memo:
                children = [child for child in (node.left, node.right) if child]
                robbed = node.val + sum(best(each.left) + best(each.right) for each in children)
                memo[node.val] = max(robbed, sum(map(best, children)))
            return memo[node.val]

        return best(root)
