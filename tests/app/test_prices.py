"""What help is said to cost is what it then costs."""

import pytest

from harness.app.helping.hint import earlier_hints, hint
from harness.app.helping.prices import prices
from harness.app.helping.reveal import reveal
from harness.app.solving.start import reset
from harness.app.studying.history import list_attempts, text_of
from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock
from tests.app.workbench import RIGHT


@pytest.mark.parametrize(
    ("use_case", "kind", "words", "grade"),
    [(hint, "hint", "shaky", "hard"), (reveal, "reveal", "a lapse", "lapse")],
)
def test_help_before_a_pass(app, use_case, kind, words, grade):
    assert f"graded {words}" in getattr(app(prices, "triangle"), kind)
    app(use_case, "triangle")
    assert app.check(RIGHT).graded.grade == grade


@pytest.mark.parametrize("from_a_stub", [True, False])
@pytest.mark.parametrize("day", [0, 1])
def test_help_that_was_called_free_lowers_no_later_grade(app, day, from_a_stub):
    app.check(RIGHT)
    app.days_ahead = day
    assert app(prices, "triangle").reveal.startswith("Free")
    app(reveal, "triangle")
    app.days_ahead = 30
    if from_a_stub:
        app(reset, "triangle")
    assert app.check(f"{RIGHT}# Again.\n").graded.grade == "good"


def test_the_hints_of_an_earlier_sitting_are_not_shown_for_free(app):
    app.check(RIGHT)
    app(hint, "triangle")
    assert len(app(earlier_hints, "triangle").hints) == 1
    app.days_ahead = 30
    assert app(earlier_hints, "triangle").hints == []
    app(hint, "triangle")
    assert len(app(earlier_hints, "triangle").hints) == 2


def test_in_a_mock_a_draft_of_the_old_solution_counts_as_a_reveal(app):
    app.check(RIGHT)
    app.file().write_bytes(f"{RIGHT}# Polished.\n".encode())
    app(start_mock, Filters(search="triangle"), 1, 30, strict=False)
    draft = app(list_attempts, "triangle").attempts[-1]
    assert "Polished" in app(text_of, draft.id)
    assert app(prices, "triangle").is_free
