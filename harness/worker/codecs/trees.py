"""Binary trees, written level by level."""

from collections.abc import Callable
from typing import Any

from harness.worker.codecs.codec import MAX_ITEMS, CaseContext, Codec, Unreadable, require_node
from harness.worker.nodes import TreeNode

NO_NODE = "no node"


def tree_nodes(levels: list[int | None], make: Callable[[int], Any] = TreeNode) -> list[TreeNode]:
    """Returns the nodes of a tree that is written level by level, root first."""
    nodes: list[TreeNode] = []
    for slot, value in enumerate(levels):
        if value is None:
            continue
        node = make(value)
        if slot % 2:
            nodes[slot // 2].left = node
        elif slot:
            nodes[slot // 2 - 1].right = node
        nodes.append(node)
    return nodes


def tree_levels(root: Any) -> list[Any]:
    """A subtree may stand in two places, as LeetCode allows, but not inside itself."""
    queue, seen, may_loop = [root], set[int](), True
    for node in queue:
        if node is None:
            continue
        require_node(node, "TreeNode", "left", "right")
        if id(node) in seen and may_loop:
            _refuse_loops(root)
            may_loop = False
        if len(queue) > 2 * MAX_ITEMS:
            raise Unreadable(f"The tree has over {MAX_ITEMS:,} nodes.")
        seen.add(id(node))
        queue += node.left, node.right
    while queue and queue[-1] is None:
        queue.pop()
    if any(node is not None and node.val is None for node in queue):
        raise Unreadable("A node holds the value None. A missing child is None itself, not a node.")
    return [None if node is None else node.val for node in queue]


def _refuse_loops(root: Any) -> None:
    stack, above, done = [(root, True)], set[int](), set[int]()
    while stack:
        node, is_entered = stack.pop()
        if not is_entered:
            above.remove(id(node))
            done.add(id(node))
        elif id(node) in above:
            raise Unreadable(
                f"This is not a tree: the node {node.val!r} is reached twice, round a cycle."
            )
        elif node is not None and id(node) not in done:
            require_node(node, "TreeNode", "left", "right")
            above.add(id(node))
            stack += (node, False), (node.left, True), (node.right, True)


def tree() -> Codec:
    return Codec(
        lambda levels, context: context.first_of(tree_nodes(levels)),
        lambda root, context: tree_levels(root),
    )


def tree_node(class_name: str = "TreeNode") -> Codec:
    """Makes the codec for a node of the previous argument, written as its value."""

    def find(value: int, context: CaseContext) -> Any:
        return next(node for node in context.nodes if node.val == value)

    def read(node: Any, context: CaseContext) -> Any:
        if node is None:
            return None
        require_node(node, class_name, "left", "right")
        return node.val

    return Codec(find, read)


def tree_node_or_none(class_name: str) -> Codec:
    """None is written in words, since to the judge it means that no answer is known."""
    node = tree_node(class_name)
    return node._replace(
        read=lambda result, context: NO_NODE if result is None else node.read(result, context)
    )
