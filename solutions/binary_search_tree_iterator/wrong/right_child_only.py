"""Your answers match code that goes on to a node's right child, and misses what lies to the
left of that child. Which value of a right subtree comes first?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.waiting: list[TreeNode] = []
        self.descend(root)

    def descend(self, node: TreeNode | None) -> None:
        while node:
            self.waiting.append(node)
            node = node.left

    def next(self) -> int:
        node = self.waiting.pop()
        if node.right:
            self.waiting.append(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.waiting)
