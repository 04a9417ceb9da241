"""What the interviewer of a strict mock notes down while the candidate works."""

from collections.abc import Sequence

from harness.app.context import Context
from harness.app.submission import Submission
from harness.judge.case_report import MAX_SMALL_INPUT
from harness.judge.report import Report
from harness.practice.store.records import Records
from harness.practice.store.rows import Answer
from harness.problem.case import Case


def record(context: Context, *answers: Answer) -> None:
    """Stores them at the store's own time, whatever time they have."""

    def add(records: Records) -> None:
        for answer in answers:
            records.add(answer._replace(time=records.now))

    if answers:
        context.write(add)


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
    record(submission.context, *(Answer(kata.name, 0, "input", text) for text in sorted(texts)))


def note_blind_spots(submission: Submission, report: Report) -> None:
    from harness.practice.interview.blind_spots import blind_spots

    name, spots = submission.kata.name, blind_spots(submission.kata, report)
    answers = (Answer(name, 0, "failed_on", evidence, None, topic) for topic, evidence in spots)
    record(submission.context, *answers)
