"""`submit`: a full check, which in a strict mock is the only one, and then the target."""

from collections.abc import Callable
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.helping.reveal import Approach, approaches_of
from harness.app.policy import Policy
from harness.app.results import as_json
from harness.app.solving.check import CheckOptions, CheckResult, Progress, check
from harness.app.solving.verdict import VerdictResult
from harness.app.submission import Source, locate


class SubmitResult(NamedTuple):
    check: CheckResult
    # The complexity to aim for, unless the code did not run or a mock still hides it.
    target: str
    # Only after a pass, since their names would spoil the kata.
    approaches: list[Approach]

    def as_json(self) -> dict[str, Any]:
        more = {"graded": self.check.graded, "mock": self.check.mock, "target": self.target or None}
        return {**self.check.result.as_json(), **as_json(more)}


def submit(
    context: Context,
    source: Source,
    on_progress: Progress = lambda stage, share: None,
    on_verdict: Callable[[VerdictResult], None] = lambda result: None,
) -> SubmitResult:
    checked = check(context, source, CheckOptions(mode="submit"), on_progress, on_verdict)
    context, kata, _ = locate(context, source._replace(kata=source.kata or checked.result.kata))
    if not (
        kata.target and checked.result.has_run and Policy.of(context).allows("topic", kata.name)
    ):
        return SubmitResult(checked, "", [])
    approaches = approaches_of(kata) if checked.result.verdict == "accepted" else []
    return SubmitResult(checked, kata.target, approaches)
