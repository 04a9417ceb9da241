"""Runs the diagnosers of `why`."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.coach.why import (
    branch,
    exception,
    failing_inputs,
    hot_line,
    repeated_work,
    telling_branch,
)
from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.line import Fix, Repairer
from harness.errors import Cancelled
from harness.judge.check import check
from harness.judge.job import Job
from harness.judge.report import CAVEATS, Report
from harness.judge.session import open_session
from harness.judge.shrink import USUAL_STEPS
from harness.problem.case import Case
from harness.problem.definition import Kata

# All work is counted. This is for work that has no steps, such as sleep or a long builtin.
BACKSTOP_SECONDS = 60.0
# The best first. `line` comes before them all.
DIAGNOSERS = (
    exception.diagnose,
    repeated_work.diagnose,
    hot_line.diagnose,
    branch.diagnose,
    telling_branch.diagnose,
    failing_inputs.diagnose,
)


class Diagnosis(NamedTuple):
    report: Report
    clues: list[Clue]
    fix: Fix | None = None
    edits_tried: int = 0


def investigate(
    kata: Kata,
    solution: Solution,
    on_stage: Callable[[str], None] = lambda stage: None,
    own: Sequence[Case] = (),
    found: Sequence[str] = (),
) -> Diagnosis:
    caller = Job.current()
    with Job() as job, ExitStack() as stack:
        session = stack.enter_context(open_session(kata))
        on_stage("Checking")
        report = check(session, solution, shrink_steps=USUAL_STEPS, own=own, found=found)
        report = explain(kata, report, session)
        from_notes = [
            Clue(note.code, note.text) for note in report.notes if note.code not in CAVEATS
        ]
        if report.finding and not report.finding.case:
            lines = [report.finding.line] if report.finding.line else []
            code = "hot_line" if report.verdict == "time_limit" else "exception"
            return Diagnosis(report, [Clue(code, report.finding.message, lines), *from_notes])
        if not report.finding and not any(note.code == "slow" for note in report.notes):
            return Diagnosis(report, from_notes)
        session.runner.drop_queue()
        experiments = Experiments(kata, report, session, stack)
        repairer, clues = Repairer(experiments), list[Clue]()
        with _cancelled_after(BACKSTOP_SECONDS, job, caller):
            on_stage("Watching it run")
            for diagnose in DIAGNOSERS:
                clues += diagnose(experiments)
            on_stage("Trying small changes")
            slow = [clue for clue in clues if clue.code in ("repeated_work", "hot_line")]
            repairer.repair({line for clue in slow for line in clue.lines})
        located = [clue for clue in clues if clue.lines]
        unlocated = [clue for clue in clues if not clue.lines]
        ranked = [*repairer.clues(), *located, *from_notes, *unlocated]
        return Diagnosis(report, ranked, next(iter(repairer.fixes), None), repairer.tried)


@contextmanager
def _cancelled_after(seconds: float, job: Job, caller: Job) -> Iterator[None]:
    """Ends the work inside without an error, unless the caller's job was cancelled too."""
    timer = threading.Timer(seconds, job.cancel)
    timer.daemon = True
    timer.start()
    try:
        yield
    except Cancelled:
        if caller.is_cancelled:
            raise
    finally:
        timer.cancel()
