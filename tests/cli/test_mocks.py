import json
import os
import re
import sys

import pytest

from tests.cli.stored import edit_store, history, listed
from tests.support import learner_source, prose, queens, reference


def start_mock(kata, *options):
    screen = kata("mock", "--list", "backtracking", "--difficulty", "hard", *options).stdout
    rows = json.loads(kata("list", "--json").stdout)
    return screen, [row["kata"] for row in rows if kata.file(row["kata"]).exists()]


def test_a_mock_hides_the_topic_and_ends_in_a_debrief(kata):
    screen, names = start_mock(kata, "--count", 2, "--minutes", 30)
    assert (len(names), "30:00 left" in screen) == (2, True)
    for text in (screen, kata("show").stdout, kata.file(names[0]).read_text()):
        assert "backtracking" not in text
        assert " hard" not in text
    edit_store(kata, "UPDATE mocks SET deadline = deadline - 601")
    assert re.search(r"Mock interview: 1\d:\d\d left", kata("check", names[0]).stdout)
    kata("hint", names[0])
    for name in names:
        kata.write(reference(name), name)
        screen = prose(kata("check", name).stdout)
    assert "Mock debrief · all passed" in screen
    assert "1 attempt, 1 hint, 85 points. Counted as hard" in screen
    assert "1 attempt, 0 hints, 100 points. Counted as good" in screen


def test_a_pass_after_the_time_is_up_does_not_count(kata):
    _, (name,) = start_mock(kata)
    edit_store(kata, "UPDATE mocks SET started = started - 3000, deadline = deadline - 3000")
    kata.write(reference(name), name)
    screen = prose(kata("check").stdout)
    assert "time is up · 45:00 used · 0 of 100" in screen
    assert "Counted as a lapse" in screen
    assert "came after the time was up" in screen


def test_a_mock_keeps_old_work_and_can_be_stopped(kata):
    kata.write(learner_source("no_undo"))
    start_mock(kata, "--count", 3)
    assert kata("history", "--show", 1).stdout == learner_source("no_undo")
    assert "Mock interview" in kata("next").stdout
    assert "stopped" in kata("mock", "--stop").stdout
    assert kata("mock", "--stop").returncode == 2


def only_queens(kata, *options):
    """Of the three hard katas of the list, it spares the two that were touched lately."""
    for name in ("n_queens", "sudoku_solver"):
        kata("start", name)
    screen = kata(
        "mock", "--pattern", "back", "--list", "backtracking", "--difficulty", "hard", *options
    ).stdout
    assert "N-Queens II" in screen


def test_failed_versions_and_coaching_cost_points(kata):
    only_queens(kata)
    for source in (
        learner_source("no_undo"),
        learner_source("no_undo"),
        queens("return 0"),
        reference("n_queens_ii"),
    ):
        kata.write(source)
        screen = prose(kata("check").stdout)
    assert "2 failed versions, 1 named mistake, 0 hints, 85 points" in screen
    assert "85 of 100 1 of 1 passed" in prose(kata("stats").stdout)


def test_a_strict_mock_checks_only_the_stated_cases_until_the_one_submission(kata):
    only_queens(kata, "--strict")
    kata.write(learner_source("previous_row_only"))
    report = json.loads(kata("check", "--json").stdout)
    assert (report["verdict"], report["total"], report["notes"][0]["code"]) == (
        "accepted",
        1,
        "examples_only",
    )
    assert listed(kata, "n_queens_ii")["status"] == "started"
    assert [kata(command).returncode for command in ("why", "compare")] == [2, 2]
    assert json.loads(kata("run", "52", "6", "--keep", "--json").stdout)["notes"] == []
    report = json.loads(kata("check", "--json").stdout)
    assert (report["total"], report["case"]["input"], report["notes"]) == (2, {"n": 6}, [])
    done = kata("submit", input="")
    assert (done.returncode, "What is the" in done.stdout) == (1, False)
    assert re.search(r"Target O\(n!\) time.* all submitted .* 0 of 100", prose(done.stdout))
    assert history(kata)[-1]["verdict"] == "wrong_answer"


def test_a_file_that_does_not_load_keeps_the_submission(kata):
    only_queens(kata, "--strict")
    kata.write("def (")
    assert "debrief" not in kata("submit").stdout
    kata.write(reference("n_queens_ii"))
    assert "100 of 100" in kata("submit").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_submit_asks_for_the_costs(kata):
    kata.write(reference("n_queens_ii"))
    ours, theirs = os.openpty()
    screen, environment = b"", os.environ | {"NO_COLOR": "1"}
    with (
        kata.start("submit", stdin=theirs, stdout=theirs, env=environment),
        open(ours, "r+b", 0) as terminal,
    ):
        os.close(theirs)
        terminal.write(b"O(n^2)\nO(1)\n")
        while not screen.rstrip().endswith(b"kata next"):
            screen += terminal.read(4096)
    assert "You said O(n^2) time and O(1) space Target O(n!) time" in prose(screen.decode())


@pytest.mark.parametrize("command", [["next"], ["mock", "--stop"], []])
@pytest.mark.parametrize("katas", ["gone", "gone two_sum"])
def test_a_kata_removed_during_a_mock_breaks_nothing(kata, command, katas):
    start_mock(kata)
    edit_store(kata, f"UPDATE mocks SET katas = '{katas}'")
    done = kata(*command)
    assert (done.returncode, done.stderr, "gone" in done.stdout) == (0, "", False)


def test_watch_announces_the_end_of_a_mock(kata):
    start_mock(kata)
    with kata.start("check", "--watch") as watcher:
        try:
            next(row for row in watcher.stdout if "Watching" in row)
            edit_store(
                kata, "UPDATE mocks SET started = started - 3000, deadline = deadline - 3000"
            )
            assert "time is up" in next(row for row in watcher.stdout if "debrief" in row)
        finally:
            watcher.kill()
