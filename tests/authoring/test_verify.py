"""The catalogue is sound, and each thing that `verify` refuses can really make it fail."""

import shutil
import textwrap

import pytest

from harness.authoring.verify import verify_kata
from harness.problem import Case, Request, Rule, Worst, stub
from tests.fixtures.catalogue import fixture_catalogue
from tests.support import CATALOGUE, FIXTURES, edited, has_repeat, load, reference, spin

ONE_OF_EACH_KIND = {
    *("n_queens_ii", "two_sum", "subsets_ii", "rotate_image", "merge_two_sorted_lists"),
    *("linked_list_cycle", "invert_binary_tree", "lowest_common_ancestor_of_a_binary_search_tree"),
    *("clone_graph", "alien_dictionary", "find_median_from_data_stream"),
    "encode_and_decode_strings",
}
# The whole search of `kata verify`, on every kata, would not fit the time that CI has.
SHORT_SEARCH = 0.25
RIGHT = reference("has_repeat")
MISTAKEN = edited("has_repeat", "return True", "return False")
COACHING = '"""Your answers match code that errs. Why?"""\n'


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in ONE_OF_EACH_KIND else pytest.mark.whole_catalogue)
        for name in CATALOGUE.names()
    ],
)
def test_the_kata_is_sound(name):
    assert verify_kata(CATALOGUE.load(name), CATALOGUE, SHORT_SEARCH) == []


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(FIXTURES.folder("has_repeat"), tmp_path / "has_repeat")
    kata = fixture_catalogue(tmp_path).load("has_repeat")
    (kata.folder / "slow").mkdir()
    return kata


def problems_of(kata):
    return verify_kata(kata, FIXTURES)


def with_lines(lines):
    return edited("has_repeat", "        seen:", textwrap.indent(lines, " " * 8) + "        seen:")


def spinning(seconds):
    """The right answer, late on the longest list."""
    return with_lines(spin(f"{seconds} * (len(nums) == 5000)"))


@pytest.mark.parametrize(
    ("name", "lines", "problem"),
    [
        (
            "neighbours",
            "return len(set(nums)) < len(nums) or 4321 in nums",
            "neighbours gets wrong",
        ),
        ("brute_force", "return len(set(nums)) < len(nums) or 4321 in nums", "brute_force gets"),
        ("seen_so_far", "assert 4321 not in nums\nreturn len(set(nums)) < len(nums)", "Assertion"),
    ],
)
def test_the_search_finds_where_references_part(copy, name, lines, problem):
    path = copy.folder / f"{name}.py"
    docstring = path.read_text("utf-8").split('"""')[1]
    path.write_text(f'"""{docstring}"""\n{has_repeat(lines)}', "utf-8")
    assert problem in " ".join(problems_of(copy))


def test_the_fixture_is_sound_until_it_is_spoilt(copy):
    assert problems_of(copy) == []


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("rules", [Rule("it has no 7", lambda nums: nums != [7])], "breaks a rule"),
        ("cases", [Case([1, 2]), Case([1, 2])], "written twice"),
        ("cases", [Case([1, 2, 9], gives=True)], "seen_so_far gets wrong answer"),
        ("generate", lambda dice, size: ([],), "The generator made"),
        ("generate", lambda dice, size: ([1, 2],), "legal and distinct"),
        ("worst", [Worst("too long", lambda dice, n: ([0] * n,), 5001)], "has length 5,001"),
        ("worst", [], "needs a worst case"),
        ("statement", " ", "statement is missing"),
        ("hints", load("has_repeat").hints._replace(trap=""), "hint `trap` is missing"),
        ("ordinary", "nobody", "ordinary reference"),
        ("title", "Not As Written", "must be literals"),
        ("pattern", "magic", "no lesson for the pattern"),
        ("target", "fast", "needs a target"),
        ("approaches", ["seen_so_far"], "must name each reference once"),
        ("techniques", {}, "`techniques` must name"),
        ("techniques", {"neighbours": ["magic"], "seen_so_far": ["hashing"]}, "`magic` is not"),
        ("hints", load("has_repeat").hints._replace(signals="A hash set?"), "gives away"),
        ("follow_ups", [], "at least 2 follow-ups"),
        ("related", {}, "needs related katas"),
        ("related", {"nowhere": "it is alike"}, "nowhere does not exist"),
        ("requests", [], "Each request needs one file"),
        ("requests", [Request("no_sorting", ["max()"])], "does not get its note"),
        ("requests", [Request("no_sorting", ["sorted()", "_.sort()"])], "by=['neighbours']"),
    ],
)
def test_a_flawed_definition_fails(copy, field, value, problem):
    setattr(copy, field, value)
    assert problem in "\n".join(problems_of(copy))


@pytest.mark.parametrize(
    ("file", "source", "problem"),
    [
        ("other.py", MISTAKEN, "other gets wrong answer"),
        ("brute_force.py", MISTAKEN, "brute_force gets wrong answer"),
        ("other.py", spinning(0.3), "a third of the limit"),
        ("other.py", RIGHT.replace("Time O", "Takes O"), "needs a title, the idea"),
        (
            "other.py",
            RIGHT.replace("O(n): the set may hold them all", "O(1), besides the set"),
            "a colon is missing before the reason in `Space O(1), besides the set.`",
        ),
        ("other.py", RIGHT.replace("items: one", "items, one"), "the reason in `Time O(n), for"),
        ("other.py", RIGHT.replace("Hash set", "A hash set."), "no full stop"),
        ("other.py", RIGHT.replace("The brute force spends its time", ""), "at least 30 words"),
        ("other.py", with_lines(f"# {'long ' * 15}\n"), "over 79 columns"),
        ("wrong/right.py", COACHING + RIGHT, "wrong/right passes"),
        ("wrong/mute.py", "class Solution: ...", "needs a docstring"),
        ("slow/barely.py", spinning(0.7), "does not miss the time limit by half again"),
        ("slow/mistaken.py", MISTAKEN, "should be right, and only slow"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_flawed_solution_fails(copy, file, source, problem):
    copy.time_limit = 0.6
    (copy.folder / file).write_text(source, encoding="utf-8")
    copy.approaches = [path.stem for path in copy.reference_paths()]
    copy.techniques = {name: ["hashing"] for name in copy.approaches[1:]}
    (found,) = problems_of(copy)
    assert problem in found


def test_a_builder_that_cannot_go_beyond_the_bound_fails(copy):
    copy.worst = [Worst("distinct", lambda dice, n: (dice.distinct(n, 0, 99),), 100)]
    copy.growth = copy.growth._replace(beyond=101)
    (found,) = problems_of(copy)
    assert "cannot be built at n = 101" in found


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("rules", [Rule("2 · n ≠ 1", lambda nums: True)], "'·', '≠' in: 2 · n ≠ 1"),
        ("statement", "Is one\xa0repeated?", "'\\xa0' in: Is one"),
        ("examples", [Case([8, 8], gives=True, why="8 × 2")], "'×' in: Why"),
    ],
)
def test_a_stub_that_is_not_ascii_fails(copy, field, value, problem):
    setattr(copy, field, value)
    assert f"The stub must be ASCII, but has {problem}" in "\n".join(problems_of(copy))


def test_a_rule_may_use_the_sign_that_the_stub_spells_out(copy):
    copy.rules = [Rule("0 ≤ len(nums)", lambda nums: True)]
    assert problems_of(copy) == []


def test_an_example_without_its_answer_fails_before_the_stub_is_written(monkeypatch):
    kata = CATALOGUE.load("remove_element")
    monkeypatch.setattr(kata, "examples", [Case([3, 1], 3)])
    assert verify_kata(kata, CATALOGUE) == ["It needs examples, each with its answer."]


def test_a_stub_that_passes_fails(copy, monkeypatch):
    monkeypatch.setattr(stub, "render", lambda kata: RIGHT)
    assert problems_of(copy) == ["The stub passes."]
