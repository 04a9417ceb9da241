"""`reset`."""

from harness.cli.desk import Desk
from harness.cli.terminal import heading, say
from harness.problem.definition import Kata


def reset(desk: Desk, kata: Kata) -> None:
    heading(kata.title, kata.origin)
    put_stub_back(desk, kata)
    desk.suggest_editing(kata.name)


def put_stub_back(desk: Desk, kata: Kata) -> None:
    kept = desk.reset(kata)
    say(f"A fresh stub is in {desk.shown_path(kata.name)}.")
    if kept:
        say(f"What was there is kept: kata history --show {kept}")
