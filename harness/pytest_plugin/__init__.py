"""The pytest front end: `pytest katas/<kata>.py` shows each case as a test.

It is no entry point, so other projects never load it. A workspace's `katas/conftest.py` does.
"""

from collections.abc import Generator
from pathlib import Path

import pytest

from harness.app.context import Catalogue, Context
from harness.app.jobs import Job
from harness.pytest_plugin.cases import KataFile
from harness.pytest_plugin.own_tests import OwnTests, has_own_tests

CATALOGUE = pytest.StashKey[Catalogue]()


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop() -> Generator[None, object, object]:
    with Job() as job:
        job.pass_on_ctrl_z()
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    """It replaces the other collectors, or pytest would import the file too, and might hang."""
    collectors = yield
    if file_path.parent.name != "katas" or file_path.suffix != ".py":
        return collectors
    context = Context(file_path.parent.parent, parent.config.stash.get(CATALOGUE, None))
    if not context.catalogue.exists(file_path.stem):
        return collectors
    kinds = (OwnTests, KataFile) if has_own_tests(file_path) else (KataFile,)
    return [kind.from_parent(parent, path=file_path, context=context) for kind in kinds]
