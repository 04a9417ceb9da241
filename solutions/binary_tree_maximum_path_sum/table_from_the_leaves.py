"""Table what each subtree offers its parent, from the deepest level upwards.

With that table, the best path that turns at a node is a sum of three numbers.

Time O(n), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        gain: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(nodes):
            onward = max(gain[node.left], gain[node.right])
            gain[node] = max(node.val + onward, 0)
        return max(gain[top.left] + top.val + gain[top.right] for top in nodes)
