"""The values that the line which raised had. The check has shown the exception itself."""

import difflib
import re
from collections.abc import Iterator

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.line_values import at_the_exception

_KINDS = {kind.__name__: kind for kind in (list, str, dict, set, int, tuple)}


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    failure = experiments.failure
    if not failure or failure.outcome.status != "raised" or not failure.line:
        return
    log = experiments.failure_log if failure.outcome.repeatable else None
    code = experiments.solution.source.split("\n")[failure.line - 1]
    is_of_a_type = failure.outcome.error in ("TypeError", "AttributeError")
    facts = at_the_exception(log, failure.line, code, with_types=is_of_a_type) if log else ""
    sentences = [
        f"When this line raises {failure.outcome.error}, {facts}." if facts else "",
        _spelling(failure.outcome.message),
        _unset(experiments, failure.outcome.message, failure.line),
    ]
    if any(sentences):
        yield Clue("exception", " ".join(filter(None, sentences)), [failure.line])


def _unset(experiments: Experiments, message: str, line: int) -> str:
    if not (found := re.search(r"local variable '(\w+)'", message)):
        return ""
    lines = {site["line"] for site in experiments.sites if found[1] in site["writes"]} - {line}
    if len(lines) != 1:
        return ""
    return f"Line {lines.pop()} gives `{found[1]}` a value, but had not done so in this call."


def _spelling(message: str) -> str:
    found = re.fullmatch(r"'(\w+)' object has no attribute '(\w+)'", message)
    if not found or found[1] not in _KINDS:
        return ""
    close = difflib.get_close_matches(found[2], dir(_KINDS[found[1]]), 1, 0.75)
    return f"A {found[1]} has `{close[0]}`, so check the spelling of `{found[2]}`." if close else ""
