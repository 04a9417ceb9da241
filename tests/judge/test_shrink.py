import pytest

from harness.judge import shrink as shrinking
from harness.judge.limits import Budget, limits_for
from harness.judge.outcome import Outcome
from harness.judge.session import open_session
from harness.judge.shrink import shrink
from harness.problem import Case, suite
from harness.worker.protocol import Reply
from tests.fixtures.kinds import KINDS
from tests.support import check, has_repeat, load, yours


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kata)
def test_the_largest_failure_of_each_kind_shrinks_and_stays_legal(kind):
    kata = load(kind.kata)
    with open_session(kata) as session:
        findings = session.load(yours(kind.wrong_source)).findings(suite.small_cases(kata))
        largest = [finding for finding in findings if not finding.passed][-1]
        shrunk = shrink(session, largest)
    assert shrunk.verdict == "wrong_answer"
    assert kata.validation_error(shrunk.case.args) is None
    # Shrinking is greedy, so it may end a little short of the very smallest.
    assert len(shrunk.case.text) <= 2 * len(Case(*kind.smallest).text)


def test_a_failure_on_a_worst_case_is_shrunk_and_stays_legal():
    source = has_repeat("return len(nums) <= 20 and len(set(nums)) < len(nums)")
    report = check(source, "has_repeat")
    assert report.verdict == "wrong_answer"
    assert report.answered[-1].case.origin == "worst"
    assert len(report.finding.case.args[0]) == 21
    assert load("has_repeat").validation_error(report.finding.case.args) is None


def test_a_long_case_that_fails_by_two_items_is_cut_in_few_steps(monkeypatch):
    steps, first_alike = [], shrinking._first_alike
    monkeypatch.setattr(shrinking, "_first_alike", lambda *a: steps.append(1) or first_alike(*a))
    kata, case = load("has_repeat"), Case([*range(2000), 700])
    with open_session(kata) as session:
        (failure,) = session.load(yours(has_repeat("return False"))).findings([case])
        assert len(shrink(session, failure).case.args[0]) == 2
    assert len(steps) < 50


def test_slow_code_is_shrunk_as_far_as_quick_code():
    body = "return len(nums) <= 20 and len(set(nums)) < len(nums)"
    quick, slow = (
        check(
            has_repeat(f"time.sleep({seconds} * (len(nums) > 20))\n{body}", "import time\n"),
            "has_repeat",
        )
        for seconds in (0, 0.01)
    )
    assert slow.finding.case.args == quick.finding.case.args


def test_a_smaller_case_that_never_ends_is_passed_over():
    kata, case = load("has_repeat"), Case([1, 2, 3, 1])
    source = has_repeat("while len(nums) < 4: pass\nreturn False")
    with open_session(kata) as session:
        (failure,) = session.load(yours(source)).findings([case])
        shrunk = shrink(session, failure)
    assert shrunk.verdict == "wrong_answer"
    assert len(shrunk.case.args[0]) == 4


def test_shrinking_keeps_the_kind_of_failure():
    body = """
        if len(nums) > 1 and max(nums) >= 1000:
            return nums[len(nums)]
        return len(set(nums)) < len(nums)
    """
    finding = check(has_repeat(body), "has_repeat").finding
    assert finding.outcome.error == "IndexError"
    assert sorted(finding.case.args[0]) == [0, 1000]


def test_work_inside_builtins_is_charged_by_its_time_and_other_work_by_its_steps():
    def charged(steps, seconds):
        budget, reply = Budget(10**9), Reply("returned", facts={"steps": steps}, seconds=seconds)
        budget.charge_run(Outcome(reply), limits_for(load("triangle")))
        return budget.spent

    assert charged(500_000, 0.1) == charged(500_000, 0.9)
    assert charged(6000, 0.5) > 1_000_000
