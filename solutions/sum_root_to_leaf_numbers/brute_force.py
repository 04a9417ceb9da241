"""List every path

Build the text of each path from the bottom up. A leaf has one path, its own digit.
Any other node puts its digit in front of each path of its children. At the root,
turn the texts into numbers and add them. The waste is that every path is stored,
and is written out again at every level.

Time O(n·h²), for n nodes and height h: each path is copied up to h times.
Space O(n·h): the text of every path.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def paths(node: TreeNode | None) -> list[str]:
            if not node:
                return []
            below = paths(node.left) + paths(node.right)
            return [f"{node.val}{path}" for path in below or [""]]

        return sum(int(path) for path in paths(root))
