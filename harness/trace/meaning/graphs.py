"""Which containers hold the input's graph as a table of neighbours.

A reading of a container counts only if, at every step, it gives no edge that the input lacks, and
at some step gives them all.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, TypedDict

from harness.problem.definition import Kata
from harness.trace.meaning.holdings import Holdings
from harness.trace.replay import replay
from harness.worker.events import HeapObject, Log
from harness.worker.value_text import HeapObjects, object_of, ref_of

MAX_NODES, MAX_EDGES, MAX_ROWS = 20, 120, 64
_OF_A_GRAPH = re.compile(r"\b(graph|edges|nodes)\b")
Name = int | str
# From, to, and the weight if the input has one.
Edge = tuple[Name, Name, Any]


class Graph(TypedDict):
    nodes: list[Name]
    # Where a neighbour comes in a tuple with its weight, its position there.
    position: int


class _Reading(NamedTuple):
    edges: Counter[Edge]
    position: int
    is_weighted: bool


def graphs_in(log: Log, holdings: Holdings, kata: Kata, args: Sequence[Any]) -> dict[int, Graph]:
    # Intervals and points are pairs too. A pasted problem has no pattern to tell them from edges.
    if kata.pattern != "graphs" and (kata.is_shipped or not _OF_A_GRAPH.search(kata.statement)):
        return {}
    readings = [reading for edges in filter(_is_edge_list, args) for reading in _readings(edges)]
    candidates = {
        number: readings
        for number, obj in holdings.objects.items()
        if readings and obj["kind"] in ("list", "dict") and holdings.items[number]
    }
    proven: dict[int, list[tuple[_Reading, list[Name]]]] = {number: [] for number in candidates}
    parts = {number: holdings.within(number, depth=2) for number in candidates}
    for moment in replay(log) if candidates else ():
        is_input = moment.position == 0
        for number, possible in list(candidates.items()):
            table = moment.objects.get(number)
            if not table or not moment.changed.keys() & parts[number]:
                continue
            found = [(reading, _edges(table, reading, moment.objects)) for reading in possible]
            agreed = [(r, edges) for r, edges in found if edges is not None and edges <= r.edges]
            candidates[number] = [reading for reading, _ in agreed]
            if is_input or not agreed:
                del candidates[number]
            proven[number] += [
                (reading, _keys(table)) for reading, edges in agreed if _has_all(edges, reading)
            ]
    count = next((value for value in args if type(value) is int), 0)
    graphs = {}
    for number, possible in candidates.items():
        whole = [(reading, keys) for reading, keys in proven[number] if reading in possible]
        if whole and len(nodes := _nodes(*whole[-1], count)) <= MAX_NODES:
            graphs[number] = Graph(nodes=nodes, position=whole[-1][0].position)
    return graphs


def _is_edge_list(value: Any) -> bool:
    def is_edge(edge: Any) -> bool:
        is_short = isinstance(edge, list) and len(edge) in (2, 3)
        return is_short and type(edge[0]) is type(edge[1]) and type(edge[0]) in (int, str)

    return isinstance(value, list) and 0 < len(value) <= MAX_EDGES and all(map(is_edge, value))


def _readings(given: list[list[Any]]) -> Iterator[_Reading]:
    """The code may turn the edges round, keep both ways, or count its nodes from 0."""
    is_weighted = all(len(edge) == 3 and type(edge[2]) is int for edge in given)
    shifts = (1, 0) if all(type(edge[0]) is int for edge in given) else (0,)
    for shift, position in product(shifts, (1, 0)):
        forward: Counter[Edge] = Counter(
            (a - shift, b - shift, rest[0] if is_weighted else None)
            if shift
            else (a, b, rest[0] if is_weighted else None)
            for a, b, *rest in given
        )
        backward = Counter({(b, a, weight): times for (a, b, weight), times in forward.items()})
        for edges in (forward + backward, backward, forward):
            yield _Reading(edges, position, is_weighted)


def _keys(table: HeapObject) -> list[Any]:
    return table.get("keys", list(range(table["length"])))


def _edges(table: HeapObject, reading: _Reading, objects: HeapObjects) -> Counter[Edge] | None:
    """Returns None if it is no table of neighbours at all."""
    if table["length"] > MAX_ROWS:
        return None
    edges: Counter[Edge] = Counter()
    for start, value in zip(_keys(table), table["items"]):
        row = object_of(value, objects)
        if type(start) not in (int, str) or not row or row["kind"] == "object":
            return None
        for at, item in enumerate(row["items"]):
            pair = object_of(item, objects)
            if "keys" in row:
                end, others = row["keys"][at], [item]
            elif pair and len(pair["items"]) == 2:
                end, others = pair["items"][reading.position], [pair["items"][1 - reading.position]]
            else:
                end, others = item, []
            if type(end) not in (int, str) or any(ref_of(other) is not None for other in others):
                return None
            weight = others[0] if reading.is_weighted and others else None
            if isinstance(weight, dict):
                return None
            edges[start, end, weight] += 1  # type: ignore[index]
    return edges


def _has_all(edges: Counter[Edge], reading: _Reading) -> bool:
    """A set or a dict keeps only one of the edges between two nodes."""
    return {edge[:2] for edge in edges} == {edge[:2] for edge in reading.edges}


def _nodes(reading: _Reading, keys: list[Name], count: int) -> list[Name]:
    """A list may have a spare row, as row 0 is where nodes count from 1, and that is no node."""
    ends = {end for edge in reading.edges for end in edge[:2]}
    numbers = [key for key in keys if isinstance(key, int)]
    is_numbered = all(isinstance(end, int) for end in ends)
    lone = [key for key in numbers if is_numbered and (len(keys) == count or 0 < key < count)]
    return sorted(ends.union(lone), key=lambda name: (isinstance(name, str), name))
