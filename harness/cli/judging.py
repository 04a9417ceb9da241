"""What `check` and `run` share: reading the learner's file, and showing the report on it."""

from collections.abc import Callable
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.screens.verdict import show_report
from harness.cli.target import Target
from harness.judge.check import unloadable
from harness.judge.report import Report
from harness.practice import workspace
from harness.practice.store.rows import Manner


class Checked(NamedTuple):
    report: Report
    source: bytes
    stub_written: bool
    manner: Manner = "check"

    @property
    def exit_code(self) -> int:
        return 0 if self.report.verdict == "accepted" else 1


def judge_file(
    target: Target, judge: Callable[[Solution], Report], total: Callable[[], int]
) -> Checked:
    written = target.start_if_missing()
    source = workspace.read_bytes(target.path)
    try:
        report = judge(Solution("yours", workspace.decode(source)))
    except workspace.NotText as error:
        report = unloadable(target.kata, str(error), total())
    return Checked(report, source, written)


def show_checked(target: Target, checked: Checked, *, as_json: bool) -> None:
    report, written = checked.report, f"Wrote the stub to {target.shown_path}."
    if as_json:
        terminal.as_json(report.plain())
        if checked.stub_written:
            terminal.warn(written)
        return
    show_report(report)
    if report.verdict == "not_started":
        terminal.remark(
            written if checked.stub_written else f"{target.shown_path} is still the stub."
        )
        if not target.file and target.desk.read(lambda r: r.has_work(target.kata.name)):
            terminal.say("Your earlier work on it is in `kata history`.")
