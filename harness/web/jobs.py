"""Work that runs code. It replies with lines of JSON as it goes, and hanging up cancels it."""

import asyncio
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from harness.app.jobs import Job
from harness.errors import Cancelled
from harness.web.visit import Endpoint, Reply, Visit, failure, read_visit

MAX_AT_ONCE, PROGRESS_SECONDS = 16, 0.1


class Updates:
    """What a job sends before its last reply."""

    def __init__(self, send: Callable[[Reply], None]) -> None:
        self.send, self._due = send, time.monotonic() + PROGRESS_SECONDS

    def progress(self, label: str, share: float | None = None) -> None:
        if share is None or time.monotonic() > self._due:
            self._due = time.monotonic() + PROGRESS_SECONDS
            self.send({"progress": label, "share": share})


Handler = Callable[[Visit, Updates], Reply]


class Jobs:
    """Keeps workers warm for the next job. Each worker serves only one."""

    def __enter__(self) -> Self:
        self._root, self._threads = Job().__enter__(), ThreadPoolExecutor(MAX_AT_ONCE)
        self._root.start_spares()
        return self

    def __exit__(self, *error: object) -> None:
        self.cancel_all()
        self._threads.shutdown()  # One may still have its attempt to record.
        self._root.__exit__()

    def cancel_all(self) -> None:
        self._root.cancel()

    def start(self, handler: Handler, visit: Visit, send: Callable[[Reply], None]) -> Job:
        job = Job(self._root)

        def work() -> None:
            try:
                with job:
                    reply = handler(visit, Updates(send))
            except Cancelled:
                reply = {"error": "The server has stopped."}
            except Exception as error:
                reply = failure(error)
            send(reply | {"done": True})
            self._root.start_spares()

        self._threads.submit(work)
        return job


def job(handler: Handler) -> Endpoint:
    async def endpoint(request: Request) -> ASGIApp:
        visit, jobs = await read_visit(request), request.app.state.jobs

        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            await _stream(lambda put: jobs.start(handler, visit, put), receive, send)

        return respond

    return endpoint


async def _stream(
    start: Callable[[Callable[[Reply], None]], Job], receive: Receive, send: Send
) -> None:
    loop, replies = asyncio.get_running_loop(), asyncio.Queue[Reply]()

    def put(reply: Reply) -> None:
        loop.call_soon_threadsafe(replies.put_nowait, reply)

    running = start(put)
    # The body has been read, so all that can still come is the news that the page has hung up.
    hang_up = asyncio.ensure_future(receive())
    hang_up.add_done_callback(lambda _: running.cancel())
    headers, is_done = [(b"content-type", b"application/x-ndjson")], False
    try:
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        while not is_done:
            reply = await replies.get()
            body, is_done = f"{json.dumps(reply)}\n".encode(), "done" in reply
            await send({"type": "http.response.body", "body": body, "more_body": not is_done})
    finally:
        hang_up.cancel()
