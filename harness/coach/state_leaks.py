"""Notes a failure that comes from what an earlier call left behind."""

from harness.coach.evidence import Evidence
from harness.coach.mistakes import common_note
from harness.judge.report import Note
from harness.worker.protocol import Run


def diagnose(evidence: Evidence) -> Note | None:
    if evidence.report.passes_alone:
        return common_note("leak:between_cases")
    failure, session = evidence.failure, evidence.session
    if failure.case and failure.outcome.repeatable and "encoded" in failure.outcome.facts:
        session.runner.drop_queue()
        outcome = session.alone(failure.case, Run(one_load=True)).outcome()
        if session.judge(failure.case, outcome).passed:
            return common_note("leak:to_decoder")
    return None
