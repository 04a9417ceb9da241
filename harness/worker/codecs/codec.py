"""What every codec is. None recurses along its nodes: a legal tree may be 10^5 deep."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

MAX_ITEMS = 1_000_000


class Unreadable(Exception):
    """A result that is no answer, such as a list with a cycle."""


class CaseContext:
    """What the arguments of one case share, and what its result is read against."""

    def __init__(self) -> None:
        # Those of the structure that was built last, first node first.
        self.nodes: list[Any] = []
        # The nodes that several linked lists share, and all the nodes of each list by its name.
        self.tail: list[Any] = []
        self.lists: dict[str, list[Any]] = {}
        # Each runs once the solution has returned, and may raise `Unreadable`.
        self.audits: list[Callable[[], None]] = []

    def first_of(self, nodes: list[Any]) -> Any:
        self.nodes = nodes
        return nodes[0] if nodes else None


def unchanged(value: Any, context: CaseContext) -> Any:
    return value


class Codec(NamedTuple):
    """Turns a plain value into what a solution gets, and what it returns into a plain value."""

    build: Callable[[Any, CaseContext], Any] = unchanged
    read: Callable[[Any, CaseContext], Any] = unchanged
    # The classes and functions that a solution may use without defining them.
    classes: Mapping[str, object] = {}
    # False for an input that only sets the context.
    passed: bool = True
    # Whether a set or a generator may stand for the result, or for a list inside it.
    is_list: bool = False


def truthy() -> Codec:
    """Makes the codec for a result that counts as it would in an `if`."""
    return Codec(read=lambda result, context: bool(result))


def require_node(value: Any, class_name: str, *links: str) -> None:
    """Checks a node by its fields, so that a learner's own node class passes for ours."""
    for field in ("val", *links):
        if not hasattr(value, field):
            raise Unreadable(f"Expected a {class_name}, but got {type(value).__name__}.")


def keep_unchanged(context: CaseContext, structure: str, state_of: Callable[[Any], object]) -> None:
    """Requires the solution to leave the nodes that were built last as it found them."""
    before = [(node, node.val, state_of(node)) for node in context.nodes]

    def audit() -> None:
        for node, value, state in before:
            if (node.val, state_of(node)) != (value, state):
                raise Unreadable(
                    f"The original {structure} must be left as it was, but the node that held "
                    f"{value} has been changed."
                )

    context.audits.append(audit)
