"""Serves a workspace on this computer until Ctrl-C."""

import contextlib
import socket
import sys
import threading
import webbrowser
import zlib
from collections.abc import Callable
from types import FrameType

import uvicorn

from harness.app.context import Context
from harness.errors import BadInput
from harness.web.gate import Gate
from harness.web.jobs import Jobs
from harness.web.rendering import compile_templates
from harness.web.routes import application

HOST = "127.0.0.1"
# Below those that systems hand out for outgoing connections.
FIRST_PORT, PORT_COUNT, PORTS_TRIED = 20_000, 10_000, 20
# A job that computes gives way this often, so that a page which reads files need not wait for it.
SWITCH_SECONDS = 0.0002


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, jobs: Jobs) -> None:
        super().__init__(config)
        self._jobs = jobs

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Or else it would wait for their responses to end.
        self._jobs.cancel_all()
        super().handle_exit(sig, frame)


def serve(
    context: Context,
    kata: str | None,
    port: int | None,
    announce: Callable[[str], None],
    *,
    with_browser: bool,
) -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    with _listen(context, port) as listener, Jobs() as jobs:
        port = listener.getsockname()[1]
        gate = Gate(application(context, jobs), port)
        address = f"http://{HOST}:{port}/{f'katas/{kata}' if kata else ''}?token="
        config = uvicorn.Config(
            gate,
            lifespan="off",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        with contextlib.suppress(KeyboardInterrupt):
            announce(address + gate.token)
            if with_browser:
                launch = (address + gate.launch_token,)
                threading.Thread(target=webbrowser.open, args=launch, daemon=True).start()
            compile_templates()
            _Server(config, jobs).run([listener])


def _listen(context: Context, port: int | None) -> socket.socket:
    """A workspace has a usual port, since a browser keeps unsaved text for one address only."""
    usual = FIRST_PORT + zlib.crc32(bytes(context.workspace.root)) % PORT_COUNT
    for candidate in range(usual, usual + PORTS_TRIED) if port is None else [port]:
        try:
            listener = socket.create_server((HOST, candidate))
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0]
        else:
            # A verdict follows its headers in a write of its own, which must not be held back.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput(f"Cannot use port {candidate}: {reason}. `--port 0` takes any free one.")
