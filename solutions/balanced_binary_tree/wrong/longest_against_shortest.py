"""Your answers match code that compares the longest way down with the shortest.
If each node may lean by one level, how far apart can two leaves end up?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def longest(node: TreeNode | None) -> int:
            return 1 + max(longest(node.left), longest(node.right)) if node else 0

        def shortest(node: TreeNode | None) -> int:
            return 1 + min(shortest(node.left), shortest(node.right)) if node else 0

        return longest(root) - shortest(root) <= 1
