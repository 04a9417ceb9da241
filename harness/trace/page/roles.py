"""What the source uses each container as, since a heap, a stack and a graph are all lists."""

import ast
import re
from collections.abc import Iterator
from typing import Literal

from harness.worker.source import parse

Role = Literal["stack", "queue", "graph", "heap"]
# Where a name is used in two ways, the later of these wins.
_BY_STRENGTH: tuple[Role, ...] = ("stack", "queue", "graph", "heap")
_GRAPH_NAME = re.compile(r"graph|adj|neighbou?rs", re.IGNORECASE)
_HEAP_FUNCTION = re.compile(r"\bheap(push|pop|ify|replace)")


def roles_in(source: str) -> dict[str, Role]:
    uses = _uses(parse(source))
    return dict(sorted(uses, key=lambda use: _BY_STRENGTH.index(use[1])))


def _uses(tree: ast.AST) -> Iterator[tuple[str, Role]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=function, args=[heap, *_]) if _HEAP_FUNCTION.search(
                ast.unparse(function)
            ):
                yield ast.unparse(heap), "heap"
            case ast.Call(func=ast.Attribute(value=stack, attr="pop"), args=[]):
                yield ast.unparse(stack), "stack"
            case (
                ast.Call(func=ast.Attribute(value=queue, attr="popleft"))
                | ast.Call(
                    func=ast.Attribute(value=queue, attr="pop"), args=[ast.Constant(value=0)]
                )
            ):
                yield ast.unparse(queue), "queue"
            case ast.For(iter=neighbours) | ast.comprehension(iter=neighbours):
                yield from ((name, "graph") for name in _looked_up_in(neighbours))
            case ast.Subscript(value=table) if _GRAPH_NAME.search(ast.unparse(table)):
                yield ast.unparse(table), "graph"


def _looked_up_in(neighbours: ast.expr) -> Iterator[str]:
    """Yields the `graph` of `graph[node]`, `graph[node].items()` or `graph.get(node)`."""
    match neighbours:
        case ast.Subscript(value=graph, slice=index) if not isinstance(index, ast.Slice):
            yield ast.unparse(graph)
        case ast.Call(func=ast.Attribute(value=graph, attr="get")):
            yield ast.unparse(graph)
        case ast.Call(func=ast.Attribute(value=inner, attr="items")):
            yield from _looked_up_in(inner)
