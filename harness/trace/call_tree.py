"""A recursive run as a tree of calls, with the decisions that each made."""

from harness.trace.replay import Moment, plain, recursive_sites, replay
from harness.trace.rows import Row, decision
from harness.worker.events import Log
from harness.worker.value_text import object_of, show

_NOTHING: tuple[object, ...] = (0, None, [], "")


class Node:
    """One call of a recursive function."""

    def __init__(self, log: Log, moment: Moment, parent: "Node | None") -> None:
        self.parent, self.function = parent, moment.site["function"]
        self.start = moment.position
        self.depth: int = parent.depth + 1 if parent else 0
        call = log["calls"][moment.event["call"]]
        self._shared = call["shared"] + call["parameters"]
        self.texts = moment.texts()
        self._lengths = {name: _length(moment, name) for name in self._shared}
        self.arguments = {name: self.texts[name] for name in call["parameters"]}
        self.values = {
            name: plain(value, moment.objects) for name, value in moment.variables.items()
        }
        # The calls that it made and its decisions, in order.
        self.inside: list[Node | Row] = []
        # The condition outside any loop that led straight to its return.
        self.deciding: Row | None = None
        self.results: list[str] = []
        self.changed: dict[str, str] = {}
        self.is_generator = self.finished = self.is_repeat = self.found_something = False

    @property
    def children(self) -> list["Node"]:
        return [item for item in self.inside if isinstance(item, Node)]

    @property
    def state(self) -> dict[str, str]:
        """Returns the variables shared with the caller that have changed since the caller began."""
        before = self.parent.texts if self.parent else self.texts
        return {
            name: text
            for name, text in self.texts.items()
            if name not in self.arguments and before.get(name, text) != text
        }

    @property
    def result(self) -> str:
        if self.is_generator:
            count = len(self.results)
            return f"yields {self.results[0]}" if count == 1 else f"yields {count} items"
        if self.results != ["None"]:
            return "".join(self.results)
        # A call that returns nothing speaks through what it changes.
        changes = " ".join(f"{name}={text}" for name, text in self.changed.items())
        return "" if self.children else changes or "None"

    def take(self, moment: Moment) -> None:
        event, site = moment.event, moment.site
        if event["kind"] == "branch" and site["kind"] != "for":
            self.inside.append(row := decision(moment))
            self.deciding = row if event["outcome"] and not site["loops"] else None
        elif event["kind"] == "yield":
            self.is_generator = self.found_something = True
            self.results.append(show(event["value"], moment.objects))
        elif event["kind"] == "return":
            self._finish(moment)

    def _finish(self, moment: Moment) -> None:
        value, texts = moment.event["value"], moment.texts()
        self.finished = True
        if moment.event.get("seen"):
            self.inside.append(decision(moment))
        if not self.is_generator:
            self.results.append(show(value, moment.objects))
        # A parameter that is merely rebound is no change for the caller.
        shared = [
            name
            for name in self._shared
            if name not in self.arguments or isinstance(self.values[name], list)
        ]
        self.changed = {name: texts[name] for name in shared if texts[name] != self.texts[name]}
        grew = any(_length(moment, name) != self._lengths[name] for name in shared)
        self.found_something |= (
            grew or bool(self.changed) or plain(value, moment.objects) not in _NOTHING
        )


def _length(moment: Moment, name: str) -> int:
    """Returns a container's length, which shows growth past the part that its text has."""
    obj = object_of(moment.variables[name], moment.objects)
    return obj["length"] if obj else 0


def call_tree(log: Log, *, is_search: bool) -> list[Node]:
    """Returns the calls of recursive functions, in order. The callees of others move up.

    In a search the same arguments mean the same work only where all else is the same too.
    """
    recursive = recursive_sites(log)
    nodes: dict[int, Node] = {}
    nearest: dict[int | None, Node | None] = {None: None}
    met = set()
    for moment in replay(log) if recursive else ():
        index = moment.event["call"]
        if moment.event["kind"] == "call":
            above = nearest[index] = nearest[log["calls"][index]["parent"]]
            if moment.event["site"] in recursive:
                node = nearest[index] = nodes[index] = Node(log, moment, above)
                if above:
                    above.inside.append(node)
                names = node.values if is_search else node.arguments
                key = node.function, repr([node.values[name] for name in names])
                node.is_repeat = bool(node.arguments) and key in met
                met.add(key)
        elif index in nodes:
            nodes[index].take(moment)
    return list(nodes.values())
