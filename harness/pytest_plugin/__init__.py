"""The pytest front end: `pytest katas/<kata>.py` shows each case as a test.

It is no entry point, so other projects never load it. A workspace's `katas/conftest.py` does.
"""

import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
import pytest_timeout  # type: ignore[import-untyped]

from harness.catalogue import catalogue
from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.judge import checking
from harness.judge.allowance import Allowance
from harness.judge.reports import Finding
from harness.judge.runners import AnswerKey, limits_for
from harness.judge.sessions import Session
from harness.practice import workspace
from harness.problem import stub
from harness.problem.cases import Input, large_cases, small_cases
from harness.pytest_plugin.in_process import InProcess
from harness.text import brief, harmless


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    """It replaces the other collectors, or pytest would import the file too, and might hang."""
    collectors = yield
    if (
        file_path.parent.name == "katas"
        and file_path.suffix == ".py"
        and catalogue.exists(file_path.stem)
    ):
        return [KataFile.from_parent(parent, path=file_path)]
    return collectors


def _is_debugging(config: pytest.Config) -> bool:
    asked = config.getoption("usepdb", False)
    return bool(asked or "pydevd" in sys.modules or pytest_timeout.is_debugging())


class KataFile(pytest.File):
    def collect(self) -> Iterator["CaseItem"]:
        self.kata = catalogue.load(self.path.stem)
        self.halted = False
        for number, case in enumerate(small_cases(self.kata) + large_cases(self.kata), 1):
            if case.origin in ("worst", "echo") or len(case.text) > 40:
                label = f"{number}-{case.why or case.origin}"
            else:
                label = ",".join(
                    f"{name}={brief(value)}"
                    for name, value in self.kata.entry.shown(case.args).items()
                )
            item = CaseItem.from_parent(self, name=f"case[{label.replace('::', ': :')}]", case=case)
            limit = limits_for(self.kata).wall
            # In this process nothing else could stop an endless loop.
            item.add_marker(
                pytest.mark.timeout(limit if _is_debugging(self.config) else 20 * limit)
            )
            yield item

    def setup(self) -> None:
        self.stack = ExitStack()
        self.key = self.stack.enter_context(AnswerKey(self.kata))
        self.allowance = Allowance(self.kata, limits_for(self.kata))
        for name in ("judge", "second_judge", "in_process"):
            vars(self).pop(name, None)

    def teardown(self) -> None:
        self.stack.close()

    @cached_property
    def solution(self) -> Solution:
        try:
            source = workspace.decode(workspace.read_bytes(self.path))
        except (workspace.NotText, BadInput) as error:
            pytest.fail(f"load_error: {error}", pytrace=False)
        if stub.is_untouched(self.kata, source):
            pytest.fail(f"not_started: {self.path.name} is still the stub.", pytrace=False)
        return Solution("yours", source)

    @cached_property
    def judge(self) -> Session:
        return self.stack.enter_context(Session(self.key, self.solution, limits_for(self.kata)))

    @cached_property
    def second_judge(self) -> Session:
        """Runs a case alone, without wiping the state that later cases must meet."""
        return self.stack.enter_context(Session(self.key, self.solution, limits_for(self.kata)))

    @cached_property
    def in_process(self) -> InProcess:
        return InProcess(self.key, self.solution, self.path)


class CaseItem(pytest.Item):
    parent: KataFile

    def __init__(self, *, case: Input, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case = case

    def runtest(self) -> None:
        file = self.parent
        if file.halted:
            pytest.skip("an earlier case ended the run")
        file.halted = True
        if _is_debugging(self.config):
            runner = file.in_process
            file.halted = False
            runner.run(self.case, self._describe)
            return
        finding = file.judge.loaded()
        if finding.passed:
            (finding,) = map(file.allowance.charge, file.judge.findings([self.case]))
            file.halted = not finding.outcome.repeatable
        if printed := finding.outcome.printed.tail:
            self.add_report_section("call", "stdout", "\n".join(map(harmless, printed.split("\n"))))
        if not finding.passed:
            text = self._describe(finding)
            if checking.leaks_state(file.second_judge, finding):
                text += f"\n{checking.STATE_LEAK.text}"
            pytest.fail(text, pytrace=False)

    def _describe(self, finding: Finding) -> str:
        file, rows = self.parent, [str(finding.verdict)]
        if finding.case and finding.expected:
            shown = file.kata.entry.shown(finding.case.args).items()
            rows.append(
                "Input     " + ", ".join(f"{name} = {brief(value)}" for name, value in shown)
            )
            rows.append(f"Expected  {brief(finding.expected.value)}")
            rows += [f"Got       {brief(finding.outcome.value)}"] * finding.outcome.returned
        rows += finding.message.splitlines()
        if finding.line:
            code = file.solution.source.split("\n")[finding.line - 1 : finding.line]
            rows.append(f"{self.path}:{finding.line}: {''.join(code).strip()[:200]}")
        return "\n".join(map(harmless, [*rows, f"Next: kata check {file.kata.name}"]))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _traceback_filter(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:
        """Only the learner's own frames, and not all of an endless recursion."""
        own = excinfo.traceback.filter(lambda entry: entry.path == self.path)
        return own[-10:] or excinfo.traceback[-1:]
