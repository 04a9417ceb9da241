"""Notes a pass that proves little, as one on a pasted problem's examples does."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note


def diagnose(evidence: Evidence) -> Note | None:
    kata = evidence.kata
    is_whole_check = not evidence.report.finding
    return Note("examples_only", kata.weakness) if kata.weakness and is_whole_check else None
