"""What the four kinds of drill have in common."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.helping.show import Statement
from harness.app.results import Graded
from harness.catalogue.solutions import Solution
from harness.judge import check as judging
from harness.judge.session import open_session
from harness.practice.store.rows import DrillKind, DrillRow
from harness.problem.definition import Kata

# For code that passes at the first try, the second and the third.
SCORES = (100, 50, 25)


class DrillState(NamedTuple):
    """All that is needed to go on with a drill. The front end holds it, and it is not stored."""

    kind: DrillKind
    kata: str
    # Which blanks, bug or wrong solutions.
    variant: str
    started: float
    # What was answered so far.
    tries: Sequence[str] = ()

    def after(self, *tries: str) -> "DrillState":
        return self._replace(tries=[*self.tries, *tries])


class Drill(NamedTuple):
    """One question of a drill."""

    state: DrillState
    # Empty where it would give the answer away.
    title: str
    problem: Statement
    task: str
    # One for each text that is wanted. With none, the answer is the code, edited.
    prompts: Sequence[str] = ()
    code: str = ""
    # Answers to choose among, by their numbers too.
    choices: Sequence[str] = ()


class Remark(NamedTuple):
    label: str
    text: str
    tone: Literal["", "good", "bad", "note"] = ""
    case: CaseReport | None = None


class Feedback(NamedTuple):
    remarks: Sequence[Remark]
    # The question that follows, or the score if the drill is over.
    next: Drill | None = None
    score: int | None = None
    title: str = ""
    # The code as it was given, and as it should be.
    diff: tuple[str, str] | None = None
    graded: Graded | None = None


def finish(
    context: Context, kata: Kata, state: DrillState, score: int, remarks: Sequence[Remark]
) -> Feedback:
    seconds = max(0.0, context.clock() - state.started)
    context.write(
        lambda records: records.add(DrillRow(kata.name, records.now, state.kind, score, seconds))
    )
    return Feedback(remarks, score=score, title=kata.title)


def failure_of(kata: Kata, code: str) -> CaseReport | None:
    """Makes a whole check, and records nothing."""
    with open_session(kata) as session:
        report = judging.check(session, Solution("yours", code))
    if report.verdict == "accepted":
        return None
    if report.finding:
        return CaseReport.of(kata, code, report.finding)
    return CaseReport(report.verdict, {}, " ".join(note.text for note in report.notes))


def tries_left(state: DrillState) -> str:
    return ("One more try.", "Two more tries.")[len(SCORES) - len(state.tries) - 1]
