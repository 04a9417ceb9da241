"""The `kata` entry point."""

import gc
import sys
from typing import TYPE_CHECKING

from harness.app.jobs import Job

if TYPE_CHECKING:
    from harness.app.context import Catalogue


def main(catalogue: "Catalogue | None" = None) -> None:
    # Collecting garbage would only slow the imports, and later the exit.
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
        sys.exit(130)
    finally:
        gc.freeze()
