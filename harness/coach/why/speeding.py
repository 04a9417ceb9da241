"""Changes that may make slow code quick, in the order of how much work they save."""

from collections.abc import Iterator

from harness.coach.repair.code import Code
from harness.coach.repair.speed_edits import speed_edits, without_prints
from harness.coach.why.experiments import Experiments
from harness.coach.why.proof import edited, refutation
from harness.coach.why.slow_input import MAX_WORK
from harness.judge.runner import Runner
from harness.judge.work import work_on

# An edit must leave at most this share of the work.
MAX_SHARE_LEFT = 0.7
ABOUT_AS_MUCH = 4
MAX_TRIED, MAX_IN_A_ROW = 16, 3


def quicker_versions(experiments: Experiments, source: str) -> Iterator[str]:
    """Yields ever more changed versions. Each passes the small cases, and saves much work."""
    if not (slow := experiments.slow_input):
        return
    runner = experiments.stack.enter_context(Runner(experiments.kata, experiments.budgeted.limits))
    code = Code(source)
    if _printing_often(experiments) and (edit := without_prints(code)):
        yield (source := code.edited(edit))
    work = slow.work
    for _ in range(MAX_IN_A_ROW):
        code = Code(source)
        versions = dict.fromkeys(code.edited(edit) for edit in sorted(speed_edits(code)))
        works = {
            version: work_on(runner, edited(version), slow.case, MAX_WORK)
            for version in [*versions][:MAX_TRIED]
            if _gives_answers(experiments, version)
        }
        saving = [version for version in works if works[version] < MAX_SHARE_LEFT * work]
        # Of those that save about as much, the one that is nearest to the learner's own way.
        least = min(works.values(), default=0)
        ranked = sorted(saving, key=lambda one: max(works[one], ABOUT_AS_MUCH * least))
        if not (best := next((one for one in ranked if not refutation(experiments, one)), None)):
            return
        source, work = best, works[best]
        yield source


def _printing_often(experiments: Experiments) -> bool:
    """The count of work leaves prints out, so they are not measured as other edits are."""
    profile = experiments.slow_profile
    runs = zip(experiments.sites, profile["runs"] if profile else ())
    return any(site["source"].startswith("print(") and count > 1 for site, count in runs)


def _gives_answers(experiments: Experiments, source: str) -> bool:
    """An edit that crashes or returns at once would seem to save the most."""
    cases = experiments.typical
    return not experiments.budgeted.first_failure(edited(source), cases)
