"""Your answers match code that only ever goes left from the root. What comes after a node that
has a right child?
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
        return node.val

    def hasNext(self) -> bool:
        return bool(self.waiting)
