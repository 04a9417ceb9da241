"""The line on which the time goes, and why."""

import math
from collections.abc import Iterator

from harness.coach.why import repeated_work
from harness.coach.why.experiments import Clue, Experiments
from harness.judge.verdicts import SHORT_INPUT
from harness.problem.case import Case, WorstCase
from harness.text import plural
from harness.worker.events import Profile

MIN_SHARE = 0.3
# Where the count misses what a line does, it must take this share of the time, in runs this long.
MIN_SHARE_OF_TIME, LONG_RUN_SECONDS = 0.5, 2e-5
SIZES_COMPARED = 32, 128
_POWERS = {2: "n²", 3: "n³"}


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    case, profile = experiments.slow_case, experiments.slow_profile
    if not case or not profile or not any(profile["runs"]):
        return
    if clue := _in_bulk(experiments, profile):
        yield clue
        return
    sites, runs = experiments.sites, profile["runs"]
    busiest = max(range(len(sites)), key=runs.__getitem__)
    text = f"This line ran {plural(runs[busiest], 'time')}"
    text += " before we stopped it." if profile["cut"] else " on that input."
    text = "This line ran most often." if profile["is_timed_out"] else text
    if profile["cut"] and not case.worst and len(case.text) < SHORT_INPUT:
        is_repeated = any(repeat["times"] > 1 for repeat in profile["repeats"])
        text += "" if is_repeated else " The input is short, so its loop may never end."
    growth = _growth(experiments, case, busiest)
    # That clue has the count already.
    if growth or not any(repeated_work.diagnose(experiments)):
        yield Clue("hot_line", f"{text} {growth}".strip(), [sites[busiest]["line"]])


def _in_bulk(experiments: Experiments, profile: Profile) -> Clue | None:
    runs, bulk, seconds = profile["runs"], profile["bulk_steps"], profile["seconds"]
    lines = [site["line"] for site in experiments.sites]
    repeated = [site for site, count in enumerate(runs) if count > 1]
    heaviest = max(repeated, key=bulk.__getitem__, default=0)
    if repeated and bulk[heaviest] > MIN_SHARE * sum(runs):
        text = f"This line runs again and again. Each time, {profile['bulk_words'][heaviest]}."
        return Clue("hot_line", text, [lines[heaviest]])
    slowest = max(range(len(runs)), key=seconds.__getitem__)
    is_long = seconds[slowest] > LONG_RUN_SECONDS * runs[slowest]
    if is_long and seconds[slowest] > MIN_SHARE_OF_TIME * sum(seconds):
        return Clue("hot_line", "Most of the time goes inside this one line.", [lines[slowest]])
    return None


def _growth(experiments: Experiments, case: Case, site: int) -> str:
    small, large = SIZES_COMPARED
    if not case.worst or case.size < large:
        return ""
    parts = [WorstCase(case.worst, size) for size in SIZES_COMPARED]
    if any(experiments.kata.validation_error(part.args) for part in parts):
        return ""
    few, many = map(experiments.profile, parts)
    if not (few and many and few["runs"][site]) or few["cut"] or many["cut"]:
        return ""
    before, after = few["runs"][site], many["runs"][site]
    power = _POWERS.get(round(math.log(max(after, 1) / before) / math.log(large / small)))
    counts = f"{before:,} times at size {small}, and {after:,} at size {large}"
    return f"It runs about {power} times: {counts}." if power else ""
