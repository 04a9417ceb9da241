"""A sandboxed solution has no effects outside its process."""

import os
import socket
import sys

import pytest

from harness.catalogue.solutions import Solution
from harness.judge.limits import cpu_only_limits
from harness.judge.runner import Runner
from harness.problem import Case
from tests.support import load, triangle

IMPORTS = "import ctypes, dbm, logging, mmap, os, pathlib, shutil, socket, subprocess, threading\n"
REFUSED = [
    "os.remove('diary')",
    "os.rename('diary', 'other')",
    "os.chmod('diary', 0o400)",
    "os.truncate('diary', 0)",
    "os.utime('diary', (0, 0))",
    "os.link('diary', 'other')",
    "os.mkdir('other')",
    "os.open('diary', os.O_RDONLY | os.O_TRUNC)",
    "os.open('other', os.O_CREAT)",
    "io.FileIO('diary', 'w')",
    "mmap.mmap(os.open('diary', os.O_RDWR), 0)",
    "pathlib.Path('other').touch()",
    "shutil.rmtree(os.getcwd())",
    "import sqlite3; sqlite3.connect('other')",
    "os.system('echo > other')",
    "subprocess.run([sys.executable, '-c', 'open(\"other\", \"w\")'])",
    "os.kill(os.getpid(), 0)",
    "ctypes.pythonapi.Py_GetVersion",
]
REFUSED_ON_POSIX = [
    "os.mkfifo('other')",
    "os.fork() or os._exit(0)",
    "os.posix_spawn('/bin/sh', ['sh', '-c', 'echo > other'], {})",
    "from multiprocessing import util; util.spawnv_passfds(b'/bin/sh', [b'sh', b'-c', b':'], [])",
]
DISCARDED = [
    "open('diary', 'w').write('x')",
    "open('diary', 'r+b').write(b'x')",
    "open(file='other', mode='x').write('x')",
    "pathlib.Path('diary').write_text('x')",
    "logging.basicConfig(filename='other'); logging.error('x')",
]


@pytest.fixture
def runner(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "diary").write_text("mine")
    kata = load("triangle")
    with Runner(kata, cpu_only_limits(kata, 30)) as runner:
        yield runner


def run(runner, body, above="", sandboxed=True):
    solution = Solution("yours", triangle(body, IMPORTS + above), sandboxed=sandboxed)
    return runner.run(solution, Case(1)).outcome()


def files(folder):
    return {
        path.name: (path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns)
        for path in folder.iterdir()
    }


@pytest.mark.parametrize("line", REFUSED + REFUSED_ON_POSIX * (os.name == "posix"))
def test_an_effect_is_refused_and_reported(runner, tmp_path, line):
    before = files(tmp_path)
    outcome = run(runner, line)
    assert outcome.error == "PermissionError"
    assert outcome.facts["effects"]
    assert files(tmp_path) == before


@pytest.mark.parametrize("line", DISCARDED)
def test_a_write_is_discarded_and_reported(runner, tmp_path, line):
    before = files(tmp_path)
    outcome = run(runner, f"{line}\nreturn 1")
    assert outcome.value == 1
    assert outcome.facts["effects"]
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    "above",
    [
        "try: os.remove('diary')\nexcept OSError: pass\n",
        "job = threading.Thread(target=os.remove, args=['diary']); job.start(); job.join()\n",
        "import atexit; atexit.register(os.remove, 'diary'); atexit._run_exitfuncs()\n",
        "try: dbm.open('other', 'c').close()\nexcept Exception: pass\n",
    ],
    ids=["module", "thread", "atexit", "dbm"],
)
def test_it_holds_while_the_file_loads(runner, tmp_path, above):
    before = files(tmp_path)
    assert run(runner, "return 1", above).facts["effects"]
    assert files(tmp_path) == before


def test_it_cannot_connect(runner):
    with socket.create_server(("127.0.0.1", 0)) as server:
        outcome = run(runner, f"socket.create_connection({server.getsockname()})")
    assert outcome.error == "PermissionError"


def test_reading_and_importing_are_no_effects(runner):
    body = """
        import decimal, fractions, graphlib, sqlite3, tempfile, unittest, uuid
        from sortedcontainers import SortedList
        print(SortedList(os.listdir()), file=open(1, "w", closefd=False))
        return len(open("diary").read()) + ctypes.c_int32(2**32).value
    """
    outcome = run(runner, body)
    assert outcome.value == 4
    assert sys.platform == "win32" or "effects" not in outcome.facts


def test_sandboxed_and_trusted_code_never_share_a_worker(runner, tmp_path):
    run(runner, "sys.left_open = open('diary', 'a')", sandboxed=False)
    assert run(runner, "sys.left_open.truncate(0)").error == "AttributeError"
    run(runner, "pathlib.Path('other').write_text('x')", sandboxed=False)
    assert (tmp_path / "other").read_text() == "x"


def test_each_load_starts_a_new_list_of_effects(runner):
    assert run(runner, "os.remove('diary')").facts["effects"] == ["os.remove diary"]
    assert "effects" not in run(runner, "return 1").facts
