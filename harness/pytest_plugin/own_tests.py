"""The tests that a learner wrote in a kata's file."""

import re
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from harness.app.context import Context
from harness.pytest_plugin.cases import is_debugging, load_cases

_A_TEST = re.compile(rb"^(?:def test|class Test)", re.MULTILINE)


def has_own_tests(path: Path) -> bool:
    return bool(_A_TEST.search(path.read_bytes()))


class OwnTests(pytest.Module):
    """They run in pytest's process, with the names that the judge supplies."""

    def __init__(self, *, context: Context, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.context = context

    def _getobj(self) -> ModuleType:
        from _pytest.assertion.rewrite import rewrite_asserts

        cases, module = load_cases(self.context, self.path), ModuleType(self.path.stem)
        source, path = self.path.read_bytes(), str(self.path)
        # Where it does not load, its cases report why.
        if not (
            loaded := cases.module(lambda tree: rewrite_asserts(tree, source, path, self.config))
        ):
            return module
        code, given = loaded
        vars(module).update(given, __file__=path)
        exec(code, vars(module))
        if not is_debugging(self.config):
            self.add_marker(pytest.mark.timeout(cases.wall_limit))
        return module
