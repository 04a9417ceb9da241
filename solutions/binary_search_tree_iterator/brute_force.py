"""Search from the root each time

Remember only the last value that was handed out. The next is the smallest value above
it, which one walk down from the root finds: a larger node is a candidate, and anything
better lies to its left.

Time O(h) for each call, for a tree of height h: one path from the root.
Space O(1): the last value.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.root = root
        self.last = -1

    def next(self) -> int:
        self.last = self.following()
        return self.last

    def hasNext(self) -> bool:
        return self.following() > self.last

    def following(self) -> int:
        node, best = self.root, self.last
        while node:
            if node.val > self.last:
                best, node = node.val, node.left
            else:
                node = node.right
        return best
