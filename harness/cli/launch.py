"""The `kata` entry point."""

import gc
import sys

from harness.judge import processes


def main() -> None:
    # Collecting garbage would only slow the imports, and later the exit.
    gc.disable()
    try:
        # Only a guess at what is coming, so that the workers start while typer loads.
        if sys.argv[1:2] in (["check"], ["run"]):
            processes.start_spares()
        from harness.cli.app import run

        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()
        run()
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        processes.end_spares()
        gc.freeze()
