"""Number the distinct subtrees, so that copies get the same number.

A value and the numbers of two children identify a subtree. If subRoot needs
no new number once root is done, then root holds a copy of it.

Time O(n + m), space O(n + m), where subRoot has m nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        numbers: dict[tuple[int, int, int], int] = {}

        def number(node: TreeNode | None) -> int:
            if not node:
                return 0
            parts = (node.val, number(node.left), number(node.right))
            return numbers.setdefault(parts, len(numbers) + 1)

        last_in_root = number(root)
        return number(subRoot) <= last_in_root
