"""What the search after the cases finds, and what it may not hold against a solution."""

import dataclasses
import json

import pytest

from harness.judge import found
from harness.judge.answer_key import AnswerKey
from harness.judge.check import check as judge
from harness.judge.limits import limits_for
from harness.judge.search.constants import Constants
from harness.judge.search.dense import dense_input
from harness.judge.search.mutation import Mutator
from harness.judge.search.recipes import Builder, Recipe
from harness.judge.session import Session
from harness.shapes import Dice
from harness.text import to_json
from tests.pastes import kata_of, paste
from tests.support import CATALOGUE, check, has_repeat, load, reference, spin, yours

RIGHT = "len(set(nums)) < len(nums)"
# Right on every case, and on every input of under 50 items.
WRONG_IN_A_VALLEY = has_repeat(f"""
    low = nums.index(min(nums))
    falls, rises = nums[:low][::-1], nums[low:]
    if min(len(falls), len(rises)) > 25 and falls == sorted(falls) and rises == sorted(rises):
        return not {RIGHT}
    return {RIGHT}
""")


def full_check(source, alternatives=None, **options):
    kata = dataclasses.replace(load("has_repeat"), search_effort=1)
    with AnswerKey.of(kata) as key, Session(key, limits_for(kata)) as session:
        key.alternatives = key.alternatives if alternatives is None else alternatives
        return judge(session, yours(source), **options)


def test_right_code_passes_thousands_more_inputs_and_the_same_each_time():
    first, second = (full_check(reference("has_repeat")) for _ in range(2))
    assert first.verdict == "accepted"
    assert first.searched > 2000
    assert first.searched == second.searched


def test_a_large_input_is_run_at_the_bounds():
    report = full_check(reference("has_repeat"))
    assert max(len(f.case.args[0]) for f in report.answered if f.case.recipe) > 4900


@pytest.mark.parametrize(
    ("body", "verdict", "smallest"),
    [
        (f"return {RIGHT} or 4321 in nums", "wrong_answer", [4321]),
        (f"return {RIGHT} or max(nums) == 2**12 + 1", "wrong_answer", [4097]),
        (f"assert -777 not in nums\nreturn {RIGHT}", "runtime_error", [-777]),
        (f"return {RIGHT} and len(nums) != 1234", "wrong_answer", 1234),
    ],
    ids=["a value", "a worked out value", "a crash", "a length"],
)
def test_the_solutions_own_constants_are_tried(body, verdict, smallest):
    report = full_check(has_repeat(body))
    assert report.verdict == verdict
    assert report.found_by_search
    assert report.passed == report.total - 1
    (nums,) = report.finding.case.args
    assert (len(nums) if isinstance(smallest, int) else nums) == smallest


@pytest.mark.parametrize(
    "stuck", ["while True: pass", "sum(iter(int, 1))"], ids=["a loop", "a builtin"]
)
def test_code_that_never_ends_on_a_rare_input_runs_out_of_time(stuck):
    source = has_repeat(f"if 4321 in nums:\n    {stuck}\nreturn {RIGHT}")
    report = check(source, "has_repeat", time_limit=0.3)
    assert report.verdict == "time_limit"
    assert 4321 in report.finding.case.args[0]


def test_an_input_on_which_references_part_is_not_held_against_anyone():
    source = has_repeat(f"return {RIGHT} or 4321 in nums")
    assert full_check(source, alternatives=[yours(source)]).verdict == "accepted"


def test_what_goes_wrong_only_under_the_meter_does_not_count():
    source = has_repeat(f"assert '__bulk__' not in globals()\nreturn {RIGHT}")
    report = full_check(source)
    assert report.verdict == "accepted"
    assert report.searched < 10


def test_a_slow_load_is_not_on_the_clock_of_a_case():
    source = has_repeat(f"return {RIGHT}", above=spin(0.4))
    assert check(source, "has_repeat", time_limit=0.3).verdict == "accepted"


def test_a_table_that_the_first_call_builds_does_not_stop_the_search():
    body = f"TABLE or TABLE.extend([n * n for n in range(10**6)])\nreturn {RIGHT} or 4321 in nums"
    assert full_check(has_repeat(body, above="TABLE = []\n")).verdict == "wrong_answer"


def test_hundreds_of_branches_are_searched():
    branches = "".join(f"elif len(nums) == {-n}:\n    return 0\n" for n in range(1, 400))
    report = full_check(has_repeat(f"if nums is None:\n    pass\n{branches}return {RIGHT}"))
    assert report.verdict == "accepted"
    assert report.searched > 100


def test_where_every_input_is_run_nothing_is_searched():
    assert check(reference("n_queens_ii")).searched == 0


def test_a_failing_case_starts_no_search():
    stages = set()
    full_check(has_repeat("return len(nums) > 3"), on_progress=lambda stage, _: stages.add(stage))
    assert stages == {"cases"}


def test_progress_never_goes_back():
    shares = []
    full_check(
        reference("has_repeat"),
        on_progress=lambda stage, share: stage == "search" and shares.append(share),
    )
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert shares[-1] <= 1


@pytest.mark.parametrize("name", ["number_of_islands", "maximal_square"])
def test_a_grid_is_built_at_the_size_asked_whether_its_builder_counts_cells_or_a_side(name):
    (grid,) = Builder(CATALOGUE.load(name), []).case(Recipe("worst", 0), 900).args
    assert sum(map(len, grid)) == 900


def test_a_large_input_is_stored_as_its_recipe_and_tried_before_any_search():
    first = full_check(WRONG_IN_A_VALLEY, shrink_steps=0)
    (record,) = found.with_newest([], first.finding.case)
    again = full_check(WRONG_IN_A_VALLEY, shrink_steps=0, found=[record])
    assert "args" not in json.loads(record)
    assert not again.found_by_search
    assert again.finding.case.text == first.finding.case.text


def test_a_stored_input_that_is_no_longer_legal_is_left_out():
    records = ['{"args":[[]]}', '{"kind":"scaled","number":1,"scalars":1,"seed":[7],"size":9}']
    records += ["{", "7", '{"kind":"layout"}']
    assert found.cases_of(load("has_repeat"), records, []) == []


@pytest.mark.whole_catalogue
@pytest.mark.parametrize("name", CATALOGUE.names())
def test_inputs_are_made_for_every_kata_and_leave_their_seeds_alone(name):
    kata, dice = CATALOGUE.load(name), Dice(name)
    seeds = [case.args for case in (*kata.examples, *kata.cases) if len(case.text) < 500]
    before, mutator = to_json(seeds), Mutator(kata, dice, Constants([0, 9, 10**9], ["a", "#"]))
    made = [mutator.mutated(dice.choice(seeds)) for _ in range(100)]
    made += [dense_input(kata.input_shapes(), dice, [9, 10**9]) for _ in range(10)]
    builder = Builder(kata, [])
    for number in range(20 if builder.full_size else 0):
        recipe = Recipe("layout" if number % 2 else "scaled", number, number, dice.choice(seeds))
        made.append(builder.case(recipe, min(40, builder.full_size)).args)
    assert sum(not kata.validation_error(args) for args in made) >= 5
    assert to_json(seeds) == before


def test_lists_whose_rows_differ_in_width_may_lend_each_other_rows():
    bounds = ["1 <= roads.length, trips.length <= 100", "roads[i].length == 3"]
    bounds += ["trips[i].length == 2", "0 <= roads[i][0], roads[i][1] <= 9"]
    bounds += ["1 <= roads[i][2] <= 50", "0 <= trips[i][0] <= 9", "1 <= trips[i][1] <= 8"]
    signature = "tolls(self, roads: List[List[int]], trips: List[List[int]]) -> int"
    example = ("roads = [[0,1,7]], trips = [[0,1]]", "7")
    kata = kata_of(paste("Sum the tolls.", bounds, signature, example))
    mutator = Mutator(kata, Dice("rows"), Constants([], []))
    mutants = [mutator.mutated(kata.examples[0].args) for _ in range(3000)]
    assert any(len(trip) == 3 for _, trips in mutants for trip in trips)
