import pytest

from harness.errors import BadInput
from harness.practice import approach
from harness.practice.approach import Target
from harness.practice.complexity import read_bound, relation
from tests.support import CATALOGUE, load


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("O(nlogn)", "n log n", "same"),
        ("O(N*M)", "O(m · n)", "same"),
        ("n + m", "max(n, m)", "same"),
        ("n*2**n", "O(2ⁿ · n)", "same"),
        ("O(log(m*n))", "log m + log n", "same"),
        ("O(n2)", "quadratic", "same"),
        ("O(26*n) time", "linear", "same"),
        ("n^1.5", "n · √n", "same"),
        ("n α(n)", "n", "same"),
        ("amortized O(1)", "constant", "same"),
        ("O(n)", "O(n log n)", "lower"),
        ("2^n", "3^n", "lower"),
        ("n!", "n · n!", "lower"),
        ("log n", "1", "higher"),
        ("n log^2 n", "n log n", "higher"),
        ("n log k", "n log n", "other"),
        ("log2n", "log n", "same"),
        ("O(n log n) + O(n^2)", "n²", "same"),
    ],
)
def test_bounds_are_compared_by_their_growth(one, other, expected):
    assert relation(read_bound(one), read_bound(other)) == expected


@pytest.mark.parametrize("text", ["", "O()", "no idea", "n +", "((n)", "2^(2^n)", "n" * 99, "n^"])
def test_what_is_no_bound(text):
    assert read_bound(text) is None


@pytest.mark.parametrize(
    ("kata", "text", "score"),
    [
        ("coin_change", "DP", 100),
        ("coin_change", "bfs with a queue and a hash set", 100),
        ("coin_change", "DFS with memoization", 100),
        ("coin_change", "dp or greedy", 50),
        ("coin_change", "greedy", 0),
        ("coin_change", "brute force", 0),
        ("two_sum", "a dict", 100),
        ("two_sum", "1", 100),
        ("two_sum", "stack, queue or hash map", 33),
        ("two_sum", "use a set", 100),
        ("subsets", "dfs", 100),
        ("coin_change", "DP, greedy won't work", 100),
        ("coin_change", "greedy rather than dp", 0),
        ("coin_change", "recursion + cache", 100),
        ("longest_substring_without_repeating_characters", "two pointers and a set", 100),
        ("invert_binary_tree", "recursion", 100),
        ("network_delay_time", "Dijkstra with a heap", 100),
        ("course_schedule", "topological sort", 100),
    ],
)
def test_a_technique_in_the_learners_words(kata, text, score):
    assert approach.technique_score(load(kata), approach.read_techniques(text)) == score


@pytest.mark.parametrize("text", ["magic", "99", "dp, greedy, heap, trie"])
def test_a_technique_that_is_not_clear_is_asked_for_again(text):
    with pytest.raises(BadInput):
        approach.read_techniques(text)


@pytest.mark.parametrize(
    ("kata", "text", "named", "score"),
    [
        ("coin_change", "O(c*n)", [], 100),
        ("coin_change", "O(n)", [], 0),
        ("clone_graph", "O(V + E)", [], 100),
        ("clone_graph", "O(n)", [], 0),
        ("network_delay_time", "E log V", [], 100),
        ("network_delay_time", "(V+E) log V", [], 100),
        ("network_delay_time", "V + E", [], 0),
        ("coin_change", "O(amount * len(coins))", [], 100),
        ("number_of_islands", "O(rows*cols)", [], 100),
        ("number_of_islands", "m + n", [], 0),
        ("invert_binary_tree", "it's O(n) time, O(h) space", [], 100),
        ("reverse_bits", "O(1)", [], 100),
        ("k_closest_points_to_origin", "n log k", [], 100),
        ("find_k_closest_elements", "n log n", ["sorting"], 50),
        ("find_k_closest_elements", "n log n", ["greedy"], 0),
    ],
)
def test_a_time_beside_the_target(kata, text, named, score):
    assert approach.target_score(load(kata), Target.of(load(kata)), text, named) == score


def test_a_time_in_too_many_letters_is_asked_for_again():
    with pytest.raises(BadInput, match="n cells"):
        Target.of(load("number_of_islands")).relation_of("O(m*n*k)")


def test_each_katas_own_answers_are_right_and_no_one_guess_does_well():
    katas = [kata for kata in map(CATALOGUE.load, CATALOGUE.names()) if Target.of(kata)]
    assert len(katas) > 0.98 * len(CATALOGUE.names())
    for kata in katas:
        target = Target.of(kata)
        assert target.relation_of(target.text) == "same", kata.name
    rights = [approach.right_techniques(kata) for kata in katas]
    for name in approach.TECHNIQUES:
        assert approach.read_techniques(name) == [name]
        assert sum(name in right for right in rights) < 0.25 * len(katas), name
