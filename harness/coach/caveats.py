"""Notes a pass that proves less than it seems to."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note

NOT_A_BOOL = Note(
    "loose_type",
    "This passes, but it gives None, 0 or 1 where True or False is asked for.",
    "Does every path end in a return of a real bool?",
)
NOT_A_LIST = Note(
    "loose_type",
    "This passes, but it gives None where an empty list is asked for.",
    "Does every path end in a return of a real list?",
)


def loose_type(evidence: Evidence) -> Note | None:
    loose = next((finding for finding in evidence.report.answered if finding.loose), None)
    if not loose or not loose.expected:
        return None
    # A class gives a list of answers, one for each call.
    expected, got = loose.expected.value, loose.outcome.value
    pairs = zip(expected, got) if isinstance(got, list) else [(expected, got)]
    return NOT_A_LIST if ([], None) in pairs else NOT_A_BOOL
