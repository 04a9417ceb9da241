"""Inorder traversal with a stack

Reading the left subtree, then the node, then the right subtree gives a search
tree's values smallest first. Only the first k are needed, and a loop is easier
to stop than a recursion.

Go left as far as possible, and put each node that you pass on the stack,
waiting. Its top is then the smallest value not yet counted. Pop it and count k
down. The next larger values are in its right subtree, so go there and repeat.
If that is empty, the next one is already on top of the stack.

       40        waiting [40, 10]    pop 10, rank 1, and go to 25
      ╱  ╲       waiting [40, 25]    pop 25, rank 2
    10    70     waiting [40]        pop 40, rank 3, and go to 70
      ╲          waiting [70]        pop 70, rank 4
       25

Time O(h + k), for height h and rank k: k nodes are popped, and at most h more
are left waiting.
Space O(h): the waiting nodes all lie on one path from the root.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        waiting: list[TreeNode] = []
        node = root
        while True:
            while node:
                waiting.append(node)
                node = node.left
            smallest = waiting.pop()
            k -= 1
            if k == 0:
                return smallest.val
            node = smallest.right
