"""`start`."""

from harness.cli.desk import Desk
from harness.cli.terminal import heading, say
from harness.practice import workspace
from harness.problem.definition import Kata


def start(desk: Desk, kata: Kata) -> None:
    written, path = desk.workspace.start(kata), desk.shown_path(kata.name)
    is_stub = written or workspace.holds_stub(
        kata, workspace.read_bytes(desk.workspace.file(kata.name), None)
    )
    desk.remember(kata, "start" if is_stub else None)
    heading(kata.title, kata.origin)
    if written:
        say(f"Wrote the stub, with the statement, to {path}.")
    else:
        say(f"{path} is already there, and is unchanged.")
        if not is_stub:
            say("`kata reset` puts the stub back and keeps your work in the history.")
    desk.suggest_editing(kata.name)
