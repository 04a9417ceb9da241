"""`compare`."""

from harness.catalogue import solutions
from harness.cli.screens.compare import show_conclusion, show_plot, show_table
from harness.cli.screens.progress_bar import progress_bar
from harness.cli.screens.verdict import nothing_to_run, verdict_words
from harness.cli.target import Target
from harness.cli.terminal import heading, line, say
from harness.errors import BadInput
from harness.judge.report import Finding
from harness.judge.session import open_session
from harness.measure import timings
from harness.problem import stub
from harness.problem.suite import small_cases

QUICK_SECONDS = 0.5


def compare(target: Target) -> int:
    target.refuse_in_a_strict_mock("compare")
    kata, solution = target.kata, target.solution()
    if not kata.is_shipped and not (kata.ordinary and kata.worst):
        raise BadInput("A comparison needs a reference, and constraints that are all understood.")
    target.remember()
    if stub.is_untouched(kata, solution.source):
        return nothing_to_run(target)
    with open_session(kata) as session:
        # Code that is only slow is what a comparison is for, so this waits just a moment.
        findings = session.load(solution).findings_within(
            session.key.usable(small_cases(kata)), QUICK_SECONDS
        )
    if failure := next((each for each in findings if not each.passed), None):
        return _not_right_yet(target, failure)
    with progress_bar("Measuring") as update:
        everyone, probed_size = timings.compare(
            kata, [solution, *solutions.references(kata)], update
        )
    yours = everyone[0]
    heading("Compare", kata.title, *([f"n is {kata.growth.n_is}"] if kata.growth else []))
    if any(series.seconds for series in everyone):
        if kata.growth:
            show_plot(everyone)
        show_table(everyone, probed_size, sized=bool(kata.growth))
    line()
    if yours.stopped:
        return _not_right_yet(target, yours.stopped)
    behind = show_conclusion(yours, kata.growth, everyone[-1].growth)
    target.desk.suggest(f"kata hint {kata.name}" if behind else target.command("check"))
    return 0


def _not_right_yet(target: Target, failure: Finding) -> int:
    verdict = verdict_words(failure.verdict).lower()
    say(f"✗ The verdict on your code is: {verdict}. Get it right before you time it.", "bad", "")
    target.desk.suggest(target.command("check"))
    return 1
