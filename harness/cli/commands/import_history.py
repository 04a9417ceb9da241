"""`import`."""

from pathlib import Path

from harness.cli.desk import Desk
from harness.cli.terminal import Span, line, say
from harness.errors import BadInput
from harness.practice import exchange
from harness.text import plural


def import_history(desk: Desk, path: Path) -> None:
    path = path.expanduser()
    try:
        theirs = exchange.read(_text(path))
    except BadInput as error:
        raise BadInput(f"Cannot import {path}. {error} Nothing has changed.") from None
    with desk.store.open(write=True) as records:
        added = exchange.merge(records, theirs)
    if added:
        counts = [plural(added[f"{noun}s"], noun) for noun in ("attempt", "review", "mock")]
        say(
            f"✓ Merged in {', '.join(counts[:-1])} and {counts[-1]}. Due dates follow the "
            "merged reviews.",
            "good",
            "",
        )
    else:
        line(Span("✓ All of it was here already.", "good"))
    desk.suggest("kata next", "kata stats")


def _text(path: Path) -> str:
    if path.suffix.lower() == ".csv":
        raise BadInput("A .csv file is only for spreadsheets: export a .json one.")
    try:
        if path.stat().st_size > exchange.MAX_BYTES:
            raise BadInput(f"It is over the limit of {exchange.MAX_BYTES // 2**20} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput("It is not UTF-8 text.") from None
