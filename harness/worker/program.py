"""A loaded solution: its class, and the codecs of its methods."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from harness.worker import prelude
from harness.worker.codecs import codec_for
from harness.worker.codecs.codec import Codec
from harness.worker.hooks import HOOKS, Hooks
from harness.worker.protocol import FILENAME, Load, Signature
from harness.worker.source import compile_source
from harness.worker.steps import STEP, StepCounter, with_steps

if TYPE_CHECKING:
    import ast

    from harness.worker.events import Lookup, Site


class Missing(Exception):
    """The file lacks the class or a method."""


class CodedMethod(NamedTuple):
    name: str
    params: list[Codec]
    returns: Codec | None

    @classmethod
    def of(cls, signature: Signature) -> "CodedMethod":
        returns = codec_for(signature.returns) if signature.returns else None
        return cls(signature.name, [codec_for(param) for param in signature.params], returns)


def supplied_names(constructor: list[Codec], methods: list[CodedMethod]) -> dict[str, object]:
    codecs = [
        *constructor,
        *(codec for method in methods for codec in (*method.params, method.returns)),
    ]
    return {name: value for codec in codecs if codec for name, value in codec.classes.items()}


class Program:
    """It is compiled when it is made, from `tree` if that is given, and run by `reload`."""

    def __init__(
        self, source: str, request: Load, filename: str = FILENAME, tree: "ast.Module | None" = None
    ) -> None:
        self.source, self.interface = source, request.interface
        self.constructor = [codec_for(param) for param in self.interface.constructor]
        self.methods = [CodedMethod.of(signature) for signature in self.interface.methods]
        self._method_names = [method.name for method in self.methods]
        self.steps = StepCounter()
        self.sites: list[Site] = []
        self.lookups: list[Lookup] = []
        self._namespaces: list[dict[str, Any]] = []
        self.code = compile_source(tree or self._rewritten(request), filename)
        self.given = prelude.names_for(self.code) if request.prelude else {}
        self.given |= prelude.NODES | {STEP: self.steps.take, HOOKS: Hooks()}
        supplied = supplied_names(self.constructor, self.methods)
        self.given |= supplied
        self._hidden_apis = {
            name: value for name, value in supplied.items() if not isinstance(value, type)
        }

    def _rewritten(self, request: Load) -> "str | ast.Module":
        if request.instrumented:
            from harness.worker.instrument import instrumented

            tree, self.sites, self.lookups = instrumented(self.source, with_lookups=request.traced)
            return tree
        return with_steps(self.source) if request.counted else self.source

    @contextmanager
    def reporting_to(self, hooks: Hooks) -> Iterator[None]:
        for names in self._namespaces:
            names[HOOKS] = hooks
        try:
            yield
        finally:
            for names in self._namespaces:
                names[HOOKS] = self.given[HOOKS]

    def reload(self, *, one_load: bool = False) -> None:
        """Runs the file anew, which forgets all that earlier cases left behind."""
        self._namespaces.clear()
        self.solver = self._load()
        # A decoder must not see what the encoder kept.
        apart = self.interface.kind == "round_trip" and not one_load
        self.decoder = self._load() if apart else self.solver

    def _load(self) -> Any:
        module = sys.modules["solution"] = ModuleType("solution")
        names = vars(module)
        self._namespaces.append(names)
        names.update(self.given, __file__=self.code.co_filename)
        exec(self.code, names)
        # A file may define `knows` or `guess` to run on its own. Only ours sees the input.
        names.update(self._hidden_apis)
        if self.interface.kind == "functions":
            return module
        classes = [names[name] for name in self.interface.classes if name in names]
        for found in classes:
            for name, alias in self.interface.aliases:
                if not hasattr(found, name) and alias in getattr(found, "__dict__", ()):
                    setattr(found, name, vars(found)[alias])
            if not self._lacking(found):
                return found
        own = {name: value for name, value in names.items() if self.given.get(name) is not value}
        raise Missing(self._explain(classes, own))

    def _lacking(self, found: Any) -> list[str]:
        """The constructor may set a method, as in `self.reset = lambda: nums`."""
        constructor = getattr(found.__init__, "__code__", None)
        return [
            name
            for name in self._method_names
            if not callable(getattr(found, name, None))
            and name not in (constructor.co_names if constructor else ())
        ]

    def _explain(self, classes: list[Any], own: dict[str, Any]) -> str:
        wanted = self.interface.classes[0]
        method = self._lacking(classes[0])[0] if classes else self._method_names[0]
        problem = f"{wanted} has no method {method}." if classes else f"There is no class {wanted}."
        if callable(own.get(method)):
            return f"{problem} Indent {method} under `class {wanted}:`, and give it self."
        if classes:
            others = [name for name in dir(classes[0]) if name not in self._method_names]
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
