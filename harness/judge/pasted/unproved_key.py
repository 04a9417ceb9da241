"""The answer key of a learner's own problem, whose reference may be slow, wrong or broken."""

import math
import re
from collections.abc import Sequence
from functools import cached_property

from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.judge.answer_key import AnswerKey
from harness.judge.outcome import Outcome
from harness.judge.pasted.helper_worker import attach_helpers
from harness.judge.verdicts import judge_case, what_befell
from harness.pasting.assembly import OwnKata
from harness.problem.case import Case
from harness.problem.statement import input_line
from harness.problem.suite import random_input
from harness.shapes.dice import Dice
from harness.text import brief

# A learner's reference may be a brute force. A case that takes it this long is left out.
SMALL_CASE_SECONDS = 0.25
# Once the small cases have taken it this long in all, the rest of them are left out too.
ALL_SMALL_CASES_SECONDS = 0.5
# So many small inputs show whether the reference file works at all.
TRIALS, MAX_TRIAL_SIZE, MAX_TRIES = 40, 8, 400


class UnprovedKey(AnswerKey):
    is_proved = False

    def __init__(self, kata: OwnKata, ordinary: Solution | None) -> None:
        super().__init__(kata, ordinary)
        attach_helpers(kata)
        self.kata = kata

    def usable(self, cases: Sequence[Case]) -> list[Case]:
        kept, seconds_left = set(), ALL_SMALL_CASES_SECONDS
        # Large numbers come last, since a brute force that is slow on some is slow on the rest.
        for case in sorted(cases, key=_magnitude):
            if case.gives is not None:
                kept.add(case)
            elif (case.worst or seconds_left > 0) and self._is_legal(case):
                seconds = self.problem.time_limit / 2 if case.worst else SMALL_CASE_SECONDS
                outcome = self.ask_within(case, seconds).outcome()
                is_too_heavy = outcome.status in ("time_limit", "memory_limit")
                seconds_left -= SMALL_CASE_SECONDS if is_too_heavy else outcome.seconds
                if not self._objection(case, outcome) and self.problem.allows_answer(outcome.value):
                    kept.add(case)
        return [case for case in cases if case in kept]

    def _is_legal(self, case: Case) -> bool:
        return not self.problem.validation_error(case.args, is_typed=case.origin == "own")

    def _objection(self, case: Case, outcome: Outcome) -> str:
        """Returns why the reference's outcome is no answer, if it is none."""
        entry = self.problem.entry
        if not outcome.returned:
            return what_befell(outcome)
        if outcome.text and not entry.fits(case.args, outcome.value):
            return f"it returns {brief(outcome.value, 30)}, which has the wrong type."
        if outcome.text and entry.checker and entry.checker(case.args, None, outcome.value):
            return f"`is_right` refuses its answer, {brief(outcome.value, 30)}."
        return ""

    def _failure(self, text: str) -> Exception:
        return BadInput(f"The reference is broken. {self.fault}" if self.fault else text)

    @property
    def fault(self) -> str:
        helpers = self.kata.helpers
        fault = self._fault_on_trial
        return (helpers and helpers.fault) or fault

    @cached_property
    def _fault_on_trial(self) -> str:
        return (
            self.kata.unreadable
            or self._fault_in_loading()
            or next(filter(None, map(self._fault_on_example, self.problem.examples)), "")
            or self._fault_on_generated_inputs()
        )

    def _fault_in_loading(self) -> str:
        loading = self.keep_loaded(self.ordinary) if self.ordinary else None
        if loading and not loading.outcome().returned:
            return f"It does not load: {what_befell(loading.outcome())}"
        return ""

    def _fault_on_example(self, case: Case) -> str:
        kata, where = self.kata, f"the example {input_line(self.problem, case.args, 30)}"
        refused = ""
        if "is_legal" in kata.helper_names and not kata.is_legal(*case.args):
            refused = f"`is_legal` refuses {where}."
        elif "is_right" in kata.helper_names and kata.objection_to(case.args, None, case.gives):
            refused = f"`is_right` refuses the output of {where}."
        if refused or not self.ordinary:
            return refused and f"{refused} {self._last_error}".strip()
        outcome = self.ask(case).outcome()
        if outcome.status in ("time_limit", "memory_limit"):
            return ""  # A brute force may be too slow for an example, and still be of use.
        finding = judge_case(kata, case, self.expected(case), outcome, self.limits)
        if finding.passed:
            return ""
        if not outcome.returned:
            return f"It fails on {where}: {what_befell(outcome)}"
        return f"It gives {brief(outcome.value, 30)} and not {brief(case.gives, 30)} for {where}."

    @property
    def _last_error(self) -> str:
        return self.kata.helpers.last_error if self.kata.helpers else ""

    def _fault_on_generated_inputs(self) -> str:
        if not self.problem.random_cases:
            return ""
        dice, cases, error = Dice("trial"), dict[str, Case](), ""
        for count in range(MAX_TRIES if self.kata.helper_names else TRIALS):
            case = Case(*random_input(self.problem, dice, 1 + count % MAX_TRIAL_SIZE))
            if not (error := self.problem.validation_error(case.args) or ""):
                cases[case.text] = case
            if len(cases) == TRIALS:
                break
        if not cases and "generate" in self.kata.helper_names:
            return self._last_error or f"`generate` makes no legal input. {error}"
        return self._fault_on_most(sorted(cases.values(), key=_magnitude))

    def _fault_on_most(self, cases: Sequence[Case]) -> str:
        failures, tried = list[tuple[Case, str]](), 0
        for tried, case in enumerate(cases, 1):
            outcome = self.ask_within(case, SMALL_CASE_SECONDS).outcome()
            if outcome.status in ("time_limit", "memory_limit"):
                tried -= 1
                break
            if objection := self._objection(case, outcome):
                failures.append((case, objection))
        if 2 * len(failures) <= tried:
            return ""
        case, objection = min(failures, key=lambda failure: len(failure[0].text))
        return (
            f"It fails on {len(failures)} of {tried} generated inputs, such as "
            f"{input_line(self.problem, case.args, 30)}: {objection} If those are illegal, add "
            "the constraint that they break, or write `is_legal`."
        )


def _magnitude(case: Case) -> float:
    if case.worst:
        return math.inf
    return max(map(len, re.findall(r"\d+", case.text)), default=0)
