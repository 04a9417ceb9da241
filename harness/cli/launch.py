"""The `kata` entry point."""

import contextlib
import gc
import os
import sys
from typing import TYPE_CHECKING, NoReturn

from harness.app.jobs import Job

if TYPE_CHECKING:
    from harness.app.context import Catalogue


def main(catalogue: "Catalogue | None" = None) -> NoReturn:
    code = launch(catalogue)
    # All is closed by now, and taking the interpreter apart would only make the user wait.
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError):
            stream.flush()
    os._exit(code)


def launch(catalogue: "Catalogue | None" = None) -> int:
    """Runs the command, and returns its exit code."""
    # Collecting garbage would only slow the imports.
    gc.disable()
    try:
        with Job() as job:
            job.pass_on_ctrl_z()
            # Only a guess at what is coming, so that the workers start while typer loads.
            if sys.argv[1:2] in (["check"], ["run"], ["why"]):
                job.start_spares()
            from harness.cli.app import run

            gc.freeze()
            gc.set_threshold(50_000)
            gc.enable()
            run(catalogue)
    except KeyboardInterrupt:
        return 130
    except SystemExit as ending:
        return int(ending.code or 0)
    return 0
