"""The definition as it stands: compare each node with all that are below it.

Time O(n²), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def values(top: TreeNode | None) -> list[int]:
            nodes = [top] if top else []
            for node in nodes:
                nodes += filter(None, (node.left, node.right))
            return [node.val for node in nodes]

        if not root:
            return True
        return (
            all(value < root.val for value in values(root.left))
            and all(value > root.val for value in values(root.right))
            and self.isValidBST(root.left)
            and self.isValidBST(root.right)
        )
