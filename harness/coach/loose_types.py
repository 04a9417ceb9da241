"""Notes right answers that only pass for their type."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note

NOT_A_BOOL = Note(
    "loose_type",
    "This passes, but it gives None, 0 or 1 where True or False is asked for.",
    "Does every path end in a return of a real bool?",
)


def diagnose(evidence: Evidence) -> Note | None:
    return NOT_A_BOOL if any(finding.loose for finding in evidence.report.answered) else None
