"""Notes the slips that any kata can see, such as a missing return."""

import json
import re

from harness.coach.evidence import Evidence
from harness.judge.outcome import Outcome
from harness.judge.report import Note

_PYTHON_2 = (
    (r"'xrange' is not defined", "xrange is Python 2. In Python 3 it is range."),
    (r"'(unicode|basestring)' is not defined", "unicode is Python 2. In Python 3 it is str."),
    (r"'unichr' is not defined", "unichr is Python 2. In Python 3 it is chr."),
    (r"'long' is not defined", "long is Python 2. In Python 3 an int has no limit."),
    (r"'cmp'", "cmp is Python 2. In Python 3, sort with key=."),
    (r"no attribute 'maxint'", "sys.maxint is Python 2. In Python 3, try math.inf."),
    (r"no attribute 'iter(items|keys|values)'", "That is Python 2. In Python 3, drop the `iter`."),
    (r"no attribute 'has_key'", "has_key is Python 2. In Python 3, write `key in table`."),
    (r"parentheses in call to 'print'", "That is Python 2. In Python 3, write print(...)."),
    (
        r"'(dict_keys|dict_values|dict_items|map|filter|zip)'( object is not subs| has no len)"
        r"|'range' object (has no attr|does not support item)",
        "That was a list in Python 2. In Python 3, wrap it in list(...).",
    ),
)
_FLOAT_MISUSED = r"indices must be integers.*float|'float' object cannot be|non-int of type 'float'"

_DIVIDES = re.compile(r"^[^#\"'\n]*[\w)\]] ?/[ =\w(]", re.MULTILINE)
_DIVISION = Note(
    "known_mistake", "In Python 3, / always gives a float, unlike in Python 2.", "Did you mean //?"
)


def diagnose(evidence: Evidence) -> Note | None:
    failure = evidence.failure
    if failure.outcome.status == "raised":
        return _from_python_2(failure.outcome.message, evidence.source)
    if failure.verdict != "wrong_answer" or not failure.case or not failure.expected:
        return None
    outcome, entry, expected = failure.outcome, evidence.kata.entry, failure.expected.value
    if type(outcome.value) is float and type(expected) is int and _DIVIDES.search(evidence.source):
        return _DIVISION
    copy = outcome.facts.get("copy")
    if copy and not entry.compare(failure.case.args, expected, json.loads(copy)):
        fact = (
            f"You returned the right answer as a copy, but only {entry.changes} itself is judged."
        )
        return Note("known_mistake", fact, "Can you change it in place?")
    if outcome.facts.get("aliased"):
        fact = "Every item of your result is the very same list, so a change to one shows in all."
        return Note("known_mistake", fact, "Where do you need a new list, or a copy?")
    return _unreturned(evidence, failure.expected) if outcome.facts.get("gave_none") else None


def _from_python_2(message: str, source: str) -> Note | None:
    if re.search(_FLOAT_MISUSED, message) and _DIVIDES.search(source):
        return _DIVISION
    facts = (fact for sign, fact in _PYTHON_2 if re.search(sign, message))
    return next((Note("known_mistake", fact) for fact in facts), None)


def _unreturned(evidence: Evidence, expected: Outcome) -> Note | None:
    last_printed = evidence.failure.outcome.printed.tail.strip().rpartition("\n")[2]
    if last_printed and last_printed in (str(expected.value), expected.text):
        fact = "You printed the answer, but the judge sees only what you return."
        return Note("known_mistake", fact, "Where is the return?")
    # None is also the empty list or tree, so there it means something only if it always comes.
    if evidence.kata.entry.result.may_be_none:
        answered = evidence.answered
        if len(answered) < 2 or not all(each.outcome.facts.get("gave_none") for each in answered):
            return None
    question = "Does every path through it end in a return with a value?"
    return Note("known_mistake", "Your method gave back None.", question)
