"""Calls a solution on one case. Only `run` counts towards the solution's time."""

import contextlib
import json
from typing import Any

from harness.worker.codecs.codec import CaseContext, Codec, Unreadable, unchanged
from harness.worker.codecs.lists import as_list
from harness.worker.program import Program
from harness.worker.protocol import Facts
from harness.worker.results import answer_json

MAX_ENCODING_KEPT = 200
SEED_ITEMS = 30
_SCALARS = (int, bool, float, str, type(None))


class Call:
    """A call of one method. `facts` collects what the coach may want to know."""

    def __init__(self, program: Program, values: list[Any]) -> None:
        self.program, self.method = program, program.methods[0]
        self.facts: Facts = {}
        self.result: Any = None
        self.context = CaseContext()
        self.seed = _seed_for(values) if program.interface.is_random else ""
        self.arguments = self._prepare(values)

    def _prepare(self, values: list[Any]) -> list[Any]:
        return self._build(self.method.params, values)

    def _build(self, codecs: list[Codec], values: list[Any]) -> list[Any]:
        built = [codec.build(value, self.context) for codec, value in zip(codecs, values)]
        return [argument for codec, argument in zip(codecs, built) if codec.passed]

    def _read(self, codec: Codec, value: Any) -> str:
        return answer_json(codec.read(value, self.context), lists=codec.is_list)

    def _new_object(self, *arguments: Any) -> Any:
        if not self.seed:
            return self.program.solver(*arguments)
        import random

        random.seed(f"{self.seed} before")
        instance = self.program.solver(*arguments)
        # The constructor may have seeded it: by the clock, or the same way for every object.
        random.seed(self.seed)
        return instance

    def _called(self) -> Any:
        return getattr(self._new_object(), self.method.name)(*self.arguments)

    def run(self) -> None:
        self.result = self._called()
        if self.method.returns and self.method.returns.is_list:
            # A generator does its work only now.
            self.result = as_list(self.result)

    def answer(self) -> str:
        """Returns the result as JSON."""
        answer = self._answer()
        for audit in self.context.audits:
            audit()
        return answer

    def _answer(self) -> str:
        if self.result is None:
            self.facts["gave_none"] = True
        elif type(self.result) is list and len(self.result) > 1:
            first = self.result[0]
            if type(first) is list and all(item is first for item in self.result):
                self.facts["aliased"] = True
        returns = self.program.methods[-1].returns
        assert returns
        return self._read(returns, self.result)


def _seed_for(values: list[Any]) -> str:
    """The same for a case whatever ran before it, and quick to make for a large one."""
    return repr([(len(value), value[:SEED_ITEMS]) for value in values if type(value) is list])


class PairCall(Call):
    """Each argument builds an object, and the first one's method gets the second."""

    def _called(self) -> Any:
        first, second = (self._new_object(argument) for argument in self.arguments)
        return getattr(first, self.method.name)(second)


class InPlaceCall(Call):
    """The answer is an argument, as the call left it."""

    def _answer(self) -> str:
        index = self.program.interface.changes
        codec, changed = self.method.params[index], self.arguments[index]
        if self.result is not None and self.result is not changed:
            with contextlib.suppress(Unreadable):
                self.facts["copy"] = self._read(codec, self.result)
        return self._read(codec, changed)


class FirstKCall(Call):
    """The call returns a count, and the answer is that many items at the front of an argument."""

    def _answer(self) -> str:
        index, count = self.program.interface.changes, self.result
        changed = self.arguments[index]
        if count is None and not changed:
            count = 0  # LeetCode lets a bare `return` through for an empty list.
        if type(count) is not int:
            given = "None" if count is None else type(count).__name__
            raise Unreadable(f"Return the number of items that you kept, as an int, not {given}.")
        if not 0 <= count <= len(changed):
            raise Unreadable(f"You returned {count}, but the list has length {len(changed)}.")
        return self._read(self.method.params[index], changed[:count])


class DesignCall(Call):
    """A new instance, driven through a list of calls. The constructor is call zero."""

    def _prepare(self, values: list[Any]) -> list[Any]:
        *first, calls = values
        self._calls: list[list[Any]] = calls
        for method in self.program.methods:
            if any(codec.build is not unchanged for codec in method.params):
                for call in calls:
                    if call[0] == method.name:
                        call[1:] = self._build(method.params, call[1:])
        return self._build(self.program.constructor, first)

    def run(self) -> None:
        returns = {method.name: method.returns for method in self.program.methods}
        self.result = results = list[Any]()
        try:
            instance = self._instance = self._new_object(*self.arguments)
            results.append(None)
            for name, *arguments in self._calls:
                result, codec = getattr(instance, name)(*arguments), returns[name]
                if codec is None:
                    result = None
                elif type(result) not in _SCALARS or codec.read is not unchanged:
                    # It is read now, since a later call may change it.
                    result = json.loads(self._read(codec, result))
                results.append(result)
        except BaseException:
            self.facts["call"] = len(results)
            raise

    def _answer(self) -> str:
        return answer_json(self.result, lists=False)

    def last_call_again(self, times: int, resets: str) -> list[str]:
        """Returns its answers as JSON. Each repeat has the whole budget of steps."""
        (name, *arguments), steps = self._calls[-1], self.program.steps
        codec = next(method.returns for method in self.program.methods if method.name == name)
        assert codec
        method = getattr(self._instance, name)
        reset = getattr(self._instance, resets) if resets else None
        texts: list[str] = []
        # Writing JSON would take longer than the solution does, and few answers are new.
        known: dict[str, str] = {}
        for _ in range(times):
            steps.taken = 0
            if reset:
                reset()
            result = method(*arguments)
            if type(result) not in (int, str, list):
                texts.append(self._read(codec, result))
                continue
            if (key := repr(result)) not in known:
                known[key] = self._read(codec, result)
            texts.append(known[key])
        return texts


class RoundTripCall(Call):
    """Encodes in one load of the file, and decodes in another."""

    def run(self) -> None:
        encode, decode = (method.name for method in self.program.methods)
        encoded = getattr(self.program.solver(), encode)(*self.arguments)
        if not isinstance(encoded, str):
            if encoded is None:
                self.facts["gave_none"] = True
            raise Unreadable(f"{encode} must return a str, but it gave {type(encoded).__name__}.")
        text = str.__str__(encoded)
        self.facts["encoded"] = text[:MAX_ENCODING_KEPT]
        self.result = getattr(self.program.decoder(), decode)(text)


_CALLS = {
    "method": Call,
    "in_place": InPlaceCall,
    "first_k": FirstKCall,
    "design": DesignCall,
    "pair": PairCall,
    "round_trip": RoundTripCall,
}


def prepare(program: Program, values: list[Any]) -> Call:
    if program.interface.kind == "functions":
        from harness.worker.helper_calls import HelperCall

        return HelperCall(program, values)
    if program.interface.kind == "drained":
        from harness.worker.drained_calls import DrainedCall

        return DrainedCall(program, values)
    return _CALLS[program.interface.kind](program, values)
