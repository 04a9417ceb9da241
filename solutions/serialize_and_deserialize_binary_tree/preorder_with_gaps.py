"""Preorder traversal with null markers

A list of values loses the shape only because it does not say where a branch ends. So
write a node, then its left subtree, then its right, which is called preorder. Write a
dot, the null marker, for each missing child. With n nodes that takes just n + 1 dots,
and spaces keep the words apart.

read retraces the same walk. A dot is an empty tree. Any other word is a node,
whose left subtree comes next, and then its right. All calls share one
iterator, words, and each uses up exactly the words of its own subtree. So when
the left call returns, the next word starts the right subtree.

      8        8   -3 . 6 . .   25 . .
     ╱ ╲           ----------   ------
    -3  25         left of 8    right of 8
      ╲
       6

Time O(n), for n nodes: each method handles 2n + 1 words once.
Space O(n): the words, and a call stack that is no larger.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


GAP = "."


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words: list[str] = []

        def write(node: TreeNode | None) -> None:
            if not node:
                words.append(GAP)
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return " ".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        words = iter(data.split())

        def read() -> TreeNode | None:
            word = next(words)
            if word == GAP:
                return None
            node = TreeNode(int(word))
            node.left = read()
            node.right = read()
            return node

        return read()
