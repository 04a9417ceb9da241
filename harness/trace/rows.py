"""A run as rows: each line that ran, with its condition's outcome and what it changed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from typing import Literal, NamedTuple

from harness.trace.next_trees import draw_next_tree
from harness.trace.pictures import Cells, ChainClasses, cells_of, draw_chains, draw_grid, is_link
from harness.trace.replay import Moment, replay
from harness.worker.events import Log, Ref
from harness.worker.value_text import (
    class_of,
    fields,
    held_by,
    is_nested_integer,
    is_node,
    object_of,
    ref_of,
    show,
)

MAX_VALUE_LENGTH = 56


class Row(NamedTuple):
    kind: Literal["call", "state", "step", "failure"]
    line: int
    depth: int
    source: str
    # A condition with its values, and how it came out.
    values: str = ""
    outcome: str = ""
    changes: Mapping[str, str] = {}
    picture: Sequence[str] = ()
    printed: str = ""


def decision(moment: Moment) -> Row:
    """Returns the row for an event, without the changes that it made."""
    event, site = moment.event, moment.site
    if event["kind"] in ("return", "yield"):
        outcome = f"→ {show(event['value'], moment.objects)}"
    elif site["kind"] == "for":
        outcome = "" if event["outcome"] else "ends"
    else:
        outcome = str(event.get("outcome", ""))
    source = site["source"] or f"(the end of {site['function']})"
    values = moment.spelled_out()
    return Row(
        "step", event["line"], site["depth"], source, "" if values == outcome else values, outcome
    )


def shown_events(log: Log) -> list[int]:
    """Returns the positions of the events that get a row. Special methods' events get none."""

    def is_special_method(index: int) -> bool:
        call = log["calls"][index]
        function = log["sites"][call["site"]]["function"]
        return call["parent"] is not None and function.startswith("__")

    return [
        position
        for position, event in enumerate(log["events"])
        if not is_special_method(event["call"])
        and not (event["kind"] == "call" and log["calls"][event["call"]].get("is_resumed"))
    ]


class Rows:
    def __init__(
        self,
        log: Log,
        source: str,
        tables: Collection[int],
        classes: ChainClasses,
        next_tree: int | None,
    ) -> None:
        self._log, self._lines, self._tables = log, source.split("\n"), tables
        self._classes, self._next_tree = classes, next_tree
        self._chains: list[str] = []
        self._tree: list[str] = []
        # By call: its variables as text, as they were last shown.
        self._texts: dict[int, dict[str, str]] = {}
        self._cells: dict[str, Cells] = {}
        self._last_site: dict[int, int] = {}

    def at(self, positions: Collection[int]) -> Iterator[tuple[int, Row]]:
        last = max(positions, default=0)
        for moment in islice(replay(self._log), last + 1):
            if moment.position in positions:
                yield from ((moment.position, row) for row in self._rows(moment))
            self._last_site[moment.event["call"]] = moment.event["site"]

    def _rows(self, moment: Moment) -> Iterator[Row]:
        event, site = moment.event, moment.site
        if self._opens_a_loop(moment):
            before = moment._replace(
                variables=moment.variables_before, objects=moment.objects_before
            )
            state = {
                name: text
                for name, text in before.texts().items()
                if not self._is_drawn(before, name)
            }
            if state:
                yield Row("state", 0, site["depth"], "before the loop", changes=state)
        changes, picture = self._changes(moment)
        if event["kind"] == "call":
            row, changes = Row("call", site["line"], 0, self._call_text(moment)), {}
        elif event["kind"] == "raise":
            source = self._lines[event["line"] - 1].strip()
            row = Row("failure", event["line"], 0, source, outcome=f"✗ {event['value']}")
        else:
            row = decision(moment)
        yield row._replace(changes=changes, picture=picture, printed=event.get("printed", ""))

    def _call_text(self, moment: Moment) -> str:
        def argument(name: str) -> str:
            depth = 0 if self._grid(moment, name) else 2
            return f"{name}={show(moment.variables[name], moment.objects, depth)}"

        names = self._log["calls"][moment.event["call"]]["parameters"]
        return f"{moment.site['function']}({', '.join(map(argument, names))})"

    def _opens_a_loop(self, moment: Moment) -> bool:
        """Returns whether an outermost loop starts here. Sites are numbered in source order."""
        site, event = moment.site, moment.event
        is_header = event["kind"] == "branch" and site["kind"] in ("for", "while")
        is_first_pass = self._last_site.get(event["call"], 0) < event["site"]
        return is_header and is_first_pass and not site["loops"]

    def _grid(self, moment: Moment, name: str) -> Cells | None:
        value = moment.variables[name]
        return cells_of(value, moment.objects) if ref_of(value) in self._tables else None

    def _is_drawn(self, moment: Moment, name: str) -> bool:
        in_a_chain = is_link(moment.variables[name], moment.objects, self._classes)
        return in_a_chain or bool(self._grid(moment, name))

    def _changes(self, moment: Moment) -> tuple[dict[str, str], list[str]]:
        call, texts = moment.event["call"], moment.texts()
        before, self._texts[call] = self._texts.get(call, {}), texts
        changes: dict[str, str] = {}
        picture: list[str] = []
        for name, value in moment.variables.items():
            if cells := self._grid(moment, name):
                if cells != self._cells.get(name):
                    rows = draw_grid(cells, self._cells.get(name))
                    picture += [
                        f"{'' if at else name:<{len(name)}} {row}" for at, row in enumerate(rows)
                    ]
                self._cells[name] = cells
            elif is_link(value, moment.objects, self._classes):
                continue
            elif _is_kept_object(moment, name):
                changes |= _changed_fields(moment, name)
            else:
                if name in moment.event.get("variables", {}) or texts[name] != before.get(name):
                    changes[name] = _changed_part(texts[name], before.get(name, ""))
                if texts[name] == before.get(name):
                    changes |= _hidden_changes(moment, name)
        chains = draw_chains(moment.variables, moment.objects, self._classes)
        is_redrawn, self._chains = chains != self._chains, chains
        if is_redrawn:
            picture += chains
        if self._next_tree is not None:
            tree = draw_next_tree({"ref": self._next_tree}, moment.objects)
            picture += tree if tree != self._tree else ()
            self._tree = tree
        if not changes and not picture:
            # A change may lie deep inside an object, or have been made by a call.
            changes = {
                name: _changed_part(text, before[name])
                for name, text in texts.items()
                if before.get(name, text) != text
            }
        return changes | _relinked(moment, self._classes if is_redrawn else {}), picture


def _changed_part(text: str, before: str) -> str:
    """Cuts a long value to the part that changed."""
    changed = next((at for at, (a, b) in enumerate(zip(text, before)) if a != b), len(before))
    start = min(changed - MAX_VALUE_LENGTH // 2, len(text) - MAX_VALUE_LENGTH)
    part = f"…{text[start + 1 :]}" if start > 0 else text
    return part if len(part) <= MAX_VALUE_LENGTH else f"{part[: MAX_VALUE_LENGTH - 1]}…"


def _is_kept_object(moment: Moment, name: str) -> bool:
    """Returns whether the variable holds the same object as before, and that is no node."""
    value = moment.variables[name]
    return (
        name not in moment.event.get("variables", {})
        and bool(fields(object_of(value, moment.objects)))
        and not is_node(value, moment.objects)
        and not is_nested_integer(object_of(value, moment.objects))
    )


def _changed_fields(moment: Moment, name: str) -> dict[str, str]:
    """Returns the fields that were set, or that hold a container which itself changed."""
    value = moment.variables[name]
    old = fields(object_of(value, moment.objects_before))
    return {
        f"{name}.{field}": _changed_part(
            show(item, moment.objects), show(old.get(field), moment.objects_before)
        )
        for field, item in fields(object_of(value, moment.objects)).items()
        if field not in old
        or item != old[field]
        or object_of(item, moment.objects) != object_of(item, moment.objects_before)
    }


def _hidden_changes(moment: Moment, name: str) -> dict[str, str]:
    """Returns items that changed past the part of a list that its text shows."""
    value = moment.variables[name]
    now, old = object_of(value, moment.objects), object_of(value, moment.objects_before)
    if not now or not old or now is old or now["kind"] != "list":
        return {}
    pairs = enumerate(zip_longest(now["items"], old["items"][: len(now["items"])]))
    return {f"{name}[{at}]": show(new, moment.objects) for at, (new, was) in pairs if new != was}


def _relinked(moment: Moment, redrawn: ChainClasses) -> dict[str, str]:
    """Spells out what was set on a node, unless it is drawn, since nodes show only their values."""
    changes = {}
    for number, obj in moment.changed.items():
        node: Ref = {"ref": number}
        old = fields(object_of(node, moment.objects_before))
        if not old or not is_node(node, moment.objects):
            continue
        links = redrawn.get(class_of(node, moment.objects))
        for field, value in fields(obj).items():
            is_drawn = links and field == links.forward
            if value != old.get(field) and not is_drawn:
                name = f"<{held_by(node, moment.objects_before)}>.{field}"
                changes[name] = show(value, moment.objects)
    return changes
