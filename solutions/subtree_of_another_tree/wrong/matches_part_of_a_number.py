"""Your answers match code that takes the end of a number for the whole number.
In your text, what tells a node that holds 2 from one that holds 12, or -2?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def text(node: TreeNode | None) -> str:
            return f"{node.val},{text(node.left)},{text(node.right)}" if node else "#"

        return text(subRoot) in text(root)
