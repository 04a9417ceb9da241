"""`check --watch`."""

import contextlib
import json
import os
import queue
import sys
import threading

import pytest

from tests.support import (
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
