"""Calls a solution on one case. Only `run` counts towards the solution's time."""

import contextlib
from typing import Any

from harness.worker import nodes
from harness.worker.loading import Program
from harness.worker.nodes import Unreadable
from harness.worker.results import answer_json, as_list


class Call:
    """A call of one method. `facts` collects what the coach may want to know."""

    def __init__(self, program: Program, values: list[Any]) -> None:
        self.program = program
        self.entry = program.entry
        self.facts: dict[str, Any] = {}
        self.result: Any = None
        self._nodes: list[Any] = []
        self.arguments: list[Any] = []
        for form, value in zip(self.entry["params"], values):
            if form != "tail_link":
                self.arguments.append(self._build(form, value))
            elif value >= 0:
                self._nodes[-1].next = self._nodes[value]

    def _build(self, form: str, value: Any) -> Any:
        if form == "linked_lists":
            return [self._build("linked", values) for values in value]
        if form == "tree_node":
            return next(node for node in self._nodes if node.val == value)
        if form not in _BUILDERS:
            return value
        self._nodes = _BUILDERS[form](value)
        return self._nodes[0] if self._nodes else None

    def run(self) -> None:
        method = getattr(self.program.solver(), self.entry["methods"][0])
        self.result = method(*self.arguments)
        if self.entry["returns"] == "list":
            # A generator does its work only now.
            self.result = as_list(self.result)

    def answer(self) -> str:
        """The result as JSON."""
        form, changed = self.entry["returns"], self.entry.get("changes")
        if changed is not None:
            if self.result is not None and self.result is not self.arguments[changed]:
                with contextlib.suppress(Unreadable):
                    self.facts["copy"] = self._read(form, self.result)
            return self._read(form, self.arguments[changed])
        if self.result is None:
            self.facts["none"] = True
        elif type(self.result) is list and len(self.result) > 1:
            first = self.result[0]
            if type(first) is list and all(item is first for item in self.result):
                self.facts["aliased"] = True
        return self._read(form, self.result)

    def _read(self, form: str, value: Any) -> str:
        if form == "linked":
            value = nodes.list_values(value)
        elif form == "tree":
            value = nodes.tree_levels(value)
        elif form == "graph":
            value = nodes.copied_adjacency(value, self._nodes)
        elif form == "tree_node" and value is not None:
            nodes.require_node(value, "TreeNode", "left", "right")
            value = value.val
        return answer_json(value, lists=form == "list")


class DesignCall(Call):
    """A new instance, driven through a list of calls."""

    def run(self) -> None:
        instance = self.program.solver()
        silent = self.entry["silent"]
        self.result = [None]
        try:
            for name, *arguments in self.arguments[0]:
                returned = getattr(instance, name)(*arguments)
                self.result.append(None if name in silent else returned)
        except BaseException:
            self.facts["call"] = len(self.result)
            raise


class RoundTripCall(Call):
    """Encodes in one load of the file, and decodes in another."""

    def run(self) -> None:
        encode, decode = self.entry["methods"]
        encoded = getattr(self.program.solver(), encode)(*self.arguments)
        if not isinstance(encoded, str):
            if encoded is None:
                self.facts["none"] = True
            raise Unreadable(f"{encode} must return a str, but it gave {type(encoded).__name__}.")
        text = str.__str__(encoded)
        self.facts["encoded"] = text[:200]
        self.result = getattr(self.program.decoder(), decode)(text)


_BUILDERS: dict[str, Any] = {
    "linked": nodes.list_nodes,
    "tree": nodes.tree_nodes,
    "graph": nodes.graph_nodes,
}
_CALLS = {"method": Call, "design": DesignCall, "round_trip": RoundTripCall}


def prepare(program: Program, values: list[Any]) -> Call:
    return _CALLS[program.entry["kind"]](program, values)
