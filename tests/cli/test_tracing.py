"""`trace`, as a command."""

from tests.support import (
    learner_file,
    learner_source,
    queens,
)


def test_trace_takes_the_last_failure_else_the_example(kata):
    kata.write(learner_source("previous_row_only"))
    assert "n = 4" in kata("trace").stdout
    kata("check")
    screen = kata("trace").stdout
    assert "n = 5" in screen
    assert "See them with --limit" in screen
    assert max(map(len, screen.splitlines())) <= 80


def test_trace_of_a_reference(kata):
    screen = kata("trace", "n_queens_ii", "--approach", "sets").stdout
    assert "│  ├─ place(row=2)        cols={0,2} down={0,-1} up={0,3} → 0, dead end" in screen
    assert "17 calls, 4 dead ends, 2 solutions" in screen


def test_a_trace_shows_the_part_of_a_long_list_that_changed(kata):
    body = "table = [0] * 50\nfor at in (3, 45):\n    table[at] = 777\nreturn 1"
    kata.write(queens(body))
    first, second = (
        row for row in kata("trace").stdout.splitlines() if "table=" in row and "777" in row
    )
    assert "table=[0,0,0,777," in first
    assert "table=…" in second


def test_a_trace_of_a_loop_that_changes_nothing_is_short(kata):
    screen = kata("trace", "--file", learner_file("endless_loop")).stdout
    assert "never ends: its state repeats" in screen
    assert len(screen.splitlines()) <= 24


def test_a_page_replaces_only_a_page_of_ours(kata):
    kata.write(learner_source("previous_row_only"))
    (mine := kata.folder / "mine.html").write_text("<p>my site</p>")
    assert kata("trace", "--html", mine).returncode == 2
    assert mine.read_text() == "<p>my site</p>"
    for n in (4, 5):
        assert kata("trace", "52", n, "--html", "trace.html").returncode == 0
    assert "n = 5" in (kata.folder / "trace.html").read_text("utf-8")
