"""The tests that a learner wrote in a kata's file."""

import ast
import re
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.judge.limits import limits_for
from harness.judge.runner import Runner
from harness.practice import workspace
from harness.pytest_plugin.cases import is_debugging, load_kata
from harness.worker.program import Program
from harness.worker.protocol import Load

_A_TEST = re.compile(rb"^(?:def test|class Test)", re.MULTILINE)


def has_own_tests(path: Path) -> bool:
    return bool(_A_TEST.search(path.read_bytes()))


class OwnTests(pytest.Module):
    """They run in pytest's process, with the names that the judge supplies."""

    def __init__(self, *, catalogue: Catalogue, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.catalogue = catalogue

    def _getobj(self) -> ModuleType:
        from _pytest.assertion.rewrite import rewrite_asserts

        kata, module = load_kata(self.catalogue, self.path), ModuleType(self.path.stem)
        try:
            source = workspace.decode(workspace.read_bytes(self.path))
        except (workspace.NotText, BadInput):
            return module
        # A file that hangs as it loads must not hang pytest. Its cases report why it failed.
        with Runner(kata, limits_for(kata)) as runner:
            if not runner.load(Solution("yours", source)).outcome().returned:
                return module
        tree = ast.parse(source)
        rewrite_asserts(tree, source.encode(), str(self.path), self.config)
        given = Program(source, Load(kata.entry.interface(), prelude=True)).given
        vars(module).update(given, __file__=str(self.path))
        exec(compile(tree, self.path, "exec", dont_inherit=True), vars(module))
        if not is_debugging(self.config):
            self.add_marker(pytest.mark.timeout(limits_for(kata).wall))
        return module
