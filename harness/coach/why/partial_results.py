"""What a run works out on its way: a table's cells, a recursion's returns, a loop's values."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from harness.trace.replay import Moment, plain, recursive_sites, replay
from harness.worker.events import Log, Value
from harness.worker.value_text import HeapObjects, fields, object_of, show

MAX_CELLS, MAX_NODES = 150, 40


class Quantity(NamedTuple):
    kind: Literal["cell", "call", "pass"]
    name: str
    # The loop's header, for a variable that it changes.
    site: int = 0


class Nodes(NamedTuple):
    """A tree or a linked list, as an input is written."""

    values: tuple[Any, ...]


class Partial(NamedTuple):
    """One value of a quantity. `key` has its indices, its arguments, or the passes so far."""

    position: int
    key: tuple[Any, ...]
    value: int | str
    line: int
    # As the learner would write it, such as `dp[1][0]`.
    label: str
    # A cell still holds what it was made with.
    is_untouched: bool = False


def partial_results(log: Log) -> dict[Quantity, list[Partial]]:
    """Returns each quantity's values, in the order in which they became final."""
    found: defaultdict[Quantity, list[Partial]] = defaultdict(list)
    for quantity, partial in (*_cells(log), *_returns(log), *_passes(log)):
        found[quantity].append(partial)
    return {
        quantity: sorted(rows, key=lambda row: row.position) for quantity, rows in found.items()
    }


def _cells_of(value: Value, objects: HeapObjects) -> dict[tuple[int, ...], Any]:
    obj = object_of(value, objects)
    if not obj or obj["kind"] not in ("list", "dict") or obj["length"] > MAX_CELLS:
        return {}
    cells: dict[tuple[int, ...], Any] = {}
    for key, item in zip(obj.get("keys", range(obj["length"])), obj["items"]):
        index = plain(key, objects)
        indices = tuple(index) if isinstance(index, list) else (index,)
        row = object_of(item, objects)
        if not all(type(part) is int for part in indices):
            continue
        if row and row["kind"] == "list":
            cells |= {(*indices, at): cell for at, cell in enumerate(row["items"])}
        else:
            cells[indices] = item
    return cells


def _cells(log: Log) -> Iterator[tuple[Quantity, Partial]]:
    tables: defaultdict[str, dict[tuple[int, ...], Partial]] = defaultdict(dict)
    for moment in replay(log):
        for name, value in moment.variables.items() if moment.changed else ():
            _update(tables[name], name, value, moment)
    own = {name for site in log["sites"] for name in site["writes"]}
    for name, table in tables.items():
        if name in own or not all(row.is_untouched for row in table.values()):
            rows = (row for row in table.values() if isinstance(row.value, int | str))
            yield from ((Quantity("cell", name), row) for row in rows)


def _update(table: dict[tuple[int, ...], Partial], name: str, value: Value, moment: Moment) -> None:
    is_a_dict, is_new = "keys" in (object_of(value, moment.objects) or {}), not table
    for key, cell in _cells_of(value, moment.objects).items():
        if key not in table or table[key].value != cell:
            label = f"{name}[{(', ' if is_a_dict else '][').join(map(str, key))}]"
            table[key] = Partial(moment.position, key, cell, moment.event["line"], label, is_new)


def _returns(log: Log) -> Iterator[tuple[Quantity, Partial]]:
    recursive, entered = recursive_sites(log), dict[int, tuple[tuple[Any, ...], str]]()
    for moment in replay(log):
        event, call = moment.event, log["calls"][moment.event["call"]]
        if call["site"] not in recursive:
            continue
        name = log["sites"][call["site"]]["function"]
        if event["kind"] == "call":
            values = [moment.variables.get(parameter) for parameter in call["parameters"]]
            texts = ", ".join(show(value, moment.objects, 1) for value in values)
            key = tuple(_argument(value, moment.objects) for value in values)
            entered[event["call"]] = key, f"{name}({texts})"
        elif event["kind"] == "return" and isinstance(value := event.get("value"), int | str):
            key, label = entered[event["call"]]
            yield Quantity("call", name), Partial(moment.position, key, value, event["line"], label)


def _argument(value: Value, objects: HeapObjects) -> Any:
    if value is None:
        return Nodes(())
    own = fields(object_of(value, objects))
    if "val" not in own:
        return plain(value, objects)
    links = ("left", "right") if "left" in own else ("next",)
    queue: list[Value] = [value]
    values: list[Any] = []
    for node in queue:
        own = fields(object_of(node, objects))
        values.append(own.get("val"))
        queue += [own.get(link) for link in links] if own and len(queue) < 2 * MAX_NODES else []
    while values and values[-1] is None:
        values.pop()
    return Nodes(tuple(values))


def _passes(log: Log) -> Iterator[tuple[Quantity, Partial]]:
    """Yields what each variable of an outermost loop holds after each pass."""
    sites = log["sites"]
    passes: dict[tuple[int, int], int] = {}
    written: dict[tuple[int, int], dict[str, int]] = defaultdict(dict)
    names_by_loop = {
        header: {name for site in sites if site["loops"][:1] == [header] for name in site["writes"]}
        for header, site in enumerate(sites)
        if site["kind"] in ("for", "while") and not site["loops"]
    }
    for moment in replay(log):
        event, site = moment.event, moment.site
        if site["loops"] and event["kind"] == "line":
            written[event["call"], site["loops"][0]] |= dict.fromkeys(site["writes"], event["line"])
        if event["site"] not in names_by_loop or event["kind"] != "branch":
            continue
        loop = event["call"], event["site"]
        count = passes[loop] = passes.get(loop, -1) + 1
        for name in sorted(names_by_loop[event["site"]] - {*site["writes"]}) if count else ():
            if isinstance(value := moment.variables.get(name), int | str):
                line = written[loop].get(name, event["line"])
                partial = Partial(moment.position, (count,), value, line, name)
                yield Quantity("pass", name, event["site"]), partial
        written[loop].clear()
