"""Each solution here spends a set CPU time, so the machine's speed is no matter."""

import pytest

from harness.authoring.slow_proofs import first_failure_of_slow
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import cpu_only_limits
from harness.judge.session import Session
from harness.problem import suite
from tests.support import has_repeat, load, spin, yours

LIMIT, MAX_LENGTH = 1.0, 5000


@pytest.fixture
def prove(tmp_path):
    """Gives the verdict, and whether the worst case itself had to run."""

    def run(seconds, answer="len(set(nums)) < len(nums)", is_brief=False):
        kata, mark = load("has_repeat"), tmp_path / "ran"
        body = (
            f"share = len(nums) / {MAX_LENGTH}\nif share == 1: open({str(mark)!r}, 'w').close()\n"
        )
        solution = yours(has_repeat(f"{body}{spin(seconds)}return {answer}"))
        cases = suite.small_cases(kata) + suite.large_cases(kata)
        with AnswerKey.of(kata) as key, Session(key, cpu_only_limits(kata, LIMIT)) as session:
            found = first_failure_of_slow(session, solution, cases, is_brief=is_brief)
        return found and found.verdict, mark.exists()

    return run


def test_quadratic_code_is_proved_slow_from_smaller_sizes(prove):
    assert prove("40 * share**2") == ("time_limit", False)


def test_linear_code_is_run_in_full(prove):
    assert prove("1.5 * share") == ("time_limit", True)


def test_quadratic_code_that_is_in_time_is_not_called_slow(prove):
    assert prove("0.7 * share**2") == (None, True)


def test_a_brief_run_proves_exponential_code_slow_and_no_other(prove):
    # It is over the limit only well past the sizes that are tried.
    assert prove("0.1 * (len(nums) / 125) ** 7", is_brief=True) == ("time_limit", False)
    assert prove("0.7 * share**2", is_brief=True) == (None, True)


def test_a_wrong_answer_on_the_way_up_is_reported(prove):
    assert prove("0", "len(set(nums)) < len(nums) < 100") == ("wrong_answer", False)
