"""The values that the line which raised had. The check has shown the exception itself."""

import difflib
import re
from collections.abc import Iterator

from harness.coach.repair.slip_edits import FOREIGN_METHODS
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
    spelling = _spelling(failure.outcome.message)
    # Where a word is wrong, the values around it do not matter.
    is_a_word = spelling or failure.outcome.error == "NameError"
    facts = ""
    if log and not is_a_word:
        facts = at_the_exception(log, failure.line, code, with_types=is_of_a_type)
    sentences = [
        f"When this line raises {failure.outcome.error}, {facts}." if facts else "",
        spelling,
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
    kind, word = found.groups()
    if word in ("len", "length", "size"):
        return "Python asks for a length with the function `len(...)`."
    if word in FOREIGN_METHODS and hasattr(_KINDS[kind], FOREIGN_METHODS[word][0]):
        return f"Python's word for `{word}` is `{FOREIGN_METHODS[word][0]}`."
    if other := next((name for name, one in _KINDS.items() if hasattr(one, word)), ""):
        return f"`{word}` is a method of `{other}`, and this value's type is `{kind}`."
    close = difflib.get_close_matches(word, dir(_KINDS[kind]), 1, 0.75)
    return f"A {kind} has `{close[0]}`, so check the spelling of `{word}`." if close else ""
