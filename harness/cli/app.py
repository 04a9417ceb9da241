"""The commands."""

import json
from pathlib import Path
from typing import Annotated

import typer

from harness.cli import terminal
from harness.cli.verdict_screen import show_report, steps_after_failure
from harness.judge import checking, verifying
from harness.spec import catalogue, stub, typed_input
from harness.spec.cases import Input
from harness.spec.solutions import Solution

app = typer.Typer(pretty_exceptions_enable=False)


@app.command()
def check(
    kata: str,
    file: Annotated[Path, typer.Option()],
    seed: int = 0,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    report = checking.check(
        catalogue.find(kata), Solution("yours", file.read_text("utf-8-sig")), seed=seed
    )
    if as_json:
        print(json.dumps(report.plain()))
    else:
        show_report(report)
        if report.finding:
            terminal.next_step(*steps_after_failure(report, file))
    raise typer.Exit(report.verdict != "accepted")


@app.command("run", context_settings={"ignore_unknown_options": True})
def run_input(kata: str, words: list[str], file: Annotated[Path, typer.Option()]) -> None:
    found = catalogue.find(kata)
    case = Input(typed_input.parse(found, words))
    show_report(checking.run(found, Solution("yours", file.read_text("utf-8-sig")), case))


@app.command()
def show(kata: str) -> None:
    print(stub.render(catalogue.find(kata)))


@app.command()
def verify(katas: list[str]) -> None:
    failed = False
    for name in katas:
        problems = verifying.verify(catalogue.find(name))
        failed |= bool(problems)
        print("✗" if problems else "✓", name, *problems, sep="\n  " if problems else " ")
    raise typer.Exit(failed)


def run() -> None:
    terminal.prepare_streams()
    app(prog_name="kata", windows_expand_args=False)
