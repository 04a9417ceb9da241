"""`export`."""

import os
from pathlib import Path

from harness.cli.desk import Desk
from harness.cli.shell_words import quoted
from harness.cli.terminal import say
from harness.errors import BadInput
from harness.practice import exchange, spreadsheet, workspace
from harness.text import plural

# How a file of ours begins, so that no other is written over.
_OPENINGS = (b'{\n "format": "kata history"', b'\xef\xbb\xbf"id","kata"')


def export(desk: Desk, path: Path) -> None:
    path, writers = path.expanduser(), {".json": exchange.export, ".csv": spreadsheet.as_csv}
    if path.suffix.lower() not in writers:
        raise BadInput(
            "Give a path that ends in .json, for another computer, or .csv, for a spreadsheet."
        )
    if (
        os.path.isfile(path)
        and (old := workspace.read_bytes(path, None))
        and not old.startswith(_OPENINGS)
    ):
        raise BadInput(
            f"{path} is there already, and is not as `kata export` wrote it. Give another path."
        )
    with desk.store.open() as records:
        text, count = writers[path.suffix.lower()](records), len(records.attempts())
    workspace.write_whole(path, text)
    say(f"✓ Wrote {plural(count, 'attempt')} to {path}.", "good", "")
    if path.suffix.lower() == ".json":
        say(
            "Your solutions, notes and own problems are the files in katas/. Copy those too.",
            indent="",
        )
        desk.suggest(f"on the other computer, kata import {quoted(path.name)}")
