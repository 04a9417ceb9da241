"""Runs the `generate`, `is_legal` and `is_right` of a pasted problem, in a worker of their own."""

from dataclasses import dataclass
from typing import Any

from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.judge.limits import limits_for
from harness.judge.outcome import Outcome
from harness.judge.runner import Runner
from harness.judge.verdicts import what_befell
from harness.pasting.annotations import shape_of
from harness.pasting.assembly import OwnKata
from harness.pasting.specs import Spec
from harness.pasting.structures import is_a_structure, written_type
from harness.problem.case import Case
from harness.problem.definition import Kata, Problem
from harness.problem.entries.entry import Args
from harness.worker.protocol import Descriptor, Interface, Signature

# No answer or input is to blame for these.
_TYPING_SLIPS = ("NameError", "UnboundLocalError", "ImportError", "ModuleNotFoundError")
_PLAIN: Descriptor = ["plain"]


def attach_helpers(kata: Kata) -> None:
    """The worker starts when it is first asked, and ends with the job that it starts in."""
    if isinstance(kata, OwnKata) and kata.helper_names and not kata.helpers:
        kata.helpers = HelperWorker(kata)


@dataclass(kw_only=True, eq=False, repr=False)
class _Functions(Problem):
    names: tuple[str, ...]
    spec: Spec

    def interface(self) -> Interface:
        """Trees and plain linked lists come as nodes, and all else as it is written."""
        params, result = [_PLAIN for _ in self.entry.input_names()], _PLAIN
        if not (self.spec.is_design or self.spec.is_joined):
            params = [_descriptor(kind) for kind in self.spec.declared_types.values()]
            if not is_a_structure(self.spec.methods[-1].returns):
                result = self.entry.result.descriptor()
        signatures = [
            Signature(name, [result, *params] if name == "is_right" else params, None)
            for name in self.names
        ]
        return Interface("functions", [], signatures, [])


def _descriptor(kind: str) -> Descriptor:
    is_as_written = is_a_structure(kind) and not written_type(kind).startswith("TreeNode")
    return _PLAIN if is_as_written else shape_of(written_type(kind)).descriptor()


class HelperWorker:
    """After a fault each function objects to nothing, and the verdict is `not_judged`."""

    def __init__(self, kata: OwnKata) -> None:
        self._entry, self._file = kata.entry, Solution("reference", kata.reference_file)
        functions = _Functions(
            title="",
            statement="",
            entry=kata.entry,
            examples=(),
            names=(*kata.helper_names,),
            spec=kata.spec,
        )
        self._runner, self.fault = Runner(functions, limits_for(kata)), ""
        self.last_error = ""

    def generate(self, seed: int, size: int) -> Args:
        if not (outcome := self._call("generate", seed, size)):
            return ()
        if outcome.returned:
            try:
                return self._entry.from_shown(outcome.value)
            except BadInput as error:
                self.fault = f"`generate` returns no input of the problem. {error}"
        return ()

    def is_legal(self, args: Args) -> bool:
        return self._holds("is_legal", *self._entry.shown(args).values())

    def is_right(self, answer: Any, args: Args) -> bool:
        return self._holds("is_right", answer, *self._entry.shown(args).values())

    def _holds(self, name: str, *values: Any) -> bool:
        """Raising counts as no: such a function seldom expects what is far from right."""
        outcome = self._call(name, *values)
        return outcome is None or (outcome.returned and bool(outcome.value))

    def _call(self, name: str, *values: Any) -> Outcome | None:
        if self.fault:
            return None
        if (loading := self._runner.keep_loaded(self._file)) and not loading.outcome().returned:
            self.fault = f"It does not load: {what_befell(loading.outcome())}"
            return None
        outcome = self._runner.call(Case(name, *values)).outcome()
        self.last_error = ""
        if outcome.status == "raised" and outcome.error not in _TYPING_SLIPS:
            self.last_error = f"`{name}` fails: {what_befell(outcome)}"
        elif not outcome.returned:
            self.fault = f"`{name}` fails: {what_befell(outcome)}"
        return None if self.fault else outcome
