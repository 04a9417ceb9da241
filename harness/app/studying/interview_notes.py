"""What the interviewer of a strict mock notes down while the candidate works."""

from collections.abc import Sequence

from harness.app.submission import Submission
from harness.judge.case_report import MAX_SMALL_INPUT
from harness.judge.report import Report
from harness.practice.store.records import Records
from harness.practice.store.rows import Answer
from harness.problem.case import Case


def note_inputs(submission: Submission, report: Report, cases: Sequence[Case]) -> None:
    """Notes inputs of the candidate's own that their code was run on."""
    kata, mock = submission.kata, submission.policy.mock
    round_ = mock and mock.round_of(kata.name)
    if not (round_ and submission.is_interviewed) or report.verdict in (
        "not_started",
        "load_error",
    ):
        return
    known = {example.text for example in kata.examples} | {row.text for row in round_.answers}
    texts = {case.text[:MAX_SMALL_INPUT] for case in cases} - known

    def add(records: Records) -> None:
        for text in sorted(texts):
            records.add(Answer(kata.name, records.now, "input", text))

    if texts:
        submission.context.write(add)


def note_blind_spots(submission: Submission, report: Report) -> None:
    from harness.practice.interview.blind_spots import blind_spots

    spots = list(blind_spots(submission.kata, report))

    def add(records: Records) -> None:
        for topic, evidence in spots:
            records.add(
                Answer(submission.kata.name, records.now, "failed_on", evidence, None, topic)
            )

    if spots:
        submission.context.write(add)
