"""`run`."""

from harness.catalogue.solutions import Solution
from harness.cli.judging import judge_file, show_checked
from harness.cli.screens.verdict import steps_after_failure
from harness.cli.target import Target
from harness.coach.explain import explain
from harness.judge import check
from harness.judge.report import Report
from harness.judge.session import open_session
from harness.problem import typed_input


def run(target: Target, words: list[str], *, as_json: bool) -> int:
    kata = target.kata
    case = typed_input.parse_case(kata, words)

    def judge(solution: Solution) -> Report:
        with open_session(kata) as session:
            return explain(kata, check.run(session, solution, case), session)

    checked = judge_file(target, judge, lambda: 1)
    show_checked(target, checked, as_json=as_json)
    target.remember()
    if not as_json and checked.report.verdict == "accepted":
        target.desk.suggest(target.command("check"))
    elif not as_json:
        target.desk.suggest(*steps_after_failure(target, checked.report, typed=True))
    return checked.exit_code
