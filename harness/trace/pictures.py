"""Grids and linked lists, drawn in text."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import product
from typing import NamedTuple

from harness.worker.events import Value, Variables
from harness.worker.value_text import (
    HeapObjects,
    class_of,
    fields,
    held_by,
    object_of,
    ref_of,
    show,
)

MAX_ROWS, MAX_COLUMNS, MAX_CELL_WIDTH = 8, 12, 5
MAX_NODES_IN_A_CHAIN, MAX_CHAINS = 10, 6
# The ways up a tree that has this link are drawn as chains.
UPWARD = "parent"

Cells = list[list[str]]


class ChainFields(NamedTuple):
    forward: str
    back: str = ""
    # It leads to the head of another chain.
    child: str = ""


# By the name of each class whose objects form chains.
ChainClasses = Mapping[str | None, ChainFields]


def cells_of(value: Value, objects: HeapObjects) -> Cells | None:
    """Returns the cells of a list of equally long lists."""
    outer = object_of(value, objects)
    if not outer or outer["kind"] != "list":
        return None
    rows = [object_of(row, objects) for row in outer["items"]]
    cells = [
        [_cell(item, objects) for item in row["items"]]
        for row in rows
        if row and row["kind"] == "list"
    ]
    is_grid = cells and cells[0] and len(cells) == len(rows) and len(set(map(len, cells))) == 1
    return cells if is_grid else None


def _cell(value: Value, objects: HeapObjects) -> str:
    if isinstance(value, bool):
        return "T" if value else "F"
    text = value if isinstance(value, str) and value.strip() else show(value, objects, 1)
    return text if len(text) <= MAX_CELL_WIDTH else text[: MAX_CELL_WIDTH - 1] + "…"


def draw_grid(cells: Cells, before: Cells | None) -> list[str]:
    """Draws a grid with changed cells in brackets, cut to the part around the first change."""
    positions = list(product(range(len(cells)), range(len(cells[0]))))
    same_size = before and (len(before), len(before[0])) == (len(cells), len(cells[0]))
    changed = [(r, c) for r, c in positions if before and same_size and before[r][c] != cells[r][c]]
    top, left = changed[0] if changed else (0, 0)
    rows, columns = _window(top, len(cells), MAX_ROWS), _window(left, len(cells[0]), MAX_COLUMNS)
    room = max(len(cells[r][c]) for r in rows for c in columns)
    drawn = [
        "".join(
            f"[{cells[r][c]:>{room}}]" if (r, c) in changed else f" {cells[r][c]:>{room}} "
            for c in columns
        )
        for r in rows
    ]
    if (len(rows), len(columns)) != (len(cells), len(cells[0])):
        drawn.append(f" rows {rows[0]} to {rows[-1]}, columns {columns[0]} to {columns[-1]}")
    return drawn


def draw_board(queens: Collection[tuple[int, int]], side: int) -> list[str]:
    rows = (("Q" if (r, c) in queens else "." for c in range(side)) for r in range(side))
    return [" ".join(row) for row in rows] if queens else []


def _window(centre: int, length: int, max_length: int) -> range:
    start = max(0, min(centre - max_length // 2, length - max_length))
    return range(start, min(length, start + max_length))


def is_link(value: Value, objects: HeapObjects, classes: ChainClasses) -> bool:
    """Whether a value is a node of a chain, and leads to another or to None."""
    links, own = classes.get(class_of(value, objects)), fields(object_of(value, objects))
    if not links or links.forward not in own:
        return False
    return own[links.forward] is None or class_of(own[links.forward], objects) in classes


def draw_chains(variables: Variables, objects: HeapObjects, classes: ChainClasses) -> list[str]:
    """Draws each node once, with the variables that point to it below it."""
    labels: defaultdict[int | None, list[str]] = defaultdict(list)
    following: dict[int, int | None] = {}
    preceding: dict[int | None, int | None] = {}
    starts = list(variables.items())
    for name, value in starts:
        if is_link(value, objects, classes):
            labels[ref_of(value)].append(name)
        while is_link(value, objects, classes):
            node = ref_of(value)
            if node is None or node in following:
                break
            links, own = classes[class_of(value, objects)], fields(objects[node])
            if own.get(links.child) is not None:
                starts.append((f"<{held_by(value, objects)}>.{links.child}", own[links.child]))
            value, preceding[node] = own[links.forward], ref_of(own.get(links.back))
            following[node] = ref_of(value) if is_link(value, objects, classes) else None
    heads = [node for node in following if node not in following.values()]
    rows: list[str] = []
    drawn: set[int] = set()
    for head in [*heads, *following]:
        if head not in drawn and len(rows) < 2 * MAX_CHAINS:
            values, names = _draw_chain(head, following, preceding, labels, drawn, objects)
            is_upward = classes[class_of({"ref": head}, objects)].forward == UPWARD
            rows += f"{values}   (→ is {UPWARD})" if is_upward else values, names
    return rows


def _draw_chain(
    head: int,
    following: dict[int, int | None],
    preceding: Mapping[int | None, int | None],
    labels: Mapping[int | None, list[str]],
    drawn: set[int],
    objects: HeapObjects,
) -> list[str]:
    chain: list[int] = []
    node: int | None = head
    while node is not None and node not in drawn:
        chain.append(node)
        drawn.add(node)
        node = following[node]
    shown = [link for at, link in enumerate(chain) if at < MAX_NODES_IN_A_CHAIN or link in labels]
    values = names = ""
    for link in shown:
        is_cut = following[link] in chain and following[link] not in shown
        label = ",".join(labels.get(link, ()))
        cell = f"{held_by({'ref': link}, objects)} ".ljust(len(label) - 1, "─")
        arrow = "⇄ " if preceding.get(following[link]) == link else "→ "
        cell += "→ … → " if is_cut else arrow
        values, names = values + cell, names + label.ljust(len(cell))
    if node is None:
        ending = "None"
    else:
        value = held_by({"ref": node}, objects)
        ending = f"↩ back to {value}, a cycle" if node in chain else f"joins {value} above"
    return [values + ending, names.rstrip()]
