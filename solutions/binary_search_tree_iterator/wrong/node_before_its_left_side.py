"""Your answers match code that hands out a node before the values to its left. Where in a
search tree are the smaller values?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.values: list[int] = []
        self.position = 0
        self.collect(root)

    def collect(self, node: TreeNode | None) -> None:
        if node:
            self.values.append(node.val)
            self.collect(node.left)
            self.collect(node.right)

    def next(self) -> int:
        self.position += 1
        return self.values[self.position - 1]

    def hasNext(self) -> bool:
        return self.position < len(self.values)
