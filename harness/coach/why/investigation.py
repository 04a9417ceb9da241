"""Runs the diagnosers of `why`."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.coach.why import (
    branch,
    chance,
    exception,
    failing_inputs,
    hot_line,
    parting,
    parts,
    repeated_work,
    slow_idea,
    spoiled_state,
    subproblems,
    telling_branch,
)
from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.fix import Fix
from harness.coach.why.line import Repairer
from harness.errors import Cancelled
from harness.judge.check import check
from harness.judge.job import Job
from harness.judge.report import Report
from harness.judge.session import open_session
from harness.judge.shrink import USUAL_STEPS
from harness.problem.case import Case
from harness.problem.definition import Kata

# All work is counted. This is for work that has no steps, such as sleep or a long builtin.
BACKSTOP_SECONDS = 10.0
MAX_CLUES = 5
# The best first. `line` comes before them all.
DIAGNOSERS = (
    exception.diagnose,
    repeated_work.diagnose,
    hot_line.diagnose,
    subproblems.diagnose,
    spoiled_state.diagnose,
    branch.diagnose,
    parting.diagnose,
    parts.diagnose,
    telling_branch.diagnose,
    failing_inputs.diagnose,
)
# The others set runs that pass against runs that fail, and here chance decides which those are.
OF_RANDOM_ANSWERS = (exception.diagnose, repeated_work.diagnose, hot_line.diagnose, chance.diagnose)
# These say where the run first goes wrong, and so where to look for a fix.
AIMING = ("exception", "subproblem", "parting", "chance")


class Diagnosis(NamedTuple):
    report: Report
    clues: list[Clue]
    fix: Fix | None = None
    edits_tried: int = 0
    ran_out_of_time: bool = False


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
        is_slow = any(note.code == "slow" for note in report.notes)
        # Of a file that does not load, the check has said all that there is to say.
        if not (report.finding.case if report.finding else is_slow):
            return Diagnosis(report, [])
        session.runner.drop_queue()
        experiments = Experiments(kata, report, session, stack)
        repairer, clues, idea = Repairer(experiments), list[Clue](), list[Clue]()
        with _cancelled_after(BACKSTOP_SECONDS, job, caller):
            on_stage("Watching it run")
            for diagnose in OF_RANDOM_ANSWERS if kata.entry.is_random else DIAGNOSERS:
                clues += diagnose(experiments)
            idea += slow_idea.diagnose(experiments)
            on_stage("Trying small changes")
            repairer.repair({line for clue in clues if clue.code in AIMING for line in clue.lines})
        clues = [*_beside(repairer.fix, clues)] if repairer.fix else clues
        ranked = [*repairer.clues(), *clues, *([] if repairer.fixes else idea)][:MAX_CLUES]
        return Diagnosis(report, ranked, repairer.fix, repairer.tried, job.is_cancelled)


def _beside(fix: Fix, clues: list[Clue]) -> Iterator[Clue]:
    """Where a fault shows is only a guess at where it is, which a proved fix outweighs."""
    for clue in clues:
        if clue.code == "spoiled_state":
            yield clue._replace(lines=())
        elif clue.code != "parting" or {*clue.lines} & {*fix.lines}:
            yield clue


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
