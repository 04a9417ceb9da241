"""`export` and `import`: the history as a file."""

from collections import Counter
from pathlib import Path

from harness import files
from harness.app.context import Context
from harness.app.policy import Policy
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
            "Give a path that ends in .zip for the whole workspace, .json for the history alone, "
            "or .csv for a spreadsheet."
        )
    with context.store.open() as records:
        if kind == ".json":
            text = exchange.export(records)
            files.overwrite(path, text.encode(), lambda old: _loss_in_json(records, old))
        else:
            data = history_as_csv(context)
            files.overwrite(path, data, lambda old: _loss_in_csv(old, data))
        return len(records.all_attempts())


def history_as_csv(context: Context) -> bytes:
    with context.store.open() as records:
        return spreadsheet.as_csv(records, mistake_describer(context)).encode()


def _loss_in_json(records: Records, old: bytes) -> str:
    try:
        return loss_in_history(records, exchange.read(files.decode(old, "It")))
    except BadInput:
        return NOT_OURS


def loss_in_history(records: Records, theirs: exchange.Tables) -> str:
    """Names what only the other history has."""
    missing = exchange.missing_rows(records, theirs)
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


def import_history(context: Context, name: str, data: bytes) -> Counter[str]:
    """Returns how many rows of each table were new."""
    Policy.of(context).require_no_mock()
    text = files.decode(data, name)
    try:
        theirs = exchange.read(text)
    except BadInput as error:
        raise BadInput(f"Cannot import {name}. {error} Nothing has changed.") from None
    with context.store.open(write=True) as records:
        return exchange.merge(records, theirs)
