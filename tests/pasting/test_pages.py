import textwrap

import pytest

from harness.errors import BadInput
from harness.pasting.page.sections import read_page
from harness.pasting.reading import read_problem
from tests.pastes import kata_of, paste

STUB = "class Solution:\n    def peaks(self, nums: List[int]) -> int:\n        "
PROSE = paste().partition("class")[0]
MENUS = "Array\nProblem List\n0\nPremium\nDescription\nEditorial\nSolutions\nSubmissions\n"
BELOW = """Seen this question in a real interview before?
1/5
Yes
No
Accepted
1,234/2.3K
Discussion (2)
Input: nums = [7]
Output: 99 is what I got
Copyright © 2026 LeetCode. All rights reserved.
Python3
Auto
1
2
3
"""
PANEL = (
    "\nSaved\nLn 1, Col 1\nTestcase\nTest Result\nInput\nnums =\n[1,2,5]\nOutput\n0\nExpected\n3"
)
NEETCODE = """Question
Solution
Submissions
New Peaks
Solved
Medium
Topics
Company Tags
Hints
Count the values of nums that are above all before them.

Example 1:

java
Copy
Input: nums = [1,2,5]

Output: 3
Constraints:

1 <= nums.length <= 2 * 10^4
-10^9 <= nums[i] <= 10^9

Recommended Time & Space Complexity
Hint 1
Keep the greatest so far.
"""
HTML = """<h2><a href="x">9001. New Peaks</a></h2><h3>Medium</h3><hr>
<p>Count the values of <code>nums</code> that are above all before them.</p>
<p><strong>Example 1:</strong></p><pre><strong>Input:</strong> nums = [1,2,5]
<strong>Output:</strong> 3</pre><p><strong>Constraints:</strong></p><ul>
<li><code>1 &lt;= nums.length &lt;= 2 * 10<sup>4</sup></code></li>
<li><code>-10<sup>9</sup> &lt;= nums[i] &lt;= 10<sup>9</sup></code></li></ul>
"""
HELPER = "    def above(self, a: List[int]) -> bool:\n        return a[-1] == max(a)\n"
PAGES = {
    "whole page": MENUS + PROSE + BELOW + STUB.replace("  ", "\xa0\xa0") + PANEL,
    "site mark": f"{paste()}©leetcode",
    "neetcode": NEETCODE + STUB,
    "html": HTML + STUB,
    "stub above": f"{STUB}\n{PROSE}",
    "stub above markdown": f"```python\n{STUB}\n```\n# {PROSE}",
    "helper first": PROSE + STUB.replace("    def", f"{HELPER}\n    def"),
    "helper called": PROSE + STUB.replace("    def", f"{HELPER}    def") + "self.above(nums)",
    "untyped helper": f"{PROSE}{STUB}\n    def walk(self, nums):\n        pass",
    "no indentation": f"{PROSE}class Solution:\ndef peaks(self, nums: List[int]) -> int:",
    "java too": f"{PROSE}class Solution {{\n    public int peaks(int[] a) {{\n\n    }}\n}}\n{STUB}",
    "defaults": paste(signature="peaks(self, nums: List[int] = [], memo=None) -> int"),
    "indented": textwrap.indent(f"{STUB}\n{PROSE}", "    "),
    "function": f"{PROSE}def peaks(nums):\n    pass",
    "lower case": paste().replace("Input", "input").replace("Output", "output"),
    "exponents apart": paste().replace("104", "10\n4").replace("109", "10\n9\n"),
    "windows": paste().replace("\n", "\r\n"),
}


@pytest.mark.parametrize("text", PAGES.values(), ids=PAGES)
def test_each_kind_of_page_is_the_same_problem(text):
    spec, plain = kata_of(text).spec, kata_of(paste()).spec
    assert spec.title == "New Peaks"
    assert spec.statement == plain.statement
    assert spec.methods == plain.methods
    assert [example[:2] for example in spec.examples] == [("nums = [1,2,5]", "3")]
    assert spec.constraints == plain.constraints


@pytest.mark.parametrize(
    "data",
    [
        "<p>a</p><b>c</b>",
        "<b>Example</b> &amp; <p>input</p>",
        "a &lt;= b&amp;",
        "**a** `b`",
        "a…b½ﬁ²",
        "x^2 ≤ −1 × “y”",
        "  a\xa0\u200b b ",
        "Output: 10,000",
        "![a](b) ©leetcode $x$",
        "class A: Example 2:",
    ],
)
def test_a_string_is_left_as_it_is(data):
    signature, text = "same(self, s: str) -> str", f'"{data}"'
    kata = kata_of(paste("Return s.", ["s.length <= 105"], signature, (f"s = {text}", text)))
    assert kata.examples[0].args == (data,)
    assert kata.examples[0].gives == data
    assert "s.length <= 10^5" in kata.constraints()


def test_html_is_unescaped_once():
    page = HTML.replace("nums = [1,2,5]", "s = &quot;&lt;p&gt;&amp;lt;&quot;").partition("<ul>")[0]
    assert kata_of(page).examples[0].args == ("<p>&lt;",)


@pytest.mark.parametrize(
    ("given", "output", "args", "answer"),
    [
        ("n = 10,000, k = 2", "1,000,000", (10_000, 2), 10**6),
        ("a = [10,500]", "[1,000, 2,500]", ([10, 500],), [1000, 2500]),
        ("100,200", "300", (100, 200), 300),
        ("head = 1 -> 2", "2 -> 1 -> null", ([1, 2],), [2, 1]),
        (f"s = '{'**…' * 80}'", '"\\ud83d"', ("**…" * 80,), "\ud83d"),
        ("s = “ab”", "‘b’", ("ab",), "b"),
        ("a = [−1]", "True, since it is", ([-1],), True),
        ("a = [\n  ['x'],\n]", "[\n  ['y'],\n]\nExplanation: so.", ([["x"]],), [["y"]]),
    ],
)
def test_values_as_people_write_them(given, output, args, answer):
    (example,) = kata_of(f"Do It\nDo it.\nInput: {given}\nOutput: {output}").examples
    assert example.args == args
    assert example.gives == answer


@pytest.mark.parametrize(
    ("given", "output", "complaint"),
    [
        ("", "3", "input of example 1 is empty"),
        ("n = 1", "", "Example 1 has no output"),
        ("hello world", "1", "no quotes: 'hello world'"),
        ("n = 1", "fizz buzz", "no quotes: 'fizz buzz'"),
        ("n = 1", "10^9", "as one value"),
        ("n = 1", "1, 2", "as one value"),
        ('a = [1,"x"]', "1", "int and str in one place"),
    ],
)
def test_an_example_that_is_unclear_is_refused(given, output, complaint):
    with pytest.raises(BadInput, match=complaint):
        kata_of(f"Do It\nDo it.\nInput: {given}\nOutput: {output}")


@pytest.mark.parametrize(
    ("bound", "values", "reading", "is_in_doubt"),
    [
        ("95 <= nums[i] <= 108", "[98,104]", "95 <= nums[i] <= 108", False),
        ("0 <= nums[i] <= 108", "[98,104]", "0 <= nums[i] <= 108", True),
        ("95 <= nums[i] <= 108", "[98,400]", "95 <= nums[i] <= 10^8", False),
        ("-108 <= nums[i] <= 108", "[98]", "-10^8 <= nums[i] <= 10^8", False),
        ("0 <= nums[i] <= 108", "[3,100]", "0 <= nums[i] <= 10^8", False),
    ],
)
def test_a_power_is_settled_by_examples_and_bounds(bound, values, reading, is_in_doubt):
    text = paste(constraints=["nums.length <= 9", bound], example=(f"nums = {values}", "1"))
    spec, guesses = read_problem(read_page(text))
    assert spec.constraints[1] == reading
    assert any("108 is in doubt" in guess for guess in guesses) == is_in_doubt


@pytest.mark.parametrize(
    ("text", "signature"),
    [
        (
            "Best Window\nFind it.\ninput: nums = [1,2], k = 1\noutput: 2.5",
            "bestWindow(self, nums: list[int], k: int) -> float",
        ),
        (
            'They asked me to count vowels.\n\n"abe" -> 2\n"xyz" -> 0',
            "solve(self, s: str) -> int",
        ),
        (
            "Say whether they meet.\nExamples:\nmeet([], [2]) == False\nmeet([1], [1]) == True",
            "meet(self, nums: list[int], nums2: list[int]) -> bool",
        ),
        (
            "Double it.\n>>> twice(2)\n4\n>>> twice(3)\n6",
            "twice(self, n: int) -> int",
        ),
        (
            "Flip\nReturn the root of the flipped binary tree.\nInput: root = [1,2]\nOutput: [2,1]",
            "flip(self, root: TreeNode | None) -> TreeNode | None",
        ),
        (
            "Tail\nDrop a linked list's first node.\nExample: Input: [1,2], Output: [2]",
            "tail(self, head: ListNode | None) -> ListNode | None",
        ),
        (
            'Box\nHold.\nInput\n["Box","put","get"]\n[[],["a"],[]]\nOutput\n[null,null,"a"]',
            "put(self, s: str) -> None",
        ),
    ],
)
def test_a_signature_is_inferred_and_that_is_said(text, signature):
    assert f"def {signature}:" in kata_of(text).entry.stub()
    assert "inferred" in read_problem(read_page(text)).guesses[0]


@pytest.mark.parametrize(
    "calls",
    [
        '["Box", [[7]], "put", ["get", 1], "get"]',
        '["Box", [7], "put", "get", 1, "get"]',
        '["Box", "put", "get"]\n[[[7]], ["get", 1], []]',
    ],
)
def test_calls_as_each_site_writes_them(calls):
    stub = """class Box:
    def __init__(self, first: List[int]):
    def put(self, key: str, value: int) -> None:
        self.tidy()
    def tidy(self) -> None:
        pass
    def get(self) -> int:
"""
    kata = kata_of(f"Box\nHold.\nInput: {calls}\nOutput: [null,null,1]\n{stub}")
    assert kata.examples[0].args == ([7], [["put", "get", 1], ["get"]])
    assert kata.entry.method_names() == ["put", "get"]
