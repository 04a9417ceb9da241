import pytest

from harness.catalogue import catalogue, solutions
from harness.trace.steps import trace
from tests.support import learner_source, method, queens, reference, typed, yours

QUEENS = catalogue.load("n_queens_ii")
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


def traced(source, kata=QUEENS, *words):
    return trace(kata, yours(source), typed(kata.name, *words or ["4"]))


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
def test_the_search_is_found_however_it_is_written(source):
    steps = traced(source).steps
    assert {step.call.split("(")[0] for step in steps} == {"place"}
    assert (len(steps), sum(step.dead_end for step in steps), sum(step.leaf for step in steps)) == (
        17,
        4,
        6,
    )


def test_the_state_and_board_after_two_queens():
    step = trace(QUEENS, solutions.ordinary(QUEENS), typed("n_queens_ii", "4")).steps[2]
    assert (step.call, step.dead_end) == ("place(row=2)", True)
    assert step.state == {"cols": "{0,2}", "down": "{0,-1}", "up": "{0,3}"}
    assert step.sketch == ["Q . . .", ". . Q .", ". . . .", ". . . ."]


def test_state_on_self_is_shown():
    steps = traced(ON_SELF).steps
    assert steps[2].state == {"self.queens": "[0,2]"}
    assert "self.count=1" in [step.result for step in steps]


def test_a_loop_gives_a_row_for_each_pass():
    body = "best = 0\nfor price in prices:\n    best = max(best, price)\nreturn best"
    rows = traced(
        method("maxProfit(self, prices)", body),
        catalogue.load("best_time_to_buy_and_sell_stock"),
        "[3,1,4]",
    ).rows
    assert [row.values for row in rows] == [
        {"best": "3", "price": "3"},
        {"best": "3", "price": "1"},
        {"best": "4", "price": "4"},
    ]


@pytest.mark.parametrize("name", ["endless_loop", "swallows_everything", "no_base_case"])
def test_an_endless_run_is_stopped(name):
    result = traced(learner_source(name))
    assert result.stopped
    assert result.steps or result.rows


def test_a_crash_keeps_the_calls_that_led_to_it():
    result = traced(
        queens("def down(k):\n    return down(k - 1) + 1 // k if k >= 0 else 0\nreturn down(2)")
    )
    assert result.finding.outcome.error == "ZeroDivisionError"
    assert [(step.call, step.unfinished) for step in result.steps] == [
        ("down(k=2)", True),
        ("down(k=1)", True),
        ("down(k=0)", True),
        ("down(k=-1)", False),
    ]
