"""Each kind of slip has its edit. Nothing runs here."""

import ast
from pathlib import Path

import pytest

from harness.coach.repair.code import Code
from harness.coach.repair.expansion import ExpandedSource
from harness.coach.repair.expression_edits import expression_edits
from harness.coach.repair.omission_edits import omission_edits
from harness.coach.repair.repeated_edits import repeated_edits
from harness.coach.repair.slip_edits import slip_edits
from harness.coach.repair.speed_edits import speed_edits, without_prints
from harness.coach.repair.statement_edits import statement_edits
from tests.support import method

FAILING = sorted((Path(__file__).parents[1] / "benchmarks/failing/tuning").glob("*"))


def same_slip_edits(code):
    return repeated_edits(code, list(expression_edits(code)))


def versions(edits_of, body):
    code = Code(method("f(self, nums)", body))
    return [code.edited(edit) for edit in edits_of(code)]


QUEUE = """
queue, seen = [0], set()
while queue:
    at = queue.pop(0)
    seen.add(at)
    if nums[at] not in seen:
        queue.append(nums[at])
"""
CASES = [
    (slip_edits, "total = 0\nreturn totl + totl", "total = 0\nreturn total + total"),
    (slip_edits, "nums.psuh(nums.length)\nreturn true", "nums.psuh(len(nums))\nreturn True"),
    (slip_edits, "nums.push(null)", "nums.append(None)"),
    (slip_edits, "return f(nums)", "return self.f(nums)"),
    (slip_edits, "self.best = 0\nreturn best", "self.best = 0\nreturn self.best"),
    (slip_edits, "return nums.pop", "return nums.pop()"),
    (slip_edits, "nums = nums.sort(key=abs)", "nums = sorted(nums, key=abs)"),
    (slip_edits, "for i, x in nums:\n    pass", "for i, x in enumerate(nums):\n    pass"),
    (slip_edits, "m = 5 / 2\nreturn nums[m] / 2", "m = 5 // 2\nreturn nums[m] / 2"),
    (statement_edits, "a = b\nb = a + b", "a, b = b, a + b"),
    (same_slip_edits, "by[a.val] = by[b.val] + a.val", "by[a] = by[b] + a.val"),
    (omission_edits, "dp = [0] * 5\nreturn dp[4]", "dp = [0] * 5\ndp[0] = 1\nreturn dp[4]"),
    (
        omission_edits,
        "for i in nums:\n    for j in range(9):\n        pass",
        "for i in nums:\n    for j in range(i + 1, 9):\n        pass",
    ),
    (
        omission_edits,
        "if l < r:\n    l += 1\nelse:\n    go()",
        "if l < r:\n    l += 1\nelse:\n    go()\n    r -= 1",
    ),
    (
        omission_edits,
        "def go(i):\n    return nums[i] + go(i + 1)",
        "def go(i):\n    if i >= len(nums):\n        return 0\n    return nums[i] + go(i + 1)",
    ),
    (speed_edits, QUEUE, QUEUE.replace("[0],", "deque([0]),").replace("pop(0)", "popleft()")),
    (speed_edits, QUEUE, f"{QUEUE}        seen.add(nums[at])"),
    (
        speed_edits,
        "for x in nums:\n    y = x / sum(nums)",
        "sum_of_nums = sum(nums)\nfor x in nums:\n    y = x / sum_of_nums",
    ),
    (
        lambda code: [without_prints(code)],
        "print(1)\nfor x in nums:\n    print(x)",
        "for x in nums:\n    pass",
    ),
]


@pytest.mark.parametrize(("edits_of", "body", "fixed"), CASES, ids=range(len(CASES)))
def test_the_edit_is_among_them(edits_of, body, fixed):
    assert method("f(self, nums)", fixed) in versions(edits_of, body)


def test_what_the_loop_changes_is_not_hoisted():
    body = "while nums:\n    nums.pop()\n    y = sum(nums)"
    assert [source for source in versions(speed_edits, body) if "sum_of" in source] == []


@pytest.mark.parametrize("edits_of", [slip_edits, omission_edits, speed_edits])
def test_edits_of_whole_solutions_still_parse(edits_of):
    codes = [Code(ExpandedSource(path.read_text("utf-8")).source) for path in FAILING[::4]]
    sources = [code.edited(edit) for code in codes for edit in edits_of(code)]
    assert len(sources) > 10
    for source in sources:
        ast.parse(source)
