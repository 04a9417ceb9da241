"""Your answers match code that finds a node in the inorder list by its value.
Which node do you find when two hold the same value?
"""

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        preorder: list[int] = []
        inorder: list[int] = []

        def walk(node: TreeNode | None) -> None:
            if node:
                preorder.append(node.val)
                walk(node.left)
                inorder.append(node.val)
                walk(node.right)

        walk(root)
        return json.dumps([preorder, inorder])

    def deserialize(self, data: str) -> TreeNode | None:
        def build(preorder: list[int], inorder: list[int]) -> TreeNode | None:
            if not preorder:
                return None
            middle = inorder.index(preorder[0])
            left = build(preorder[1 : middle + 1], inorder[:middle])
            right = build(preorder[middle + 1 :], inorder[middle + 1 :])
            return TreeNode(preorder[0], left, right)

        return build(*json.loads(data))
