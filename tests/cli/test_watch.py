"""`check --watch`."""

import contextlib
import json
import os
import queue
import select
import sys
import threading
import time

import pyte
import pytest

from harness.app.solving.editing import save_file
from harness.app.solving.saves import Saves
from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock
from harness.app.submission import Source
from tests.app.workbench import RIGHT, WRONG, Workbench
from tests.support import (
    has_repeat,
    learner_source,
    prose,
    reference,
    triangle,
    wait_until,
)


@contextlib.contextmanager
def watching(learner, *options):
    """Gives a queue of the verdicts, none of which may be left over."""
    verdicts = queue.SimpleQueue()
    with learner.start("check", "--watch", "--json", *options) as watcher:

        def listen():
            for line in watcher.stdout:
                verdicts.put(json.loads(line)["verdict"])

        listener = threading.Thread(target=listen)
        listener.start()
        try:
            yield verdicts
            assert watcher.poll() is None
        finally:
            watcher.kill()
            listener.join()
    assert verdicts.empty()


def save(learner, source):
    (draft := learner.folder / "katas" / "draft").write_text(source)
    draft.replace(learner.file())


def test_watch_follows_saves_and_cancels_a_running_check(tiny):
    tiny.write(triangle("return n"))
    with watching(tiny, "--time-limit", 200) as verdicts:
        assert verdicts.get(timeout=60) == "wrong_answer"
        wait_until(lambda: json.loads(tiny("history", "--json").stdout))
        save(tiny, triangle("open('running', 'w').close()\nwhile True: pass"))
        wait_until((tiny.folder / "running").exists)
        assert tiny("hint").returncode == 0
        save(tiny, reference("triangle"))
        assert verdicts.get(timeout=60) == "accepted"
        wait_until(lambda: len(json.loads(tiny("history", "--json").stdout)) == 2)


@pytest.mark.parametrize("name", [b"log.txt", b"caf\xe9.txt"])
def test_another_file_that_keeps_changing_holds_nothing_up(tiny, name):
    if not name.isascii() and sys.platform != "linux":
        pytest.skip("file names must be Unicode here")
    other = tiny.folder / "katas" / os.fsdecode(name)

    def changes_until_a_verdict():
        other.write_bytes(os.urandom(8))
        return not verdicts.empty()

    tiny.write(triangle("return n"))
    with watching(tiny) as verdicts:
        wait_until(changes_until_a_verdict)
        assert verdicts.get() == "wrong_answer"
        save(tiny, reference("triangle"))
        wait_until(changes_until_a_verdict)
        assert verdicts.get() == "accepted"


def test_it_follows_the_kata_that_was_saved_last(tiny):
    tiny.write(triangle("return n"))
    with watching(tiny) as verdicts:
        assert verdicts.get(timeout=60) == "wrong_answer"
        tiny.write(has_repeat("return 1 / 0"), "has_repeat")
        assert verdicts.get(timeout=60) == "runtime_error"
        save(tiny, reference("triangle"))
        assert verdicts.get(timeout=60) == "accepted"


def test_a_program_that_names_a_kata_gets_the_verdicts_of_no_other(tiny):
    tiny.write(triangle("return n"))
    with watching(tiny, "triangle") as verdicts:
        assert verdicts.get(timeout=60) == "wrong_answer"
        tiny.write(has_repeat("return 1 / 0"), "has_repeat")
        assert tiny("check", "has_repeat").returncode == 1
        save(tiny, reference("triangle"))
        assert verdicts.get(timeout=60) == "accepted"


def test_it_judges_neither_a_save_of_the_page_nor_a_mock_that_it_was_not_in(tmp_path):
    app = Workbench(tmp_path)
    app.file().write_bytes(WRONG.encode())
    saves = Saves(app.context, Source("triangle"), follows=True)
    wait_until(saves.has_a_new_one)
    app(save_file, "triangle", "solution", RIGHT, [WRONG])
    app(save_file, "pair_sum", "solution", RIGHT, [])
    app(start_mock, Filters(search="has repeat"), 1, 30, strict=False)
    app.file("has_repeat").write_bytes(WRONG.encode())
    for _ in range(50):
        assert not saves.has_a_new_one()
        time.sleep(0.02)
    assert saves.kata == "triangle"


class Terminal:
    """A pane of 80 by 12, with `check --watch` in it."""

    def __init__(self, learner, *words):
        self.ours, self.theirs = os.openpty()
        self.screen = pyte.Screen(80, 12)
        self.stream = pyte.ByteStream(self.screen)
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        environment = os.environ | {"LINES": "12", "TERM": "xterm"}
        self.process = learner.start("check", "--watch", *words, env=environment, **ends)

    @property
    def rows(self):
        while select.select([self.ours], [], [], 0.05)[0]:
            self.stream.feed(os.read(self.ours, 65536))
        return [row.rstrip() for row in self.screen.display]

    def wait_for(self, text):
        wait_until(lambda: text in prose(" ".join(self.rows)))
        return self.rows

    def press(self, keys):
        os.write(self.ours, keys.encode())


@pytest.fixture
def pane():
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    with contextlib.ExitStack() as cleanup:

        def opened(learner, *words):
            terminal = Terminal(learner, *words)
            cleanup.callback(os.close, terminal.ours)
            cleanup.callback(os.close, terminal.theirs)
            cleanup.enter_context(terminal.process)
            cleanup.callback(terminal.process.kill)
            return terminal

        yield opened


def test_the_verdict_stays_in_view_through_hints_a_trace_and_why(kata, pane):
    kata.write(learner_source("no_undo"))
    terminal = pane(kata)
    heading, *body, footer = terminal.wait_for("help lowers the grade")
    assert heading == "✗ Wrong answer · N-Queens II · failed at case 4 of 9"
    assert "Input n = 4 Expected 2 Got 0" in prose(" ".join(body))
    assert footer.startswith("h hint  w why  t trace  n next  q quit")
    for key, text in [
        ("h", "hint 1 of 6"),
        ("h", "hint 2 of 6"),
        ("w", "Why ·"),
        ("t", "space: more"),
    ]:
        terminal.press(key)
        assert terminal.wait_for(text)[0] == heading
    first_page = terminal.rows
    terminal.press("\x1b[B")
    wait_until(lambda: terminal.rows[1:10] == first_page[2:11])
    terminal.press("v")
    assert terminal.wait_for("Expected 2")[0] == heading
    terminal.press("h")
    terminal.wait_for("hint 2 of 6")
    assert json.loads(kata("hint", "--json").stdout)["number"] == 3


def test_next_moves_on_and_quit_gives_the_terminal_back(tiny, pane):
    import termios

    tiny.write(reference("triangle"))
    terminal = pane(tiny, "triangle")
    terminal.wait_for("Graded solid")
    terminal.press("n")
    terminal.wait_for("Wrote the stub")
    tiny.write(has_repeat("return 1 / 0"), "has_repeat")
    assert terminal.wait_for("ZeroDivisionError")[0].startswith("✗ Runtime error")
    terminal.press("q")
    assert terminal.process.wait(60) == 0
    assert termios.tcgetattr(terminal.theirs)[3] & termios.ECHO


def test_text_that_is_meant_for_another_window_takes_no_help(tiny, pane):
    tiny.write(triangle("return n"))
    terminal = pane(tiny)
    terminal.wait_for("help lowers the grade")
    terminal.press("while queue: how")
    time.sleep(1)  # A key acts only after a pause.
    save(tiny, reference("triangle"))
    assert terminal.wait_for("Graded solid")[0].startswith("✓ Accepted")


def test_help_that_a_strict_mock_refuses_is_explained_in_the_pane(tiny, pane):
    (round_,) = json.loads(tiny("mock", "--strict", "--json").stdout)["rounds"]
    terminal = pane(tiny, round_["kata"])
    terminal.wait_for("help costs points")
    terminal.press("w")
    assert terminal.wait_for("strict mock")[0].startswith("✗ Not started")
