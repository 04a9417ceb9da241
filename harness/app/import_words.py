"""What an import or an export did, in the words that every front end uses."""

from harness.app.studying.archive import Exported, MergedWorkspace
from harness.app.studying.import_folder import FolderResult, ImportedProblem
from harness.app.studying.import_table import TableResult
from harness.text import plural

NOT_DUE = (
    "None of them is due today. A plan tries a sample of each pattern, and goes by the result."
)
CONFLICT = "Both sides had changed these. Yours are as they were, and the other side is kept in:"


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
    sentences = [
        f"Found {plural(len(result.problems), 'problem')}. The catalogue has {len(matched):,} of "
        f"them, with {plural(submissions, 'submission')}. {result.new_attempts:,} of those are new "
        "to your history.",
        f"By the latest submission of each: {verdicts}." if verdicts else "",
        f"You have solved {plural(result.solved, 'kata')} elsewhere. {NOT_DUE}"
        if result.solved
        else "",
    ]
    return list(filter(None, sentences))


def failure(problem: ImportedProblem) -> str:
    refused = " The site refused it too." if problem.was_rejected else ""
    return problem.detail + refused + (" It counts as solved." if problem.is_solved else "")


def table_summary(result: TableResult) -> list[str]:
    katas = plural(len(result.katas), "kata")
    if result.list_name:
        return [f"The list {result.list_name} has {katas}.", *result.remarks]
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
        f"Added {plural(result.added, 'file')}.": result.added,
        f"Added new lines to {plural(result.merged, 'file')}.": result.merged,
        "Took up its plan.": result.took_plan,
    }
    nothing = "Nothing else was new." if result.conflicts else "All of it was here already."
    return " ".join(text for text, holds in sentences.items() if holds) or nothing


def exported(result: Exported) -> str:
    attempts, files = plural(result.attempts, "attempt"), plural(result.files, "file")
    return f"{attempts}, {files} and your plan" if result.has_plan else f"{attempts} and {files}"
