"""Your answers match code that says that nothing is left while one value still is. Does your
position mean the last value given, or the next?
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
            self.collect(node.left)
            self.values.append(node.val)
            self.collect(node.right)

    def next(self) -> int:
        self.position += 1
        return self.values[self.position - 1]

    def hasNext(self) -> bool:
        return self.position < len(self.values) - 1
