"""Each kind of clue, on the learner files that stand for real failing submissions."""

import ast
import re
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.coach.repair.code import Code
from harness.coach.repair.expansion import ExpandedSource
from harness.coach.why import experiments, investigation
from harness.coach.why.partial_fixes import partial_fix
from harness.errors import Cancelled
from harness.judge import check as judging
from harness.judge.job import Job
from harness.judge.session import open_session
from tests.support import check, learner_source, method, notes, yours


@pytest.fixture(autouse=True)
def without_the_clock(monkeypatch):
    monkeypatch.setattr(investigation, "BACKSTOP_SECONDS", 120)


def why(kata, source):
    return investigation.investigate(Catalogue().load(kata), yours(source))


def clues(found, code):
    return [clue for clue in found.clues if clue.code == code]


def only_clues(monkeypatch, kata, source):
    monkeypatch.setattr(experiments, "SEARCH_STEPS", 0)
    return why(kata, source)


@pytest.mark.long_repair
@pytest.mark.parametrize(
    ("kata", "name", "lines", "words"),
    [
        ("coin_change", "exact_coin_left_out", [6], "it was False, where a is 1 and c is 1"),
        ("search_in_rotated_sorted_array", "two_strict_comparisons", [4, 8], "together"),
        ("merge_intervals", "never_sorted", [4], "One small change"),
        ("house_robber", "assumes_two_houses", [3], "cases pass"),
        ("number_of_islands", "compares_text_with_a_number", [6], "One small change"),
        ("contains_duplicate", "seen_is_a_list", [3, 7], "cases pass"),
        ("decode_ways", "memo_written_never_read", [6], "cases pass"),
    ],
)
def test_the_line_is_found_and_its_fix_is_accepted(kata, name, lines, words):
    found = why(kata, learner_source(name, kata))
    assert found.clues[0].code == "line"
    assert found.clues[0].lines == lines
    assert words in found.clues[0].text
    report = check(found.fix.source, kata, seed=7)
    assert report.verdict == "accepted"
    assert "slow" not in notes(report)


@pytest.mark.parametrize(
    ("kata", "name", "code", "lines", "words"),
    [
        ("merge_intervals", "never_sorted", "failing_inputs", (), "intervals is out of order"),
        ("house_robber", "assumes_two_houses", "failing_inputs", (), "just one item.* none of"),
        (
            "number_of_islands",
            "compares_text_with_a_number",
            "branch",
            [6],
            "never true.* text with a number",
        ),
        (
            "maximum_product_subarray",
            "keeps_only_the_largest",
            "failing_inputs",
            (),
            "two or more negative.* too low",
        ),
        (
            "decode_ways",
            "memo_written_never_read",
            "repeated_work",
            [5],
            r"ways\(\d+\) was computed",
        ),
        ("contains_duplicate", "seen_is_a_list", "hot_line", [5], "`in seen` scans a list"),
    ],
)
def test_measured_clues(monkeypatch, kata, name, code, lines, words):
    (clue, *_) = clues(only_clues(monkeypatch, kata, learner_source(name, kata)), code)
    assert clue.lines == lines
    assert re.search(words, clue.text)


@pytest.mark.long_repair
@pytest.mark.parametrize(
    ("kata", "name", "words", "change"),
    [
        ("daily_temperatures", "misspelt_method", "spelling of `apend`", "pending.append(day)"),
        ("missing_number", "loops_over_a_number", "One small change", "in range(len(nums)):"),
        ("validate_binary_search_tree", "zero_taken_for_no_bound", "zero", "hi is not None and"),
        ("rotting_oranges", "one_minute_too_many", "`minutes` is 0, and here becomes 1", "fresh"),
        (
            "lru_cache",
            "old_node_stays_linked",
            "as wrong after calls[3], put(1, 0)",
            "self._rm(self.m[key])",
        ),
        (
            "edit_distance",
            "borders_left_at_zero",
            '`table[0][1]` is 0, but the answer for word1 = "", word2 = "a" is 1',
            "table[i][0] = i",
        ),
        (
            "balanced_binary_tree",
            "checks_only_the_root",
            "right on each subtree",
            "and self.isBalanced(root.left)",
        ),
        ("nth_tribonacci_number", "plain_recursion", "different arguments", "@cache"),
        ("word_ladder", "looks_words_up_in_a_list", "`in wordList` scans a list", "set(wordList)"),
    ],
)
def test_what_people_really_write(kata, name, words, change):
    found = why(kata, learner_source(name, kata))
    assert words in " ".join(clue.text for clue in found.clues)
    assert change in found.fix.source


@pytest.mark.parametrize(
    ("kata", "signature", "body", "text", "lines"),
    [
        (
            "maximum_depth_of_binary_tree",
            "maxDepth(self, root)",
            """
            def depth(node):
                if not node:
                    return 0
                if node.left and node.right and not node.left.left:
                    return 1 + depth(node.left)
                return 1 + max(depth(node.left), depth(node.right))
            return depth(root)
            """,
            r"`depth\(<-?\d+>\)` returns 2, but the answer for root = .* is 3",
            [7],
        ),
        (
            "maximum_subarray",
            "maxSubArray(self, nums)",
            """
            best = run = 0
            for value in nums:
                run = max(value, run + value)
                best = max(best, run)
            return best
            """,
            r"`best` is 0 after pass 1 of the loop, but the answer for nums = \[-\d+\] is -",
            [6, 7],
        ),
    ],
)
def test_the_first_wrong_part_is_named(monkeypatch, kata, signature, body, text, lines):
    (clue,) = clues(only_clues(monkeypatch, kata, method(signature, body)), "subproblem")
    assert re.search(text, clue.text)
    assert clue.lines == lines


def test_a_fix_that_leaves_the_code_slow_says_so():
    body = """
        for i in range(len(nums)):
            if nums[i] >= target:
                return i
    """
    found = why("search_insert_position", method("searchInsert(self, nums, target)", body))
    assert found.clues[0].text.endswith("though slowly.")
    assert check(found.fix.source, "search_insert_position").verdict == "accepted"


def test_one_of_two_mistakes_is_pointed_at():
    body = """
        if len(nums) == 5:
            return len(set(nums)) % 3 == sum(nums) % 2 or hash(tuple(nums)) % 2 == 0
        return len(set(nums)) == len(nums)
    """
    source = method("containsDuplicate(self, nums)", body)
    kata = Catalogue().load("contains_duplicate")
    with open_session(kata) as session, ExitStack() as stack:
        report = judging.check(session, yours(source))
        trials = experiments.Experiments(kata, report, session, stack)
        clue = partial_fix(trials, [source.replace("5", "6"), source.replace("== len", "< len")])
    assert clue.lines == [5]
    assert "second mistake" in clue.text


def test_a_wrong_idea_gets_no_fix():
    found = why(
        "maximum_product_subarray",
        learner_source("keeps_only_the_largest", "maximum_product_subarray"),
    )
    assert found.fix is None
    assert clues(found, "line") == []
    assert found.edits_tried > 500


def test_a_nested_loop_is_counted(monkeypatch):
    body = """
        for i in range(len(nums)):
            for j in range(i):
                if nums[i] == nums[j]:
                    return True
        return False
    """
    found = only_clues(
        monkeypatch, "contains_duplicate", method("containsDuplicate(self, nums)", body)
    )
    assert "about n² times" in clues(found, "hot_line")[0].text
    assert re.search(r"grows [34]\.\d .* 2.0 times. Hint 3", clues(found, "slow_idea")[0].text)
    assert clues(found, "slow") == []


def test_a_fix_that_would_make_a_search_linear_is_not_believed():
    body = """
        lo, hi = 0, len(nums) - 1
        while lo <= hi:
            mid = (lo - hi) // 2
            if nums[mid] == target:
                return mid
            if nums[mid] < target:
                lo = mid + 1
            else:
                hi = mid - 1
        return -1
    """
    assert (
        "mid = (lo + hi) // 2"
        in why("binary_search", method("search(self, nums, target)", body)).fix.source
    )


def test_a_class_is_fixed_and_crowded_lines_stay_as_they_were():
    source = """
        class MinStack:
            def __init__(self): self.s = []; self.m = []
            def push(self, x):
                self.s.append(x)
                if not self.m or x < self.m[-1]: self.m.append(x)
            def pop(self):
                if self.s.pop() == self.m[-1]: self.m.pop()
            def top(self): return self.s[-1]
            def getMin(self): return self.m[-1]
    """
    fix = why("min_stack", source).fix
    assert fix.lines == [6]
    assert "x <= self.m[-1]" in fix.source
    assert "def __init__(self): self.s = []; self.m = []" in fix.source


@pytest.mark.parametrize(
    "path",
    sorted((Path(__file__).parents[1] / "benchmarks/failing/tuning").glob("*"))[::8],
    ids=lambda path: path.stem,
)
def test_expanding_changes_no_code_and_can_be_undone(path):
    source = path.read_text("utf-8")
    expanded = ExpandedSource(source)
    assert ast.dump(Code(expanded.source).tree) == ast.dump(ast.parse(source))
    assert expanded.collapsed(expanded.source) == source.rstrip("\n") + "\n"


def test_the_search_ends_after_the_same_edits_however_slowly_they_run(monkeypatch):
    monkeypatch.setattr(experiments, "SEARCH_STEPS", 400_000)
    source = learner_source("keeps_only_the_largest", "maximum_product_subarray")
    quick, slow = (
        why("maximum_product_subarray", f"import time; time.sleep({seconds})\n{source}")
        for seconds in ("0.000", "0.005")
    )
    assert 0 < slow.edits_tried < 500
    assert slow.edits_tried == quick.edits_tried
    assert slow.clues == quick.clues


def test_all_work_is_called_off_at_the_backstop(monkeypatch):
    monkeypatch.setattr(investigation, "BACKSTOP_SECONDS", 0)
    found = why("coin_change", learner_source("exact_coin_left_out", "coin_change"))
    assert found.report.verdict == "wrong_answer"
    assert found.fix is None


def test_the_backstop_does_not_hide_that_the_caller_cancelled(monkeypatch):
    monkeypatch.setattr(investigation, "BACKSTOP_SECONDS", 0)
    kata = Catalogue().load("coin_change")
    solution = yours(learner_source("exact_coin_left_out", "coin_change"))
    with Job() as job, pytest.raises(Cancelled):
        investigation.investigate(kata, solution, lambda stage: stage == "Checking" or job.cancel())
