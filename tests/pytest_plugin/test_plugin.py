import re
import subprocess
import sys

import pytest

from tests.fixtures.kinds import KINDS
from tests.support import TOTAL, has_repeat, learner_source, reference, triangle

DEEP = """
sys.setrecursionlimit(2000)
@cache
def down(k):
    return k and 1 + min(down(k - by) for by in [1])
"""


@pytest.fixture
def run_pytest(tiny):
    tiny("start", "triangle")

    def run(*options, path="katas/triangle.py", typed="", fixtures=True):
        command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", path, *options]
        command += ["-p", "tests.fixtures.plugin"] if fixtures else []
        done = subprocess.run(
            command, cwd=tiny.folder, input=typed, capture_output=True, encoding="utf-8"
        )
        return done.stdout

    return run


def test_each_case_is_a_test(kata, run_pytest):
    kata.write(reference("n_queens_ii"))
    output = run_pytest("-v", path=".", fixtures=False)
    assert "case[n=9] PASSED" in output
    assert "9 passed" in output


@pytest.mark.parametrize(
    ("name", "words", "summary"),
    [
        (
            "no_undo",
            "wrong_answer\nInput     n = 4\nExpected  2\nGot       0",
            "6 failed, 3 passed",
        ),
        ("count_kept_on_class", "passes when it runs alone", "8 failed, 1 passed"),
        ("ends_the_process", "runtime_error", "1 failed, 8 skipped"),
        ("loop_at_top_level", "time_limit", "1 failed, 8 skipped"),
    ],
)
def test_the_verdicts_are_the_judges(kata, run_pytest, name, words, summary):
    kata.write(learner_source(name))
    output = run_pytest(path=kata.file(), fixtures=False)
    assert words in output
    assert summary in output


@pytest.mark.parametrize("options", [[], ["--pdb"]], ids=["in a worker", "in process"])
def test_every_kind_passes(tiny, run_pytest, options):
    for kind in KINDS:
        tiny.write(kind.right_source, kind.kata)
    output = run_pytest("-v", "--ignore", tiny.file(), *options, path="katas")
    assert re.search(r"= \d+ passed(, 1 warning)? in", output)
    assert set(re.findall(r"(\w+)\.py::case", output)) == {kind.kata for kind in KINDS}


def test_the_search_is_the_last_test(tiny, run_pytest):
    tiny.write(has_repeat("return len(set(nums)) < len(nums) or 4321 in nums"), "has_repeat")
    output = run_pytest("-v", path="katas/has_repeat.py")
    assert "case[search] FAILED" in output
    assert "Input     nums = [4321]" in output
    assert "1 failed" in output


def test_every_kind_fails(tiny, run_pytest):
    for kind in KINDS:
        tiny.write(kind.wrong_source, kind.kata)
    output = run_pytest("--tb=no", "--ignore", tiny.file(), path="katas")
    assert set(re.findall(r"FAILED katas.(\w+)\.py", output)) == {kind.kata for kind in KINDS}


def test_the_stub_fails(run_pytest):
    assert "not_started" in run_pytest()


def test_a_learners_own_tests_run_with_the_names_that_the_judge_supplies(tiny, run_pytest):
    own = "def test_right():\n    assert Solution().triangle(TreeNode(2).val) == 3\n"
    own += "def test_wrong():\n    assert Solution().triangle(2) == 4\n"
    tiny.write(triangle(f"return {TOTAL}") + own)
    output = run_pytest(path=".")
    assert "assert 3 == 4" in output
    assert "1 failed, 10 passed" in output


def test_a_file_with_its_own_tests_cannot_hang_pytest_as_it_loads(tiny, run_pytest):
    tiny.write("def test_mine(): ...\nimport os; os._exit(1)")
    assert "1 failed, 8 skipped" in run_pytest()


@pytest.mark.parametrize("last_line", ["return 1 // 0", "breakpoint()\nreturn 1", "return -1"])
def test_pdb_stops_in_the_learners_code(tiny, run_pytest, last_line):
    tiny.write(triangle(f"mine = 6000 + n\n{last_line}"))
    output = run_pytest("--pdb", "-x", typed="p mine * 2\nq\n")
    assert "12002" in output


def test_deep_recursion_passes_under_pdb(tiny, run_pytest):
    tiny.write(triangle(f"return down(20_000) - 20_000 + {TOTAL}", DEEP))
    assert "9 passed" in run_pytest("--pdb")


def test_pytest_timeout_backs_up_a_run_in_process(tiny, run_pytest):
    tiny.write(triangle("while True: pass"))
    assert "Timeout" in run_pytest("--pdb", "-x", "--timeout=1", typed="q\n")


def test_other_projects_do_not_load_the_plugin(tiny, run_pytest):
    (tiny.folder / "katas" / "conftest.py").unlink()
    (tiny.folder / "test_other.py").write_text(
        "import sys\ndef test_it():\n    assert 'harness' not in sys.modules\n"
    )
    assert "1 passed" in run_pytest(path=".", fixtures=False)
