"""Write each node before its subtrees, and a dot for each missing child.

Time O(n), space O(n).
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
            return TreeNode(int(word), left=read(), right=read())

        return read()
