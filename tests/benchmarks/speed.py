"""How quick the commands are: python -m tests.benchmarks.speed [--catalogue]

Each is timed as a whole process, in turns with plain pytest on the nine cases of N-Queens II,
and reported as a ratio of the medians.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from harness.catalogue import solutions
from harness.catalogue.catalogue import Catalogue
from harness.practice import grades, history
from harness.practice.store.rows import Attempt
from harness.practice.store.store import Store

CATALOGUE = Catalogue()
STORED = 20_000
KATA = shutil.which("kata", path=Path(sys.executable).parent)
PYTEST = [
    sys.executable,
    "-m",
    "pytest",
    "-q",
    "-p",
    "pytest_timeout",
    "--disable-plugin-autoload",
    "--timeout=3",
]
SETS = solutions.ordinary(CATALOGUE.load("n_queens_ii")).source
PLAIN_TEST = f"""{SETS}
import pytest

@pytest.mark.parametrize("n, count", list(enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352], 1)))
def test_count(n, count):
    assert Solution().totalNQueens(n) == count
"""


def timed(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def workspace(folder):
    (folder / "katas").mkdir(parents=True)
    (folder / "katas" / "n_queens_ii.py").write_text(SETS, encoding="utf-8")
    return folder


def fill_history(folder, attempts):
    names = CATALOGUE.names()
    with Store(folder).open(write=True) as records:
        records.now -= attempts * 3600
        for index in range(attempts):
            name = names[index // 4 % len(names)]
            records.now += 3600
            if index % 4 == 0:
                history.add_event(records, name, "reset")
            verdict = "accepted" if index % 4 == 3 else "wrong_answer"
            grades.record_check(
                records, Attempt(name, records.now, verdict), f"{SETS}# {index}".encode()
            )
    return folder


@contextmanager
def watching(folder):
    """Gives a function that saves the file and times the verdict."""
    with subprocess.Popen(
        [KATA, "check", "--watch", "--json"], cwd=folder, stdout=subprocess.PIPE
    ) as watcher:

        def save():
            start = time.perf_counter()
            (folder / "katas" / "n_queens_ii.py").write_text(f"{SETS}# {start}\n", encoding="utf-8")
            assert b'"accepted"' in watcher.stdout.readline()
            seconds = time.perf_counter() - start
            time.sleep(0.3)  # Its next workers are starting, which would slow the next command.
            return seconds

        watcher.stdout.readline()
        try:
            yield save
        finally:
            watcher.kill()


def first_pass(folder):
    """This one also creates the store and schedules a review."""
    shutil.rmtree(folder / ".kata", ignore_errors=True)
    return timed([KATA, "check", "n_queens_ii"], folder)


def commands(root, plain, rounds):
    fresh, first = workspace(root / "fresh"), workspace(root / "first")
    full, other = (fill_history(workspace(root / name), STORED) for name in ("full", "other"))
    unused, planned = workspace(root / "unused"), workspace(root / "planned")
    timed([KATA, "plan", "--until", "in 5 weeks"], planned)
    with watching(workspace(root / "watched")) as save:
        jobs = {
            "plain pytest": plain,
            "check n_queens_ii": lambda: timed([KATA, "check", "n_queens_ii"], fresh),
            "check, first pass in a new workspace": lambda: first_pass(first),
            "check --watch, from save to verdict": save,
        }
        for words in ("", "next", "list", "stats", "check 52"):
            empty, stored = (fresh, full) if words.startswith("check") else (unused, other)
            for label, folder in (("", empty), (f", {STORED:,} attempts stored", stored)):
                jobs[f"kata {words}".strip() + label] = partial(
                    timed, [KATA, *words.split()], folder
                )
        jobs["kata next, with a plan"] = partial(timed, [KATA, "next"], planned)
        samples = [{name: job() for name, job in jobs.items()} for _ in range(rounds + 1)][1:]
    medians = {name: median(sample[name] for sample in samples) for name in jobs}
    for name, seconds in medians.items():
        print(f"{name:40}{seconds * 1000:6.0f} ms {seconds / medians['plain pytest']:5.2f}")


def whole_catalogue(root, plain):
    baselines, times = [], {}
    for kata in map(CATALOGUE.load, CATALOGUE.names()):
        command = [KATA, "check", kata.name, "--file", kata.folder / f"{kata.ordinary}.py"]
        baselines.append(plain())
        timed([KATA, "show", kata.name], root)  # Its definition is compiled by this.
        times[kata.name] = timed(command, root)
    ratios = {name: seconds / median(baselines) for name, seconds in times.items()}
    print(f"plain pytest {median(baselines) * 1000:.0f} ms; median {median(ratios.values()):.2f}")
    for name in sorted(ratios, key=ratios.get)[-8:]:
        print(f"{name:60}{ratios[name]:5.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument(
        "--catalogue", action="store_true", help="check every kata's ordinary answer"
    )
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "plain").mkdir()
        (root / "plain" / "test_queens.py").write_text(PLAIN_TEST, encoding="utf-8")

        def plain():
            return timed(PYTEST, root / "plain")

        if options.catalogue:
            whole_catalogue(root, plain)
        else:
            commands(root, plain, options.rounds)


if __name__ == "__main__":
    main()
