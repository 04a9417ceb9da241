"""`verify`."""

from contextlib import closing
from typing import Annotated

import typer

from harness.app import verifying
from harness.cli.options import kata_names
from harness.cli.terminal import Span, line, next_step, say
from harness.text import plural


def verify(
    context: typer.Context,
    katas: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KATA...]", help="Left out, all.", autocompletion=kata_names),
    ] = None,
) -> None:
    """Prove that katas are sound."""
    sound, unsound = [], []
    with closing(verifying.verify(context.obj, katas or [])) as results:
        for done, (name, problems, total) in enumerate(results, 1):
            count = Span(f"  {done} of {total}" if total > 1 else "", "faint")
            if problems:
                unsound.append(name)
                line(Span(f"✗ {name}", "failed"), count)
                say("\n".join(problems))
            else:
                sound.append(name)
                if total > 1:
                    line(Span("✓ ", "good"), name, count)
    if unsound:
        next_step(f"fix that, then kata verify {' '.join(unsound)}")
        raise typer.Exit(1)
    line(
        Span(f"✓ {sound[0] if len(sound) == 1 else plural(len(sound), 'kata')} verified", "passed")
    )
    next_step(f"kata show {sound[0]}")
