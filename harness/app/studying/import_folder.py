"""`import FOLDER`: brings in the solutions that were written for another site."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step, as_json
from harness.errors import BadInput
from harness.importing import old_attempts
from harness.importing.folders import FoundProblem, read_folder
from harness.importing.judging import PYTHON_2, Judgement, Task, judge_all
from harness.importing.labels import split_words
from harness.importing.matching import Matcher
from harness.importing.signatures import Signature
from harness.practice.archive import MANIFEST
from harness.practice.progress import FAILURES
from harness.practice.store.records import Records
from harness.text import verdict_words

OnProgress = Callable[[str, float], None]


class ImportedProblem(NamedTuple):
    source: str
    kata: str | None
    submissions: int
    date: date
    # Of its latest Python submission, and None where none was judged.
    verdict: str | None
    # The codes of the notes on that verdict.
    notes: Sequence[str]
    # The failure with its input, or why it was not judged or not matched.
    detail: str = ""
    is_solved: bool = False
    # Its latest Python submission, and its statement where the catalogue lacks it.
    file: Path | None = None
    statement: Path | None = None
    # What to call it, if it is added.
    name: str = ""
    # The site's own verdict on that submission was no pass either.
    was_rejected: bool = False
    # `file`, from the imported folder.
    relative_file: str = ""

    @property
    def is_python_2(self) -> bool:
        return PYTHON_2 in self.notes


class FolderResult(NamedTuple):
    problems: list[ImportedProblem]
    # The submissions that the history did not have yet.
    new_attempts: int
    ignored: list[str]
    steps: list[Step]

    @property
    def matched(self) -> list[ImportedProblem]:
        return [problem for problem in self.problems if problem.kata]

    @property
    def solved(self) -> int:
        return len({problem.kata for problem in self.problems if problem.is_solved})

    @property
    def failed(self) -> list[ImportedProblem]:
        """Wrong answers come first."""
        failed = (row for row in self.problems if row.verdict in FAILURES and not row.is_python_2)
        return sorted(failed, key=lambda problem: FAILURES.index(problem.verdict or ""))

    @property
    def unjudged(self) -> list[ImportedProblem]:
        """Code that is blank, that did not load, or that is Python 2."""
        failed = self.failed
        return [problem for problem in self.matched if problem.detail and problem not in failed]

    @property
    def unmatched(self) -> list[ImportedProblem]:
        return [problem for problem in self.problems if not problem.kata]

    @property
    def accepted(self) -> list[ImportedProblem]:
        return [problem for problem in self.problems if problem.verdict == "accepted"]

    def as_json(self) -> dict[str, Any]:
        names = "source", "kata", "submissions", "date", "verdict", "notes", "detail"
        rows = [{name: getattr(problem, name) for name in names} for problem in self.problems]
        return {"problems": as_json(rows), "ignored": self.ignored}


def import_folder(
    context: Context, folder: Path, on_progress: OnProgress = lambda label, share: None
) -> FolderResult:
    """Each verdict is stored as it comes, so a run that is stopped can be taken up again."""
    Policy.of(context).require_no_mock()
    if (folder / MANIFEST).is_file():
        raise BadInput(f"{folder} is an export that was unzipped. Import the .zip itself.")
    catalogue = context.catalogue
    katas = filter(None, (context.usable(listing.name) for listing in catalogue.listings))
    matcher = Matcher(catalogue.titles, [Signature.of(kata) for kata in katas])
    problems, ignored = read_folder(folder, matcher, context.clock(), context.workspace.folder)
    if not problems:
        raise BadInput(
            f"{folder} holds no solution that we can see. Name the folder that has them."
        )
    new_attempts, judgements = 0, dict[int, Judgement | str]()
    if any(problem.match.kata for problem in problems):
        with context.store.open(write=True) as records:
            new_attempts, judgements = _keep(records, problems)
    waiting = {
        position: Task(problem.match.kata, latest.data)
        for position, problem in enumerate(problems)
        if problem.match.kata and (latest := problem.latest_python) and position not in judgements
    }
    positions = list(waiting)
    with closing(judge_all(list(waiting.values()), catalogue, context.workspace.folder)) as done:
        on_progress(f"Judging 0 of {len(waiting)}", 0)
        for count, (at, judgement) in enumerate(done, 1):
            judgements[positions[at]] = judgement
            with context.store.open(write=True) as records:
                _settle(records, problems[positions[at]], judgement)
            on_progress(f"Judging {count} of {len(waiting)}", count / len(waiting))
    rows = [_row(folder, problem, judgements.get(at)) for at, problem in enumerate(problems)]
    return FolderResult(rows, new_attempts, ignored, steps_after_import(context))


def steps_after_import(context: Context) -> list[Step]:
    has_plan = context.read(lambda records: records.state("plan"))
    return [Step("plan", "", [] if has_plan else ["--until", "DATE"]), Step("stats")]


def _keep(
    records: Records, problems: Sequence[FoundProblem]
) -> tuple[int, dict[int, Judgement | str]]:
    """Stores the submissions. Returns how many were new, and the judgements that are known."""
    written = [
        (p.match.kata, found) for p in problems for found in p.submissions if not found.is_blank
    ]
    added = sum(
        old_attempts.keep(records, kata, [found for name, found in written if name == kata])
        for kata in dict.fromkeys(name for name, _ in written)
        if kata
    )
    judgements: dict[int, Judgement | str] = {}
    for position, problem in enumerate(problems):
        kata, latest = problem.match.kata, problem.latest_python
        if kata and latest and latest.is_blank:
            judgements[position] = Judgement("not_started")
        elif kata and latest and (known := old_attempts.judgement_of(records, kata, latest)):
            judgements[position] = known
        if kata and _is_solved(problem, judgements.get(position)):
            old_attempts.mark_solved(records, kata, problem.submissions[-1].time)
    return added, judgements


def _settle(records: Records, problem: FoundProblem, judgement: Judgement | str) -> None:
    kata, latest = problem.match.kata, problem.latest_python
    assert kata and latest
    if isinstance(judgement, Judgement):
        old_attempts.keep_judgement(records, kata, latest, judgement)
    if _is_solved(problem, judgement):
        old_attempts.mark_solved(records, kata, problem.submissions[-1].time)


def _is_solved(problem: FoundProblem, judgement: Judgement | str | None) -> bool:
    """Code that we cannot run as it was run there gets the benefit of the doubt."""
    latest = problem.latest_python
    passed_there = [
        found for found in problem.submissions if not (found.was_rejected or found.is_blank)
    ]
    if any(not found.is_python for found in passed_there):
        return True
    if not latest or not isinstance(judgement, Judgement):
        return False
    if judgement.verdict == "accepted" or latest.was_rejected:
        return judgement.verdict == "accepted" or bool(passed_there)
    lacks_a_module = re.search("ModuleNotFoundError|ImportError", judgement.summary)
    return PYTHON_2 in judgement.notes or bool(judgement.verdict == "load_error" and lacks_a_module)


def _row(folder: Path, problem: FoundProblem, judgement: Judgement | str | None) -> ImportedProblem:
    latest, (kata, candidates) = problem.latest_python, problem.match
    row = ImportedProblem(
        problem.source,
        kata,
        len(problem.submissions),
        date.fromtimestamp(max(found.time for found in problem.submissions)),
        None,
        [],
        f"It could be {' or '.join(candidates)}. Name it for its problem." if candidates else "",
        bool(kata) and _is_solved(problem, judgement),
        latest and folder / latest.path,
        problem.statement,
        "_".join(split_words(problem.title)),
        bool(latest and latest.was_rejected),
        relative_file=latest.path.as_posix() if latest else "",
    )
    if isinstance(judgement, str):
        return row._replace(detail=f"It could not be judged. {judgement}")
    if kata and all(found.is_blank for found in problem.submissions):
        return row._replace(
            verdict=judgement and judgement.verdict, detail="Nothing is written in it."
        )
    if kata and not latest and not row.is_solved:
        return row._replace(detail="It is in another language, and the site refused it.")
    if not judgement or not latest:
        return row
    detail = judgement.summary or verdict_words(judgement.verdict)
    detail += "" if detail.endswith((".", "?", "…")) else "."
    if PYTHON_2 in judgement.notes:
        detail += " It looks like Python 2, which we cannot run."
    return row._replace(
        verdict=judgement.verdict,
        notes=judgement.notes,
        detail="" if judgement.verdict == "accepted" else detail[0].upper() + detail[1:],
    )
