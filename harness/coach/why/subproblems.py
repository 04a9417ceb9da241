"""The first cell, return or running value that is not the answer for its part of the input.

A quantity is taken to stand for a smaller input if it is that input's right answer all through
the passing runs, or else the learner's own answer to it all through every run.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.oracle import Oracle
from harness.coach.why.partial_results import Partial, Quantity, partial_results
from harness.coach.why.smaller_inputs import Reading, readings, smaller_input
from harness.problem.entries.entry import Args
from harness.problem.entries.method import Method
from harness.problem.statement import input_line
from harness.text import brief, plural, to_json

# So many smaller inputs must agree, and so many of them with another value than the commonest.
MIN_AGREEING, MIN_UNUSUAL = 8, 3
# Each round asks about so many more of a reading's values, and drops the readings that disagree.
ROUNDS = (2, 6, 60)
MAX_READINGS, NEARLY_ALL = 250, 0.75
# A loop may start at its second or third item.
MAX_OFFSETS = {"cell": 1, "call": 1, "pass": 2}
Sample = tuple[Args, Partial]


class _Run(NamedTuple):
    args: Args
    passed: bool
    partials: dict[Quantity, list[Partial]]
    last_line: int


class _Meaning(NamedTuple):
    reading: Reading
    # If not, the value may be as it should, and the mistake is to return it.
    is_right_elsewhere: bool


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    entry = experiments.kata.entry
    if type(entry) is not Method or entry.changes or not entry.result.is_scalar or entry.checker:
        return
    runs = [
        _Run(run.case.args, run.passed, partial_results(run.log), run.log["events"][-1]["line"])
        for run in experiments.watched
        if run.returned and run.log["events"]
    ]
    failing = [run for run in runs if not run.passed]
    quantities = dict.fromkeys(quantity for run in failing for quantity in run.partials)
    for quantity in sorted(quantities, key=lambda quantity: quantity.kind == "pass"):
        if not (meaning := _meaning_of(experiments, quantity, runs)):
            continue
        for run in failing:
            if clue := _first_wrong(experiments, quantity, meaning, run):
                yield clue
                return


def _meaning_of(experiments: Experiments, quantity: Quantity, runs: list[_Run]) -> _Meaning | None:
    def samples(chosen: list[_Run]) -> list[Sample]:
        found = [(run.args, row) for run in chosen for row in run.partials.get(quantity, ())]
        # Stepping through them mixes the runs, and the early values with the late.
        return [sample for start in range(7) for sample in found[::-1][start::7]]

    everything, shapes = samples(runs), [*experiments.kata.entry.params.values()]
    args, row = max(everything, key=lambda sample: len(repr(sample[1].key)))
    candidates = [*readings(shapes, args, row.key, MAX_OFFSETS[quantity.kind])][:MAX_READINGS]
    passing = samples([run for run in runs if run.passed])
    if reading := _that_fits(experiments.oracle, candidates, passing):
        return _Meaning(reading, is_right_elsewhere=True)
    reading = _that_fits(experiments.own_answers, candidates, everything)
    return _Meaning(reading, is_right_elsewhere=False) if reading else None


def _that_fits(oracle: Oracle, candidates: list[Reading], samples: list[Sample]) -> Reading | None:
    agreeing: dict[Reading, dict[str, object]] = {reading: {} for reading in candidates}
    start = 0
    for count in ROUNDS if len(samples) >= MIN_AGREEING else ():
        asked = {
            reading: _questions(reading, samples[start : start + count]) for reading in agreeing
        }
        oracle.ask(smaller for questions in asked.values() for smaller, _ in questions)
        for reading, questions in asked.items():
            for smaller, value in questions:
                if not _is_known(answer := oracle.answer(smaller), value):
                    continue
                if answer != value:
                    del agreeing[reading]
                    break
                agreeing[reading][to_json(smaller)] = value
        start += count
    fitting = {
        one: len(values) for one, values in agreeing.items() if _is_enough([*values.values()])
    }
    # The plainest come first, and one of them need only fit nearly as often as any.
    enough = NEARLY_ALL * max(fitting.values(), default=0)
    return next((reading for reading, count in fitting.items() if count >= enough), None)


def _questions(reading: Reading, samples: Sequence[Sample]) -> list[tuple[Args, object]]:
    """The whole input is left out, since any result is the code's own answer to that."""
    pairs = ((args, smaller_input(reading, args, row.key), row.value) for args, row in samples)
    return [(smaller, value) for args, smaller, value in pairs if smaller and smaller != args]


def _is_known(answer: object, value: object) -> bool:
    """Where there is no way, the answer may be -1 while a table holds some great number."""
    return answer is not None and (answer != -1 or value == -1)


def _is_enough(values: list[object]) -> bool:
    commonest = max(Counter(values).values(), default=0)
    return len(values) >= MIN_AGREEING and len(values) - commonest >= MIN_UNUSUAL


def _first_wrong(
    experiments: Experiments, quantity: Quantity, meaning: _Meaning, run: _Run
) -> Clue | None:
    rows, right = run.partials.get(quantity, []), 0
    inputs = [smaller_input(meaning.reading, run.args, row.key) for row in rows]
    experiments.oracle.ask(filter(None, inputs))
    for row, smaller in zip(rows, inputs):
        if not smaller or not _is_known(answer := experiments.oracle.answer(smaller), row.value):
            continue
        if answer == row.value:
            right += 1
        elif right or smaller != run.args or row.is_untouched:
            on = experiments.on_input(run.args)
            truth = f"the answer for {input_line(experiments.kata, smaller, 30)} is {brief(answer)}"
            text = f"{on}, {_described(quantity, row)}, but {truth}."
            if meaning.is_right_elsewhere:
                return Clue("subproblem", f"{text} {_context(quantity, row, right)}", [row.line])
            text += " Your code takes the one for the other: is it set wrongly, or used wrongly?"
            return Clue("subproblem", text, sorted({row.line, run.last_line}))
        else:
            return None
    return None


def _described(quantity: Quantity, row: Partial) -> str:
    if quantity.kind == "pass":
        return f"`{row.label}` is {brief(row.value)} after pass {row.key[0]} of the loop"
    return f"`{row.label}` {'is' if quantity.kind == 'cell' else 'returns'} {brief(row.value)}"


def _context(quantity: Quantity, row: Partial, right: int) -> str:
    if row.is_untouched:
        return "It has had that value since this line."
    noun = {"cell": "earlier cell", "call": "earlier return", "pass": "earlier value"}[
        quantity.kind
    ]
    if not right:
        return "It is the first that goes wrong."
    return f"The {noun} was right." if right == 1 else f"The {plural(right, noun)} were right."
