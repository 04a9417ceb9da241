"""Classes with random answers or ties, iterators, and objects that are passed to each other."""

from dataclasses import replace

import pytest

from harness.app.solving.in_process import InProcess
from harness.catalogue import solutions
from harness.coach.explain import explain
from harness.coach.why.investigation import investigate
from harness.errors import BadInput
from harness.judge import check as judging
from harness.judge.limits import limits_for
from harness.judge.session import open_session
from harness.judge.total_time_limit import TotalTimeLimit
from harness.problem import Case, typed_input
from harness.problem.entries.entry import Drawn
from harness.problem.suite import small_cases
from harness.trace.recording import trace
from tests.support import edited, load, notes, reference, run, yours

SHUFFLE, WEIGHT = "shuffle_an_array", "random_pick_with_weight"
TIES, ITERATOR = "all_oone_data_structure", "binary_search_tree_iterator"
PAIR = "dot_product_of_two_sparse_vectors"
THREE_ITEMS = '["Solution","shuffle"]', "[[[1,2,3]],[]]"
TWO_WEIGHTS = '["Solution","pickIndex"]', "[[[1,3]],[]]"


def mistake(kata, name):
    return next(one for one in solutions.flawed(load(kata), "wrong") if one.name == name).source


def picker(pick, setup="pass"):
    return f"""
        import secrets
        class Solution:
            def __init__(self, w):
                self.totals = list(accumulate(w))
                {setup}
            def pickIndex(self):
                return bisect_right(self.totals, {pick})
    """


def smaller(kata):
    return replace(load(kata), random_cases=24, max_random_size=4, search_effort=0.02, worst=[])


def check(source, kata):
    problem = smaller(kata)
    with open_session(problem) as session:
        return explain(problem, judging.check(session, yours(source)), session)


@pytest.mark.parametrize(
    ("pick", "setup"),
    [
        ("secrets.randbelow(self.totals[-1])", "pass"),
        ("SystemRandom().random() * self.totals[-1]", "pass"),
        ("random.seed() or randrange(self.totals[-1])", "pass"),
        ("randrange(self.totals[-1])", "random.seed(42)"),
        ("self.ahead.pop()", "self.ahead = choices(range(sum(w)), k=10**4)"),
    ],
)
def test_any_fair_source_passes(pick, setup):
    assert run(picker(pick, setup), WEIGHT, *TWO_WEIGHTS).verdict == "accepted"


def test_rounds_that_a_fixed_seed_repeats_count_once():
    """A round this uneven is ordinary. Eight of them together would not be."""
    entry, args = load(WEIGHT).entry, ([1, 1], [["pickIndex"]])
    uneven = [0, 0, 0, 1, 1, 0, 1, 1] * 110 + [0, 0, 0, 1] * 55
    assert entry.compare_draws(args, Drawn([0, 1], [uneven] * 8)) is None
    others = [[*uneven[at:], *uneven[:at]] for at in range(0, 64, 8)]
    assert entry.compare_draws(args, Drawn([0, 1], others))


def test_no_object_gets_more_calls_than_the_constraints_allow():
    draws = load(SHUFFLE).entry.draws(([1, 2, 3], [["shuffle"]] * 5), is_thorough=True)
    assert 5 + 2 * draws.repeats <= 10**4
    assert draws.rounds * draws.repeats == 30_000


@pytest.mark.parametrize(
    ("kata", "name", "words", "row"),
    [
        (SHUFFLE, "swaps_with_any_position", THREE_ITEMS, "5,000 ✗"),
        (SHUFFLE, "never_stays_in_place", THREE_ITEMS, "[1,2,3] 0 5,000 ✗"),
        (WEIGHT, "one_ticket_too_many", TWO_WEIGHTS, "2,250 ✗"),
    ],
)
def test_a_bias_is_shown_as_counts(kata, name, words, row):
    finding = run(mistake(kata, name), kata, *words).finding
    table = " ".join(" ".join(finding.difference.picture).split())
    assert finding.is_biased
    assert "answer seen expected" in table
    assert row in table
    assert "Seen against expected" in finding.message


def test_unfair_shuffles_of_one_list_fail_though_their_counts_even_out():
    source = """
        class Solution:
            def __init__(self, nums): self.original, self.order = nums[:], nums
            def reset(self): return self.original
            def shuffle(self):
                order = self.order
                for i in range(len(order)):
                    j = randrange(len(order))
                    order[i], order[j] = order[j], order[i]
                return order
    """
    assert "depends on the one before it" in run(source, SHUFFLE, *THREE_ITEMS).finding.message


def test_answers_that_take_turns_fail():
    source = picker("next(self.turns)", "self.turns = cycle(range(sum(w)))")
    assert "depends on the one before it" in run(source, WEIGHT, *TWO_WEIGHTS).finding.message


@pytest.mark.parametrize(
    ("pick", "verdict", "said"),
    [
        ("4 if next(self.calls) == 500 else 0", "wrong_answer", "got 2, where we expected 0 or 1"),
        ("1 // (next(self.calls) - 500) * 0", "runtime_error", "We went on drawing"),
    ],
)
def test_a_rare_fault_shows_in_the_draws(pick, verdict, said):
    report = run(picker(pick, "self.calls = count()"), WEIGHT, *TWO_WEIGHTS)
    assert report.verdict == verdict
    assert said in report.finding.message


def test_a_case_draws_the_same_whatever_ran_before_it():
    kata = load(SHUFFLE)
    first, second = (Case(list(range(n)), [["shuffle"]], origin="random") for n in (9, 8))
    with open_session(kata) as session:
        session.load(yours(reference(SHUFFLE)))
        before, _, after = (finding.outcome for finding in session.findings([first, second, first]))
    assert before.text == after.text
    assert before.drawn == after.drawn


def test_a_bias_is_shown_small_and_named_though_the_code_draws_otherwise():
    report = check(picker("max(0, int(random.random() * (self.totals[-1] + 1)) - 1)"), WEIGHT)
    assert len(report.finding.case.args[0]) == 2
    assert "one ticket too many" in notes(report)["known_mistake"]


def test_state_on_the_class_is_told_from_bad_luck():
    source = picker(
        "randrange(self.totals[-1])",
        "Solution.seen += w; self.totals = list(accumulate(self.seen))",
    )
    assert list(notes(check(f"{source}\n        Solution.seen = []", WEIGHT))) == ["state_leak"]


def test_draws_count_towards_the_time_for_all_cases_but_not_for_one():
    kata = replace(smaller(WEIGHT), time_limit=0.001)
    with open_session(kata, 3) as session:
        session.load(yours(picker("sum(range(9000)) * 0")))
        (finding,) = session.findings([Case([1], [["pickIndex"]], origin="random")])
    total = TotalTimeLimit(kata, limits_for(kata))
    assert finding.outcome.seconds < finding.outcome.facts["drawing_time"][0]
    assert "time_limit" in [total.charge(finding).verdict for _ in range(10)]


def test_why_finds_the_range_that_is_wrong():
    source = edited(WEIGHT, "randint(1, ", "randint(0, ")
    diagnosis = investigate(smaller(WEIGHT), yours(source))
    assert "chance" in [clue.code for clue in diagnosis.clues]
    assert "randint(1, " in diagnosis.fix.source


def test_a_trace_and_a_debugger_see_the_bias_too(tmp_path):
    kata, solution = load(WEIGHT), yours(mistake(WEIGHT, "ignores_the_weights"))
    case = typed_input.parse_case(kata, list(TWO_WEIGHTS))
    with open_session(kata) as session:
        traced = trace(session, solution, case)
        with pytest.raises(AssertionError, match="Seen against expected"):
            InProcess(session.key, solution, tmp_path / "a.py").run(case, lambda one: one.message)
    assert traced.finding.is_biased
    assert len(traced.log["events"]) < 20


@pytest.mark.parametrize(
    ("answer", "fault"),
    [("a", None), ("b", None), ("c", 'gave "c" and not "a" or "b"'), (None, "must be str")],
)
def test_any_key_that_ties_is_right(answer, fault):
    calls = [["inc", key] for key in "aabbc"] + [["getMaxKey"]]
    differs = load(TIES).entry.compare((calls,), [None] * 6 + ["a"], [None] * 6 + [answer])
    assert fault in differs.message if fault else differs is None


def test_an_iterator_is_walked_to_its_end_and_never_past_it():
    kata = load(ITERATOR)
    left = [
        sum(value is not None for value in root) - calls.count(["next"])
        for root, calls in (case.args for case in small_cases(kata))
    ]
    assert min(left) == 0
    assert left.count(0) > len(left) / 2
    with pytest.raises(BadInput, match="no call of next once no item is left"):
        typed_input.parse_case(kata, ['["BSTIterator","next","next"]', "[[[1]],[],[]]"])


def test_a_pair_is_two_objects_of_the_class():
    source = """
        class SparseVector:
            def __init__(self, nums): self.first = nums[0]
            def dotProduct(self, vec): return 10 * self.first + vec.first
    """
    assert run(source, PAIR, "nums1 = [4], nums2 = [7]").finding.outcome.value == 47
    assert 'def dotProduct(self, vec: "SparseVector") -> int:' in load(PAIR).entry.stub()
