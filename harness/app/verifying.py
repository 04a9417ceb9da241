"""`verify`: proves katas sound, for their authors."""

import os
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

from harness.app.context import Context
from harness.app.jobs import Job
from harness.authoring.verify import verify_kata
from harness.catalogue.catalogue import Catalogue, blame
from harness.errors import BrokenKata
from harness.problem.definition import DEFINITION

MAX_AT_ONCE = 4


class Verified(NamedTuple):
    kata: str
    problems: list[str]
    total: int


def verify(context: Context, wanted: list[str]) -> Generator[Verified, None, None]:
    """Yields each kata as it is done: those that are wanted, or else all that are shipped."""
    catalogue = context.catalogue.with_own(None)
    names = [catalogue.name_of(name) for name in wanted] or catalogue.names()
    jobs = [Job() for _ in names]
    with ThreadPoolExecutor(min(MAX_AT_ONCE, os.cpu_count() or 1)) as pool:
        try:
            futures = {
                pool.submit(_problems, catalogue, *pair): pair[0] for pair in zip(names, jobs)
            }
            for future in as_completed(futures):
                yield Verified(futures[future], future.result(), len(names))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            for job in jobs:
                job.cancel()


def _problems(catalogue: Catalogue, name: str, job: Job) -> list[str]:
    try:
        with job:
            return verify_kata(catalogue.load(name), catalogue)
    except BrokenKata as error:
        return [str(error)]
    except Exception as error:
        # The author's own code raised, so its last line is what they need.
        return [blame(error, (catalogue.folder(name) or Path()) / DEFINITION)]
