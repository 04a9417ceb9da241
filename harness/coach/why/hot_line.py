"""The line on which the time goes, and why."""

import math
import re
from collections.abc import Iterator

from harness.coach.why.experiments import Clue, Experiments
from harness.judge.verdicts import SHORT_INPUT
from harness.problem.case import Case, WorstCase
from harness.text import plural
from harness.worker.events import Site

# A run of one line that takes this long, on average, is doing work in bulk.
BULK_SECONDS = 4e-6
MIN_SHARE, LONG = 0.3, 50
SIZES_COMPARED = 32, 128
_POWERS = {2: "n²", 3: "n³"}
_WORD = r"(?:self\.)?\w+"
# What reads or moves a whole container, each with its name as the group.
_IN_BULK = (
    (rf"\bin ({_WORD})\b(?![.(\[])", "`in {name}` scans a {kind} of {length:,} items"),
    (rf"({_WORD})\.pop\(0\)", "`pop(0)` moves the whole {kind}, of {length:,} items"),
    (rf"({_WORD})\.insert\(", "`insert` moves the rest of a {kind} of {length:,} items"),
    (
        rf"({_WORD})\.(?:index|count|remove|find)\(",
        "it searches {name}, a {kind} of {length:,} items",
    ),
    (
        rf"(?:sorted\(|(?={_WORD}\.sort\())({_WORD})",
        "it sorts from {name}, which has {length:,} items",
    ),
    (
        rf"\b(?:sum|min|max|set|list|tuple|Counter|deepcopy)\(({_WORD})",
        "it goes through {name}, which has {length:,} items",
    ),
    (rf"({_WORD})\[[^\[\]]*:", "a slice copies from {name}, which has {length:,} items"),
    (rf"({_WORD}) \+=? ", "`+` copies {name}, which has {length:,} items"),
)


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    case, profile, failure = experiments.slow_case, experiments.slow_profile, experiments.failure
    if case and not profile and failure and failure.line:
        yield Clue(
            "hot_line", "Your code was still on this line when it was stopped.", [failure.line]
        )
    if not case or not profile or not any(profile["runs"]):
        return
    sites, runs, seconds = experiments.sites, profile["runs"], profile["seconds"]
    slowest = max(range(len(sites)), key=seconds.__getitem__)
    share = seconds[slowest] / sum(seconds)
    if share > MIN_SHARE and seconds[slowest] > BULK_SECONDS * runs[slowest]:
        reason = _bulk_work(sites[slowest], profile["sizes"][slowest])
        text = f"This line took {share:.0%} of the time, in {plural(runs[slowest], 'run')}."
        text += f" Each time, {reason}." if reason else ""
        yield Clue("hot_line", text, [sites[slowest]["line"]])
        return
    busiest = max(range(len(sites)), key=runs.__getitem__)
    text = f"This line ran {plural(runs[busiest], 'time')}"
    text += " before we stopped it." if profile["cut"] else " on that input."
    if profile["cut"] and not case.worst and len(case.text) < SHORT_INPUT:
        text += " The input is short, so its loop or its recursion may never end."
    yield Clue(
        "hot_line",
        f"{text} {_growth(experiments, case, busiest)}".strip(),
        [sites[busiest]["line"]],
    )


def _bulk_work(site: Site, sizes: dict[str, tuple[str, int]]) -> str:
    code = site["source"].partition(" in ")[2] if site["kind"] == "for" else site["source"]
    for pattern, words in _IN_BULK:
        for name in re.findall(pattern, code):
            kind, length = sizes.get(name, ("", 0))
            is_hashed = words.startswith("`in") and kind not in ("list", "tuple", "str", "deque")
            is_looped_over = f"for _ in {name}" in re.sub(r"for [\w, ()]+? in", "for _ in", code)
            if length >= LONG and not is_hashed and not is_looped_over:
                return words.format(name=name, kind=kind, length=length)
    return ""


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
