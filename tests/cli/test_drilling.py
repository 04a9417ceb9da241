import json
import os
import sys

import pytest

from harness.cli.code_editing import edited
from harness.errors import BadInput
from tests.pastes import paste
from tests.support import prose, reference

CODE = "def f(a):\n    if a:\n        return 1\n"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("3 return 2", "def f(a):\n    if a:\n        return 2\n"),
        ("+2 a -= 1", "def f(a):\n    if a:\n        a -= 1\n        return 1\n"),
        ("+3     return 0", f"{CODE}    return 0\n"),
        ("-2", "def f(a):\n        return 1\n"),
    ],
)
def test_code_is_changed_by_line(command, expected):
    assert edited(CODE, command) == expected


@pytest.mark.parametrize("command", ["0 x", "4 x", "return 2"])
def test_a_change_needs_a_line(command):
    with pytest.raises(BadInput, match="from 1 to 3"):
        edited(CODE, command)


def test_with_no_input_a_drill_ends_cleanly_and_writes_nothing(kata):
    done = kata("drill", input="")
    assert done.returncode == 0
    assert done.stderr == ""
    assert "nothing is recorded" in done.stdout
    assert [path.name for path in kata.folder.rglob("*")] == ["katas"]


def test_answers_can_be_piped_and_stay_text(kata):
    (kata.folder / "katas" / "one.list").write_text("coin_change\n")
    screen = kata("drill", "pat", "--list", "one", input="\x1b[2J\ndp\nO(n*c)\n").stdout
    assert "\x1b" not in screen
    assert "Name a technique" in screen
    assert "100 of 100 · Coin Change" in screen
    assert "seeing the pattern" in kata("stats").stdout


def test_a_mock_takes_a_pasted_problem_and_answers_from_its_constraints(kata):
    text = paste(constraints=["1 <= nums.length <= 77", "0 <= nums[i] <= 9"])
    assert kata("add", "-", "--name", "tolls", input=text).returncode == 0
    mock = json.loads(kata("mock", "tolls", "two_sum", "--strict", "--json").stdout)
    assert [round_["kata"] for round_ in mock["rounds"]] == ["tolls", "two_sum"]
    assert "77" not in kata("show", "tolls").stdout + kata.file("tolls").read_text()
    assert "77" in kata("mock", "tolls", "--ask", "How long can it be?").stdout
    assert "Clarifying" in kata("mock", "--stop").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_every_step_of_an_interview_is_skipped_with_one_key(kata):
    def at_a_terminal(*words, keys):
        ours, theirs = os.openpty()
        screen, environment = b"", os.environ | {"NO_COLOR": "1", "TERM": "dumb"}
        with (
            kata.start(*words, stdin=theirs, stdout=theirs, env=environment),
            open(ours, "r+b", 0) as terminal,
        ):
            os.close(theirs)
            terminal.write(keys)
            while b"Next:" not in screen:
                screen += terminal.read(4096)
        return prose(screen.decode())

    assert "which technique" in at_a_terminal("mock", "two_sum", "--strict", keys=b"\n" * 3)
    kata.write(reference("two_sum"), "two_sum")
    screen = at_a_terminal("submit", keys=b"\n" * 4)
    assert "Trace your code by hand" in screen
    assert "A good answer" in screen
    assert "Approach 0" in screen
    assert "Correctness 100" in screen
