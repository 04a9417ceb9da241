"""Notes a failure that comes from what an earlier call left behind."""

from harness.coach.evidence import Evidence
from harness.judge.report import Note
from harness.worker.protocol import Run

LEFT_OVER = Note(
    "state_leak",
    "This case passes when it runs alone, so something is left over from an earlier one.",
    "What do you keep on the class, in a global or in a default argument?",
)
KEPT_FOR_DECODER = Note(
    "state_leak",
    "This passes only if the decoder can see what the encoder kept, but it runs in a fresh load "
    "of your file.",
    "What must the string itself carry?",
)


def diagnose(evidence: Evidence) -> Note | None:
    if evidence.report.passes_alone:
        return LEFT_OVER
    failure, session = evidence.failure, evidence.session
    if failure.case and failure.outcome.repeatable and "encoded" in failure.outcome.facts:
        session.runner.drop_queue()
        outcome = session.alone(failure.case, Run(one_load=True)).outcome()
        if session.judge(failure.case, outcome).passed:
            return KEPT_FOR_DECODER
    return None
