"""`import FILE`: reads a table or a text of problems as solved, or as a list of one's own."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness import files
from harness.app.context import Context
from harness.app.results import Step
from harness.app.studying.import_folder import steps_after_import
from harness.catalogue import study_lists
from harness.catalogue.names import squeezed
from harness.catalogue.study_lists import Entry
from harness.errors import BadInput
from harness.importing import old_attempts, sheets, tables
from harness.importing.sheets import Mention
from harness.practice.merging import keep_beside

MAX_BYTES, MAX_NAME_LENGTH = tables.MAX_BYTES, 40
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_LIST_HEADING = (
    "# One problem to a line, the most important first. A number after it is its frequency."
)


class Unused(NamedTuple):
    """A row that was left out."""

    line: int
    text: str
    reason: str = ""


class TableResult(NamedTuple):
    # The list that was written, or None where the katas were marked as solved.
    list_name: str | None
    katas: list[str]
    unmatched: list[Unused]
    # Rows of katas whose status is not "solved".
    unsolved: Sequence[Unused] = ()
    remarks: Sequence[str] = ()
    path: Path | None = None
    steps: Sequence[Step] = ()
    # The katas have lost that mark instead.
    is_unmarked: bool = False


def _read(context: Context, name: str, data: bytes) -> tuple[tables.Table, list[Mention]]:
    try:
        if name.lower().endswith(_WORKBOOKS) or data.startswith(b"PK\3\4"):
            raise BadInput("It is a workbook. Save its sheet as CSV UTF-8.")
        if len(data) > MAX_BYTES:
            raise BadInput(f"It is over the limit of {MAX_BYTES // files.MB} MB.")
        table = tables.read_table(files.decode(data, "It"), context.catalogue.titles.find)
        mentions = sheets.mentions_in(table, context.catalogue.titles)
        if not any(mention.kata for mention in mentions):
            named = ", ".join(repr(mention.text[:40]) for mention in mentions[:5])
            raise BadInput(
                f"None of its rows is a kata of the catalogue{f': {named}' if named else ''}. "
                "A row needs a problem's title, its LeetCode number or its URL."
            )
    except BadInput as error:
        raise BadInput(f"Cannot import {name}. {error} Nothing has changed.") from None
    return table, mentions


def _unmatched(mentions: Sequence[Mention]) -> list[Unused]:
    return [Unused(mention.line, mention.text) for mention in mentions if not mention.kata]


def import_solved(context: Context, name: str, data: bytes) -> TableResult:
    table, mentions = _read(context, name, data)
    times: dict[str, float | None] = {}
    unread = []
    for mention, time in zip(mentions, sheets.times_of(mentions)):
        if mention.kata and mention.unsolved_as is None:
            times[mention.kata] = max(filter(None, (time, times.get(mention.kata))), default=None)
            unread += [mention] if mention.date and not time else []
    with context.store.open(write=True) as records:
        new = sum(old_attempts.mark_solved(records, *solved) for solved in times.items())
    remarks = [f"Of those, {len(times) - new} had that mark already."] if new < len(times) else []
    if table.header:
        remarks.append(_what_decided(table))
    if unread:
        remarks.append(
            f"{len(unread)} of its dates could not be read in just one way, such as "
            f"{unread[0].date[:30]!r} on line {unread[0].line}. Those count as undated. "
            "A date such as 2026-11-02 always works."
        )
    unsolved = [
        Unused(mention.line, mention.text, mention.unsolved_as or "blank")
        for mention in mentions
        if mention.kata and mention.kata not in times
    ]
    steps = steps_after_import(context)
    return TableResult(None, list(times), _unmatched(mentions), unsolved, remarks, steps=steps)


def _what_decided(table: tables.Table) -> str:
    if (column := sheets.status_column(table)) is None:
        return "No column says which are solved, so every row counts."
    heading = tables.Row(0, table.header).cell(column)[:MAX_NAME_LENGTH]
    return f"Column {column + 1}, {heading!r}, said which are solved."


def import_unsolved(context: Context, name: str, data: bytes) -> TableResult:
    """Takes back the mark of each kata in the table, whatever its row says."""
    _, mentions = _read(context, name, data)
    named = dict.fromkeys(mention.kata for mention in mentions if mention.kata)
    with context.store.open(write=True) as records:
        katas = [kata for kata in named if records.events(kata, "solved")]
        for kata in katas:
            records.remove_events(kata, "solved")
    steps = steps_after_import(context)
    return TableResult(None, katas, _unmatched(mentions), steps=steps, is_unmarked=True)


def import_list(context: Context, name: str, data: bytes, list_name: str) -> TableResult:
    """Rows that match nothing are written too, and count once the catalogue has them."""
    list_name = _list_name(context, list_name)
    _, mentions = _read(context, name, data)
    mentions.sort(key=lambda mention: -(mention.frequency or 0))
    entries: dict[str, Entry] = {}
    for mention in mentions:
        # A line that starts with # would be a comment.
        problem = mention.kata or mention.text.lstrip("# ")
        entries.setdefault(squeezed(problem), Entry(problem, mention.frequency))
    path = context.workspace.file(list_name, study_lists.SUFFIX)
    kept = _write_list(context, path, list(entries.values()))
    katas = list(dict.fromkeys(mention.kata for mention in mentions if mention.kata))
    remarks = [f"The list as it was is kept as {kept.name}."] if kept else []
    unranked = [str(mention.line) for mention in mentions if mention.frequency is None]
    if 0 < len(unranked) < len(mentions):
        remarks.append(f"These lines have no frequency, so they come last: {', '.join(unranked)}.")
    has_plan = context.read(lambda records: records.state("plan"))
    chosen = ["--list", list_name]
    steps = [
        Step("plan", "", chosen if has_plan else [*chosen, "--until", "DATE"]),
        Step("list", "", chosen),
    ]
    return TableResult(list_name, katas, sorted(_unmatched(mentions)), (), remarks, path, steps)


def _list_name(context: Context, wanted: str) -> str:
    name = "_".join(re.findall(r"[a-z0-9]+", wanted.lower()))
    if (
        not name
        or len(name) > MAX_NAME_LENGTH
        or re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name)
    ):
        raise BadInput(
            f"Give the list another name, of up to {MAX_NAME_LENGTH} letters and digits."
        )
    ours = context.catalogue.with_own(None).lists
    if squeezed(name) in map(squeezed, ours):
        raise BadInput(f"There is a list called {name} already. Give yours another name.")
    own = (other for other in context.catalogue.lists if squeezed(other) == squeezed(name))
    return next(own, name)


def _write_list(context: Context, path: Path, entries: list[Entry]) -> Path | None:
    """Returns the copy that holds the file that was there, if that was another."""
    data = "".join(
        f"{line}\n" for line in (_LIST_HEADING, *(entry.line for entry in entries))
    ).encode()
    if len(data) > study_lists.MAX_BYTES:
        raise BadInput("The list would be over the limit of 1 MB. Nothing has changed.")
    kept = None
    while not context.workspace.create(path, data) and (old := files.read_bytes(path)) != data:
        kept = keep_beside(path, old, "earlier")[0]
        files.write(path, data, replacing=old)
    return kept
