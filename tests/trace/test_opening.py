"""Where the page opens, and the way back from a value to the step that wrote it."""

import pytest

from tests.support import CATALOGUE, method, queens
from tests.trace.learners import ROTATED, learner_style

pytestmark = pytest.mark.browser

LONG_START = "for i in range(9000):\n    total = i\n"


def test_a_right_answer_opens_at_the_start(view):
    viewer = view("n_queens_ii", 4)
    assert viewer.step == 0
    assert viewer.page.is_hidden("#opening")


def test_a_crash_opens_in_the_innermost_call(view_learner):
    viewer = view_learner("islands_crash_in_helper")
    assert viewer.text(".line.current .gutter") == "12"
    assert "There is no grid[3], and grid has 3 items · r = 3 · c = 0" in viewer.now
    viewer.press("Home", "w")
    assert viewer.text(".line.current .gutter") == "12"


def test_a_crash_after_the_limit_on_steps_has_its_values(view_learner):
    viewer = view_learner("coins_crash_late", "[1,2,5]", 1000)
    assert viewer.line == "return dp[amount + 1]"
    assert "There is no dp[1001], and dp has 1,001 items · amount = 1000" in viewer.now
    viewer.press("Home")
    assert viewer.stack == ["coinChange([1, 2, 5], 1000)"]


def test_a_late_crash_deep_in_a_recursion_has_its_callers(view):
    body = "def down(k):\n    return down(k - 1) if k else 1 // k\nreturn down(8000)"
    viewer = view("n_queens_ii", 4, source=queens(body))
    assert "ZeroDivisionError" in viewer.now
    assert viewer.stack[:2] == ["down(0)", "down(1)"]


def test_an_exception_that_was_caught_is_not_the_crash(view):
    body = """
        def first(items):
            return items[0]
        try:
            first([])
        except IndexError:
            pass
        return {}[n]
    """
    assert view("n_queens_ii", 4, source=queens(body)).line == "return {}[n]"


def test_an_endless_loop_opens_on_the_loop(view):
    viewer = view(ROTATED, "[4,5,6,7,0,1,2]", 3, source=learner_style("search_never_ends"))
    assert viewer.line == "while lo <= hi:"
    assert "The loop on line 4 never ends: its state repeats." in viewer.text("#opening")
    assert viewer.page.is_hidden("#cut")


def test_an_endless_recursion_opens_where_it_comes_round(view):
    body = "def walk(k):\n    return walk(1 - k)\nreturn walk(0)"
    viewer = view("n_queens_ii", 4, source=queens(body))
    assert viewer.stack[:3] == ["walk(0)", "walk(1)", "walk(0)"]
    assert "line 4 calls walk again" in viewer.text("#opening")


def test_a_recursion_that_runs_out_of_time_opens_at_its_deepest(view):
    body = "def walk(k):\n    return walk(k + 1 + (max(range(12_000)) < 0))\nreturn walk(0)"
    viewer = view("n_queens_ii", 4, source=queens(body))
    assert "still going deeper" in viewer.text("#opening")


def test_a_wrong_answer_opens_at_its_return(view):
    viewer = view("n_queens_ii", 4, source=queens(f"{LONG_START}if total:\n    return 7\nreturn 2"))
    assert viewer.line == "return 7"


def test_a_class_opens_at_the_call_that_went_wrong(view):
    source = (CATALOGUE.load("lru_cache").folder / "wrong" / "get_is_not_a_use.py").read_text()
    viewer = view("lru_cache", source=source)
    assert viewer.stack == ["get(7)"]
    assert "→ 70" in viewer.now
    assert "calls[5] is wrong" in viewer.text("#opening")


def test_a_click_on_a_value_goes_back_through_its_writes(view):
    body = """
        self.best, table, queue = 0, [[0, 0], [0, 0]], deque([5])
        def note(k):
            self.best = k
            table[k][k] = 9
        note(1)
        queue.append(6)
        queue.append(7)
        queue.popleft()
        other = 1
        return self.best
    """
    viewer = view("n_queens_ii", 4, source=queens(body))
    for value, line in [
        ('[data-name="self.best"]', "self.best = k"),
        ('[data-name="table"] .cell:text-is("9")', "table[k][k] = 9"),
        ('[data-name="queue"] .cell:text-is("6")', "queue.append(6)"),
    ]:
        viewer.press("w")
        viewer.page.click(value)
        assert viewer.line == line
    viewer.press("w")
    for _ in range(2):
        viewer.page.click('[data-name="self.best"]')
    assert viewer.line.startswith("self.best, table")


def test_a_link_leads_back_to_the_line_that_set_it(view):
    body = "second = head.next\nsecond.next = None\nhead.val = 9\nreturn head"
    viewer = view("reverse_linked_list", "[1,2,3]", source=method("reverseList(self, head)", body))
    viewer.page.locator(".node").nth(1).click()
    assert viewer.line == "second.next = None"


def test_a_value_is_reached_by_keyboard(view):
    viewer = view("n_queens_ii", 4, source=queens("a = 1\nb = 2\nreturn a"))
    viewer.page.focus("#variables")
    viewer.press("ArrowDown", "ArrowDown", "Enter")
    assert viewer.line == "a = 1"


def test_a_lookup_that_worked_is_not_blamed_for_a_crash(view):
    viewer = view("n_queens_ii", 4, source=queens("rows = defaultdict(list)\nreturn rows[n].pop()"))
    assert "IndexError" in viewer.now
    assert "There is no" not in viewer.now
    assert viewer.texts(".missing") == []


def test_a_crash_in_a_lambda_opens_on_its_line(view):
    viewer = view("n_queens_ii", 4, source=queens("f = lambda k: 1 // k\nreturn f(0)"))
    assert viewer.line == "f = lambda k: 1 // k"
