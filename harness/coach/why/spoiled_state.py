"""The call that leaves an object in the wrong state, before the call that shows it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from harness.coach.why.experiments import Clue, Experiments
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Args
from harness.shapes.calls import WrittenCall, call_text
from harness.shapes.dice import Dice
from harness.text import brief

MAX_CALLS = 12
# Two histories count as the same if the reference answers alike on so many ways to go on.
CONTINUATIONS, CONTINUATION_LENGTH, MIN_ALIKE = 40, 5, 10
FRESH_LISTS = 10
Calls = list[WrittenCall]


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    failure, entry = experiments.failure, experiments.kata.entry
    if not (isinstance(entry, Design) and failure and failure.case and experiments.watched):
        return
    history = _History(experiments, entry, failure.case.args)
    if entry.has_many_answers or not 1 < len(history.calls) <= MAX_CALLS:
        return
    for count in range(1, len(history.calls)):
        if evidence := history.wrong_query(count) or history.better_history(count):
            call = history.calls[count - 1]
            text = f"The state first shows as wrong after calls[{count}], {call_text(call)}. "
            text += f"{evidence} The mistake is in that call or an earlier one."
            lines = [
                site["line"]
                for site in experiments.sites
                if site["kind"] == "def" and site["function"] == call[0]
            ]
            yield Clue("spoiled_state", text, lines[-1:])
            return


class _History:
    def __init__(self, experiments: Experiments, entry: Design, args: Args) -> None:
        self._experiments, self._entry = experiments, entry
        *self._constructor, self.calls = args

    def _args(self, calls: Calls) -> Args:
        return (*self._constructor, calls)

    def _answers(self, calls: Calls) -> tuple[Any, Any]:
        args, experiments = self._args(calls), self._experiments
        return experiments.oracle.answer(args), experiments.own_answers.answer(args)

    def _vocabulary(self) -> Calls:
        """Returns the calls that were made, and each other method with their arguments."""
        calls = list(self.calls)
        for name, method in self._entry.methods.items():
            count = len(method.params)
            calls += [[name, *given[:count]] for _, *given in self.calls if len(given) >= count]
        return list({repr(call): call for call in calls}.values())

    def wrong_query(self, count: int) -> str:
        """Looks for one more call that would go wrong already. The last call is known to."""
        for call in self._vocabulary() if count < len(self.calls) - 1 else ():
            calls = [*self.calls[:count], call]
            expected, got = self._answers(calls)
            if expected and got and self._entry.compare(self._args(calls), expected, got):
                gives = f"{brief(got[-1], 30)}, and not {brief(expected[-1], 30)}"
                return f"Called right then, {call_text(call)} would give {gives}."
        return ""

    def better_history(self, count: int) -> str:
        """Looks for fewer calls that should leave the same state, after which the rest pass."""
        before, rest = self.calls[:count], self.calls[count:]
        for left_out in (*combinations(range(count), 1), *combinations(range(count), 2)):
            shorter = [call for at, call in enumerate(before) if at not in left_out]
            expected, got = self._answers([*shorter, *rest])
            if not (expected and got) or self._entry.compare(
                self._args([*shorter, *rest]), expected, got
            ):
                continue
            if self._are_alike(before, shorter, rest):
                alone = ", ".join(map(call_text, shorter))
                other = f"one that has had only {alone}" if shorter else "a new one"
                return f"Your object should then be like {other}, on which the later calls pass."
        return ""

    def _are_alike(self, one: Calls, other: Calls, rest: Calls) -> bool:
        dice, vocabulary, oracle = (
            Dice("continuations"),
            self._vocabulary(),
            self._experiments.oracle,
        )
        endings = [rest] + [
            dice.choices(vocabulary, k=1 + at % CONTINUATION_LENGTH) for at in range(CONTINUATIONS)
        ]
        # Values that the calls never used may be what tells the two apart.
        fresh = [call for _ in range(FRESH_LISTS) for call in self._entry.result.random(dice, 2)]
        endings += [[call, *rest] for call in fresh[:CONTINUATIONS]]
        pairs = [(self._args([*one, *end]), self._args([*other, *end])) for end in endings]
        oracle.ask(args for pair in pairs for args in pair)
        alike = 0
        for end, pair in zip(endings, pairs):
            first, second = map(oracle.answer, pair)
            # A way to go on that is legal after only one of them tells them apart too.
            if (first and first[-len(end) :]) != (second and second[-len(end) :]):
                return False
            alike += bool(first and second)
        return alike >= MIN_ALIKE
