"""The line that raised, with the values that it had."""

from collections.abc import Iterator

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.line_values import at_the_exception


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    failure = experiments.failure
    if not failure or failure.outcome.status != "raised" or not failure.line:
        return
    text = failure.message.replace("\n", ". ", 1).replace("\n", " ").rstrip(".")
    text += "" if text.endswith("?") else "."
    if failure.outcome.repeatable and (log := experiments.failure_log):
        code = experiments.solution.source.split("\n")[failure.line - 1]
        if facts := at_the_exception(log, failure.line, code):
            text += f" There, {facts}."
    yield Clue("exception", text, [failure.line])
