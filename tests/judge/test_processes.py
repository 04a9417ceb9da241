"""Workers start, stop and end with the command, and their faults are ours."""

import os
import signal
import sys

import psutil
import pytest

from harness.errors import Fault
from harness.judge.answer_key import AnswerKey
from harness.judge.channel import Worker
from harness.judge.limits import limits_for
from harness.judge.session import SURVEY_STEPS, Session, open_session
from harness.problem import suite
from harness.worker.protocol import Run
from tests.support import TOTAL, is_gone, load, triangle, wait_until, yours

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs job control")


@pytest.fixture
def dying_workers(tiny, monkeypatch):
    (shadow := tiny.folder / "shadow").mkdir()
    (shadow / "sitecustomize.py").write_text(
        "import os, sys\nif 'harness.worker' in sys.orig_argv: os._exit(9)"
    )
    monkeypatch.setenv("PYTHONPATH", str(shadow), prepend=os.pathsep)


def test_a_fault_of_ours_exits_3(tiny, dying_workers):
    tiny.write(triangle(f"return {TOTAL}"))
    done = tiny("check")
    assert done.returncode == 3
    assert done.stdout == ""
    assert "not in your code" in done.stderr


def test_a_worker_that_dies_before_the_first_request_is_our_fault(dying_workers):
    with Worker() as worker:
        wait_until(lambda: not worker.alive)
        with pytest.raises(Fault, match="The worker failed: 9"):
            worker.send(Run(), "[1]", limits_for(load("triangle"))).outcome()


@pytest.mark.parametrize("delay", ["", "import time; time.sleep(0.2)"], ids=["idle", "busy"])
def test_evidence_ends_by_steps_and_not_by_the_clock(delay):
    kata = load("triangle")
    body = f"{delay}\nfor _ in range({SURVEY_STEPS // 4}): pass\nreturn 0"
    with open_session(kata) as session:
        findings = session.quick_findings(yours(triangle(body)), suite.small_cases(kata))
    assert len(findings) == 4


def test_a_budget_of_steps_stops_a_loop_and_keeps_the_worker():
    kata = load("triangle")
    cases, loop = suite.small_cases(kata), "import os; print(os.getpid())\nwhile True: pass"
    with AnswerKey.of(kata) as key, Session(key, limits_for(kata), step_budget=100) as session:
        first, second = (session.first_failure(yours(triangle(loop)), cases[:1]) for _ in range(2))
        assert session.first_failure(yours(triangle(f"return {TOTAL}")), cases) is None
    assert first.verdict == "time_limit"
    assert first.outcome.status == "stopped"
    assert first.outcome.printed == second.outcome.printed


@pytest.mark.parametrize("ending", ["verdict", "interrupt", "kill"])
def test_no_process_outlives_the_command(tiny, interruptible, ending):
    if ending == "interrupt" and sys.platform == "win32":
        pytest.skip("Ctrl-C cannot be sent to one process")
    body = """
        import os, pathlib, subprocess
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
        pathlib.Path("draft").write_text(f"{os.getpid()} {child.pid}")
        os.replace("draft", "pids")
        return sum(range(10**10))
    """
    tiny.write(triangle(body))
    with tiny.start("check", "--time-limit", 1 if ending == "verdict" else 60) as command:
        wait_until((tiny.folder / "pids").exists)
        pids = {*map(int, (tiny.folder / "pids").read_text().split())}
        if ending != "verdict":
            pids |= {child.pid for child in psutil.Process(command.pid).children(recursive=True)}
            command.send_signal(signal.SIGINT) if ending == "interrupt" else command.kill()
        command.communicate()
    assert ending == "kill" or command.returncode == {"verdict": 1, "interrupt": 130}[ending]
    assert wait_until(lambda: all(map(is_gone, pids)))


@posix_only
def test_ctrl_z_stops_the_worker_too_and_the_check_goes_on_afterwards(tiny):
    body = f"""
        import os, pathlib, time
        pathlib.Path("draft").write_text(str(os.getpid()))
        os.replace("draft", "pid")
        while not os.path.exists("go"):
            time.sleep(0.01)
        return {TOTAL}
    """
    tiny.write(triangle(body))
    # As a shell starts a job: in a group of its own, and heeding Ctrl-Z.
    before = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    command = tiny.start("check", "--time-limit", 60, process_group=0)
    signal.signal(signal.SIGTSTP, before)
    with command:
        try:
            wait_until((tiny.folder / "pid").exists)
            both = [*map(psutil.Process, (command.pid, int((tiny.folder / "pid").read_text())))]
            command.send_signal(signal.SIGTSTP)
            wait_until(lambda: {process.status() for process in both} == {psutil.STATUS_STOPPED})
        finally:
            (tiny.folder / "go").touch()
            command.send_signal(signal.SIGCONT)
        assert "Accepted" in command.communicate()[0]
