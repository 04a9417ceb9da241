"""What to say, and which edits to try, where a failure shows only in many random answers."""

import ast
from collections.abc import Iterator

from harness.coach.repair.evaluator import Evaluator
from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.proof import edited
from harness.problem.case import Case
from harness.worker.source import called_name, parse

_DRAWING = {
    *("choice", "choices", "getrandbits", "randbelow", "randbits", "randint", "random"),
    *("randrange", "sample", "shuffle", "uniform", "urandom"),
}
BATCH = 25


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    failure = experiments.failure
    if not (failure and failure.is_biased):
        return
    opening = "Every answer was legal, so no single run shows the mistake."
    if experiments.kata.has_unknown_answers:
        opening = "It is the counts of your answers that are wrong."
    if lines := drawing_lines(experiments.solution.source):
        advice = (
            "On this input, list each value that can be drawn here, and the answer that it leads "
            "to. Does each answer get its fair share of that list?"
        )
        yield Clue("chance", f"{opening} {advice}", lines)
    else:
        yield Clue("chance", f"{opening} We see no call that draws a random number.")


def drawing_lines(source: str) -> list[int]:
    calls = (node for node in ast.walk(parse(source)) if isinstance(node, ast.Call))
    return sorted({call.lineno for call in calls if called_name(call) in _DRAWING})


def passing_the_draws(
    experiments: Experiments, evaluator: Evaluator, sources: list[str], shown: Case
) -> Iterator[tuple[str, bool]]:
    """Yields each source in turn, with whether the draws after the failing case then pass."""
    # A few draws come first, since most edits leave a gross bias.
    trials = shown.filed_as("shrunk"), shown
    # An illegal answer is far cheaper to see than a bias.
    cases = evaluator.admit([shown, *experiments.typical])
    for start in range(0, len(sources), BATCH):
        for source, score in list(evaluator.scores(sources[start : start + BATCH], cases)):
            if experiments.search_budget.is_spent:
                return
            is_legal = len(score.passed) == len(cases)
            yield source, is_legal and all(_passes(experiments, source, case) for case in trials)


def _passes(experiments: Experiments, source: str, case: Case) -> bool:
    session = experiments.budgeted
    if not session.load(edited(source)).loaded().passed:
        return False
    (finding,) = session.findings([case])
    experiments.search_budget.charge_run(finding.outcome, session.limits)
    return finding.passed
