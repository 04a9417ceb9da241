import json
import os
import re
import subprocess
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
    assert len(names) == 2
    assert "30:00 left" in screen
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
    assert "1 attempt, 1 hint, 85 points. Graded shaky" in screen
    assert "1 attempt, 0 hints, 100 points. Graded solid" in screen


def test_a_pass_after_the_time_is_up_does_not_count(kata):
    _, (name,) = start_mock(kata)
    edit_store(kata, "UPDATE mocks SET started = started - 3000, deadline = deadline - 3000")
    kata.write(reference(name), name)
    screen = prose(kata("check").stdout)
    assert "time is up · 45:00 used · 0 of 100" in screen
    assert "Graded a lapse" in screen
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
    assert report["verdict"] == "accepted"
    assert report["total"] == 1
    assert report["notes"][0]["code"] == "examples_only"
    assert listed(kata, "n_queens_ii")["status"] == "started"
    assert [kata(command).returncode for command in ("why", "compare")] == [2, 2]
    kata("run", "52", "6", "--keep")
    report = json.loads(kata("check", "--json").stdout)
    # Its answer for 6 is wrong, and to say so would give the reference away.
    assert report["total"] == 1
    assert report["case"] is None
    done = kata("submit", input="")
    assert done.returncode == 1
    assert "What is the" not in done.stdout
    assert re.search(r"Target O\(n!\) time.* all submitted .* 0 of 100", prose(done.stdout))
    assert history(kata)[-1]["verdict"] == "wrong_answer"


def test_a_file_that_does_not_load_keeps_the_submission(kata):
    only_queens(kata, "--strict")
    kata.write("def (")
    assert "debrief" not in kata("submit").stdout
    kata.write(reference("n_queens_ii"))
    assert "100 of 100" in kata("submit").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_submit_asks_for_the_complexity(kata):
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
    assert done.returncode == 0
    assert done.stderr == ""
    assert "gone" not in done.stdout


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


def test_in_a_mock_your_own_file_counts_by_any_path_and_no_other_is_judged(kata):
    only_queens(kata)
    kata.write(queens("return 0"))
    (kata.folder / "n_queens_ii.py").write_text(queens("return 1"))
    assert kata("check", "52", "--file", "katas/../katas/n_queens_ii.py").returncode == 1
    for words in (["check", "52", "--file"], ["check"], ["why"], ["trace"], ["compare"]):
        assert "only your own file" in prose(kata(*words, "n_queens_ii.py").stderr)
    (round_,) = json.loads(kata("mock", "--json").stdout)["rounds"]
    assert round_["failures"] == 1


def test_no_json_gives_the_topic_of_a_mock_away(kata):
    only_queens(kata)
    kata.write(reference("n_queens_ii"))
    last_row = json.dumps(json.loads(kata("list", "--json").stdout)[-1])
    texts = [kata(command, "--json").stdout for command in ("show", "mock", "next", "compare")]
    for text in (last_row, *texts):
        assert "n_queens_ii" in text
        assert not re.search("backtracking|hard|bitmask|n!", text)
    for option in ("--pattern=backtracking", "--list=backtracking", "--difficulty=hard"):
        assert "n_queens_ii" not in kata("list", "--json", option).stdout


def run_pytest(kata, *options):
    command = [sys.executable, "-m", "pytest", "-v", "katas/n_queens_ii.py", *options]
    done = subprocess.run(command, cwd=kata.folder, capture_output=True, encoding="utf-8", input="")
    return done.stdout


def test_a_strict_mock_gives_no_answer_but_an_examples(kata):
    only_queens(kata, "--strict")
    kata.write(learner_source("previous_row_only"))
    done = kata("run", "52", "9", "--keep", "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert report["verdict"] == "not_judged"
    assert report["case"]["expected"] is None
    assert "Expected 2 Got 2" in prose(kata("run", "52", "4").stdout)
    for command in ("run", "trace"):
        assert not re.search(r"\b352\b|wrong|✗", kata(command, "52", "9").stdout)
    kata("trace", "52", "9", "--html", "page.html")
    assert '"label":"Expected"' not in (kata.folder / "page.html").read_text("utf-8")
    for options in ([], ["--pdb"]):
        assert "1 passed, 1 skipped" in run_pytest(kata, *options)


def test_pytest_is_no_free_check_in_a_mock(kata):
    only_queens(kata)
    kata.write(learner_source("previous_row_only"))
    assert "= 1 passed, 1 warning" in run_pytest(kata)
    kata("mock", "--stop")
    assert "5 failed, 4 passed" in run_pytest(kata)


def test_a_mocks_file_counts_from_another_folder_too(kata, tmp_path_factory):
    only_queens(kata, "--strict")
    kata.write(learner_source("previous_row_only"))
    done = kata("check", "52", "--file", kata.file(), "--json", cwd=tmp_path_factory.mktemp("far"))
    assert json.loads(done.stdout)["total"] == 1


def test_a_mock_names_no_approach_for_free(kata):
    only_queens(kata)
    for command in ("reveal", "trace"):
        done = kata(command, "52", "--approach", "x")
        assert done.returncode == 2
        assert "bitmask" not in done.stderr
    assert "n_queens_ii" not in json.loads(kata("reveal", "n_queens", "--json").stdout)["related"]
