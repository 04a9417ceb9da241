"""A kata's cases as tests."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
import pytest_timeout  # type: ignore[import-untyped]

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.solutions import Solution
from harness.coach.mistakes import common_note
from harness.errors import BadInput, BrokenKata
from harness.judge.allowance import Allowance
from harness.judge.answer_key import AnswerKey
from harness.judge.check import passes_alone
from harness.judge.limits import limits_for
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.practice import side_files, workspace
from harness.problem import stub
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.suite import large_cases, small_cases
from harness.pytest_plugin.in_process import InProcess
from harness.text import brief, sanitize

LONGEST_LABEL = 40
# The judge holds a case to its limit. pytest-timeout backs it up, at this many times that.
PATIENCE = 20


def load_kata(catalogue: Catalogue, path: Path) -> Kata:
    try:
        return catalogue.load(path.stem)
    except (BrokenKata, BadInput) as error:
        raise pytest.Collector.CollectError(str(error)) from None


def is_debugging(config: pytest.Config) -> bool:
    asked = config.getoption("usepdb", False)
    return bool(asked or "pydevd" in sys.modules or pytest_timeout.is_debugging())


class KataFile(pytest.File):
    def __init__(self, *, catalogue: Catalogue, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.catalogue = catalogue

    def collect(self) -> Iterator["CaseItem"]:
        self.kata = load_kata(self.catalogue, self.path)
        self.halted = False
        own, complaints = side_files.own_cases(self.path, self.kata)
        for complaint in complaints:
            self.warn(pytest.PytestWarning(sanitize(complaint)))
        for number, case in enumerate(small_cases(self.kata, own=own) + large_cases(self.kata), 1):
            if case.origin in ("worst", "echo") or len(case.text) > LONGEST_LABEL:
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
                pytest.mark.timeout(limit if is_debugging(self.config) else PATIENCE * limit)
            )
            yield item

    def setup(self) -> None:
        self.stack = ExitStack()
        self.key = self.stack.enter_context(AnswerKey.of(self.kata))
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
        return self._new_session()

    @cached_property
    def second_judge(self) -> Session:
        """Runs a case alone, without wiping the state that later cases must meet."""
        return self._new_session()

    def _new_session(self) -> Session:
        return self.stack.enter_context(Session(self.key, limits_for(self.kata))).load(
            self.solution
        )

    @cached_property
    def in_process(self) -> InProcess:
        return InProcess(self.key, self.solution, self.path)


class CaseItem(pytest.Item):
    parent: KataFile

    def __init__(self, *, case: Case, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case = case

    def runtest(self) -> None:
        file = self.parent
        if file.halted:
            pytest.skip("an earlier case ended the run")
        typed = [self.case] if self.case.origin == "own" else []
        if file.key.answerable(typed) != typed or not file.key.usable([self.case]):
            pytest.skip("the reference gives no answer here")
        file.halted = True
        if is_debugging(self.config):
            runner = file.in_process
            file.halted = False
            runner.run(self.case, self._describe)
            return
        finding = file.judge.loaded()
        if finding.passed:
            (finding,) = map(file.allowance.charge, file.judge.findings([self.case]))
            file.halted = not finding.outcome.repeatable
        if printed := finding.outcome.printed.tail:
            self.add_report_section("call", "stdout", "\n".join(map(sanitize, printed.split("\n"))))
        if not finding.passed:
            text = self._describe(finding)
            if passes_alone(file.second_judge, finding):
                text += f"\n{common_note('leak:between_cases').text}"
            pytest.fail(text, pytrace=False)

    def _describe(self, finding: Finding) -> str:
        file, rows = self.parent, [str(finding.verdict)]
        if finding.case and finding.expected:
            shown = file.kata.entry.shown(finding.case.args).items()
            rows.append(
                "Input     " + ", ".join(f"{name} = {brief(value)}" for name, value in shown)
            )
            if finding.expected.text:
                rows.append(f"Expected  {brief(finding.expected.value)}")
            if finding.outcome.returned:
                rows.append(f"Got       {brief(finding.outcome.value)}")
        rows += finding.message.splitlines()
        if finding.line:
            code = file.solution.source.split("\n")[finding.line - 1 : finding.line]
            rows.append(f"{self.path}:{finding.line}: {''.join(code).strip()[:200]}")
        return "\n".join(map(sanitize, [*rows, f"Next: kata check {file.kata.name}"]))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _traceback_filter(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:
        """Only the learner's own frames, and not all of an endless recursion."""
        own = excinfo.traceback.filter(lambda entry: entry.path == self.path)
        return own[-10:] or excinfo.traceback[-1:]
