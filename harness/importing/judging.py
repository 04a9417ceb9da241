"""Judges imported solutions, each in a process of its own, since threads would share one core.

The learner did not ask to run this code, so it runs in the sandbox.
"""

import contextlib
import os
import pickle
import re
import subprocess
import sys
import tempfile
import textwrap
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

import psutil

from harness import files
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.errors import BadInput, BrokenKata, Cancelled, Fault
from harness.importing import sources
from harness.judge.case_report import CaseReport
from harness.judge.check import check
from harness.judge.job import Job
from harness.judge.report import Report, Verdict
from harness.judge.session import open_session

VALUE_WIDTH, MAX_SUMMARY_LENGTH = 50, 400
POLL_SECONDS = 0.1
# The note on a failure that Python 2 would not have had.
PYTHON_2 = "python_2"
# A check has two workers, and either may use its whole limit.
BYTES_FOR_A_CHECK = 2**30


class Task(NamedTuple):
    kata: str
    data: bytes


class Judgement(NamedTuple):
    verdict: Verdict
    # The codes of its notes, and the id of a mistake that one names.
    notes: Sequence[str] = ()
    mistake: str = ""
    # The failure in a sentence or two, with its input.
    summary: str = ""


def judge_all(
    tasks: Sequence[Task], catalogue: Catalogue, own: Path
) -> Generator[tuple[int, Judgement | str], None, None]:
    """Yields each task's position as it is done, with its judgement or why there is none."""
    job, stopped = Job.current(), threading.Event()

    def run(task: Task) -> Judgement | str:
        command = [sys.executable, "-P", "-m", __name__]
        pipe = subprocess.PIPE
        # Through a file, since `communicate` does not go on writing after a timeout.
        with tempfile.TemporaryFile() as request:
            pickle.dump((list(catalogue.roots), own, *task), request)
            request.seek(0)
            # In a session of its own, so that Ctrl-C reaches only us.
            child = subprocess.Popen(
                command, stdin=request, stdout=pipe, stderr=pipe, start_new_session=True
            )
        with child:
            while not (stopped.is_set() or job.is_cancelled):
                with contextlib.suppress(subprocess.TimeoutExpired):
                    output, errors = child.communicate(timeout=POLL_SECONDS)
                    if child.returncode:
                        return "".join(errors.decode(errors="replace").strip().splitlines()[-1:])
                    return Judgement(*pickle.loads(output))
            child.kill()
        raise Cancelled

    room = psutil.virtual_memory().total // BYTES_FOR_A_CHECK
    with ThreadPoolExecutor(max(1, min(os.cpu_count() or 1, room))) as pool:
        try:
            futures = {pool.submit(run, task): position for position, task in enumerate(tasks)}
            for future in as_completed(futures):
                yield futures[future], future.result()
        finally:
            stopped.set()
            pool.shutdown(cancel_futures=True)


def judge(catalogue: Catalogue, task: Task) -> Judgement:
    kata = catalogue.load(task.kata)
    try:
        source = sources.submitted_part(files.decode_source(task.data))
    except BadInput as error:
        return Judgement("load_error", summary=str(error))

    def report_on(text: str) -> Report:
        with open_session(kata) as session:
            return explain(kata, check(session, Solution("yours", text, sandboxed=True)), session)

    report = report_on(source)
    if report.verdict == "load_error" and (bare := sources.without_driver(source, kata)) != source:
        source, report = bare, report_on(bare)
    if report.verdict == "load_error" and (wrapped := sources.with_class(source, kata)):
        # If it fails at once, it may just take its input or give its answer in another way.
        second = report_on(wrapped)
        source, report = (wrapped, second) if second.passed else (source, report)
    case = report.finding and CaseReport.of(kata, source, report.finding)
    summary = re.sub(r"(?<![.?:])\n", ". ", case.summary(VALUE_WIDTH)) if case else ""
    notes: list[str] = [note.code for note in report.notes]
    if report.verdict in ("runtime_error", "load_error") and sources.is_python_2_error(summary):
        notes.append(PYTHON_2)
    elif report.verdict != "accepted" and (rounded := sources.with_python_2_division(source)):
        notes += [PYTHON_2] if report_on(rounded).verdict == "accepted" else []
    return Judgement(
        report.verdict,
        notes,
        next((note.mistake for note in report.notes if note.mistake), ""),
        textwrap.shorten(summary, MAX_SUMMARY_LENGTH, placeholder=" …"),
    )


def main() -> None:
    with Job():
        roots, own, *task = pickle.load(sys.stdin.buffer)
        try:
            judgement = judge(Catalogue(roots, own=own), Task(*task))
        except (BadInput, BrokenKata, Fault) as error:
            sys.exit(" ".join(str(error).split()))
        # As a plain tuple, since here its class belongs to `__main__`.
        pickle.dump(tuple(judgement), sys.stdout.buffer)


if __name__ == "__main__":
    main()
