"""Check every subtree

Follow the definition word for word. Gather every value in the left subtree and
check that it is smaller than the root's. Gather those on the right and check
that each is larger. Then ask the same of both children. Looking at the two
children alone would miss a grandchild on the wrong side. The waste is that
each value is gathered again for every one of its ancestors.

Time O(n·h), for n nodes and height h: a node is gathered once for each of up
to h ancestors.
Space O(n): the values of one subtree, and the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def gather(node: TreeNode | None, values: list[int]) -> list[int]:
            if node:
                values.append(node.val)
                gather(node.left, values)
                gather(node.right, values)
            return values

        if not root:
            return True
        if any(value >= root.val for value in gather(root.left, [])):
            return False
        if any(value <= root.val for value in gather(root.right, [])):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
