"""Whether code is slow must not hang on one noisy run. The times here are made up."""

from types import SimpleNamespace

import pytest

from harness.catalogue.solutions import Solution
from harness.judge import comparison
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.problem import Case
from harness.worker.protocol import Reply

ORDINARY_SECONDS = 0.01


def taking(seconds):
    return Outcome(Reply("returned", seconds=seconds))


def future(seconds):
    return SimpleNamespace(outcome=lambda: taking(seconds))


@pytest.mark.parametrize(
    ("first", "again", "is_slow"),
    [(0.12, 0.09, False), (0.09, 0.12, False), (0.12, 0.11, True), (0.5, None, True)],
)
def test_borderline_code_is_judged_on_its_best_run(first, again, is_slow, monkeypatch):
    monkeypatch.setattr(comparison, "RERUN_SECONDS", 100)
    key = SimpleNamespace(
        ordinary=Solution("plain", ""),
        ask=lambda case: future(ORDINARY_SECONDS),
        race=lambda case: {"plain": future(ORDINARY_SECONDS)},
        forget=lambda case: None,
    )
    session = SimpleNamespace(key=key, alone=lambda case: future(again))
    passed = [Finding("accepted", taking(seconds), Case(seconds)) for seconds in (0, first)]
    assert comparison.compare_times(session, passed, passed[-1].case).far_behind == is_slow
