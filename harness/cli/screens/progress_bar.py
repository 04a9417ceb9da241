"""Progress bars. They show only on a terminal, and leave no trace."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REFRESH_SECONDS = 0.1


@contextmanager
def progress_bar(label: str, after: float = 0) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that takes (done, total). A job that ends within `after` s shows nothing."""
    finished, counts = threading.Event(), (0, 0)

    def update(done: int, total: int) -> None:
        nonlocal counts
        counts = done, total

    def draw() -> None:
        if not sys.stderr.isatty() or finished.wait(after):
            return
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress

        columns = label, BarColumn(30), MofNCompleteColumn()
        with Progress(
            *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task(label, total=None)
            while not finished.wait(REFRESH_SECONDS):
                bar.update(task, completed=counts[0], total=counts[1] or None)

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    try:
        yield update
    finally:
        finished.set()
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
