"""The catalogue that ships."""

from collections import Counter

import pytest

from harness.catalogue import solutions
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from tests.support import CATALOGUE


def test_the_lists_are_whole():
    names, lists = CATALOGUE.names(), {name: found.katas for name, found in CATALOGUE.lists.items()}
    assert len(names) == len({kata.number for kata in CATALOGUE.listings}) == 350
    assert {name: len(set(katas) & set(names)) for name, katas in lists.items()} == {
        "blind75": 75,
        "backtracking": 15,
        "grind75": 75,
        "neetcode150": 150,
        "neetcode250": 250,
        "most_asked": 224,
    }
    assert all(len(katas) == len(set(katas) & set(names)) for katas in lists.values())
    assert set(lists["blind75"]) < set(lists["neetcode150"]) < set(lists["neetcode250"])


@pytest.mark.parametrize(
    ("wanted", "name"),
    [
        ("N-Queens-II", "n_queens_ii"),
        ("52", "n_queens_ii"),
        ("52. N-Queens II", "n_queens_ii"),
        ("katas/n_queens_ii.py", "n_queens_ii"),
        ("3sum", "three_sum"),
        ("15", "three_sum"),
        ("implement-trie-prefix-tree", "implement_trie_prefix_tree"),
        ("https://leetcode.com/problems/two-sum/", "two_sum"),
        ("leetcode.com/problems/3sum/description/?envType=list&envId=x", "three_sum"),
        ("https://leetcode.com/problems/powx-n", "pow_x_n"),
        ("anagram-groups", "group_anagrams"),
        ("https://neetcode.io/problems/two-integer-sum/question?list=blind75", "two_sum"),
    ],
)
def test_ways_to_name_a_kata(wanted, name):
    assert CATALOGUE.find(wanted).name == name


@pytest.mark.parametrize(
    ("wanted", "fix"),
    [
        ("nqueens2", "n_queens"),
        ("kth largest", "kth_largest_element_in_an_array"),
        ("9999", "kata list"),
        ("mine.py", "--file"),
        ("../..", "kata list"),
        ("[1,2]", "Name the kata first"),
    ],
)
def test_an_unknown_kata_gets_the_likely_fix(wanted, fix):
    with pytest.raises(BadInput, match=fix):
        CATALOGUE.find(wanted)


@pytest.mark.parametrize(
    ("wanted", "pattern"),
    [
        ("dp", "dynamic programming"),
        ("dyn", "dynamic programming"),
        ("Two-Pointers", "two pointers"),
        ("tree", "trees"),
        ("heaps", "heap"),
    ],
)
def test_ways_to_name_a_pattern(wanted, pattern):
    assert match_choice("pattern", wanted, CATALOGUE.patterns) == pattern


@pytest.mark.parametrize(("wanted", "fix"), [("tr", "trees or tries"), ("", "Choose from")])
def test_a_pattern_that_is_not_clear_is_refused(wanted, fix):
    with pytest.raises(BadInput, match=fix):
        match_choice("pattern", wanted, CATALOGUE.patterns)


def test_no_hint_or_coaching_is_pasted_between_katas():
    katas = [*map(CATALOGUE.load, CATALOGUE.names())]
    texts = [text for kata in katas for text in kata.hints]
    texts += [solution.docstring for kata in katas for solution in solutions.flawed(kata, "wrong")]
    counts = Counter(" ".join(text.split()) for text in texts)
    assert [text for text, count in counts.items() if count > 1] == []


def test_no_reference_is_shown_with_what_only_a_type_checker_needs():
    for name in CATALOGUE.names():
        for reference in solutions.references(CATALOGUE.load(name)):
            code = reference.whiteboard_code
            assert "TYPE_CHECKING" not in code, name
            compile(code, name, "exec")
