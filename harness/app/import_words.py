"""What an import or an export did, in the words that every front end uses."""

from harness.app.studying.archive import Exported, MergedWorkspace
from harness.app.studying.import_folder import FolderResult, ImportedProblem
from harness.app.studying.import_table import TableResult
from harness.text import plural

NOT_DUE = (
    "None of them is due today. A plan tries a sample of each pattern, and goes by the result."
)
CONFLICT = "These differ on the two sides. Yours are as they were, and the other side is kept in:"


def folder_summary(result: FolderResult) -> list[str]:
    matched, accepted = result.matched, result.accepted
    slow = sum("slow" in problem.notes for problem in accepted)
    others = sum(problem.is_solved and not problem.file for problem in matched)
    submissions = sum(problem.submissions for problem in matched)
    counts = {
        f"accepted here{f' ({slow} slow)' if slow else ''}": len(accepted),
        "not accepted": len(result.failed),
        "not judged": len(result.unjudged),
        "in another language": others,
    }
    verdicts = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
    kept = f"Added {result.new_attempts:,} to your history."
    kept = kept if result.new_attempts or not result.solved else "Your history has them already."
    sentences = [
        f"Found {plural(len(result.problems), 'problem')}, and matched {len(matched):,} with "
        f"{plural(submissions, 'submission')}. {kept}",
        f"By the latest submission of each: {verdicts}." if verdicts else "",
        f"You have solved {plural(result.solved, 'kata')} elsewhere. {NOT_DUE}"
        if result.solved
        else "",
    ]
    return list(filter(None, sentences))


def failure(problem: ImportedProblem) -> str:
    refused = " The site refused it too." if problem.was_rejected else ""
    is_excused = problem.is_python_2 or problem.verdict == "load_error"
    reason = "" if is_excused else ", by another of its submissions"
    return (
        problem.detail + refused + (f" It counts as solved{reason}." if problem.is_solved else "")
    )


def table_summary(result: TableResult) -> list[str]:
    katas = plural(len(result.katas), "kata")
    if result.list_name:
        return [f"The list {result.list_name} has {katas}.", *result.remarks]
    if result.is_unmarked:
        return [f'Took the mark "solved elsewhere" off {katas}.']
    return [
        f"Marked {katas} as solved elsewhere.",
        *result.remarks,
        *([NOT_DUE] if result.katas else []),
    ]


def merge_summary(result: MergedWorkspace) -> str:
    attempts, reviews, mocks = (
        plural(result.rows[f"{noun}s"], noun) for noun in ("attempt", "review", "mock")
    )
    sentences = {
        f"Merged in {attempts}, {reviews} and {mocks}.": result.rows,
        f"Took {plural(result.added, 'file')}.": result.added,
        f"Added new lines to {plural(result.merged, 'file')}.": result.merged,
        "Took up its plan.": result.took_plan,
    }
    nothing = "Nothing else was new." if result.conflicts else "All of it was here already."
    return " ".join(text for text, holds in sentences.items() if holds) or nothing


def exported(result: Exported) -> str:
    attempts, files = plural(result.attempts, "attempt"), plural(result.files, "file")
    return f"{attempts}, {files} and your plan" if result.has_plan else f"{attempts} and {files}"
