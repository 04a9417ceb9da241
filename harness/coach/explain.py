"""Adds the coach's notes to a report. A new kind of note is one more diagnoser in these lists."""

from collections.abc import Callable
from itertools import islice

from harness.coach import (
    caveats,
    known_mistakes,
    lookup_tables,
    requests,
    slips,
    slowness,
    state_leaks,
)
from harness.coach.evidence import Evidence
from harness.judge.report import Note, Report
from harness.judge.session import Session
from harness.problem.definition import Kata

Diagnoser = Callable[[Evidence], Note | None]
# A failure has one cause, so the first of these that finds one gives the only note.
OF_A_FAILURE: tuple[Diagnoser, ...] = (
    state_leaks.diagnose,
    known_mistakes.diagnose,
    slips.diagnose,
)
OF_A_PASS: tuple[Diagnoser, ...] = (
    slowness.diagnose,
    lookup_tables.diagnose,
    requests.diagnose,
    caveats.loose_type,
)


def explain(kata: Kata, report: Report, session: Session) -> Report:
    evidence = Evidence(kata, report, session)
    if report.verdict == "accepted":
        notes = tuple(filter(None, (diagnose(evidence) for diagnose in OF_A_PASS)))
    elif report.finding:
        notes = tuple(islice(filter(None, (diagnose(evidence) for diagnose in OF_A_FAILURE)), 1))
    else:
        notes = ()
    return report._replace(notes=(*notes, *report.notes))
