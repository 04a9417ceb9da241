"""What help is said to cost is what it then costs."""

import pytest

from harness.app.helping.hint import earlier_hints, hint
from harness.app.helping.prices import prices
from harness.app.helping.reveal import reveal
from harness.app.solving.start import reset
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
