"""Notes a pass that proves less than it seems to."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note

NOT_A_BOOL = Note(
    "loose_type",
    "This passes, but it gives None, 0 or 1 where True or False is asked for.",
    "Does every path end in a return of a real bool?",
)


def loose_type(evidence: Evidence) -> Note | None:
    return NOT_A_BOOL if any(finding.loose for finding in evidence.report.answered) else None


def examples_only(evidence: Evidence) -> Note | None:
    weakness, is_whole_check = evidence.kata.weakness, not evidence.report.finding
    return Note("examples_only", weakness) if weakness and is_whole_check else None
