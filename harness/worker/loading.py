"""Loads a solution's source and finds its class."""

import sys
from types import ModuleType
from typing import Any

from harness.worker import prelude
from harness.worker.protocol import FILENAME


class Missing(Exception):
    """The file lacks the class or a method."""


class Program:
    """A compiled solution. `entry` is the plain form of the kata's entry."""

    def __init__(
        self, source: str, entry: dict[str, Any], *, with_prelude: bool, filename: str = FILENAME
    ) -> None:
        self.source = source
        self.entry = entry
        self.code = compile(source, filename, "exec", dont_inherit=True)
        self._given = (prelude.names_for(self.code) if with_prelude else {}) | prelude.NODES
        self.reload()

    def reload(self, *, one_load: bool = False) -> None:
        """Forget all that earlier cases left behind."""
        self.solver = self._load()
        # A decoder must not see what the encoder kept.
        apart = self.entry["kind"] == "round_trip" and not one_load
        self.decoder = self._load() if apart else self.solver

    def _load(self) -> Any:
        module = sys.modules["solution"] = ModuleType("solution")
        names = vars(module)
        names.update(self._given, __file__=self.code.co_filename)
        exec(self.code, names)
        classes = [names[name] for name in self.entry["classes"] if name in names]
        for found in classes:
            if not self._lacking(found):
                return found
        own = {name: value for name, value in names.items() if self._given.get(name) is not value}
        raise Missing(self._explain(classes, own))

    def _lacking(self, found: Any) -> list[str]:
        return [name for name in self.entry["methods"] if not callable(getattr(found, name, None))]

    def _explain(self, classes: list[Any], own: dict[str, Any]) -> str:
        wanted = self.entry["classes"][0]
        method = self._lacking(classes[0])[0] if classes else self.entry["methods"][0]
        problem = f"{wanted} has no method {method}." if classes else f"There is no class {wanted}."
        if callable(own.get(method)):
            return f"{problem} Indent {method} under `class {wanted}:`, and give it self."
        if classes:
            others = [name for name in dir(classes[0]) if name not in self.entry["methods"]]
            likely = _closest(method, others)
            return f"{problem} " + (f"Rename {likely} to {method}." if likely else "Add it.")
        own_classes = [name for name, value in own.items() if isinstance(value, type)]
        complete = [name for name in own_classes if not self._lacking(own[name])]
        if likely := complete[-1] if complete else _closest(wanted, own_classes):
            return f"{problem} Rename the class {likely} to {wanted}."
        return f"{problem} Write `class {wanted}:` with the method {method} in it."


def _closest(wanted: str, names: list[str]) -> str | None:
    import difflib

    by_key = {name.lower().replace("_", ""): name for name in names if not name.startswith("__")}
    matches = difflib.get_close_matches(wanted.lower(), by_key, n=1)
    return by_key[matches[0]] if matches else None
