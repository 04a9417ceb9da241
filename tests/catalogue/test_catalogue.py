import ast
from collections import Counter

import pytest

from harness.catalogue import catalogue, solutions
from harness.catalogue.study_lists import read_lists
from harness.problem import cases, stub
from harness.pytest_plugin import BadInput

KATAS = catalogue.in_learning_order()


def test_the_lists_are_whole():
    assert len(KATAS) == len({kata.number for kata in KATAS}) == 88
    assert {name: len(katas) for name, katas in read_lists().items()} == {
        "blind75": 75,
        "backtracking": 15,
    }


@pytest.mark.parametrize(
    ("wanted", "name"),
    [
        ("N-Queens-II", "n_queens_ii"),
        ("52", "n_queens_ii"),
        ("katas/n_queens_ii.py", "n_queens_ii"),
        ("3sum", "three_sum"),
        ("15", "three_sum"),
        ("implement-trie-prefix-tree", "implement_trie_prefix_tree"),
    ],
)
def test_ways_to_name_a_kata(wanted, name):
    assert catalogue.find(wanted).name == name


@pytest.mark.parametrize(
    ("wanted", "fix"),
    [
        ("nqueens2", "n_queens"),
        ("9999", "kata list"),
        ("mine.py", "--file"),
        ("../..", "kata list"),
    ],
)
def test_an_unknown_kata_gets_the_likely_fix(wanted, fix):
    with pytest.raises(BadInput, match=fix):
        catalogue.find(wanted)


@pytest.mark.parametrize("kata", KATAS, ids=lambda kata: kata.name)
def test_the_stub_is_plain_python_and_spoils_nothing(kata):
    text = stub.render(kata)
    assert text.isascii()
    assert kata.statement.split()[0] in ast.get_docstring(ast.parse(text))
    assert not [hint for hint in kata.hints if " ".join(hint.split()) in " ".join(text.split())]
    assert stub.is_untouched(kata, text + "\n# a thought\n")
    assert not stub.is_untouched(kata, text.replace(stub.UNWRITTEN, f"x = 1; {stub.UNWRITTEN}"))


def test_no_hint_or_coaching_is_pasted_between_katas():
    texts = [text for kata in KATAS for text in kata.hints]
    texts += [each.docstring for kata in KATAS for each in solutions.flawed(kata, "wrong")]
    counts = Counter(" ".join(text.split()) for text in texts)
    assert [text for text, count in counts.items() if count > 1] == []


def test_cases_are_the_same_until_the_seed_changes():
    def texts(seed):
        return [case.text for case in suite.small_cases(catalogue.load("two_sum"), seed)]

    assert texts(0) == texts(0) != texts(1)
    assert len(texts(0)) > 250
    assert texts(0) == sorted(texts(0), key=len)
