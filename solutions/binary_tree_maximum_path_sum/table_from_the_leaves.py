"""Bottom-up dynamic programming

Every path has one highest node, and may run down from it on each side. Let
gain[node] be the best sum that starts at node and only goes down, or 0 if it
is better to stay out. It follows from the gains of the two children, so work
each out once and keep it. The list nodes is in level order, so reading it
backwards reaches children before their parents, with no recursion. The best
path with a given top is then its value plus its children's gains, and the
answer is the largest of those.

Time O(n), for n nodes: three passes, with constant work for each node.
Space O(n): the list and the table have an entry for each node.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:  # The list grows as it is read, like a queue.
            if node.left:
                nodes.append(node.left)
            if node.right:
                nodes.append(node.right)
        gain: dict[TreeNode | None, int] = {None: 0}
        for node in reversed(nodes):
            onward = max(gain[node.left], gain[node.right])
            gain[node] = max(node.val + onward, 0)
        return max(gain[top.left] + top.val + gain[top.right] for top in nodes)
