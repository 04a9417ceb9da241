"""Whole sittings, with no terminal. The fixture proves that nothing is printed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.app.helping.hint import hint
from harness.app.helping.reveal import reveal
from harness.app.helping.trace import trace
from harness.app.helping.why import why
from harness.app.jobs import Job
from harness.app.results import Step
from harness.app.solving.check import CheckOptions, check
from harness.app.solving.run import run
from harness.app.solving.submit import submit
from harness.app.studying.history import list_attempts
from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock
from harness.app.studying.next_kata import next_kata
from harness.app.studying.stats import stats
from harness.app.submission import Source
from harness.errors import BadInput, Cancelled
from tests.app.workbench import RIGHT, WRONG
from tests.support import TOTAL, reference, triangle, wait_until


def test_from_next_to_the_end_of_a_mock(app):
    chosen = app(next_kata)
    assert chosen.kata == "triangle"
    assert chosen.reason == "new"
    stub = chosen.file.path.read_text()

    failed = app(check, Source(text=WRONG))
    assert failed.result.verdict == "wrong_answer"
    assert failed.result.case.input["n"].value == 1
    assert Step("why", "triangle") in failed.steps
    assert app(run, Source(text=WRONG), ["n = 3"]).result.case.expected.value == 6
    assert app(trace, Source(text=WRONG)).case.got.value == 0
    assert app(hint, None).number == 1
    found = app(why, Source(text=WRONG))
    assert found.clues[0].lines == [3]
    assert found.has_fix is True
    assert found.fix is None

    passed = app(check, Source(text=RIGHT))
    assert passed.graded.grade == "hard"
    assert passed.graded.reason == "you took 1 hint and you asked `why`"
    assert app(reveal, None).approaches[0].source == reference("triangle")
    assert [attempt.whys for attempt in app(list_attempts, None).attempts] == [0, 1]
    assert chosen.file.path.read_text() == stub

    mock = app(start_mock, Filters(pattern="counting", difficulty="medium"), strict=True)
    assert [round_.kata for round_ in mock.rounds] == ["has_repeat"]
    code = Source(text=reference("has_repeat"))
    with pytest.raises(BadInput, match="no `why`"):
        app(why, code)
    assert app(hint, None).points == 15
    debrief = app(submit, code).check.mock
    assert debrief.status == "all_passed"
    assert debrief.score == 85
    assert app(stats).solved == 2
    assert app.warnings == []


def test_cancelling_one_job_leaves_another_to_finish(app):
    def check_when_told(job, name):
        wait = f"""
            import os, time
            open({str(app.folder / name)!r}, "w").close()
            while not os.path.exists({str(app.folder / "go")!r}):
                time.sleep(0.01)
            return {TOTAL}
        """
        with job:
            return app(check, Source("triangle", triangle(wait)), CheckOptions(time_limit=60))

    jobs = {"cancelled": Job(), "kept": Job()}
    with ThreadPoolExecutor() as pool:
        cancelled, kept = (pool.submit(check_when_told, jobs[name], name) for name in jobs)
        wait_until(lambda: all((app.folder / name).exists() for name in jobs))
        jobs["cancelled"].cancel()
        with pytest.raises(Cancelled):
            cancelled.result()
        (app.folder / "go").touch()
        assert kept.result().result.verdict == "accepted"
    assert len(app(list_attempts, "triangle").attempts) == 1


def test_a_store_that_failed_once_is_tried_again(app):
    context, source = app.context, Source("triangle", RIGHT)
    (app.folder / ".kata").write_text("in the way")
    assert check(context, source).graded is None
    assert "Not recorded" in app.warnings[0]
    (app.folder / ".kata").unlink()
    assert check(context, source).graded.grade == "good"
