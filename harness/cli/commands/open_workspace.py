"""`open`."""

import sys
from typing import Annotated

import typer

from harness.app.solving.start import start
from harness.cli.terminal import line, say


def open_workspace(
    context: typer.Context,
    kata: Annotated[
        str | None, typer.Argument(metavar="[KATA]", help="Left out, today's work.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Practise in your browser: problems, editor, plan and all."""
    # The help imports every command, and should not wait for the server's parts.
    from harness.web.server import serve

    def announce(address: str) -> None:
        line(address)
        say(f"Serving {context.obj.workspace.root} to this computer only. Ctrl-C stops it.", "", "")
        sys.stdout.flush()

    name = None if kata is None else start(context.obj, kata).kata
    serve(context.obj, name, port, announce, with_browser=not no_browser)
