"""List every path

Take the statement at its word: write down every walk from the root to a leaf,
and measure the longest. Each call is given path, the values above its node,
and makes a longer copy for its children. A walk is recorded when it steps off
the tree. No walk is missed, but the copying is wasted, since only the lengths
are ever used.

Time O(n·h), for n nodes and height h: each node copies a path of up to h
values.
Space O(n·h): all the paths are kept.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        paths: list[list[int]] = []

        def walk(node: TreeNode | None, path: list[int]) -> None:
            if not node:
                paths.append(path)
                return
            longer = [*path, node.val]
            walk(node.left, longer)
            walk(node.right, longer)

        walk(root, [])
        return max(len(path) for path in paths)
