"""List all the values first

An inorder walk visits the values of a search tree from the smallest to the largest. Do
the whole walk at the start, and each call only moves along a list. The price is the
memory, and all the work even if only one value is wanted.

Time O(1) for each call: one step along the list, after O(n) to build it.
Space O(n), for n nodes: every value is stored.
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
        return self.position < len(self.values)
