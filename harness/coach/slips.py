"""Notes the slips that any kata can see, such as a missing return."""

import json
import re

from harness.coach.evidence import Evidence
from harness.coach.mistakes import common_note
from harness.judge.outcome import Outcome
from harness.judge.report import Note

# Each with a part of its exception's message.
_PYTHON_2 = {
    "python2:xrange": r"'xrange' is not defined",
    "python2:unicode": r"'(unicode|basestring)' is not defined",
    "python2:unichr": r"'unichr' is not defined",
    "python2:long": r"'long' is not defined",
    "python2:cmp": r"'cmp'",
    "python2:maxint": r"no attribute 'maxint'",
    "python2:iteritems": r"no attribute 'iter(items|keys|values)'",
    "python2:has_key": r"no attribute 'has_key'",
    "python2:print": r"parentheses in call to 'print'",
    "python2:lazy_list": (
        r"'(dict_keys|dict_values|dict_items|map|filter|zip)'( object is not subs| has no len)"
        r"|'range' object (has no attr|does not support item)"
    ),
}
_FLOAT_MISUSED = r"indices must be integers.*float|'float' object cannot be|non-int of type 'float'"
_DIVIDES = r"(?m)^[^#\"'\n]*[\w)\]] ?/[ =\w(]"


def diagnose(evidence: Evidence) -> Note | None:
    mistake = _find_slip(evidence)
    return common_note(mistake) if mistake else None


def _find_slip(evidence: Evidence) -> str | None:
    failure, divides = evidence.failure, re.search(_DIVIDES, evidence.source)
    outcome = failure.outcome
    if outcome.status == "raised":
        if divides and re.search(_FLOAT_MISUSED, outcome.message):
            return "python2:division"
        found = (slip for slip, sign in _PYTHON_2.items() if re.search(sign, outcome.message))
        return next(found, None)
    if failure.verdict != "wrong_answer" or not failure.case or not failure.expected:
        return None
    expected = failure.expected.value
    if divides and type(outcome.value) is float and type(expected) is int:
        return "python2:division"
    copy = outcome.facts.get("copy")
    if copy and not evidence.kata.entry.compare(failure.case.args, expected, json.loads(copy)):
        return "slip:returns_copy"
    if outcome.facts.get("aliased"):
        return "slip:aliased_items"
    return _unreturned(evidence, failure.expected) if outcome.facts.get("gave_none") else None


def _unreturned(evidence: Evidence, expected: Outcome) -> str | None:
    last_printed = evidence.failure.outcome.printed.tail.strip().rpartition("\n")[2]
    if last_printed and last_printed in (str(expected.value), expected.text):
        return "slip:prints_answer"
    # None is also the empty list or tree, so there it means something only if it always comes.
    if evidence.kata.entry.result.may_be_none:
        answered = evidence.answered
        if len(answered) < 2 or not all(
            finding.outcome.facts.get("gave_none") for finding in answered
        ):
            return None
    return "slip:no_return"
