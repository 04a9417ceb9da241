"""Calls that are made again with the same arguments, and items that are queued again."""

import re
from collections.abc import Iterator

from harness.coach.why.experiments import Clue, Experiments

# On average, each must come this often.
OFTEN_CALLED, OFTEN_QUEUED = 5, 2.5


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    if not (profile := experiments.slow_profile):
        return
    runs, source = profile["runs"], experiments.solution.source
    before = " before we stopped it" if profile["cut"] else ""
    for repeat in sorted(profile["repeats"], key=lambda repeat: -runs[repeat["site"]]):
        site, total, text = experiments.sites[repeat["site"]], runs[repeat["site"]], repeat["text"]
        times, distinct = f"{repeat['times']:,} times{before}", repeat["distinct"]
        # What is seldom done is not where the time goes.
        if total * len(runs) * OFTEN_CALLED < sum(runs):
            continue
        name = site["function"]
        if site["kind"] == "def" and total > OFTEN_CALLED * distinct and not name.startswith("__"):
            if name in experiments.kata.entry.method_names() and not re.search(
                rf"\.{name}\(", source
            ):
                continue  # The judge made those calls.
            words = f"{name}({text}) was computed {times}. "
            words += f"{name} had {total:,} calls, with only {distinct:,} different arguments."
        elif (
            site["kind"] != "def"
            and total > OFTEN_QUEUED * distinct
            and _feeds_a_queue(site["source"], source)
        ):
            words = f"{text} entered the queue {times}. "
            words += f"In all, {total:,} items did, and only {distinct:,} were different."
        else:
            continue
        yield Clue("repeated_work", words, [site["line"]])
        return


def _feeds_a_queue(statement: str, source: str) -> bool:
    name = re.escape(statement.partition("(")[0].rpartition(".")[0])
    return "heappush" in statement or bool(
        re.search(rf"{name}\.(popleft\(|pop\(0\)|get\(\))", source)
    )
