"""Tracing by hand: a candidate says what their own code returns, and a run shows if it does."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.judge.outcome import Outcome
from harness.judge.session import open_session
from harness.problem import typed_input
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.entries.design import Design
from harness.problem.suite import small_cases
from harness.shapes.numbers import Bool
from harness.text import brief

MAX_LENGTH, MAX_LENGTH_OF_CALLS, MAX_ANSWER_LENGTH = 36, 90, 40
# Longer numbers than this make it a test of arithmetic.
MAX_DIGITS, MAX_CANDIDATES = 2, 40
# A single yes or no could be guessed.
TRUTH_VALUES = 4
_IN_JSON = {"none": "null"}
_IN_JSON |= dict.fromkeys(("yes", "y", "t"), "true") | dict.fromkeys(("no", "n", "f"), "false")
_FAILS = re.compile(
    r"\w*error|exception|crash\w*|raises?|(infinite|endless) \w+|loops?( for ?ever)?|never ends"
    r"|time ?out|tle\b|hangs",
    re.IGNORECASE,
)


def choose_inputs(kata: Kata, seed: float) -> list[Case]:
    """Returns small inputs that are no examples, and whose answers are hard to guess."""
    if kata.entry.is_random:
        return []
    room = MAX_LENGTH_OF_CALLS if isinstance(kata.entry, Design) else MAX_LENGTH
    cases = [
        case
        for case in small_cases(kata)
        if case.origin != "example" and len(case.text) <= room
        if not re.search(rf"(?<![\d.])\d{{{MAX_DIGITS + 1}}}", re.sub('".*?"', "", case.text))
    ]
    with open_session(kata) as session:
        answers = {case: session.key.expected(case).text for case in session.key.usable(cases)}
    short = [case for case, text in answers.items() if len(text) <= MAX_ANSWER_LENGTH]
    # Of lone numbers the least are easiest to follow, and of the rest the longest tell the most.
    is_a_number = all(type(value) is int for case in cases for value in case.args)
    short = short[: 3 * TRUTH_VALUES] if is_a_number else short[-MAX_CANDIDATES:]
    short = short[2:] or short
    random.Random(seed).shuffle(short)
    counts = Counter(answers.values())
    if isinstance(kata.entry.result, Bool):
        # As many of each as there are, so that neither answer is the likelier.
        pools = [[case for case in short if answers[case] == text] for text in counts]
        even = [case for pool in pools for case in pool[:TRUTH_VALUES]]
        return random.Random(seed).sample(even, min(TRUTH_VALUES, len(even)))
    return sorted(short, key=lambda case: counts[answers[case]])[:1]


def run(kata: Kata, solution: Solution, cases: Sequence[Case]) -> list[Outcome]:
    """Returns nothing for code that does not load."""
    with open_session(kata, with_references=False) as session:
        if not session.load(solution).loaded().passed:
            return []
        return [session.alone(case).outcome() for case in cases]


def as_text(outcomes: Sequence[Outcome]) -> str:
    return ", ".join(
        brief(outcome.value) if outcome.returned else outcome.error or "no answer"
        for outcome in outcomes
    )


def answer_form(kata: Kata, count: int) -> str:
    if isinstance(kata.entry, Design):
        return "Give what each call returns, like [null,2,true]. For a crash: error."
    if count > 1:
        return f"Give {count} answers in order, like true, false. For a crash: error."
    return 'Give one value, written like 3, "ab" or [1,2]. For a crash: error.'


def is_predicted(kata: Kata, text: str, outcomes: Sequence[Outcome]) -> bool:
    is_text = '"' in text or "'" in text or kata.entry.result.annotation == "str"
    if len(outcomes) == 1 and _FAILS.search(text) and not (is_text and outcomes[0].returned):
        return not outcomes[0].returned
    if not is_text:
        text = _FAILS.sub("error", text).lower()
        text = re.sub("[a-z]+", lambda word: _IN_JSON.get(word[0], word[0]), text)
    values = [value for _, value in typed_input.labelled_values(text, MAX_ANSWER_LENGTH)]
    if len(outcomes) == 1 < len(values) and not kata.entry.result.is_scalar:
        values = [values]  # Its brackets were left out.
    has_stray_word = not is_text and any(type(said) is str and said != "error" for said in values)
    if len(values) != len(outcomes) or has_stray_word:
        raise BadInput(answer_form(kata, len(outcomes)))
    return all(_is_alike(kata, value, outcome) for value, outcome in zip(values, outcomes))


def _is_alike(kata: Kata, said: Any, outcome: Outcome) -> bool:
    if not outcome.returned:
        return bool(said == "error")
    got, shape = outcome.value, kata.entry.result
    if isinstance(kata.entry, Design):
        # The calls that return nothing may be left out.
        return said in (got, got[1:], [result for result in got if result is not None])
    if isinstance(got, str) and not isinstance(said, str):
        return brief(said) == got
    if shape.type_mismatch(said) or shape.type_mismatch(got):
        return bool(said == got or (said is None and got == []))
    return shape.equal(got, said)
