"""How often `why` helps: python -m tests.benchmarks.why [tuning | held_out] [KATA...]

The files in `failing/` were written by models that had seen only the statements. The edits of
`why` were tuned on one half, and the other was left unread.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import median

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.coach.why.investigation import investigate
from harness.judge.check import check
from harness.judge.session import open_session

FOLDER = Path(__file__).with_name("failing")


def is_accepted(kata, source):
    """By cases that the search has not seen."""
    with open_session(kata) as session:
        return check(session, Solution("yours", source), seed=99).verdict == "accepted"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", nargs="?", choices=("tuning", "held_out"), default="held_out")
    parser.add_argument("katas", nargs="*")
    options = parser.parse_args()
    catalogue, counts, times = Catalogue(), Counter(), []
    for path in sorted((FOLDER / options.half).glob("*.txt")):
        name = path.name.partition(".")[0]
        if options.katas and name not in options.katas:
            continue
        kata, started = catalogue.load(name), time.perf_counter()
        found = investigate(kata, Solution("yours", path.read_text("utf-8")))
        times.append(time.perf_counter() - started)
        codes = list(dict.fromkeys(clue.code for clue in found.clues))
        counts.update(codes)
        counts["files"] += 1
        counts["with a clue"] += bool(codes)
        counts["with a clue that names a line"] += any(clue.lines for clue in found.clues)
        if found.fix:
            counts[
                "with a fix" if is_accepted(kata, found.fix.source) else "WITH A REFUSED FIX"
            ] += 1
        print(
            f"{path.stem:56}{times[-1]:4.1f} s {found.edits_tried:6} {' '.join(codes)}", flush=True
        )
    print(dict(counts), f"median {median(times):.1f} s, longest {max(times):.1f} s")


if __name__ == "__main__":
    main()
