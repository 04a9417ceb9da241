"""An iterator that is drained, and lists that share a tail."""

import pytest

from harness.errors import BadInput
from tests.support import edited, load, run, typed

ITERATOR, JOINED = "flatten_nested_list_iterator", "intersection_of_two_linked_lists"


@pytest.mark.parametrize(
    ("old", "new", "verdict", "message"),
    [
        ("pop().getInteger()", "pop()", "accepted", ""),
        ("bool(self.stack)", "self.stack", "accepted", ""),
        ("pop().getInteger()", "pop().getList()", "wrong_answer", "must be list[int]"),
        ("self.stack.pop().getInteger()", "1", "wrong_answer", "hasNext is still true"),
        ("def hasNext", "def has_next", "load_error", "Rename has_next to hasNext"),
    ],
)
def test_an_iterator_is_drained(old, new, verdict, message):
    report = run(edited(ITERATOR, old, new), ITERATOR, "[[1],[],2]")
    assert report.verdict == verdict
    assert message in report.finding.message


def test_a_list_may_be_typed_as_deep_as_it_may_be():
    assert typed(ITERATOR, "[" * 50 + "1" + "]" * 50).args


@pytest.mark.parametrize(
    ("text", "args"),
    [
        (
            "intersectVal = 8, listA = [1,8,9], listB = [8,9], skipA = 1, skipB = 0",
            ([8, 9], [1], []),
        ),
        ("0\n[1,2]\n[2]\n2\n1", ([], [1, 2], [2])),
    ],
)
def test_joined_lists_are_typed_as_leetcode_writes_them(text, args):
    assert typed(JOINED, text).args == args


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("8 [1,8] [8,9] 1 0", "must be the same"),
        ("7 [1,8] [8] 1 0", "start with intersectVal"),
        ("8 [8] [8] 1 1", "start with intersectVal"),
        ("8 [8] [8] 2 0", "no more than the lengths"),
        ("0 [] [1] 0 1", "listA has length 0"),
        ("0 [1] [0] 1 1", r"listB\[0\] is 0"),
        ("0 [1] [1] null 1", "skipA is null"),
    ],
)
def test_lists_that_cannot_be_joined_are_refused(text, reason):
    with pytest.raises(BadInput, match=reason):
        typed(JOINED, text)


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        (JOINED, "(self, headA: ListNode, headB: ListNode)"),
        ("find_the_celebrity", "(self, n: int)"),
        ("leftmost_column_with_at_least_a_one", "(self, binaryMatrix: BinaryMatrix)"),
        ("lowest_common_ancestor_of_a_binary_tree_iii", "(self, p: Node, q: Node)"),
    ],
)
def test_the_stub_has_what_is_passed_and_not_what_is_written(name, parameters):
    assert parameters in load(name).entry.stub()
