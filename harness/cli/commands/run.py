"""`run`."""

from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.judging import judge_file, show_checked
from harness.cli.screens.verdict import show_report, steps_after_failure
from harness.cli.target import Target
from harness.cli.terminal import line
from harness.coach.explain import explain
from harness.judge import check
from harness.judge.report import Report
from harness.judge.session import open_session
from harness.practice import side_files
from harness.problem import typed_input
from harness.problem.case import Case


def run(target: Target, words: list[str], *, as_json: bool, keep: bool) -> int:
    kata, is_coached = target.kata, not target.is_in_a_strict_mock
    cases, reports = typed_input.parse_cases(kata, words), list[Report]()

    def judge(solution: Solution) -> Report:
        with open_session(kata) as session:
            for case in cases:
                report = check.run(session, solution, case)
                reports.append(explain(kata, report, session) if is_coached else report)
                # A file that does not load fails every case alike.
                if not (report.finding and report.finding.case):
                    break
        failed = [each for each in reports if each.verdict != "accepted"]
        passed = reports.index(failed[0]) if failed else len(cases)
        return (failed or reports[-1:])[0]._replace(passed=passed, total=len(cases))

    checked = judge_file(target, judge, lambda: len(cases))
    if as_json or len(reports) < 2:
        show_checked(target, checked, as_json=as_json)
    else:
        _show_each(reports)
    target.remember()
    if keep:
        _keep(target, cases, as_json=as_json)
    if not as_json and checked.report.verdict == "accepted":
        target.desk.suggest(target.command("check"))
    elif not as_json:
        target.desk.suggest(*steps_after_failure(target, checked.report, typed=True))
    return checked.exit_code


def _show_each(reports: list[Report]) -> None:
    for number, report in enumerate(reports, 1):
        show_report(report, f"case {number} of {len(reports)}")
        line()
    line(f"{sum(each.passed for each in reports)} of {len(reports)} cases passed")


def _keep(target: Target, cases: list[Case], *, as_json: bool) -> None:
    desk, kata = target.desk, target.kata
    added = side_files.keep_cases(desk.workspace.file(kata.name), kata, cases)
    path = desk.shown_path(kata.name, ".cases")
    if not as_json:
        terminal.remark(
            f"Kept in {path}, for every later check." if added else f"{path} has that already."
        )
