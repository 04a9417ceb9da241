"""The references of a problem, at work: they give the expected answers, and times to beat."""

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.errors import BadInput, Fault
from harness.judge.limits import Limits, cpu_only_limits
from harness.judge.outcome import Outcome, OutcomeFuture, Printed
from harness.judge.runner import Runner
from harness.problem.case import Case
from harness.problem.definition import Kata, Problem
from harness.text import to_json
from harness.worker.protocol import Reply

if TYPE_CHECKING:
    from harness.pasting.assembly import OwnKata

# A reference may take this many times the learner's limit.
REFERENCE_TIME_FACTOR = 3


class AnswerKey(Runner):
    """With no `ordinary` reference, only stated answers are known. The rest have no text."""

    # Whether `verify` has proved its references right, and its constraints complete.
    is_proved = True
    counts_draws = False

    def __init__(
        self, problem: Problem, ordinary: Solution | None, alternatives: Sequence[Solution] = ()
    ) -> None:
        super().__init__(
            problem, cpu_only_limits(problem, REFERENCE_TIME_FACTOR * problem.time_limit)
        )
        self.ordinary, self.alternatives = ordinary, alternatives
        self._asked: dict[Case, OutcomeFuture] = {}
        self._raced: dict[Case, dict[str, OutcomeFuture]] = {}

    @staticmethod
    def of(kata: Kata) -> "AnswerKey":
        references = {reference.name: reference for reference in solutions.references(kata)}
        ordinary = references.pop(kata.ordinary, None)
        if not kata.is_shipped:
            from harness.judge.pasted.unproved_key import UnprovedKey

            return UnprovedKey(cast("OwnKata", kata), ordinary)
        references.pop(solutions.BRUTE_FORCE, None)
        return AnswerKey(kata, ordinary, [*references.values()])

    @property
    def fault(self) -> str:
        """Says why the references cannot be relied on, if they cannot."""
        return ""

    def can_compare(self, case: Case) -> bool:
        return bool(case.gives is not None or self.ordinary or self.problem.checks_answers_alone)

    @property
    def references(self) -> list[Solution]:
        return [self.ordinary, *self.alternatives] if self.ordinary else []

    def usable(self, cases: Sequence[Case]) -> list[Case]:
        """Returns the cases that can be judged. `verify` has proved that of all shipped ones."""
        return list(cases)

    def ask(self, case: Case) -> OutcomeFuture:
        if case not in self._asked:
            self._asked[case] = (
                self.run(self.ordinary, case) if self.ordinary else _no_answer(self.limits)
            )
        return self._asked[case]

    def ask_within(self, case: Case, seconds: float) -> OutcomeFuture:
        usual, self.limits = self.limits, cpu_only_limits(self.problem, seconds)
        try:
            return self.ask(case)
        finally:
            self.limits = usual

    def race(self, case: Case) -> dict[str, OutcomeFuture]:
        """Queues every reference on a case, for its time."""
        if case not in self._raced:
            self._raced[case] = {self.ordinary.name: self.ask(case)} if self.ordinary else {}
            self._raced[case] |= {
                reference.name: self.run(reference, case) for reference in self.alternatives
            }
        return self._raced[case]

    def forget(self, case: Case) -> None:
        self._asked.pop(case, None)
        self._raced.pop(case, None)

    def prepare(self, case: Case) -> None:
        """Starts on the expected answer, unless the case states it."""
        if case.gives is None:
            self.ask(case)

    def expected(self, case: Case) -> Outcome:
        if case.gives is not None:
            return Outcome(Reply("returned"), to_json(case.gives))
        outcome = self.ask(case).outcome()
        if not outcome.returned:
            failure = f"{outcome.status} {outcome.error} {outcome.message}".strip()
            raise self._failure(f"The reference failed on {case.text[:80]}: {failure}")
        return outcome

    def _failure(self, text: str) -> Exception:
        return Fault(text)

    def answerable(self, typed: Sequence[Case]) -> list[Case]:
        """Returns the cases that at least one reference can answer."""
        cases = []
        for case in typed:
            with contextlib.suppress(BadInput):
                self.answer_typed(case)
                cases.append(case)
        return cases

    def answer_typed(self, case: Case) -> None:
        """Some legal inputs defeat the ordinary reference, so the cleverer ones get a turn."""
        too_heavy = ("time_limit", "memory_limit", "unreadable")
        if case.gives is not None or self.ask(case).outcome().status not in too_heavy:
            return
        for reference in self.alternatives:
            if (outcome := self.run(reference, case).outcome()).returned:
                case.gives = outcome.value
                return
        raise BadInput("That input is legal, but too heavy for the references. Try a smaller one.")


def _no_answer(limits: Limits) -> OutcomeFuture:
    future = OutcomeFuture(limits)
    future.set_result(Outcome(Reply("returned")))
    future.printed.set_result(Printed())
    return future
