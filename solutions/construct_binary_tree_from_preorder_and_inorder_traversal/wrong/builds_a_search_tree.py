"""Your answers match code that puts smaller values on the left and larger ones on the right.
Nothing says that this tree is sorted, so what does decide a node's side?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        def insert(node: TreeNode | None, value: int) -> TreeNode:
            if not node:
                return TreeNode(value)
            if value < node.val:
                node.left = insert(node.left, value)
            else:
                node.right = insert(node.right, value)
            return node

        root = None
        for value in preorder:
            root = insert(root, value)
        return root
