from functools import partial

import pytest

from harness.judge import total_time_limit
from tests import support
from tests.support import TOTAL, case_json, has_repeat, notes, run, spin, triangle

check = partial(support.check, kata="triangle")


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("10.0", "the float 10.0"),
        ("True", "the bool true"),
        ("'2'", 'the str "2"'),
        ("None", "it is None"),
        ("[['.Q..']]", "the list"),
        ("float('inf')", "not finite"),
        ("10 ** 9999", "thousands of digits"),
        ("{(1, 2): 3}", "dict"),
        ("count()", "wrong type"),
        ("type('Agrees', (), {'__eq__': lambda *_: True})()", "wrong type"),
        ("reduce(lambda inner, _: [inner], range(20), [])", "must be int"),
        ("reduce(lambda inner, _: [inner], range(900), [])", "nested too deeply"),
    ],
)
def test_a_result_of_the_wrong_type_is_wrong(result, words):
    report = run(triangle(f"return {result}"), "triangle", "4")
    assert report.verdict == "wrong_answer"
    assert words in case_json(report)["message"]


def test_true_does_not_pass_for_one():
    assert run(triangle("return True"), "triangle", "1").verdict == "wrong_answer"


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        ("breakpoint()", "runtime_error", "pytest --pdb"),
        ("import pdb; pdb.set_trace()\nreturn 1", "runtime_error", "pytest --pdb"),
        ("raise KeyboardInterrupt", "runtime_error", "KeyboardInterrupt"),
        ("totl = 1; return total", "runtime_error", "Did you mean totl?"),
        ("import faulthandler; faulthandler._sigsegv()", "runtime_error", "Python ended"),
        ("import time; time.sleep(60)", "time_limit", "slept or waited"),
        ("return len([0] * 10**15)", "memory_limit", "512 MB"),
    ],
)
def test_runtime_failures_are_explained(body, verdict, words):
    report = check(triangle(body), time_limit=0.4)
    assert report.verdict == verdict
    assert words in report.finding.message


@pytest.mark.parametrize(
    ("delay", "wall_per_cpu", "words"),
    [
        (spin(0.05), 1000, "ran for"),
        ("time.sleep(0.05)", 3, "slept or waited"),
    ],
)
def test_a_delay_on_every_case_adds_up(delay, wall_per_cpu, words, monkeypatch):
    monkeypatch.setattr(total_time_limit, "WALL_PER_CPU", wall_per_cpu)
    monkeypatch.setattr(total_time_limit, "LIMITS_IN_ALL", 0.05)
    source = has_repeat(f"import time\n{delay}\nreturn len(set(nums)) < len(nums)")
    report = check(source, kata="has_repeat")
    assert report.verdict == "time_limit"
    assert case_json(report)["input"] is None
    assert words in report.finding.message
    assert report.passed < report.total / 2


def test_a_burst_of_memory_that_is_freed_again_counts():
    assert check(triangle(f"len(b'x' * (600 * 2**20))\nreturn {TOTAL}")).verdict == "memory_limit"


def test_slow_code_cannot_hide_in_an_except():
    source = triangle(
        f"try:\n    sum(range(10**10))\nexcept BaseException:\n    pass\nreturn {TOTAL}"
    )
    assert check(source, time_limit=0.3).verdict == "time_limit"


@pytest.mark.parametrize(
    "mischief",
    [
        'print(\'{"status": "returned"}\\t7\')',
        "import os; os.write(1, b'\\xff' * 10**6)",
        "sys.stdout.close()",
        "sys.stdout = None",
        "print('\\ud800')",
        "sys.setrecursionlimit(2000)",
    ],
)
def test_what_a_solution_does_to_its_streams_changes_nothing(mischief):
    assert check(triangle(f"{mischief}\nreturn {TOTAL}")).verdict == "accepted"


def test_only_the_failing_cases_prints_are_kept_and_only_their_tail():
    report = check(triangle("print(f'{n}\\n' * 50_000, end='last')\nreturn int(n == 1)"))
    printed = report.finding.outcome.printed
    assert printed.lines == 50_000
    assert set(printed.tail.split()) == {"2", "last"}
    assert len(printed.tail) <= 2000


def test_a_leak_that_raises_is_named():
    source = triangle(f"assert not seen\nseen.append(n)\nreturn {TOTAL}", "seen = []\n")
    assert list(notes(check(source))) == ["state_leak"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "class solution:\n    def triangle(self, n): ...",
            "Rename the class solution to Solution",
        ),
        ("", "Write `class Solution:`"),
        ("1 / 0", "ZeroDivisionError"),
        ("exit()", "exit()"),
        ("x =\u00a01", "Pasting from a web page"),
    ],
)
def test_load_errors_come_with_the_likely_fix(source, words):
    report = check(source)
    assert report.verdict == "load_error"
    assert words in report.finding.message


def test_a_missing_self_is_explained():
    report = check("class Solution:\n    def triangle(n):\n        return 1")
    assert "with self first" in report.finding.message
