"""An inorder walk that pauses

All that a recursive walk remembers is the nodes that wait for their left subtrees. Keep
those on a stack, and the walk can stop after each value. The top is always the smallest
value left. Once it is handed out, its right subtree comes next, from its leftmost node.

Time O(1) on average for each call: each node is pushed once and popped once.
Space O(h), for a tree of height h: the waiting nodes lie on one path.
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
        self.descend(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.waiting)
