"""Divide and conquer with an index map

Each subtree fills one stretch of inorder, and its root splits that stretch
into the left subtree and the right. build(start, stop) makes the tree for
inorder[start:stop]. Passing two indices saves copying slices, and the dict
position saves scanning for the root.

Which value is the root? preorder lists a node, then its left side, then its
right, and build makes nodes in just that order. So the root is always the next
unused value of preorder, which the iterator roots hands out. This is why the
left side must be built first.

    next root   its stretch   left   right           4
        4       7 1 [4] 2     7 1    2              ╱ ╲
        7       [7] 1         none   1             7   2
        1       [1]           none   none           ╲
        2       [2]           none   none            1

Time O(n), for n nodes: each takes one call and constant work.
Space O(n): the dict and the call stack, with the output not counted.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, stop: int) -> TreeNode | None:
            if start == stop:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, position[node.val])
            node.right = build(position[node.val] + 1, stop)
            return node

        return build(0, len(inorder))
