"""Names the mistake behind a failure, and stays silent when unsure."""

import json
import re
from collections.abc import Sequence

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.judge.findings import judge_case
from harness.judge.outcomes import Outcome
from harness.judge.reports import Finding
from harness.judge.runners import Runner, patient_limits
from harness.problem.answers import canonical, difference
from harness.problem.definition import Kata
from harness.problem.entries import Method

# Fewer shared wrong answers than this could be chance.
ENOUGH_WRONG = 3
# One is enough where the answer is a whole list or tree, and this many others agree too.
MANY_AGREE = 50
SECONDS_PER_SUSPECT = 0.5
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
_DIVISION = "In Python 3, / always gives a float, unlike in Python 2. Did you mean //?"


def general_mistake(
    kata: Kata, source: str, finding: Finding, answered: Sequence[Finding] = ()
) -> str | None:
    """A slip that any kata can see."""
    outcome = finding.outcome
    divides = re.search(r"^[^#\"'\n]*[\w)\]] ?/[ =\w(]", source, re.MULTILINE)
    if outcome.status == "raised":
        if divides and re.search(_FLOAT_MISUSED, outcome.message):
            return _DIVISION
        return next((text for sign, text in _PYTHON_2 if re.search(sign, outcome.message)), None)
    if finding.verdict != "wrong_answer" or not finding.case or not finding.expected:
        return None
    if divides and type(outcome.value) is float and type(finding.expected.value) is int:
        return _DIVISION
    if "copy" in outcome.facts and isinstance(kata.entry, Method):
        copy = json.loads(outcome.facts["copy"])
        if not difference(kata, finding.case.args, finding.expected.value, copy):
            return (
                f"You returned the right answer as a copy, but only {kata.entry.changes} itself "
                "is judged. Can you change it in place?"
            )
    if outcome.facts.get("aliased"):
        return (
            "Every item of your result is the very same list, so a change to one shows in all. "
            "Where do you need a new list, or a copy?"
        )
    return _unreturned(kata, finding, answered) if outcome.facts.get("none") else None


def _unreturned(kata: Kata, finding: Finding, answered: Sequence[Finding]) -> str | None:
    assert finding.expected
    last_printed = finding.outcome.printed.tail.strip().rpartition("\n")[2]
    if last_printed in (str(finding.expected.value), finding.expected.text) and last_printed:
        return (
            "You printed the answer, but the judge sees only what you return. Where is the return?"
        )
    # None is also the empty list or tree, so there it means something only if it always comes.
    none_is_legal = kata.entry.result.form in ("linked", "tree", "graph", "tree_node")
    if none_is_legal and not (
        answered and all(each.outcome.facts.get("none") for each in answered)
    ):
        return None
    return "Your method gave back None. Does every path through it end in a return with a value?"


def matching_mistake(kata: Kata, source: str, answered: Sequence[Finding]) -> Solution | None:
    """The one `wrong/` solution that answers every case as the learner did."""
    failures = [finding for finding in answered if not finding.passed]
    telling = len(answered) >= MANY_AGREE and kata.entry.result.form != "plain"
    # Many different faults give one answer to everything.
    constant = len({each.outcome.text for each in answered}) == 1
    if len(failures) < (1 if telling else ENOUGH_WRONG) or constant:
        return None
    suspects = [
        suspect
        for suspect in solutions.flawed(kata, "wrong")
        if suspect.name not in kata.tells or kata.tells[suspect.name](source)
    ]
    with Runner(kata, patient_limits(kata, SECONDS_PER_SUSPECT)) as runner:
        # A few failures clear most suspects cheaply.
        for evidence in (failures[:ENOUGH_WRONG], answered):
            suspects = [each for each in suspects if _answers_alike(runner, each, evidence)]
    return suspects[0] if len(suspects) == 1 else None


def _answers_alike(runner: Runner, suspect: Solution, evidence: Sequence[Finding]) -> bool:
    kata = runner.kata
    runner.drop_queue()
    runner.load(suspect)
    tickets = [runner.call(finding.case) for finding in evidence if finding.case]
    shared_failures = 0
    for yours, ticket in zip(evidence, tickets):
        assert yours.case and yours.expected
        outcome = ticket.outcome()
        if outcome.status == "time_limit":
            return shared_failures >= ENOUGH_WRONG
        theirs = judge_case(kata, yours.case, yours.expected, outcome, runner.limits)
        if _fingerprint(kata, theirs) != _fingerprint(kata, yours):
            tickets[-1].ready(0.05)  # Cheaper than a new worker.
            return False
        shared_failures += not yours.passed
    return True


def _fingerprint(kata: Kata, finding: Finding) -> object:
    outcome: Outcome = finding.outcome
    if finding.passed:
        return "right"
    if not outcome.returned:
        return outcome.status, outcome.error or outcome.message
    # Lists in the place of a count are the same mistake, however each item is written.
    if finding.difference.wrong_type and kata.entry.result.form == "plain":
        return len(outcome.value) if isinstance(outcome.value, list) else outcome.text
    return canonical(kata, outcome.value)
