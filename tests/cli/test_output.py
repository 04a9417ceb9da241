"""Terminals, consoles and pipes."""

import contextlib
import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import (
    FIXTURES,
    reference,
    triangle,
)

PLAIN = FIXTURES.folder("triangle") / "plain.py"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def on_a_terminal(learner, *words, is_typed_at=False, **variables):
    reader, writer = os.openpty()
    environment = os.environ | {"NO_COLOR": "", "TERM": "xterm"} | variables
    keyboard, screen = writer if is_typed_at else subprocess.DEVNULL, b""
    command = learner.start(*words, stdin=keyboard, stdout=writer, env=environment)
    os.close(writer)
    # Linux ends a terminal with an error, where macOS gives an empty read.
    with command, open(reader, "rb", 0) as terminal, contextlib.suppress(OSError):
        while chunk := terminal.read(4096):
            screen += chunk
    assert command.returncode == 0
    return screen


def test_prints_stay_text_and_do_not_flood(tiny):
    tiny.write(
        triangle("for _ in range(99): print('[/red] \\x1b[2J' * 20)\nraise ValueError('\\x1b[31m')")
    )
    screen = tiny("check").stdout
    assert "\x1b" not in screen
    assert "[/red] \\x1b[2J" in screen
    assert len(screen.splitlines()) <= 24
    assert max(map(len, screen.splitlines())) <= 80


def test_a_console_that_has_only_ascii(tiny):
    done = tiny("check", "--file", PLAIN, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.stdout.startswith("+ Accepted - Triangle")


@posix_only
@pytest.mark.parametrize(
    "words", [["check", "--file", PLAIN], ["reveal", "has_repeat"], ["learn", "counting"]]
)
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_asked_not_to(tiny, words, no_color):
    screen = on_a_terminal(tiny, *words, NO_COLOR=no_color)
    assert b"Next" in screen
    assert bool(re.search(rb"\x1b\[3\d", screen)) == (not no_color)


@posix_only
@pytest.mark.parametrize(("lines", "is_paged"), [("24", True), ("500", False)])
def test_what_is_too_long_for_a_terminal_is_paged(tiny, lines, is_paged):
    pager = "sed s/^/paged:/"
    screen = on_a_terminal(
        tiny, "reveal", "has_repeat", is_typed_at=True, LINES=lines, PAGER=pager, MANPAGER="true"
    )
    assert b"Hash set" in screen
    assert (b"paged:" in screen) == is_paged


@posix_only
@pytest.mark.parametrize("pager", ["", "no-such-pager"])
def test_without_a_pager_that_works_the_text_is_printed(tiny, pager):
    screen = on_a_terminal(tiny, "reveal", "has_repeat", is_typed_at=True, LINES="24", PAGER=pager)
    assert b"Hash set" in screen


def verdicts_recorded(learner):
    return [row["verdict"] for row in json.loads(learner("history", "--json").stdout)]


@pytest.mark.parametrize("options", [[], ["--json"], ["--watch"]])
def test_a_closed_pipe_is_no_verdict_and_loses_nothing(tiny, options):
    tiny.write(reference("triangle"))
    reader, writer = os.pipe()
    os.close(reader)
    done = tiny("check", *options, capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == 0
    assert done.stderr == ""
    assert verdicts_recorded(tiny) == ["accepted"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_no_verdict_and_no_fault_and_loses_nothing(tiny):
    tiny.write(reference("triangle"))
    with open("/dev/full", "wb") as full:
        done = tiny("check", capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert "Cannot write the output" in done.stderr
    assert verdicts_recorded(tiny) == ["accepted"]
