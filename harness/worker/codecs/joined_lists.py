"""Linked lists that end in the same nodes. A solution must leave them as they were."""

from typing import Any

from harness.worker.codecs.codec import CaseContext, Codec, Unreadable, keep_unchanged, require_node
from harness.worker.codecs.linked_lists import list_nodes

NO_NODE = "No intersection"


def place_of(name: str, index: int) -> str:
    return f"Intersected at {name}[{index}]"


def shared_tail() -> Codec:
    def build(values: list[int], context: CaseContext) -> None:
        context.tail = context.nodes = list_nodes(values)
        keep_unchanged(context, "list", lambda node: node.next)

    return Codec(build, passed=False)


def joined_list(name: str) -> Codec:
    """Makes the codec for a list that has some nodes of its own, and then the shared tail."""

    def build(values: list[int], context: CaseContext) -> Any:
        own = context.nodes = list_nodes(values)
        if own and context.tail:
            own[-1].next = context.tail[0]
        keep_unchanged(context, "list", lambda node: node.next)
        context.lists[name] = own + context.tail
        return context.first_of(context.lists[name])

    return Codec(build)


def node_of_lists() -> Codec:
    """Makes the codec for a node that is written as its place, since values may repeat."""

    def read(result: Any, context: CaseContext) -> str:
        if result is None:
            return NO_NODE
        require_node(result, "ListNode", "next")
        for name, nodes in context.lists.items():
            for index, node in enumerate(nodes):
                if node is result:
                    return place_of(name, index)
        raise Unreadable(
            f"The node that you returned holds {result.val!r}, but is in neither list. "
            "Return the node itself, and not a copy."
        )

    return Codec(read=read)
