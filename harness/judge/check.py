"""Judges a solution: on all cases for `check`, or on one for `run`."""

from collections.abc import Callable, Sequence
from typing import Literal

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.comparison import compare_times
from harness.judge.found import cases_of
from harness.judge.outcome import Outcome
from harness.judge.report import Finding, Note, Report
from harness.judge.session import Session
from harness.judge.shrink import MAX_STEPS, shrink
from harness.problem.case import Case
from harness.problem.definition import Kata, Problem
from harness.problem.stub import is_untouched
from harness.problem.suite import every_input, large_cases, small_cases, stated_cases
from harness.shapes.shape import Difference
from harness.worker.protocol import Reply

# Code that goes by chance or by addresses may pass alone once, so it must do so this often.
RUNS_ALONE, RANDOM_RUNS_ALONE = 3, 60
# Gets the stage, and the share of it that is done.
Progress = Callable[[Literal["cases", "search"], float], None]


def count_cases(problem: Problem, seed: int = 0) -> int:
    """Returns how many answers a check would compare, at most."""
    if isinstance(problem, Kata) and not (problem.ordinary or problem.checks_answers_alone):
        return len(problem.examples)
    return len(small_cases(problem, seed)) + len(large_cases(problem))


def check(
    session: Session,
    solution: Solution,
    seed: int = 0,
    on_progress: Progress = lambda stage, share: None,
    shrink_steps: int = MAX_STEPS,
    own: Sequence[Case] = (),
    found: Sequence[str] = (),
) -> Report:
    """`found` has the records of inputs on which earlier searches broke the learner's code."""
    problem, key = session.problem, session.key
    if is_untouched(problem, solution.source):
        return Report(problem, solution, "not_started", 0, count_cases(problem, seed))
    if key.is_proved:
        return _check_all(session, solution, seed, on_progress, shrink_steps, own, found)
    from harness.judge.pasted.qualifying import qualified

    if key.fault:
        return qualified(session, check_stated(session, solution, []), seed)
    report = _check_all(session, solution, seed, on_progress, shrink_steps, own, found)
    return qualified(session, report, seed)


def _check_all(
    session: Session,
    solution: Solution,
    seed: int,
    on_progress: Progress,
    shrink_steps: int,
    own: Sequence[Case],
    found: Sequence[str],
) -> Report:
    problem = session.problem
    small = session.key.usable(small_cases(problem, seed, session.key.answerable(own)))
    large = session.key.usable(large_cases(problem))
    shown = next((case for case in large if case.worst), None) or small[-1]
    earlier = session.key.usable(cases_of(problem, found, large))
    small = [*(case for case in earlier if not case.worst), *small]
    large = [*(case for case in earlier if case.worst), *large]
    if not session.key.is_proved:
        # Only the examples' answers are beyond doubt.
        small.sort(key=lambda case: case.gives is None)
    passed: list[Finding] = []

    def on_pass(finding: Finding) -> None:
        passed.append(finding)
        on_progress("cases", len(passed) / (len(small) + len(large)))
        if finding.case is shown:
            session.key.race(shown)

    if not large:
        # Where there are few cases, the references are timed while the solution runs.
        session.key.race(shown)
    failure = session.first_failure(solution, small + large, on_pass)
    report = _counted(session, solution, small + large, passed)
    if not failure and can_search(session.key):
        from harness.judge.search.search import search

        failure, searched, more = search(
            session, small + large, seed, lambda share: on_progress("search", share)
        )
        report = report._replace(searched=searched)
        if failure:
            report = report._replace(total=report.total + 1, found_by_search=True)
        else:
            passed = [*passed, *more]
    if not failure:
        return report._replace(answered=passed, comparison=compare_times(session, passed, shown))
    leaks = passes_alone(session, failure)
    return report._replace(
        verdict=failure.verdict,
        finding=failure if leaks else shrink(session, failure, shrink_steps),
        answered=[*passed, failure],
        untried=small[len(passed) + 1 :],
        passes_alone=leaks,
    )


def _counted(
    session: Session, solution: Solution, cases: Sequence[Case], passed: list[Finding]
) -> Report:
    """Returns an accepted report on the findings so far, of the first of these cases."""
    compared = sum(finding.is_compared for finding in passed)
    total = compared + sum(map(session.key.can_compare, cases[len(passed) :]))
    report = Report(session.problem, solution, "accepted", compared, total, answered=passed)
    return report._replace(not_compared=len(passed) - compared)


def can_search(key: AnswerKey) -> bool:
    """Whether there are inputs beyond the cases, and a reference to answer them."""
    problem = key.problem
    is_judged = key.ordinary and not problem.has_unknown_answers
    return bool(is_judged and problem.random_cases and not every_input(problem))


def check_stated(session: Session, solution: Solution, own: Sequence[Case]) -> Report:
    """Judges only the examples and the learner's own cases, and shrinks nothing."""
    problem, passed = session.problem, list[Finding]()
    cases = stated_cases(problem, session.key.answerable(own))
    if is_untouched(problem, solution.source):
        return Report(problem, solution, "not_started", 0, len(cases))
    failure = session.first_failure(solution, cases, passed.append)
    report = _counted(session, solution, cases, passed)
    if failure:
        return report._replace(verdict=failure.verdict, finding=failure)
    is_undecided = any(finding.is_undecided for finding in passed)
    return report._replace(verdict="not_judged") if is_undecided else report


def run(session: Session, solution: Solution, case: Case) -> Report:
    problem = session.problem
    if is_untouched(problem, solution.source):
        return Report(problem, solution, "not_started", 0, 1)
    if case.gives is None and (fault := session.key.fault):
        return _run_unjudged(session, solution, case, fault)
    future = session.load(solution).queue(case)
    finding = session.loaded()
    if finding.passed:
        session.key.answer_typed(case)
        finding = session.judge(case, future.outcome())
    report = Report(problem, solution, finding.verdict, 0, 1, finding)
    if not finding.is_compared:
        return report._replace(verdict="not_judged", passed=0, total=0, not_compared=1)
    return report._replace(passed=int(finding.passed), answered=[finding])


def _run_unjudged(session: Session, solution: Solution, case: Case, fault: str) -> Report:
    with AnswerKey(session.problem, None) as key, Session(key, session.limits) as alone:
        report = run(alone, solution, case)
    if report.verdict == "accepted":
        report = report._replace(verdict="not_judged", passed=0, total=0, not_compared=1)
    return report._replace(notes=(Note("broken_reference", f"The reference is broken. {fault}"),))


def unloadable(problem: Problem, reason: str, total: int) -> Report:
    """Returns the report on a file that could not even be handed to a worker."""
    finding = Finding("load_error", Outcome(Reply("skipped")), difference=Difference(reason))
    return Report(problem, Solution("yours", ""), "load_error", 0, total, finding)


def passes_alone(session: Session, failure: Finding) -> bool:
    if not failure.case or not failure.outcome.repeatable:
        return False
    case, runs = failure.case, RUNS_ALONE
    if session.problem.entry.is_random:
        # A bias that was only just seen may well go unseen the next time.
        if failure.is_biased:
            return False
        if not case.worst:
            case, runs = case.filed_as("shrunk"), RANDOM_RUNS_ALONE
    session.runner.drop_queue()
    outcomes = (session.alone(case).outcome() for _ in range(runs))
    return all(session.judge(case, outcome).passed for outcome in outcomes)
