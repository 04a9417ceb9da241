"""Finds the problems in a folder that a sync tool has kept, or that was made by hand."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from harness import files
from harness.catalogue.names import squeezed
from harness.errors import BadInput
from harness.importing import sources
from harness.importing.dates import Dates
from harness.importing.labels import Label, is_generic
from harness.importing.matching import Match, Matcher
from harness.importing.signatures import Code

MAX_FILES, MAX_SOURCE_BYTES = 50_000, files.MB
PYTHON = (".py", ".py3", ".python", ".python3")
OTHER_LANGUAGES = (
    *(".c", ".cc", ".cpp", ".cs", ".dart", ".erl", ".ex", ".go", ".java", ".js", ".kt", ".php"),
    *(".rb", ".rkt", ".rs", ".scala", ".sh", ".sql", ".swift", ".ts"),
)
STATEMENTS = (".md", ".html", ".txt")
_SKIPPED_FOLDERS = {"node_modules", "__pycache__", "__MACOSX", "site-packages", "venv", "target"}
_TEST_FILE = re.compile(r"test_.*|.*[_.](test|spec)|.*Test|conftest|setup")
_NEETCODE_FILE = re.compile(r"submission-(\d+)")
_REJECTED = re.compile(r"(?i)wrong.answer|limit.exceeded|(runtime|compile|internal).error")
# Among a problem's own files, one that is named so is not the one to judge.
_SET_ASIDE = re.compile(r"(?i)wrong|(?<![a-z])tle(?![a-z])|brute|naive|fail")
# Their problems share titles with LeetCode's, and little else. LeetHub syncs the first of them.
_OTHER_SITES = re.compile(
    r"(?i)(?<![a-z])(gfg|geeksforgeeks|cses|codeforces|codewars|hackerrank)(?![a-z])"
)


class Submission(NamedTuple):
    # Relative to the folder.
    path: Path
    time: float
    data: bytes
    # Its name says that the site did not accept it.
    was_rejected: bool
    is_blank: bool

    @property
    def is_python(self) -> bool:
        return self.path.suffix.lower() in PYTHON


class FoundProblem(NamedTuple):
    # Its folder, or its file if it has no folder to itself.
    source: str
    title: str
    match: Match
    # The latest is last.
    submissions: list[Submission]
    statement: Path | None

    @property
    def latest_python(self) -> Submission | None:
        return next((found for found in reversed(self.submissions) if found.is_python), None)


class Folder(NamedTuple):
    problems: list[FoundProblem]
    # Code that solves no problem that we can see, and files that cannot be read.
    ignored: list[str]


def read_folder(root: Path, matcher: Matcher, now: float, skipped: Path) -> Folder:
    """`skipped` is a folder to stay out of."""
    paths, dates = list(_code_files(root, skipped)), Dates(root, now)
    problems: dict[tuple[Path, str], FoundProblem] = {}
    ignored = []
    for path in paths:
        try:
            data, time = files.read_bytes(root / path, MAX_SOURCE_BYTES), dates.of(path)
        except (BadInput, OSError):
            ignored.append(path.as_posix())
            continue
        text, is_python = data.decode("utf-8-sig", "replace"), path.suffix.lower() in PYTHON
        code = Code(text, is_python=is_python)
        is_blank = sources.is_blank(text, is_python=is_python)
        found = _identify(root, path, code, matcher)
        if not found or (is_blank and is_generic(path.stem) and not code.looks_like_a_solution):
            ignored += [] if is_blank else [path.as_posix()]
            continue
        home, label, match = found
        match = Match() if _OTHER_SITES.search(path.as_posix()) else match
        key = (home if home != path else path.parent), match.kata or squeezed(label.text)
        statement = _statement_in(root / home) if home != path and not match.kata else None
        problem = FoundProblem(home.as_posix(), label.title or label.text, match, [], statement)
        was_rejected = is_generic(path.stem) and bool(_REJECTED.search(path.stem))
        submission = Submission(path, time, data, was_rejected, is_blank)
        problems.setdefault(key, problem).submissions.append(submission)
    return Folder([_in_order(problem) for problem in problems.values()], ignored)


def _code_files(root: Path, skipped: Path) -> Iterator[Path]:
    count = 0
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(
            name
            for name in inner
            if not name.startswith(".")
            and name not in _SKIPPED_FOLDERS
            and os.path.realpath(Path(folder, name)) != os.path.realpath(skipped)
        )
        count += len(names) + len(inner)
        if count > MAX_FILES:
            raise BadInput(
                f"{root} has over {MAX_FILES:,} files. Name the folder that holds your solutions."
            )
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            is_code = path.suffix.lower() in (*PYTHON, *OTHER_LANGUAGES)
            if is_code and not _TEST_FILE.fullmatch(path.stem) and path.is_file():
                yield path.relative_to(root)


def _identify(
    root: Path, path: Path, code: Code, matcher: Matcher
) -> tuple[Path, Label, Match] | None:
    """Returns the file or folder that names the problem, that name, and the kata."""
    folder = next((parent for parent in path.parents if not is_generic(parent.name)), Path())
    in_folder, own = Label.of(folder.name or root.resolve().name), Label.of(path.stem)
    if is_generic(path.stem):
        is_neetcode = bool(_NEETCODE_FILE.fullmatch(path.stem))
        match = matcher.match(in_folder, code, is_neetcode=is_neetcode)
        is_submitted = re.match(r"(?i)solution|submission|\d", path.stem)
        signs = match.kata, is_submitted, code.looks_like_a_solution, in_folder.number
        return (folder, in_folder, match) if any(signs) else None
    if own.title and squeezed(own.title) == squeezed(in_folder.title):
        return folder, in_folder, matcher.match(in_folder, code)
    match, by_folder = matcher.match(own, code), matcher.match_by_folder(in_folder, code)
    if by_folder and match.kata in (None, by_folder):
        return folder, in_folder, Match(by_folder)
    is_a_problem = match.kata or match.candidates or code.looks_like_a_solution or own.number
    return (path, own, match) if is_a_problem else None


def _statement_in(folder: Path) -> Path | None:
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in STATEMENTS and path.is_file():
            with contextlib.suppress(BadInput):
                text = files.read_text(path, MAX_SOURCE_BYTES)
                if "Input" in text and "Output" in text:
                    return path
    return None


def _in_order(problem: FoundProblem) -> FoundProblem:
    """NeetCode numbers its submissions, and may commit many at once."""

    def order(submission: Submission) -> tuple[bool, int, float, list[int]]:
        name = submission.path.stem
        is_meant = not submission.is_blank and (is_generic(name) or not _SET_ASIDE.search(name))
        numbered = _NEETCODE_FILE.fullmatch(name)
        numbers = list(map(int, re.findall(r"\d{1,9}", name)))
        return is_meant, int(numbered[1]) if numbered else 0, submission.time, numbers

    problem.submissions.sort(key=order)
    latest = problem.latest_python
    is_a_file = any(found.path.as_posix() == problem.source for found in problem.submissions)
    return problem._replace(source=latest.path.as_posix()) if latest and is_a_file else problem
