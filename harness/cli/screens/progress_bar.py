"""Progress bars. They show only on a terminal, and leave no trace."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REFRESH_SECONDS = 0.1


@contextmanager
def progress_bar(first: str, after: float = 0) -> Iterator[Callable[[str, float], None]]:
    """Gives a function that takes a label and the share that is done.

    The bar appears after so many seconds, or as soon as the label is no longer the `first`.
    """
    finished, is_due, state = threading.Event(), threading.Event(), (first, 0.0)

    def update(label: str, share: float) -> None:
        nonlocal state
        state = label, share
        if label != first:
            is_due.set()

    def draw() -> None:
        is_due.wait(after)
        if not sys.stderr.isatty() or finished.is_set():
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn

        columns = "{task.description}", BarColumn(30), TaskProgressColumn()
        with Progress(
            *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task(state[0], total=1)
            while not finished.wait(REFRESH_SECONDS):
                bar.update(task, description=state[0], completed=state[1])

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    try:
        yield update
    finally:
        finished.set()
        is_due.set()
        drawer.join()


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Gives a function that names the stage of the work."""
    if not sys.stderr.isatty():
        yield lambda stage: None
        return
    from rich.console import Console

    with Console(stderr=True).status("", spinner="line", refresh_per_second=4) as status:
        yield lambda stage: status.update(f"{stage} …")
