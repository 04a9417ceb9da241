"""The experiments that the diagnosers share. Each is made once, when it is first needed."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import NamedTuple

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.coach.why.oracle import Oracle
from harness.coach.why.slow_input import SlowInput, scaled_down
from harness.coach.why.watched_runs import MAX_INPUT_LENGTH, Watched, chosen
from harness.judge.limits import Budget, limits_for
from harness.judge.report import Finding, Report
from harness.judge.runner import NO_CODE, Runner
from harness.judge.session import Session
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.entries.entry import Args
from harness.problem.statement import input_line
from harness.worker.events import Log, Profile, Site
from harness.worker.instrument import instrumented
from harness.worker.protocol import Run

# On a small case, code that takes more steps than this is taken never to end.
STEP_BUDGET = 100_000
# Instrumented code is slow. A slow case gets this many of its steps, and so do all small ones.
PROFILE_STEPS = 120_000
SEARCH_STEPS = 18_000_000
PROBE_SECONDS = 1.5
LOG_STEPS, TYPICAL_STEPS = 500, 2000
SHARE_OF_THE_SMALLEST = 4
TYPICAL_CASES, TYPICAL_APART = 4, 7


class Clue(NamedTuple):
    code: str
    text: str
    lines: Sequence[int] = ()
    # The number of the hint that it points to, if any.
    hint: int = 0


def effects_of(findings: Sequence[Finding]) -> set[str]:
    return {effect for finding in findings for effect in finding.outcome.facts.get("effects", ())}


class Experiments:
    """`report` is that of a whole check, which `session` made."""

    def __init__(self, kata: Kata, report: Report, session: Session, stack: ExitStack) -> None:
        self.kata, self.report, self.session, self.stack = kata, report, session, stack
        self.solution, self.failure = report.solution, report.finding
        self.budgeted = stack.enter_context(
            Session(session.key, limits_for(kata, PROBE_SECONDS), STEP_BUDGET)
        )
        self._watched = stack.enter_context(
            Runner(kata, limits_for(kata, PROBE_SECONDS), instrumented=True)
        )
        self._trials = stack.enter_context(Runner(kata, limits_for(kata, PROBE_SECONDS)))
        self.search_budget = Budget(SEARCH_STEPS)
        # Both start now, side by side.
        self.budgeted.load(self.solution)
        self._watched.load(self.solution)

    @cached_property
    def sites(self) -> list[Site]:
        return instrumented(self.solution.source).sites

    @cached_property
    def small(self) -> list[Case]:
        answered = filter(None, (finding.case for finding in self.report.answered))
        return [*(case for case in answered if not case.worst), *self.report.untried]

    @property
    def typical(self) -> list[Case]:
        """A few small cases that are past the trivial ones."""
        return self.small[len(self.small) // 8 :: TYPICAL_APART][:TYPICAL_CASES]

    @cached_property
    def findings(self) -> list[Finding]:
        """The findings on the small cases, right or wrong."""
        return self.survey(self.small)

    @property
    def fails_a_small_case(self) -> bool:
        """Slow code runs out of steps on the larger ones, and an endless loop on the smallest."""
        smallest = len(self.small) // SHARE_OF_THE_SMALLEST
        return any(
            not finding.passed
            and (finding.outcome.status != "stopped" or at <= smallest or not self.slow_case)
            for at, finding in enumerate(self.findings)
        )

    def survey(self, cases: Sequence[Case]) -> list[Finding]:
        return list(self.budgeted.survey(self.solution, self.session.key.usable(cases)))

    @property
    def slow_case(self) -> Case | None:
        """The case on which the code ran out of time or memory, or got the note that it is slow."""
        if self.failure:
            hit_a_limit = self.report.verdict in ("time_limit", "memory_limit")
            return self.failure.case if hit_a_limit else None
        is_slow = any(note.code == "slow" for note in self.report.notes)
        return self.report.comparison.case if is_slow and self.report.comparison else None

    @cached_property
    def slow_profile(self) -> Profile | None:
        return self.profile(self.slow_case) if self.slow_case else None

    def profile(self, case: Case) -> Profile | None:
        request = Run(fresh=True, probe="profile", step_budget=PROFILE_STEPS)
        return self._watched.run(self.solution, case, request).outcome().facts.get("profile")

    @cached_property
    def profiles(self) -> list[tuple[Finding, Profile]]:
        """The profiles of the small cases, as many as their budget allows."""
        request = Run(probe="profile", step_budget=STEP_BUDGET)
        queued = [
            (finding, self._watched.run(self.solution, finding.case, request))
            for finding in self.findings
            if finding.case
        ]
        found, steps = [], 0
        for finding, future in queued:
            facts = future.outcome().facts
            if "profile" in facts:
                found.append((finding, facts["profile"]))
                steps += facts["steps"]
            if steps > PROFILE_STEPS:
                break
        self._watched.drop_queue()
        return found

    def logs(
        self, solution: Solution, cases: Sequence[Case], max_events: int = 0
    ) -> list[Log | None]:
        request = Run(fresh=True, probe="log", max_events=max_events)
        futures = [self._watched.run(solution, case, request) for case in cases]
        return [future.outcome().facts.get("log") for future in futures]

    @cached_property
    def watched(self) -> list[Watched]:
        """Small runs with their logs, the failure that was shown first. Slow code has none."""
        failure = self.failure
        if not (failure and failure.case and self.fails_a_small_case) or self.report.passes_alone:
            return []
        findings = chosen(failure, self.findings)
        if len(failure.case.text) > MAX_INPUT_LENGTH:
            findings.remove(failure)
        cases = [finding.case for finding in findings if finding.case]
        return [
            Watched(case, finding.passed, finding.outcome.returned and not log["cut"], log)
            for case, finding, log in zip(
                cases, findings, self.logs(self.solution, cases, LOG_STEPS)
            )
            if log
        ]

    @cached_property
    def reference_logs(self) -> list[list[Log | None]]:
        """For each reference, its logs of the watched runs."""
        cases = [run.case for run in self.watched]
        references = solutions.references(self.kata)
        return [self.logs(reference, cases, LOG_STEPS) for reference in references]

    @cached_property
    def oracle(self) -> Oracle:
        return Oracle(self._trials, (self.session.key.ordinary or NO_CODE).source)

    @cached_property
    def own_answers(self) -> Oracle:
        return Oracle(self._trials, self.solution.source)

    def on_input(self, args: Args) -> str:
        """Returns the words that a clue about a run starts with."""
        is_shown = self.failure and self.failure.case and self.failure.case.args == args
        return (
            "On this input" if is_shown else f"On {input_line(self.kata, args, MAX_INPUT_LENGTH)}"
        )

    @cached_property
    def slow_input(self) -> SlowInput | None:
        case = self.slow_case
        return scaled_down(self.session.runner, self.solution, case) if case else None

    @cached_property
    def typical_logs(self) -> list[Log | None]:
        return self.logs(self.solution, self.typical, TYPICAL_STEPS)

    @cached_property
    def effects(self) -> set[str]:
        """The effects that the learner's code has as it stands, such as writing a debug log."""
        sandboxed = self.solution._replace(sandboxed=True)
        findings = list(self.budgeted.survey(sandboxed, self.small))
        return effects_of([self.budgeted.loaded(), *findings])

    @cached_property
    def failure_log(self) -> Log | None:
        case = self.failure.case if self.failure else None
        return self.logs(self.solution, [case])[0] if case and not self.slow_case else None
