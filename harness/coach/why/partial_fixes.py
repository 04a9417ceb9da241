"""A change that is no fix, but ends most of the failures, and so points at one of the mistakes."""

from collections.abc import Sequence

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.fix import Fix
from harness.coach.why.proof import edited

MIN_SHARE_FIXED, MIN_FIXED = 0.5, 5
# It may break one case for so many that it fixes.
FIXED_FOR_ONE_BROKEN = 10


def partial_fix(experiments: Experiments, sources: Sequence[str]) -> Clue | None:
    before = {finding.case: finding for finding in experiments.findings if finding.case}
    failing = sum(not finding.passed for finding in before.values())
    for source in sources:
        after = list(experiments.budgeted.survey(edited(source), [*before]))
        pairs = [(before[finding.case].passed, finding.passed) for finding in after if finding.case]
        fixed, broken = pairs.count((False, True)), pairs.count((True, False))
        is_most = fixed >= max(MIN_FIXED, MIN_SHARE_FIXED * failing)
        if len(after) == len(before) and is_most and FIXED_FOR_ONE_BROKEN * broken <= fixed:
            fix = Fix.of(experiments.solution.source, source)
            but = f", though {broken} others then fail" if broken else ""
            text = (
                f"{fix.words} makes {fixed} of the {failing} small cases that fail pass{but}. "
                "That is not enough, so there may be a second mistake."
            )
            return Clue("progress", text, fix.lines)
    return None
