"""Linked lists, written as their values."""

from typing import Any

from harness.worker.codecs.codec import MAX_ITEMS, CaseContext, Codec, Unreadable, require_node
from harness.worker.nodes import ListNode


def list_nodes(values: list[int]) -> list[ListNode]:
    """Returns the nodes of a linked list, head first."""
    nodes = [ListNode(value) for value in values]
    for index in range(1, len(nodes)):
        nodes[index - 1].next = nodes[index]
    return nodes


def chain_from(node: Any, class_name: str, *links: str) -> list[Any]:
    """Returns the nodes that `next` leads through."""
    nodes: list[Any] = []
    positions: dict[int, int] = {}
    while node is not None:
        require_node(node, class_name, *links)
        if id(node) in positions or len(nodes) > MAX_ITEMS:
            raise Unreadable(
                f"The list never ends: after {len(nodes)} nodes it links back to "
                f"the one at index {positions.get(id(node))}."
            )
        positions[id(node)] = len(nodes)
        nodes.append(node)
        node = node.next
    return nodes


def list_values(head: Any) -> list[Any]:
    return [node.val for node in chain_from(head, "ListNode", "next")]


def linked_list() -> Codec:
    return Codec(
        lambda values, context: context.first_of(list_nodes(values)),
        lambda head, context: list_values(head),
    )


def tail_link() -> Codec:
    """Links the tail of the previous argument back to an index, unless that is -1."""

    def link(index: int, context: CaseContext) -> None:
        if index >= 0:
            context.nodes[-1].next = context.nodes[index]

    return Codec(link, passed=False)
