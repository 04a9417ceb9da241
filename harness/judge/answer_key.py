"""The references of a problem, at work: they give the expected answers, and times to beat."""

from collections.abc import Sequence

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.errors import BadInput, Fault
from harness.judge.limits import patient_limits
from harness.judge.outcome import Outcome, Ticket
from harness.judge.runner import Runner
from harness.problem.case import Case
from harness.problem.definition import Kata, Problem
from harness.text import to_json
from harness.worker.protocol import Reply

# A reference may take this many times the learner's limit.
PATIENCE = 3


class AnswerKey(Runner):
    def __init__(
        self, problem: Problem, ordinary: Solution, alternatives: Sequence[Solution] = ()
    ) -> None:
        super().__init__(problem, patient_limits(problem, PATIENCE * problem.time_limit))
        self.ordinary, self.alternatives = ordinary, alternatives
        self._asked: dict[Case, Ticket] = {}
        self._raced: dict[Case, dict[str, Ticket]] = {}

    @classmethod
    def of(cls, kata: Kata) -> "AnswerKey":
        return cls(kata, solutions.ordinary(kata), solutions.alternatives(kata))

    def ask(self, case: Case) -> Ticket:
        if case not in self._asked:
            self._asked[case] = self.run(self.ordinary, case)
        return self._asked[case]

    def race(self, case: Case) -> dict[str, Ticket]:
        """Queue every reference on a case, for its time."""
        if case not in self._raced:
            self._raced[case] = {self.ordinary.name: self.ask(case)}
            self._raced[case] |= {each.name: self.run(each, case) for each in self.alternatives}
        return self._raced[case]

    def forget(self, case: Case) -> None:
        self._asked.pop(case, None)
        self._raced.pop(case, None)

    def prepare(self, case: Case) -> None:
        """Start on the expected answer, unless the case states it."""
        if case.gives is None:
            self.ask(case)

    def expected(self, case: Case) -> Outcome:
        if case.gives is not None:
            return Outcome(Reply("returned"), to_json(case.gives))
        outcome = self.ask(case).outcome()
        if not outcome.returned:
            failure = f"{outcome.status} {outcome.error} {outcome.message}".strip()
            raise Fault(f"The reference {self.ordinary.name} failed on {case.text[:80]}: {failure}")
        return outcome

    def answer_typed(self, case: Case) -> None:
        """Some legal inputs defeat the ordinary reference, so the cleverer ones get a turn."""
        if self.ask(case).outcome().status not in ("time_limit", "memory_limit", "unreadable"):
            return
        for reference in self.alternatives:
            if (outcome := self.run(reference, case).outcome()).returned:
                case.gives = outcome.value
                return
        raise BadInput("That input is legal, but too heavy for the references. Try a smaller one.")
