"""Notes code that passes by looking the answers up."""

import re
from collections.abc import Iterator
from typing import Any

from harness.coach.evidence import Evidence
from harness.judge.report import Note
from harness.worker.protocol import Run

# Of the answers that are too long to be there by chance, this many and this share must stand
# in the source.
MIN_TELLING, SHARE_IN_SOURCE = 3, 0.8
# And no more lines than this may run on the largest case.
MAX_LINES = 60
LOOKS_UP = Note(
    "lookup_table",
    "Your code looks the answers up. That passes, but an interviewer would ask:",
    "How would you work out the next one?",
)


def diagnose(evidence: Evidence) -> Note | None:
    if evidence.kata.worst:
        return None  # There are too many inputs for a table.
    source, passed = evidence.source, evidence.report.answered
    words = {*re.findall(r"\d+", source), *re.findall(r"""(?<=['"])[^'"\s]+(?=['"])""", source)}
    answers = [set(_leaves(finding.outcome.value)) for finding in passed]
    telling = [answer for answer in answers if any(len(leaf) > 1 for leaf in answer)]
    in_source = [answer for answer in telling if answer <= words]
    if len(telling) < MIN_TELLING or len(in_source) < SHARE_IN_SOURCE * len(telling):
        return None
    largest = passed[-1].case
    assert largest
    request = Run(probe="lines", step_budget=MAX_LINES)
    return LOOKS_UP if evidence.session.alone(largest, request).outcome().returned else None


def _leaves(answer: Any) -> Iterator[str]:
    if isinstance(answer, list):
        for item in answer:
            yield from _leaves(item)
    else:
        yield str(answer)
