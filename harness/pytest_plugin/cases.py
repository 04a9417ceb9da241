"""A kata's cases as tests."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
import pytest_timeout  # type: ignore[import-untyped]

from harness.app.case_reports import CaseReport
from harness.app.context import Context
from harness.app.solving.case_by_case import CaseByCase
from harness.app.submission import Source
from harness.errors import BadInput, BrokenKata
from harness.text import sanitize

# The judge holds a case to its limit. pytest-timeout backs it up, at this many times that.
TIMEOUT_FACTOR = 20
VALUE_WIDTH, CODE_WIDTH = 60, 200


def load_cases(context: Context, path: Path) -> CaseByCase:
    try:
        return CaseByCase(context, Source(path.stem))
    except (BrokenKata, BadInput) as error:
        raise pytest.Collector.CollectError(str(error)) from None


def is_debugging(config: pytest.Config) -> bool:
    asked = config.getoption("usepdb", False)
    return bool(asked or "pydevd" in sys.modules or pytest_timeout.is_debugging())


class KataFile(pytest.File):
    def __init__(self, *, context: Context, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.context = context

    def collect(self) -> Iterator["CaseItem"]:
        self.context.warn = lambda text: self.warn(pytest.PytestWarning(sanitize(text)))
        self.cases = load_cases(self.context, self.path)
        # In this process, only pytest-timeout can stop an endless loop, until a debugger is active.
        limit = self.cases.wall_limit * (1 if is_debugging(self.config) else TIMEOUT_FACTOR)
        # The search runs in workers, where a debugger could not follow it.
        search = ["search"] if self.cases.has_search and not is_debugging(self.config) else []
        for index, label in enumerate(self.cases.labels + search):
            item = CaseItem.from_parent(
                self, name=f"case[{label.replace('::', ': :')}]", index=index
            )
            item.add_marker(pytest.mark.timeout(limit))
            yield item

    def teardown(self) -> None:
        self.cases.close()


class CaseItem(pytest.Item):
    parent: KataFile

    def __init__(self, *, index: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.index = index

    def runtest(self) -> None:
        debug = self._describe if is_debugging(self.config) else None
        status, remark, report = self.parent.cases.run(self.index, debug)
        if report and report.printed.tail:
            printed = "\n".join(map(sanitize, report.printed.tail.split("\n")))
            self.add_report_section("call", "stdout", printed)
        if status == "skipped":
            pytest.skip(remark)
        if status == "failed":
            pytest.fail(f"{self._describe(report)}\n{remark}" if report else remark, pytrace=False)

    def _describe(self, report: CaseReport) -> str:
        rows = [str(report.verdict)]
        if report.input:
            rows.append(f"Input     {report.input_text(VALUE_WIDTH)}")
        rows += [f"{label:<10}{value.text(VALUE_WIDTH)}" for label, value in report.results.items()]
        rows += report.message.splitlines()
        rows += [f"{self.path}:{number}: {code[:CODE_WIDTH]}" for number, code in report.lines[-1:]]
        return "\n".join(map(sanitize, [*rows, f"Next: kata check {self.parent.cases.kata}"]))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _traceback_filter(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:
        """Only the learner's own frames, and not all of an endless recursion."""
        own = excinfo.traceback.filter(lambda entry: entry.path == self.path)
        return own[-10:] or excinfo.traceback[-1:]
