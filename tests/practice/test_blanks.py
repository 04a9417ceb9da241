import pytest

from harness.practice.drills.blanks import choose_blanks, filled
from harness.practice.drills.plain_code import plain

SOURCE = '''"""The statement."""
if "ListNode" not in globals():
    class ListNode: ...

class Solution:
    def best(self, nums):
        """Kadane."""
        best = here = nums[0]  # the first
        # keep a running sum
        for value in nums[1:]:
            print(value + 1)
            here = max(value,
                       here + value)
            if here > best and "é#":
                best = here
        return best

if __name__ == "__main__":
    print(Solution().best([1]))
'''


@pytest.mark.parametrize(
    "saved", [SOURCE, SOURCE.replace("\n", "\r\n"), SOURCE.replace("    ", "\t")]
)
def test_code_is_shown_with_nothing_that_gives_it_away(saved):
    code = plain(saved)
    assert code == plain(SOURCE)
    assert code.startswith(
        "class Solution:\n    def best(self, nums):\n        best = here = nums[0]\n"
    )
    assert code.endswith("return best\n")
    assert "running" not in code
    assert '"é#"' in code


def test_the_key_lines_are_blanked_and_go_back_in():
    code = plain(SOURCE)
    blanks = choose_blanks(code, 1)
    assert [blank.answer for blank in blanks] == [
        "max(value, here + value)",
        'here > best and "é#"',
    ]
    assert filled(code, blanks, [blank.splice.text for blank in blanks]) == code


@pytest.mark.parametrize(
    ("index", "typed", "part"),
    [
        (0, "here=max(a, b)", "max(a, b)"),
        (0, "here == 1", "here == 1"),
        (1, "if a > b:", "a > b"),
        (1, "iffy > b", "iffy > b"),
    ],
)
def test_a_blank_takes_its_whole_line_too(index, typed, part):
    assert choose_blanks(plain(SOURCE), 1)[index].own_part(typed) == part


def test_one_line_has_one_blank_and_its_brackets_are_left_alone():
    code = (
        "def f(a):\n    for x in a:\n        if x - 1 in a: return [x + 1]\n    b = (x + sum(a))\n"
    )
    first, second = choose_blanks(code, 1)
    assert first.before == "if"
    assert second.own_part("x + sum(a)") == second.own_part("b = (x + sum(a))") == "x + sum(a)"
