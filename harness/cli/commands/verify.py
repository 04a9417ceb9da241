"""`verify`."""

import os
from multiprocessing.pool import ThreadPool
from pathlib import Path

from harness.authoring.verify import verify_kata
from harness.catalogue.catalogue import Catalogue, blame
from harness.cli.terminal import Span, line, next_step, say
from harness.errors import BrokenKata
from harness.problem.definition import DEFINITION
from harness.text import plural

MAX_AT_ONCE = 4


def _problems(catalogue: Catalogue, name: str) -> list[str]:
    try:
        return verify_kata(catalogue.load(name), catalogue)
    except BrokenKata as error:
        return [str(error)]
    except Exception as error:
        # The author's own code raised, so its last line is what they need.
        return [blame(error, (catalogue.folder(name) or Path()) / DEFINITION)]


def verify(catalogue: Catalogue, wanted: list[str]) -> int:
    names = [catalogue.name_of(each) for each in wanted] or catalogue.names()
    unsound: list[str] = []
    # Its threads are daemons, so Ctrl-C waits for none of them. Their workers end with us.
    with ThreadPool(min(MAX_AT_ONCE, os.cpu_count() or 1)) as pool:
        results = pool.imap_unordered(lambda name: (name, _problems(catalogue, name)), names)
        for done, (name, problems) in enumerate(results, 1):
            count = f"  {done} of {len(names)}" if len(names) > 1 else ""
            if problems:
                unsound.append(name)
                line(Span(f"✗ {name}", "failed"), Span(count, "faint"))
                say("\n".join(problems))
            elif count:
                line(Span("✓ ", "good"), name, Span(count, "faint"))
    if unsound:
        next_step(f"mend that, then kata verify {' '.join(unsound)}")
        return 1
    sound = names[0] if len(names) == 1 else plural(len(names), "kata")
    line(Span(f"✓ {sound} verified", "passed"))
    next_step(f"kata show {names[0]}")
    return 0
