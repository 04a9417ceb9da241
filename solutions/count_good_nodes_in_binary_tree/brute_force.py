"""Keep the whole path

Walk the tree with a list of the values from the root down to the current node.
Add a value on the way down, and take it off on the way back. A node is good if
it equals the greatest value in that list. The waste is that nearly the same
list is searched again at every node.

Time O(n·h), for n nodes and height h: each node looks through up to h values.
Space O(h): the path and the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        path: list[int] = []

        def count(node: TreeNode | None) -> int:
            if not node:
                return 0
            path.append(node.val)
            good = 1 if node.val == max(path) else 0
            good += count(node.left) + count(node.right)
            path.pop()
            return good

        return count(root)
