"""What many tests share."""

import json
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import psutil

from harness import files
from harness.catalogue import solutions
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.judge import check as judging
from harness.judge import shrink
from harness.judge.case_report import CaseReport
from harness.judge.session import open_session
from harness.problem import typed_input
from harness.problem.case import Case
from tests.fixtures.catalogue import fixture_catalogue

CATALOGUE = Catalogue()
FIXTURES = fixture_catalogue()
ROOT = Path(__file__).parents[1]
LEARNER_FILES = Path(__file__).parent / "learner_files"
KATA = [sys.executable, "-P", "-m", "harness"]
FIXTURE_KATA = [sys.executable, "-P", "-m", "tests.fixtures.command"]
TOTAL = "n * (n + 1) // 2"
ANSWERS = "[1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]"


def load(kata):
    """A fixture kata, or else a shipped one."""
    return (FIXTURES if FIXTURES.exists(kata) else CATALOGUE).load(kata)


def learner_file(name, kata="n_queens_ii"):
    (path,) = (LEARNER_FILES / kata).glob(f"*/{name}.txt")
    return path


def learner_source(name, kata="n_queens_ii"):
    return files.decode_source(learner_file(name, kata).read_bytes())


def reference(kata, approach=None):
    found = load(kata)
    return (
        (found.folder / f"{approach}.py").read_text("utf-8")
        if approach
        else solutions.ordinary(found).source
    )


def edited(kata, old, new):
    source = reference(kata)
    assert old in source
    return source.replace(old, new)


def method(signature, body, above=""):
    inner = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    return f"{textwrap.dedent(above)}class Solution:\n    def {signature}:\n{inner}\n"


def queens(body, above=""):
    return method("totalNQueens(self, n)", body, above)


def triangle(body, above=""):
    return method("triangle(self, n)", body, above)


def has_repeat(body, above=""):
    return method("hasRepeat(self, nums)", body, above)


def spin(seconds):
    """Lines that use this much CPU time, however fast or busy the machine is."""
    return (
        f"import time; end = time.process_time() + {seconds}\n"
        "while time.process_time() < end: pass\n"
    )


def yours(source):
    return Solution("yours", textwrap.dedent(source))


def check(source, kata="n_queens_ii", time_limit=None, seed=0, shrink_steps=shrink.MAX_STEPS):
    problem = load(kata)
    with open_session(problem, time_limit) as session:
        report = judging.check(session, yours(source), seed, shrink_steps=shrink_steps)
        return explain(problem, report, session)


def typed(kata, *words):
    return Case(*typed_input.parse_case(load(kata), list(words)).args)


def run(source, kata, *words):
    problem = load(kata)
    with open_session(problem) as session:
        return explain(problem, judging.run(session, yours(source), typed(kata, *words)), session)


def words_for(kata, args):
    return [json.dumps(value) for value in load(kata).entry.shown(args).values()]


def case_json(report):
    return CaseReport.of(report.problem, report.solution.source, report.finding).as_json()


def notes(report):
    return {note.code: note.text for note in report.notes}


def prose(text):
    """A screen without its line breaks."""
    return " ".join(text.split())


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Learner:
    """Runs the real command in a folder of its own."""

    def __init__(self, folder, command=KATA, default="n_queens_ii"):
        self.folder, self.command, self.default = folder, command, default

    def __call__(self, *words, **options):
        options = {"cwd": self.folder, "encoding": "utf-8", "capture_output": True} | options
        return subprocess.run([*self.command, *map(str, words)], check=False, **options)

    def start(self, *words, **options):
        options = {"cwd": self.folder, "encoding": "utf-8", "stdout": subprocess.PIPE} | options
        return subprocess.Popen([*self.command, *map(str, words)], **options)

    def file(self, kata=None):
        return self.folder / "katas" / f"{kata or self.default}.py"

    def write(self, source, kata=None):
        self.file(kata).parent.mkdir(exist_ok=True)
        self.file(kata).write_bytes(source if isinstance(source, bytes) else source.encode())
