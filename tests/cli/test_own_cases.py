import json
import re
import subprocess
import sys

import pytest

from harness.catalogue.catalogue import Catalogue
from tests.support import reference

CASES = "katas/two_sum.cases"
# The number is hidden from the search, which tries the constants of the code.
FAILS_ON_ONE = reference("two_sum").replace(
    "        index_of: dict", '        assert str(target) != "4242"\n        index_of: dict'
)


def test_a_kept_case_runs_after_the_examples_in_check_and_pytest(kata):
    kata("start", "two_sum")
    kata.write(FAILS_ON_ONE, "two_sum")
    assert kata("check").returncode == 0
    for _ in range(2):
        kata("run", "two_sum", "[4000, 7, 242]", "4242", "--keep")
    assert (kata.folder / CASES).read_text() == "nums = [4000,7,242], target = 4242\n"
    report = json.loads(kata("check", "--json").stdout)
    assert report["passed"] == len(Catalogue().load("two_sum").examples)
    assert report["case"]["input"] == {"nums": [4000, 7, 242], "target": 4242}
    command = [sys.executable, "-m", "pytest", "-x", "katas/two_sum.py"]
    output = subprocess.run(command, cwd=kata.folder, capture_output=True, encoding="utf-8").stdout
    assert f"1 failed, {report['passed']} passed" in output


def test_a_bad_line_is_named_and_skipped(kata):
    kata.write(FAILS_ON_ONE, "two_sum")
    (kata.folder / CASES).write_bytes(
        b"\xef\xbb\xbf# mine\r\n[1], 1\r\n\r\n[1,2\r\n[4000,242] 4242"
    )
    done = kata("check", "two_sum")
    assert "one of your own cases" in done.stdout
    assert re.findall(r"two_sum.cases, line (\d), is skipped", done.stderr) == ["2", "4"]
    kata("run", "two_sum", "[1,2]", "3", "--keep")
    assert (kata.folder / CASES).read_text("utf-8").endswith("4242\nnums = [1,2], target = 3\n")


@pytest.mark.parametrize(
    "words",
    [
        ["[1,2]\n3\n[4000,242]\n4242\n[5,6]\n11"],
        ["[1,2]", "3", "[4000,242]", "4242", "[5,6]", "11"],
        [
            "".join(
                f"Example:\nInput: nums = {n}, target = {sum(n)}\nOutput: [0,1]\n"
                for n in ([1, 2], [4000, 242], [5, 6])
            )
        ],
    ],
)
def test_run_takes_several_cases(kata, words):
    kata.write(FAILS_ON_ONE, "two_sum")
    done = kata("run", "two_sum", *words)
    assert done.returncode == 1
    assert done.stdout.count("✓ Accepted") == 2
    assert "2 of 3 cases passed" in done.stdout
    report = json.loads(kata("run", "two_sum", *words, "--json").stdout)
    assert report["passed"] == 1
    assert report["total"] == 3
    assert report["case"]["input"]["target"] == 4242


def test_an_illegal_case_among_several_is_named_and_nothing_is_kept(kata):
    done = kata("run", "two_sum", "[1,2]", "3", "[1]", "1", "--keep")
    assert done.returncode == 2
    assert "In case 2" in done.stderr
    assert not (kata.folder / CASES).exists()
    assert not kata.file("two_sum").exists()


def test_cases_that_cannot_be_kept_do_not_cost_the_verdict(kata):
    kata.write(FAILS_ON_ONE, "two_sum")
    (kata.folder / CASES).write_bytes(b"\xff")
    done = kata("run", "two_sum", "[1,2]", "3", "--keep", "--json")
    assert json.loads(done.stdout)["verdict"] == "accepted"
    assert done.returncode == 2
    assert (kata.folder / CASES).read_bytes() == b"\xff"
