"""`verify`."""

import os
import traceback
from concurrent.futures import ThreadPoolExecutor

from harness.authoring.verify import verify_kata
from harness.catalogue import catalogue
from harness.cli.progress import progress_bar
from harness.cli.terminal import Span, line, next_step, say
from harness.judge import workers
from harness.text import plural


def _problems(name: str) -> list[str]:
    try:
        return verify_kata(catalogue.load(name))
    except Exception as error:
        # The author's own code raised, so its last line is what they need.
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.endswith("kata.py")] or frames
        return [f"{type(error).__name__}: {error} ({own[-1].filename}, line {own[-1].lineno})"]


def verify(wanted: list[str]) -> int:
    names = [name if catalogue.exists(name) else catalogue.find(name).name for name in wanted]
    names = names or catalogue.names()
    unsound: dict[str, list[str]] = {}
    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    try:
        with progress_bar("Verifying") as update:
            update(0, len(names))
            for done, (name, problems) in enumerate(zip(names, pool.map(_problems, names)), 1):
                update(done, len(names))
                if problems:
                    unsound[name] = problems
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        workers.cancel_all()
    for name, problems in unsound.items():
        line(Span(f"✗ {name}", "failed"))
        for problem in problems:
            say(problem)
    if unsound:
        next_step(f"mend that, then kata verify {' '.join(unsound)}")
    else:
        line(
            Span(
                f"✓ {names[0] if len(names) == 1 else plural(len(names), 'kata')} verified",
                "passed",
            )
        )
        next_step(f"kata show {names[0]}")
    return int(bool(unsound))
