"""What many tests share."""

import subprocess
import sys
import textwrap
import time
from pathlib import Path

from harness.catalogue import solutions
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.judge import check as judging
from harness.judge.session import open_session
from harness.practice import workspace
from harness.problem import typed_input
from harness.problem.case import Case

CATALOGUE = Catalogue()
LEARNER_FILES = Path(__file__).parent / "learner_files"
KATA = [sys.executable, "-P", "-m", "harness"]
ANSWERS = "[1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]"


def learner_file(name, kata="n_queens_ii"):
    (path,) = (LEARNER_FILES / kata).glob(f"*/{name}.txt")
    return path


def learner_source(name, kata="n_queens_ii"):
    return workspace.decode(learner_file(name, kata).read_bytes())


def reference(kata, approach=None):
    found = CATALOGUE.load(kata)
    return (
        (found.folder / f"{approach}.py").read_text("utf-8")
        if approach
        else solutions.ordinary(found).source
    )


def method(signature, body, above=""):
    inner = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    return f"{textwrap.dedent(above)}class Solution:\n    def {signature}:\n{inner}\n"


def queens(body, above=""):
    return method("totalNQueens(self, n)", body, above)


def yours(source):
    return Solution("yours", textwrap.dedent(source))


def check(source, kata="n_queens_ii", time_limit=None, seed=0):
    problem = CATALOGUE.load(kata)
    with open_session(problem, time_limit) as session:
        return explain(problem, judging.check(session, yours(source), seed), session)


def typed(kata, *words):
    return Case(*typed_input.parse(CATALOGUE.load(kata), list(words)))


def run(source, kata, *words):
    problem = CATALOGUE.load(kata)
    with open_session(problem) as session:
        return explain(problem, judging.run(session, yours(source), typed(kata, *words)), session)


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


class Learner:
    """Runs the real command in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *words, **options):
        options = {"cwd": self.folder, "encoding": "utf-8", "capture_output": True} | options
        return subprocess.run([*KATA, *map(str, words)], check=False, **options)

    def start(self, *words, **options):
        options = {"cwd": self.folder, "encoding": "utf-8", "stdout": subprocess.PIPE} | options
        return subprocess.Popen([*KATA, *map(str, words)], **options)

    def file(self, kata="n_queens_ii"):
        return self.folder / "katas" / f"{kata}.py"

    def write(self, source, kata="n_queens_ii"):
        self.file(kata).parent.mkdir(exist_ok=True)
        self.file(kata).write_bytes(source if isinstance(source, bytes) else source.encode())
