"""`compare`: measures time and memory beside the references, as the input grows."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.submission import Source, load
from harness.catalogue import solutions
from harness.errors import BadInput
from harness.judge.report import Verdict
from harness.measure import growth, timings
from harness.measure.timings import Series
from harness.problem import stub
from harness.problem.definition import GrowthClass, Kata
from harness.problem.entries.design import Design
from harness.problem.suite import small_cases, stated_cases

_GROWS: dict[GrowthClass | None, str] = {
    "1": "hardly grows",
    "n": "grows like n",
    "n²": "grows like n²",
    "n³": "grows like n³",
    "exponential": "grows at least exponentially",
    None: "shows no clear growth over these sizes",
}
# The cases of a class make a number of calls in proportion to n.
_FOR_ONE_CALL: dict[GrowthClass | None, GrowthClass] = {"n": "1", "n²": "n", "n³": "n²"}


class Measurements(NamedTuple):
    solution: str
    # CPU time, by the size of the input.
    seconds: dict[int, float]
    peak_bytes: int | None
    calls: int | None
    growth: GrowthClass | None


class CompareResult(NamedTuple):
    kata: str
    title: str
    # The verdict on code that could not be measured to the end.
    failure: Verdict | None
    steps: list[Step]
    other_file: Path | None
    # What n measures, or None where the input has one size.
    n_is: str | None = None
    # Yours comes first.
    solutions: Sequence[Measurements] = ()
    # The size at which memory and calls were measured.
    probed_size: int = 0
    is_behind: bool = False
    conclusion: str = ""
    caveats: Sequence[str] = ()


def compare(
    context: Context,
    source: Source,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> CompareResult:
    submission = load(context, source)
    kata, policy, solution = submission.kata, submission.policy, submission.solution
    policy.require("compare", kata.name)
    if not kata.is_shipped and not (kata.ordinary and kata.worst):
        raise BadInput("A comparison needs a reference, and constraints that are all understood.")
    submission.remember()
    result = CompareResult(
        kata.name, kata.title, None, [Step("check", kata.name)], submission.other_file
    )
    if stub.is_untouched(kata, solution.source):
        return result._replace(failure="not_started", steps=[submission.first_step])
    is_alone = not policy.allows("free_feedback", kata.name)
    with submission.open_session() as session:
        if fault := session.key.fault:
            raise BadInput(f"The reference is broken. {fault}")
        cases = stated_cases(kata, []) if is_alone else session.key.usable(small_cases(kata))
        # Code that is only slow is what a comparison is for, so this does not wait for it.
        findings = session.quick_findings(solution, cases)
    if failure := next((finding for finding in findings if not finding.passed), None):
        return result._replace(failure=failure.verdict)
    references = [] if is_alone else solutions.references(kata)
    everyone, probed_size = timings.compare(kata, [solution, *references], on_progress)
    result = result._replace(
        n_is=kata.growth and kata.growth.n_is,
        solutions=list(map(_measurements, everyone)),
        probed_size=probed_size,
    )
    if stopped := everyone[0].stopped:
        return result._replace(failure=stopped.verdict)
    return _concluded(result, kata, everyone[0], None if is_alone else everyone[-1])


def _measurements(series: Series) -> Measurements:
    peak_bytes, calls = series.probed.get("bytes"), series.probed.get("calls")
    return Measurements(series.solution.name, series.seconds, peak_bytes, calls, series.growth)


def _concluded(
    result: CompareResult, kata: Kata, yours: Series, best: Series | None
) -> CompareResult:
    if not kata.growth:
        return result._replace(conclusion="It is timed at one size only, so there is no curve.")
    found, aim = yours.growth, best and (kata.growth.target or best.growth)
    is_behind = bool(found and aim and growth.CLASSES.index(found) > growth.CLASSES.index(aim))
    is_per_call = isinstance(kata.entry, Design) and kata.is_shipped and found in _FOR_ONE_CALL
    conclusion = f"Yours {_GROWS[found]}"
    if is_per_call:
        conclusion = f"Your time for each call {_GROWS[_FOR_ONE_CALL[found]]}"
    if not found and yours.outgrown_at:
        is_behind = bool(best)
        conclusion = (
            f"Yours runs out of time at n = {yours.outgrown_at:,}, too soon to name its growth"
        )
    elif is_behind:
        conclusion += ", which falls short"
    if best and kata.target:
        conclusion += f". The target is {kata.target}"
    elif best:
        conclusion += f". The reference {_GROWS[best.growth]}"
    if best and yours.scan:
        conclusion += f". Yours makes {yours.scan}"
    caveats = []
    if kata.growth.beyond:
        caveats.append("The larger sizes are past the constraints. `check` does not use them.")
    if is_per_call:
        caveats.append("The table is for all calls together. Timing cannot tell 1 from log n.")
    elif "n" in (found, aim):
        caveats.append("Timing cannot tell n from n log n.")
    return result._replace(
        is_behind=is_behind,
        conclusion=f"{conclusion}.",
        caveats=caveats,
        steps=[Step("hint", kata.name)] if is_behind else result.steps,
    )
