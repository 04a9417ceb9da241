"""The catalogue is sound, and each thing that `verify` refuses can really make it fail."""

import shutil

import pytest

from harness.authoring.verify import verify_kata
from harness.catalogue import catalogue
from harness.problem import Case, Worst
from harness.pytest_plugin import stub
from tests.support import reference

ONE_OF_EACH_KIND = {
    *("n_queens_ii", "two_sum", "subsets_ii", "rotate_image", "merge_two_sorted_lists"),
    *("linked_list_cycle", "invert_binary_tree", "lowest_common_ancestor_of_a_binary_search_tree"),
    *("clone_graph", "alien_dictionary", "find_median_from_data_stream"),
    "encode_and_decode_strings",
}
RIGHT = reference("two_sum")
COACHING = '"""Your answers match code that errs. Why?"""\n'


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.whole_catalogue] * (name not in ONE_OF_EACH_KIND))
        for name in catalogue.names()
    ],
)
def test_the_kata_is_sound(name):
    assert verify_kata(catalogue.load(name)) == []


@pytest.fixture
def copy(tmp_path):
    kata = catalogue.load_folder(shutil.copytree(catalogue.ROOT / "two_sum", tmp_path / "two_sum"))
    kata.random_cases, kata.worst = 40, kata.worst[:1]
    (kata.folder / "slow").mkdir()
    return kata


def spinning(seconds):
    """The right answer, late on the long list."""
    wait = f"import time; end = time.process_time() + {seconds} * (len(nums) > 999)\n"
    return RIGHT.replace(
        "index_of: dict",
        f"{wait}        while time.process_time() < end: pass\n        index_of: dict",
    )


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("cases", [Case([1, 2, 3, 4], 5)], "breaks a rule"),
        ("cases", [Case([1, 2], 3), Case([1, 2], 3)], "written twice"),
        ("cases", [Case([1, 2, 9], 3, gives=[0, 2])], "seen_so_far gets wrong_answer"),
        ("generate", lambda dice, size: ([size], 0), "The generator made"),
        ("generate", lambda dice, size: ([1, 2], 3), "legal and distinct"),
        (
            "worst",
            [Worst("too long", lambda dice, n: ([0] * n + [1, 2], 3), 10**4)],
            "has length 10,002",
        ),
        ("statement", " ", "statement is missing"),
        ("hints", catalogue.load("two_sum").hints._replace(trap=""), "hint `trap` is missing"),
        ("ordinary", "nobody", "ordinary reference"),
    ],
)
def test_a_flawed_definition_fails(copy, field, value, problem):
    setattr(copy, field, value)
    assert problem in "\n".join(verify_kata(copy))


@pytest.mark.parametrize(
    ("file", "source", "problem"),
    [
        ("other.py", RIGHT.replace(", index]", ", 1]"), "other gets wrong_answer"),
        ("brute_force.py", RIGHT.replace(", index]", ", 1]"), "brute_force gets wrong_answer"),
        ("other.py", spinning(0.3), "a third of the limit"),
        ("other.py", RIGHT.replace("Time O", "Takes O"), "lacks its cost"),
        ("wrong/right.py", COACHING + RIGHT, "wrong/right passes"),
        ("wrong/mute.py", "class Solution: ...", "needs a docstring"),
        ("slow/barely.py", spinning(0.7), "does not miss the time limit by half again"),
        ("slow/mistaken.py", RIGHT.replace(", index]", ", 1]"), "should be right, and only slow"),
    ],
    ids=lambda value: value[:20],
)
def test_a_flawed_solution_fails(copy, file, source, problem):
    copy.time_limit = 0.6
    (copy.folder / file).write_text(source, encoding="utf-8")
    (found,) = verify_kata(copy)
    assert problem in found


def test_a_builder_that_cannot_go_beyond_the_bound_fails(copy):
    copy.worst = [Worst("distinct", lambda dice, n: (dice.distinct(n, 0, 99), 0), 100)]
    copy.growth = copy.growth._replace(beyond=101)
    (found,) = verify_kata(copy)
    assert "cannot be built at n = 101" in found


def test_a_stub_that_passes_fails(copy, monkeypatch):
    monkeypatch.setattr(stub, "render", lambda kata: RIGHT)
    assert verify_kata(copy) == ["The stub passes."]
