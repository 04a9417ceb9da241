"""`kata trace` in the terminal."""

import json
import re

import pytest

from tests.support import CATALOGUE, learner_source, method, prose, queens, reference
from tests.trace.learners import learner_style

STOCK = "best_time_to_buy_and_sell_stock"
ON_SELF = """
class Solution:
    def totalNQueens(self, n):
        self.n, self.count, self.queens = n, 0, []
        self.place()
        return self.count

    def safe(self, col):
        row = len(self.queens)
        return all(abs(col - c) not in (0, row - r) for r, c in enumerate(self.queens))

    def place(self):
        if len(self.queens) == self.n:
            self.count += 1
        for col in range(self.n):
            if self.safe(col):
                self.queens.append(col)
                self.place()
                self.queens.pop()
"""
HEAP_CLASS = """
import heapq

class Heap:
    def __init__(self):
        self.items = []

    def push(self, item):
        heapq.heappush(self.items, -item)

class Solution:
    def lastStoneWeight(self, stones):
        heap = Heap()
        for stone in stones:
            heap.push(stone)
        return -heap.items[0]
"""


def traced(kata, source, name, *words):
    kata.write(source, name)
    return kata("trace", name, *words).stdout


def profit(body):
    return method("maxProfit(self, prices)", body)


def wrong(name, mistake):
    return (CATALOGUE.load(name).folder / "wrong" / f"{mistake}.py").read_text("utf-8")


def rows_of(screen, line):
    return [prose(row) for row in screen.splitlines() if re.match(rf" +{line}  ", row)]


def test_a_row_has_its_line_and_its_condition_with_the_values(kata):
    body = "a, c = prices\nif a - c > 0:\n    return 1\nreturn 0"
    screen = traced(kata, profit(body), STOCK, "[1,1]")
    assert rows_of(screen, 4) == ["4 if a - c > 0 (1 - 1 > 0) False"]
    assert rows_of(screen, 5) == []


def test_what_a_short_circuit_skipped_has_no_value(kata):
    body = "if len(prices) > 5 and prices[5] > 0:\n    return 1\nreturn 0"
    assert "(2 > 5 and …) False" in prose(traced(kata, profit(body), STOCK, "[1,1]"))


@pytest.mark.parametrize(
    ("condition", "values"),
    [
        ("not (a > 1 and c > 1)", "not (1 > 1 and …)"),
        ("(a or c) == 1", "(1 or …) == 1"),
        ("a > 1 and (c or a) and c or True", "1 > 1 and … or …"),
        ("prices and prices.pop() == 1", "[1,1] and 1 == 1"),
    ],
)
def test_a_condition_keeps_its_shape_and_the_values_of_that_moment(kata, condition, values):
    body = f"a, c = prices\nif {condition}:\n    return 1\nreturn 0"
    assert f"({values}) True" in prose(traced(kata, profit(body), STOCK, "[1,1]"))


def test_a_loop_starts_with_the_state_before_it_and_has_a_row_for_each_pass(kata):
    body = "best = 0\nfor price in prices:\n    best = max(best, price)\nreturn best"
    screen = traced(kata, profit(body), STOCK, "[3,1,4]")
    assert "before the loop: prices=[3,1,4] best=0 4 for price" in prose(screen)
    assert [row.partition(")")[2] for row in rows_of(screen, 5)] == [" best=3", "", " best=4"]


def test_a_loop_on_one_line_has_no_pass_too_many(kata):
    body = "total = 0\nfor price in prices: total += price\nreturn total"
    endings = [row.split()[-1] for row in rows_of(traced(kata, profit(body), STOCK, "[3,1]"), 4)]
    assert endings == ["price=3", "total=3", "price=1", "total=4", "ends"]


def test_a_comprehension_is_one_row(kata):
    screen = traced(kata, profit("twice = [2 * p for p in prices]\nreturn 0"), STOCK, "[3,2,1]")
    assert rows_of(screen, 3) == ["3 twice = [2 * p for p in prices] twice=[6,4,2]"]
    assert " p=" not in screen


def test_a_table_is_a_grid_with_the_changed_cell_marked(kata):
    screen = kata("trace", "unique_paths", 2, 3, "--approach", "table").stdout
    assert re.search(r"paths  1  1  1\n +1 \[2\] 1\n", screen)


def test_a_linked_list_is_drawn_once_with_its_pointers_and_its_cycle(kata):
    body = "slow, fast = head.next, head.next.next\nreturn True"
    screen = traced(kata, method("hasCycle(self, head)", body), "linked_list_cycle", "[6,1,8]", 1)
    after = screen.partition("head.next.next\n")[2].splitlines()
    assert [row.strip() for row in after[:2]] == [
        "6 ─→ 1 ─→ 8 ─→ ↩ back to 1, a cycle",
        "head slow fast",
    ]
    assert "return True" in after[2]


def test_a_list_of_the_learners_own_nodes_is_drawn_too(kata):
    screen = traced(kata, reference("lru_cache", "map_and_linked_list"), "lru_cache")
    assert "self.entries={4:<4:40>}" in screen
    assert re.search(r"0:0 ─*⇄ 4:40 ⇄ ↩ back to 0:0", screen)
    assert "prev=Entry(" not in screen


def test_a_chain_is_drawn_whatever_its_links_are_called(kata):
    source = learner_style("lru_older_and_newer")
    usual = source.replace("newer", "next").replace("older", "prev")

    def chains(text):
        return [row for row in traced(kata, text, "lru_cache").splitlines() if "⇄" in row]

    assert chains(source)
    assert chains(source) == chains(usual)


def test_an_instance_under_another_name_is_still_the_instance(kata):
    source = learner_style("lru_older_and_newer")
    renamed = traced(kata, source.replace("self", "this"), "lru_cache")
    assert renamed == traced(kata, source, "lru_cache")


def test_a_trie_node_shows_its_fields(kata):
    name = "implement_trie_prefix_tree"
    screen = traced(kata, reference(name), name, "--limit", 100)
    assert "node.children={'c':Node(children={},is_word=False)}" in screen
    assert "node.is_word=True" in screen


def test_a_helper_object_shows_the_field_that_changed(kata):
    screen = traced(kata, HEAP_CLASS, "last_stone_weight", "[2,7]")
    assert "heap=Heap(items=[])" in screen
    assert "self.items=[-7,-2]" in screen
    assert rows_of(screen, 15)[-1] == "15 heap.push(stone) heap=Heap(items=[-7,-2])"


def test_setting_a_random_pointer_is_shown(kata):
    name = "copy_list_with_random_pointer"
    assert "<5>.random=<4>" in traced(kata, reference(name), name, "[[5,1],[4,null]]")


def test_a_quad_trees_leaves_are_told_from_its_inner_nodes(kata):
    name = "construct_quad_tree"
    screen = traced(kata, reference(name, "split_then_merge"), name, "[[0,1],[0,0]]")
    assert re.findall(r"→ <(.*)>", screen) == [
        "split",
        "leaf False",
        "leaf True",
        "leaf False",
        "leaf False",
    ]


def test_repeated_calls_are_marked(kata):
    screen = kata("trace", "climbing_stairs", 3, "--approach", "brute_force").stdout
    ones = [row for row in screen.splitlines() if "climbStairs(n=1)" in row]
    assert ["(a repeat)" in row for row in ones] == [False, True]
    assert "5 calls, 1 repeat" in screen


@pytest.mark.parametrize(
    "source",
    [
        reference("n_queens_ii"),
        reference("n_queens_ii", "bitmask"),
        ON_SELF,
        learner_source("returns_boards"),
    ],
    ids=["closure", "arguments", "method", "generator"],
)
def test_the_search_is_found_however_it_is_written(kata, source):
    assert "17 calls, 4 dead ends, 2 solutions" in traced(kata, source, "n_queens_ii", 4)


def test_a_reference_shows_its_state_and_its_board(kata):
    screen = prose(kata("trace", "n_queens_ii", 4, "--approach", "sets").stdout.replace("│", ""))
    assert "place(row=2) cols={0,2} down={0,-1} up={0,3} → 0, dead end" in screen
    assert "Q . . . . . Q . . . . . . . . ." in screen


def test_state_on_self_is_shown(kata):
    screen = traced(kata, ON_SELF, "n_queens_ii", 4)
    assert "self.queens=[0,2]" in screen
    assert "→ self.count=1" in screen


@pytest.mark.parametrize(
    ("name", "signature", "body"),
    [
        (
            "reverse_linked_list",
            "reverseList(self, head)",
            """
            previous, count = None, 0
            while head and count < 5:
                head.next, previous, head, count = previous, head, head.next, count + 1
            return previous
            """,
        ),
        (
            "maximum_depth_of_binary_tree",
            "maxDepth(self, root)",
            """
            depth = root and 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
            return min(depth or 0, 4)
            """,
        ),
    ],
    ids=["list", "tree"],
)
def test_a_shrunk_failure_has_values_that_can_be_told_apart(kata, name, signature, body):
    kata.write(method(signature, body), name)
    (shown,) = json.loads(kata("check", name, "--json").stdout)["case"]["input"].values()
    values = [piece for piece in shown if piece is not None]
    assert len(set(values)) == len(values) > 1
    assert 0 not in values


def test_a_class_shows_the_call_at_which_the_answers_differ(kata):
    screen = traced(kata, wrong("lru_cache", "get_is_not_a_use"), "lru_cache")
    assert "calls[5] get(7) → 70 ✗ expected -1" in prose(screen)


def test_one_right_answer_of_many_is_called_an_example(kata):
    screen = traced(kata, wrong("course_schedule_ii", "backwards"), "course_schedule_ii")
    assert "and should be [2,0,3,1] (for example)." in prose(screen)


def test_it_says_when_the_last_failure_is_too_large_to_trace(kata):
    kata.write(reference(STOCK, "brute_force"), STOCK)
    assert "Time limit" in kata("check", STOCK).stdout
    screen = prose(kata("trace", STOCK).stdout)
    assert "too large to trace, so this is the first example" in screen


def test_a_long_run_shows_its_beginning_and_is_not_charged_for_the_tracing(kata):
    screen = prose(traced(kata, reference("permutations"), "permutations", "[1,2,3,4,5,6]"))
    assert "row=[1,2,3]" in screen
    assert re.search(r"Only the first [\d,]+ steps were recorded. The rest is left out.", screen)
    assert "which is right" in screen
    assert "ran for over" not in screen


@pytest.mark.parametrize("name", ["endless_loop", "swallows_everything", "no_base_case"])
def test_an_endless_run_is_stopped_and_its_beginning_shown(kata, name):
    kata.write(learner_source(name))
    result = kata("trace", "n_queens_ii", 4, timeout=120)
    assert result.returncode == 1
    assert re.search(r"^\w+\(\w+=", result.stdout, re.MULTILINE)
    assert re.search("never end|was still running|The rest is left out", prose(result.stdout))


def test_an_endless_loop_that_starts_late_is_named(kata):
    body = "for i in range(9000):\n    k = i\nwhile k:\n    k = 3 - k % 2"
    screen = prose(traced(kata, queens(body), "n_queens_ii", 4))
    assert "The loop on line 5 never ends: its state repeats." in screen


def test_a_loop_whose_state_keeps_changing_is_not_said_to_repeat(kata):
    screen = prose(traced(kata, queens("k = [0]\nwhile k:\n    k[0] += 1"), "n_queens_ii", 4))
    assert "The loop on line 4 was still running" in screen
    assert "Its last pass changed k." in screen


def test_a_crash_after_the_limit_on_steps_has_the_steps_before_it(kata):
    screen = traced(kata, learner_style("coins_crash_late"), "coin_change", "[1,2,5]", 1000)
    last_steps = screen.partition("These steps come last:")[2]
    assert "(1000 - 5 >= 0) True" in prose(last_steps)
    assert rows_of(last_steps, 9) == ["9 return dp[amount + 1] ✗ IndexError"]


def test_a_wrong_answer_shows_its_return_however_long_the_run(kata):
    body = "for i in range(100):\n    k = i\nreturn k"
    assert rows_of(traced(kata, queens(body), "n_queens_ii", 4), 5) == ["5 return k → 99"]


def test_a_crash_keeps_the_calls_that_led_to_it(kata):
    body = "def down(k):\n    return down(k - 1) + 1 // k if k >= 0 else 0\nreturn down(2)"
    screen = traced(kata, queens(body), "n_queens_ii", 4)
    calls = [prose(row) for row in re.findall(r"down\(k=.*", screen)]
    assert calls == ["down(k=2)", "down(k=1)", "down(k=0) ✗ here", "down(k=-1) → 0, dead end"]
    assert "ZeroDivisionError" in screen


def test_the_trace_and_its_verdict_draw_the_same_random_numbers(kata):
    screen = traced(kata, queens("k = randint(10, 10**9)\nreturn k"), "n_queens_ii", 4)
    assert re.search(r"→ (\d+)", screen)[1] == re.search(r"The answer is (\d+)", screen)[1]


def test_a_loop_whose_callee_makes_progress_is_not_said_to_repeat(kata):
    above = "count = 0\ndef more():\n    global count\n    count += 1\n    return count < 10**12\n"
    screen = prose(traced(kata, queens("while more():\n    pass", above), "n_queens_ii", 4))
    assert "was still running" in screen


def test_keys_with_a_hash_of_their_own_add_no_steps(kata):
    above = "class Key:\n    def __hash__(self):\n        return 1\n"
    source = queens("d = OrderedDict()\nd[Key()] = 1\nfor k in d: pass\nreturn 2", above)
    screen = traced(kata, source, "n_queens_ii", 4)
    assert rows_of(screen, 9) == ["9 return 2 → 2"]


def test_a_late_crash_is_found_after_many_exceptions_that_were_caught(kata):
    body = """
        def risky():
            return {}[0]
        for i in range(4000):
            try:
                risky()
            except KeyError:
                pass
        return [][0]
    """
    assert "return [][0] ✗ IndexError" in prose(traced(kata, queens(body), "n_queens_ii", 4))
