"""`export` and `import`: the history as a file."""

from collections import Counter
from pathlib import Path

from harness import files
from harness.app.context import Context
from harness.app.studying.history import mistake_describer
from harness.errors import BadInput
from harness.practice import exchange, spreadsheet
from harness.practice.store.records import Records
from harness.text import plural

NOT_OURS = "It is not as `kata export` wrote it, so give another path."


def export_history(context: Context, path: Path) -> int:
    """Returns the count of attempts. It never replaces a file that has more than this history."""
    kind = path.suffix.lower()
    if kind not in (".json", ".csv"):
        raise BadInput(
            "Give a path that ends in .json, for another computer, or .csv, for a spreadsheet."
        )
    with context.store.open() as records:
        if kind == ".json":
            text = exchange.export(records)
            files.overwrite(path, text.encode(), lambda old: _loss_in_json(records, old))
        else:
            text = spreadsheet.as_csv(records, mistake_describer(context))
            files.overwrite(path, text.encode(), lambda old: _loss_in_csv(old, text.encode()))
        return len(records.attempts())


def _loss_in_json(records: Records, old: bytes) -> str:
    try:
        missing = exchange.missing_rows(records, exchange.read(files.decode(old, "It")))
    except BadInput:
        return NOT_OURS
    counts = [plural(len(rows), table.removesuffix("s")) for table, rows in missing.items() if rows]
    advice = "Merge it in first with `kata import`, or give another path."
    return f"It holds what this workspace lacks: {', '.join(counts)}. {advice}" if counts else ""


def _loss_in_csv(old: bytes, new: bytes) -> str:
    try:
        missing = spreadsheet.count_missing(files.decode(old, "It"), files.decode(new, "It"))
    except BadInput:
        missing = None
    if missing is None:
        return NOT_OURS
    lacks = f"It holds {plural(missing, 'row')} that this workspace lacks, so give another path."
    return lacks if missing else ""


def import_history(context: Context, path: Path) -> Counter[str]:
    """Returns how many rows of each table were new."""
    if path.suffix.lower() == ".csv":
        raise BadInput("A .csv file is only for spreadsheets. Export a .json one, and import that.")
    text = files.read_text(path, exchange.MAX_BYTES)
    try:
        theirs = exchange.read(text)
    except BadInput as error:
        raise BadInput(f"Cannot import {path}. {error} Nothing has changed.") from None
    with context.store.open(write=True) as records:
        return exchange.merge(records, theirs)
