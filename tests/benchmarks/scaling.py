"""Our own overhead as inputs grow: python -m tests.benchmarks.scaling [KATA...]

First the peak memory of our own process in a check of each kata. Then the time to build, send and
judge a case, less the solution's own, up to ten times the bound. Needs Linux or macOS.
"""

import subprocess
import sys
import time

from harness.catalogue.catalogue import Catalogue
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import cpu_only_limits
from harness.judge.session import Session
from harness.problem.case import WorstCase

KATAS = (
    "two_sum",
    "group_anagrams",
    "reverse_linked_list",
    "validate_binary_search_tree",
    "find_median_from_data_stream",
)
FACTORS = (1, 2, 5, 10)
PEAK_OF_A_CHECK = """
import resource, sys
from harness.cli.launch import launch
code = launch()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak // (2**20 if sys.platform == "darwin" else 2**10), file=sys.stderr)
sys.exit(code)
"""


def overhead(session, size):
    start = time.perf_counter()
    case = WorstCase(session.problem.worst[0], size)
    # One after the other, so that the solutions' own times can be taken off.
    answer = session.key.ask(case).outcome()
    finding = session.judge(case, session.queue(case).outcome())
    assert finding.passed
    return time.perf_counter() - start - answer.seconds - finding.outcome.seconds


def peak_megabytes(catalogue, name):
    kata = catalogue.load(name)
    words = ["check", name, "--file", kata.folder / f"{kata.ordinary}.py"]
    command = [sys.executable, "-c", PEAK_OF_A_CHECK, *words]
    return int(subprocess.run(command, capture_output=True, check=True).stderr)


def main():
    catalogue = Catalogue()
    # While this process is still small, since on Linux a child inherits its peak.
    peaks = {name: peak_megabytes(catalogue, name) for name in sys.argv[1:] or catalogue.names()}
    for name in sorted(peaks, key=peaks.get)[-3:]:
        print(f"peak of our process in {name}: {peaks[name]} MB")
    print(
        f"{'our overhead, against that at the bound':40}", *(f"{factor:4}×" for factor in FACTORS)
    )
    for kata in map(catalogue.load, KATAS):
        with (
            AnswerKey.of(kata) as key,
            Session(key, cpu_only_limits(kata, 30)).load(key.ordinary) as session,
        ):
            overheads = [
                min(overhead(session, kata.worst[0].size * factor) for _ in range(3))
                for factor in FACTORS
            ]
        print(f"{kata.name:40}", *(f"{seconds / overheads[0]:5.1f}" for seconds in overheads))


if __name__ == "__main__":
    main()
