"""Write the root, then the two children of each node in the order written.

Time O(n), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode

GAP = "null"


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        places = [root]
        for node in places:
            if node:
                places += node.left, node.right
        return ",".join(str(node.val) if node else GAP for node in places)

    def deserialize(self, data: str) -> TreeNode | None:
        words = data.split(",")
        places = [None if w == GAP else TreeNode(int(w)) for w in words]
        children = iter(places[1:])
        for node in places:
            if node:
                node.left, node.right = next(children), next(children)
        return places[0]
