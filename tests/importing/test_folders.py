"""Which kata each file of a folder is taken for, and its date."""

import os
import subprocess
import time
from datetime import date, datetime

import pytest

from harness.errors import BadInput
from harness.importing import folders, sources
from harness.importing.matching import Matcher
from harness.importing.signatures import Signature
from tests.support import CATALOGUE, method

TWO_SUM = method("twoSum(self, nums: List[int], target: int) -> List[int]", "return [0, 1]")
JAVA = "class Solution { public int[] twoSum(int[] nums, int target) { return null; } }"


def solving(signature):
    return method(signature, "return 0")


@pytest.fixture(scope="module")
def matcher():
    signatures = [Signature.of(CATALOGUE.load(name)) for name in CATALOGUE.names()]
    return Matcher(CATALOGUE.titles, signatures)


@pytest.fixture
def read(matcher, tmp_path):
    def found_in(texts):
        for path, text in texts.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, "utf-8")
        return folders.read_folder(tmp_path, matcher, time.time(), tmp_path / "katas")

    return found_in


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("0001-two-sum/0001-two-sum.py", "0001-two-sum"),
        ("1234-two-sum/two-sum.py", "1234-two-sum"),
        ("Algorithms/two-integer-sum/submission-3.py", "Algorithms/two-integer-sum"),
        ("problems/two_sum/solution.py", "problems/two_sum"),
        ("1 - Two Sum/2024-03-05 10.11.12 - Accepted - runtime 40 ms.py", "1 - Two Sum"),
        ("python/0001.two-sum/solution.py", "python/0001.two-sum"),
        ("Easy/0001-two-sum/python3/solution2.py", "Easy/0001-two-sum"),
        ("two_sum/hash_map.py", "two_sum"),
        ("1.two-sum.py", None),
        ("1.两数之和.py", None),
        ("1. Two Sum.py", None),
        ("arrays/twoSum.py", None),
        ("LC001_TwoSum (Easy).py", None),
        ("two_sum_v2.py", None),
        ("binary_search/1.py", None),
        ("week1/day3.py", None),
        ("Hashing/2024-01-01 Two Sum.py", None),
    ],
)
def test_each_layout(read, path, source):
    (problem,) = read({path: TWO_SUM}).problems
    assert problem.match.kata == "two_sum"
    assert problem.source == (source or path)


@pytest.mark.parametrize(
    ("path", "signature", "kata"),
    [
        ("0001-three-sum-smaller/solution.py", "threeSumSmaller(self, nums, target)", None),
        ("1.py", "climbStairs(self, n)", "climbing_stairs"),
        ("213_house_robber.py", "rob(self, nums)", "house_robber_ii"),
        (
            "Two Sum (Sorted).py",
            "twoSum(self, numbers, target)",
            "two_sum_ii_input_array_is_sorted",
        ),
        ("Two Sum - GFG/two-sum.py", "twoSum(self, arr, target)", None),
        ("137-single-number-ii/solution.py", "singleNumber(self, nums)", None),
        ("single_number_2.py", "singleNumber(self, nums)", None),
        ("day3.py", "singleNumber(self, nums)", None),
        ("wildcard_matching.py", "isMatch(self, s, p)", "wildcard_matching"),
        ("glob_matching.py", "isMatch(self, s, p)", None),
        ("is_palindrome.py", "isPalindrome(self, x)", "palindrome_number"),
        ("is_palindrome.py", "isPalindrome(self, head)", "palindrome_linked_list"),
        ("227_basic_calculator.py", "calculate(self, s)", "basic_calculator_ii"),
        ("basic_calculator_3.py", "calculate(self, s)", None),
        ("search_2d_matrix_ii.py", "searchMatrix(self, matrix, target)", "search_a_2d_matrix_ii"),
        ("remove_all_adjacent_duplicates_in_string.py", "removeDuplicates(self, s)", None),
        ("lowest_common_ancestor_of_a_binary_tree.py", "lowestCommonAncestor(self, p, q)", None),
        ("day3.py", "reverseWords(self, s)", None),
        ("day3.py", "maxPoints(self, points)", None),
        ("is_palindrome.py", "isPalindrome(self, s)", "valid_palindrome"),
        ("plusOne.py", "plusOne(self, head)", None),
        ("house_robber_2.py", "rob(self, nums)", "house_robber_ii"),
        ("house_robber.py", "rob(self, root)", None),
        ("robber.py", "rob(self, nums)", "house_robber"),
        ("binary_search.py", "minEatingSpeed(self, piles, h)", None),
        (
            "binary_search/rotated.py",
            "search(self, nums, target)",
            "search_in_rotated_sorted_array",
        ),
        ("binary_search/unknown_size.py", "search(self, nums, target)", None),
        (
            "longestPalindrome.py",
            "longestPalindrome(self, s) -> str",
            "longest_palindromic_substring",
        ),
        ("0518-coin-change-2/solution.py", "change(self, amount, coins)", "coin_change_ii"),
        ("3sum.py", "threeSum(self, a)", "three_sum"),
        ("542-01-matrix/542-01-matrix.py", "updateMatrix(self, mat)", "zero_one_matrix"),
        ("50. Pow(x, n).py", "myPow(self, x, n)", "pow_x_n"),
        ("maxArea.py", "maxArea(self, heights)", "container_with_most_water"),
        ("maxArea.py", "maxArea(self, coords)", None),
        ("topKFrequent.py", "topKFrequent(self, words, k)", "top_k_frequent_words"),
        ("climbStairs.py", "climbStairs(self, n, memo={})", "climbing_stairs"),
        ("canFinish.py", "canFinish(self, numCourses, edges)", "course_schedule"),
        ("buildTree.py", "buildTree(self, inorder, postorder)", None),
        ("0198-house-robber-ii/solution.py", "rob(self, nums)", "house_robber_ii"),
        ("0136-single-number-ii/solution.py", "singleNumber(self, nums)", None),
        ("kadane.py", "maxSubArray(self, nums)", "maximum_subarray"),
    ],
)
def test_a_name_and_a_signature_must_agree(read, path, signature, kata):
    (problem,) = read({path: solving(signature)}).problems
    assert problem.match.kata == kata


@pytest.mark.parametrize(
    ("path", "text"),
    [("1.两数之和.java", JAVA), ("two_sum.py", "def solve(nums, target):\n    return []")],
)
def test_a_name_or_a_method_that_is_not_the_usual_one(read, path, text):
    (problem,) = read({path: text}).problems
    assert problem.match.kata == "two_sum"


def test_it_never_guesses_between_two_katas(read):
    (problem,) = read({"rob.py": solving("rob(self, nums)")}).problems
    assert problem.match.kata is None
    assert set(problem.match.candidates) == {"house_robber", "house_robber_ii"}


def test_a_helper_does_not_name_the_problem(read):
    source = (
        solving("reverseList(self, head)")
        + "    def check(self, head):\n        self.reverseList(head)"
    )
    (problem,) = read({"linked_list.py": source}).problems
    assert problem.match.kata is None


def test_files_of_one_problem_are_its_submissions_in_order(read):
    names = ["submission-10.py", "submission-2.py", "submission-11.java"]
    (problem,) = read({f"two-integer-sum/{name}": JAVA for name in names}).problems
    assert [found.path.name for found in problem.submissions] == [names[1], names[0], names[2]]
    assert problem.latest_python.path.name == names[0]


def test_what_is_no_solution_is_named_or_passed_over(read):
    others = [".venv/two_sum.py", "katas/two_sum.py", "test_two_sum.py", "scripts/update.py"]
    folder = read(dict.fromkeys(others, "print(1)") | {"TwoSum.java": JAVA})
    assert [problem.source for problem in folder.problems] == ["TwoSum.java"]
    assert folder.ignored == ["scripts/update.py"]


def test_only_what_a_plugin_submits_is_judged():
    source = "from leetgo_py import *\n# @lc code=begin\nx = 1\n# @lc code=end\nread_line()\n"
    assert sources.submitted_part(source) == "\n\nx = 1\n"


def test_a_date_comes_from_the_name_else_git_else_the_file(read, tmp_path):
    def git(*words, day="2001-01-01"):
        settings = ["-c", "user.name=a", "-c", "user.email=a@example.com"]
        environment = os.environ | {"GIT_AUTHOR_DATE": f"{day}T12:00:00"}
        subprocess.run(["git", *settings, *words], cwd=tmp_path, env=environment, check=True)

    read({"a/two sum/2021-02-03 10.00.00 - Accepted.py": TWO_SUM, "b/é/two_sum.py": TWO_SUM + "#"})
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Solve", day="2022-03-04")
    git("mv", "b/é", "b/moved")
    git("commit", "-qm", "Tidy", day="2025-01-01")
    read({"c/two_sum.py": TWO_SUM})
    os.utime(tmp_path / "c/two_sum.py", (0, datetime(2023, 4, 5, 12).timestamp()))
    days = [date.fromtimestamp(problem.submissions[0].time) for problem in read({}).problems]
    assert list(map(str, days)) == ["2021-02-03", "2022-03-04", "2023-04-05"]


def test_a_huge_folder_is_refused(read, monkeypatch):
    monkeypatch.setattr(folders, "MAX_FILES", 2)
    with pytest.raises(BadInput, match="over 2 files"):
        read(dict.fromkeys(["a.py", "b.py", "c.py"], ""))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("56_merge_sort.cpp", "void merge(int a[], int l, int r) { l = r; }"),
        ("Subsets/main.cpp", "int main() { return 0; }"),
        ("binary_search.py", "def binary_search(items, low, high, x):\n    return 0"),
        ("House Robber (circular).java", "class Solution { int rob(int[] a) { return 0; } }"),
    ],
)
def test_a_namesake_is_not_the_kata(read, path, text):
    assert [problem for problem in read({path: text}).problems if problem.match.kata] == []


@pytest.mark.parametrize(
    ("source", "is_blank"),
    [
        ("class Solution {\n public int rob(int[] nums) {\n // later\n }\n}", True),
        ("func rob(nums []int) (ans int) {\n\n\treturn\n}", True),
        ("var rob = function(nums) {\n};", True),
        ("// TODO", True),
        ("func rob(nums []int) int {\n// TODO\nreturn 0\n}", True),
        ("# @param {Integer[]} nums\ndef rob(nums)\n\nend", True),
        ("def rob(nums)\n  nums.sum\nend", False),
        ("object Solution {\n def rob(nums: Array[Int]): Int = {\n\n }\n}", True),
        ("class MinStack { public MinStack() {} int top() { return 1; } }", False),
    ],
)
def test_a_stub_in_another_language_is_no_solution(source, is_blank):
    assert sources.is_blank(source, is_python=False) == is_blank
