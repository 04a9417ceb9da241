"""Names the mistake in `wrong/` that answers as the learner's code does, or stays silent."""

from collections.abc import Sequence

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.coach.evidence import Evidence
from harness.coach.mistakes import note_from
from harness.coach.random_mistakes import behave_alike
from harness.judge.limits import cpu_only_limits
from harness.judge.outcome import Outcome
from harness.judge.report import Finding, Note
from harness.judge.runner import Runner
from harness.judge.verdicts import judge_case
from harness.problem.definition import Kata, Problem
from harness.worker.protocol import Run

# Fewer shared wrong answers than this could be chance.
ENOUGH_WRONG = 3
# One is enough where the answer is a whole list or tree, and this many others agree too.
MANY_AGREE = 50
# A suspect that needs more on one case is too slow for it. The CPU time is a backstop.
SUSPECT_STEPS, SUSPECT_SECONDS = 2_000_000, 1.5


def diagnose(evidence: Evidence) -> Note | None:
    if not evidence.failure.outcome.repeatable:
        return None
    match = matching_mistake(evidence.kata, evidence.source, evidence.answered)
    return note_from("known_mistake", match) if match else None


def matching_mistake(kata: Kata, source: str, answered: Sequence[Finding]) -> Solution | None:
    """Returns the one `wrong/` solution that answers every case as the learner did."""
    failures = [finding for finding in answered if not finding.passed]
    telling = len(answered) >= MANY_AGREE and not kata.entry.result.is_scalar
    # Many different faults give one answer to everything.
    constant = len({finding.outcome.text for finding in answered}) == 1
    if len(failures) < (1 if telling else ENOUGH_WRONG) or constant:
        return None
    suspects = [
        suspect
        for suspect in solutions.flawed(kata, "wrong")
        if suspect.name not in kata.source_patterns or kata.source_patterns[suspect.name](source)
    ]
    with Runner(kata, cpu_only_limits(kata, SUSPECT_SECONDS), counted=True) as runner:
        # A few failures clear most suspects cheaply.
        for evidence in (failures[:ENOUGH_WRONG], answered):
            suspects = [
                suspect for suspect in suspects if _answers_alike(runner, suspect, evidence)
            ]
    return suspects[0] if len(suspects) == 1 else None


def _answers_alike(runner: Runner, suspect: Solution, evidence: Sequence[Finding]) -> bool:
    problem = runner.problem
    runner.drop_queue()
    runner.load(suspect)
    request = Run(step_budget=SUSPECT_STEPS)
    futures = [runner.call(finding.case, request) for finding in evidence if finding.case]
    if problem.entry.is_random:
        return behave_alike(problem, evidence, futures, runner.limits)
    shared_failures = 0
    for yours, future in zip(evidence, futures):
        assert yours.case and yours.expected
        outcome = future.outcome()
        if outcome.status in ("stopped", "time_limit"):
            return shared_failures >= ENOUGH_WRONG
        theirs = judge_case(problem, yours.case, yours.expected, outcome, runner.limits)
        if _fingerprint(problem, theirs) != _fingerprint(problem, yours):
            return False
        shared_failures += not yours.passed
    return True


def _fingerprint(problem: Problem, finding: Finding) -> object:
    outcome: Outcome = finding.outcome
    if finding.passed:
        return "right"
    if not outcome.returned:
        return outcome.status, outcome.error or outcome.message
    # Lists in the place of a count are the same mistake, however each item is written.
    if finding.difference.wrong_type and problem.entry.result.is_scalar:
        return len(outcome.value) if isinstance(outcome.value, list) else outcome.text
    # The calls before it may have chosen other right answers.
    if problem.entry.has_many_answers and finding.difference.call:
        return finding.difference.call
    return problem.entry.canonical(outcome.value)
