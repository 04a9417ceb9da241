"""Judges a solution: on all cases for `check`, or on one for `run`."""

from collections.abc import Callable, Sequence

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.coach.mistakes import general_mistake, matching_mistake
from harness.errors import BadInput
from harness.judge import remarks
from harness.judge.allowance import Allowance
from harness.judge.outcomes import Outcome, Ticket
from harness.judge.reports import Finding, Note, Report
from harness.judge.runners import AnswerKey, limits_for
from harness.judge.sessions import Session
from harness.judge.shrinking import shrink
from harness.problem.answers import Difference
from harness.problem.cases import Input, large_inputs, small_inputs
from harness.problem.definition import Kata
from harness.problem.entries import RoundTrip
from harness.problem.stub import is_untouched

# How long to go on after a wrong answer, to see the pattern of answers.
EVIDENCE_SECONDS = 0.5
STATE_LEAK = Note(
    "state_leak",
    "This case passes when it runs alone, so something is left over from an earlier one. "
    "What do you keep on the class, in a global or in a default argument?",
)
KEPT_FOR_DECODER = Note(
    "state_leak",
    "This passes only if the decoder can see what the encoder kept, but it runs in a fresh load "
    "of your file. What must the string itself carry?",
)


def count_cases(kata: Kata, seed: int = 0) -> int:
    return len(small_inputs(kata, seed)) + len(large_inputs(kata))


def check(
    kata: Kata,
    solution: Solution,
    time_limit: float | None = None,
    seed: int = 0,
    on_progress: Callable[[int, int], None] = lambda passed, total: None,
) -> Report:
    if is_untouched(kata, solution.source):
        return Report(kata, solution, "not_started", 0, count_cases(kata, seed))
    with AnswerKey(kata) as key, Session(key, solution, limits_for(kata, time_limit)) as session:
        small, large = small_inputs(kata, seed), large_inputs(kata)
        report = Report(kata, solution, "accepted", 0, len(small) + len(large))
        queued = [(case, session.queue(case)) for case in small]
        shown = large[0] if large else small[-1]
        # Where there are few cases, the references are timed while the solution runs.
        timed = {} if large else remarks.time_references(key, shown)
        if not (loaded := session.loaded()).passed:
            return _failed(report, loaded, _mistake_notes(session, loaded))
        answered: list[Finding] = []
        allowance = Allowance(kata, session.limits)
        for index, (case, ticket) in enumerate(queued):
            on_progress(index, report.total)
            answered.append(finding := allowance.charge(session.judge(case, ticket.outcome())))
            if not finding.passed:
                if finding.outcome.repeatable:
                    answered += _more_answers(session, queued[index + 1 :])
                return _failed(report._replace(passed=index), *explain(session, finding, answered))
        seconds = {each.case: each.outcome.seconds for each in answered if each.case}
        on_progress(len(seconds), report.total)
        for finding in session.findings(large):
            if not finding.passed:
                return _failed(report._replace(passed=len(seconds)), *explain(session, finding))
            assert finding.case
            seconds[finding.case] = finding.outcome.seconds
            on_progress(len(seconds), report.total)
            if finding.case is shown:
                timed = remarks.time_references(key, shown)
        comparison, note = remarks.appraise(session, seconds, shown, timed)
        notes = (note,) if note else ()
        return report._replace(passed=report.total, notes=notes, comparison=comparison)


def quick_failure(kata: Kata, solution: Solution) -> Finding | None:
    """A failure among the small cases that a moment is enough for."""
    with AnswerKey(kata) as key, Session(key, solution, limits_for(kata)) as session:
        queued = [(case, session.queue(case)) for case in small_inputs(kata)]
        return next((each for each in _more_answers(session, queued) if not each.passed), None)


def unloadable(kata: Kata, reason: str, total: int) -> Report:
    """The report on a file that could not even be handed to a worker."""
    finding = Finding("load_error", Outcome({"status": "skipped"}), difference=Difference(reason))
    return Report(kata, Solution("yours", ""), "load_error", 0, total, finding)


def run(kata: Kata, solution: Solution, case: Input) -> Report:
    if is_untouched(kata, solution.source):
        return Report(kata, solution, "not_started", 0, 1)
    with AnswerKey(kata) as key, Session(key, solution, limits_for(kata)) as session:
        ticket = session.queue(case)
        finding = session.loaded()
        if finding.passed:
            answer_typed_input(key, case)
            finding = session.judge(case, ticket.outcome())
        notes = _mistake_notes(session, finding)
        return Report(kata, solution, finding.verdict, int(finding.passed), 1, finding, notes)


def answer_typed_input(key: AnswerKey, case: Input) -> None:
    """Some legal inputs defeat the ordinary reference, so the cleverer ones get a turn."""
    outcome = key.ask(case).outcome()
    if outcome.status not in ("time_limit", "memory_limit", "unreadable"):
        return
    for reference in solutions.alternatives(key.kata):
        if (outcome := key.run(reference, case).outcome()).returned:
            case.gives = outcome.value
            return
    raise BadInput("That input is legal, but too heavy for the references. Try a smaller one.")


def _failed(report: Report, finding: Finding, notes: tuple[Note, ...]) -> Report:
    return report._replace(verdict=finding.verdict, finding=finding, notes=notes)


def _more_answers(session: Session, queued: Sequence[tuple[Input, Ticket]]) -> list[Finding]:
    findings: list[Finding] = []
    spent = 0.0
    for case, ticket in queued:
        if spent > EVIDENCE_SECONDS or not ticket.ready(EVIDENCE_SECONDS - spent):
            break
        outcome = ticket.outcome()
        if not outcome.repeatable:
            break
        spent += outcome.seconds
        findings.append(session.judge(case, outcome))
    return findings


def leaks_state(session: Session, finding: Finding) -> bool:
    if not finding.case or not finding.outcome.repeatable:
        return False
    # Several times, since code that goes by chance or by addresses may pass once.
    outcomes = (session.alone(finding.case).outcome() for _ in range(3))
    return all(session.judge(finding.case, outcome).passed for outcome in outcomes)


def _decoder_peeks(session: Session, finding: Finding) -> bool:
    if not finding.case or not isinstance(session.kata.entry, RoundTrip):
        return False
    session.runner.drop_queue()
    outcome = session.alone(finding.case, one_load=True).outcome()
    return session.judge(finding.case, outcome).passed


def explain(
    session: Session, finding: Finding, answered: Sequence[Finding] = ()
) -> tuple[Finding, tuple[Note, ...]]:
    """The failure at its smallest, and what lies behind it."""
    if not finding.outcome.repeatable:
        return finding, ()
    session.runner.drop_queue()
    if leaks_state(session, finding):
        return finding, (STATE_LEAK,)
    finding = shrink(session, finding)
    if _decoder_peeks(session, finding):
        return finding, (KEPT_FOR_DECODER,)
    return finding, _mistake_notes(session, finding, answered)


def _mistake_notes(
    session: Session, finding: Finding, answered: Sequence[Finding] = ()
) -> tuple[Note, ...]:
    kata, source = session.kata, session.solution.source
    match = matching_mistake(kata, source, answered)
    text = (
        " ".join(match.docstring.split())
        if match
        else general_mistake(kata, source, finding, answered)
    )
    return (Note("known_mistake", text),) if text else ()
