"""Your answers match code that leaves out every leaf.
When the two ends of your stretch meet, how many values does it hold?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: index for index, value in enumerate(inorder)}

        def build(root: int, first: int, last: int) -> TreeNode | None:
            if first >= last:
                return None
            middle = position[preorder[root]]
            return TreeNode(
                preorder[root],
                build(root + 1, first, middle - 1),
                build(root + 1 + middle - first, middle + 1, last),
            )

        return build(0, 0, len(inorder) - 1)
