"""The screens of `import`."""

import sys
from collections.abc import Sequence

from harness.app import import_words
from harness.app.studying.import_table import Unused
from harness.app.studying.importing import FolderResult, MergedWorkspace, TableResult
from harness.cli.next_steps import quoted, shown_path
from harness.cli.terminal import Span, labelled, line, remark, say, section
from harness.text import plural

MAX_NAMED = 12


def show_folder(result: FolderResult) -> None:
    first, *rest = import_words.folder_summary(result)
    say(f"✓ {first}", "good", "")
    say("\n".join(rest), indent="")
    for title, problems in (
        ("These fail here", result.failed),
        ("These could not be judged", result.unjudged),
    ):
        if problems:
            section(title)
        for problem in problems:
            line(Span(f"  {problem.kata}", "bad" if problem in result.failed else "note"))
            say(problem.relative_file or problem.source, "faint", "    ")
            say(import_words.failure(problem), indent="    ")
    if failed := result.failed:
        remark("To look into one, give its file:")
        line(Span(f"  kata why {failed[0].kata} --file {quoted(str(failed[0].file))}", "command"))
    _show_unmatched(result)
    if result.ignored:
        section(
            f"{plural(len(result.ignored), 'other file')} left out, with no problem that we can see"
        )
        say(_some(result.ignored), "faint")


def _show_unmatched(result: FolderResult) -> None:
    if not (unmatched := result.unmatched):
        return
    section(f"Not matched to a kata: {len(unmatched):,}")
    say(_some([problem.source.rpartition("/")[2] for problem in unmatched if not problem.detail]))
    for problem in (problem for problem in unmatched if problem.detail):
        say(f"{problem.source}: {problem.detail}", "note")
    remark("The catalogue lacks them, or their names and their code do not agree.")
    if addable := [problem for problem in unmatched if problem.statement and problem.file]:
        statement, file = (quoted(str(path)) for path in (addable[0].statement, addable[0].file))
        remark(f"{len(addable):,} of them have a statement beside them. To make a kata of one:")
        name = f" --name {quoted(addable[0].name)}" if addable[0].name else ""
        line(Span(f"  kata add {statement} --reference {file}{name}", "command"))
    else:
        remark("To practise one here, paste its statement into `kata add`.")


def _some(names: Sequence[str]) -> str:
    if len(names) <= MAX_NAMED or not sys.stdout.isatty():
        return ", ".join(names)
    return (
        f"{', '.join(names[:MAX_NAMED])} and {len(names) - MAX_NAMED:,} more. --json has them all."
    )


def show_table(result: TableResult) -> None:
    first, *rest = import_words.table_summary(result)
    say(f"✓ {first}", "good", "")
    if result.path:
        rest.append(f"It is the plain file {shown_path(result.path)}, which you can edit.")
    say("\n".join(rest), indent="")
    if not result.path:
        say(_some(result.katas), "faint")
    _show_rows("Not marked as solved", result.unsolved)
    _show_rows("Not matched to a kata", result.unmatched)
    if result.unmatched and result.path:
        remark("These stay in the file. One counts as soon as you paste it into `kata add`.")


def _show_rows(title: str, rows: Sequence[Unused]) -> None:
    if rows:
        section(f"{title}: {plural(len(rows), 'row')}")
    for row in rows:
        labelled(f"  line {row.line:<5}", f"{row.text} ({row.reason})" if row.reason else row.text)


def show_merge(result: MergedWorkspace) -> None:
    say(f"✓ {import_words.merge_summary(result)}", "good", "")
    if result.conflicts:
        remark(import_words.CONFLICT, "note")
    for path in result.conflicts:
        line(f"  {shown_path(path)}")
