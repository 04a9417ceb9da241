"""`verify`, as a command."""

import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support import (
    FIXTURES,
    is_gone,
    wait_until,
)


def test_verify_says_so(tiny):
    done = tiny("verify", "has_repeat")
    assert done.returncode == 0
    assert "✓ has_repeat verified" in done.stdout


def test_each_kata_is_reported_with_how_far_it_is(tiny):
    done = tiny("verify", "has_repeat", "triangle")
    assert done.returncode == 1
    assert all(part in done.stdout for part in ("✓ has_repeat", "✗ triangle", "1 of 2", "2 of 2"))
    assert done.stdout.endswith("kata verify triangle\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_progress_shows_at_once_and_one_ctrl_c_ends_it_all(tiny, interruptible):
    folder = shutil.copytree(FIXTURES.folder("has_repeat"), tiny.folder / "more_katas/has_repeat")
    # It would wait for longer than a test may take.
    wait = "\nimport time\nopen('waiting', 'w').close()\ntime.sleep(1000)\n"
    (folder / "wrong" / "waits.py").write_text(
        f'"""Your answers match code that waits. Why?"""{wait}'
    )
    with tiny.start("verify", "triangle", *["has_repeat"] * 9, stderr=subprocess.PIPE) as command:
        try:
            assert "✗ triangle  1 of 10" in command.stdout.readline()
            wait_until((tiny.folder / "waiting").exists)
            pids = [child.pid for child in psutil.Process(command.pid).children(recursive=True)]
            command.send_signal(signal.SIGINT)
            errors = command.communicate(timeout=50)[1]
        finally:
            command.kill()
    assert command.returncode == 130
    assert errors == ""
    assert wait_until(lambda: all(map(is_gone, pids)))
