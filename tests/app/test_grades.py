"""A grade, and a mock's score, say what really happened."""

import pytest

from harness.app.helping.hint import hint
from harness.app.helping.why import why
from harness.app.solving.start import reset
from harness.app.solving.submit import submit
from harness.app.studying.history import source_of
from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock
from harness.app.studying.next_kata import next_kata
from harness.app.studying.notes import add_note, read_notes
from harness.app.studying.stats import stats
from harness.app.submission import Source
from tests.app.workbench import RIGHT, WRONG
from tests.support import triangle

ONLY_TRIANGLE = Filters(pattern="counting", difficulty="easy")
ANOTHER_WAY = triangle("return sum(range(n + 1))")


@pytest.mark.parametrize(
    ("numbers", "charged"), [([None, 1, 1], 1), ([4, 2, 4], 2), ([None] * 9, 6)]
)
def test_a_hint_is_charged_once(app, numbers, charged):
    app(start_mock, ONLY_TRIANGLE)
    for number in numbers:
        app(hint, "triangle", number)
    (round_,) = app.check(RIGHT).mock.rounds
    assert round_.hints == charged
    assert f"you took {charged} hint" in round_.graded.reason


def test_a_jump_gives_no_earlier_hint_for_free(app):
    app(hint, "triangle", 5)
    assert [given.number for given in app(hint, "triangle").hints] == [5, 6]
    assert app(hint, "triangle").number == 1


def test_the_same_hint_is_help_again_at_the_next_review(app):
    app(hint, "triangle")
    app.check(RIGHT)
    app.days_ahead = 9
    app(hint, "triangle", 1)
    assert app.check(ANOTHER_WAY).graded.reason == "you took 1 hint"


def test_why_is_charged_once_for_the_same_code_and_is_no_hint(app):
    app(start_mock, ONLY_TRIANGLE)
    for text in (WRONG, WRONG, "def ("):
        app(why, Source(text=text))
    (round_,) = app.check(RIGHT).mock.rounds
    assert round_.whys == 1
    assert round_.hints == 0
    assert round_.score == 85


def test_a_pass_after_a_named_mistake_did_not_need_no_help(app):
    app.check(triangle("return sum(xrange(n + 1))"))
    assert app.check(RIGHT).graded.reason == "you took no hint, though a check named a mistake"


@pytest.mark.parametrize(
    "saved", [RIGHT, f"from typing import List\n{RIGHT}", f"\ufeff{RIGHT}\n".replace("\n", " \r\n")]
)
def test_a_stale_buffer_saved_over_a_reviews_stub_is_not_recalled(app, saved):
    app.file().write_text(RIGHT)
    app.check(None)
    app.days_ahead = 9
    assert app(next_kata).reason == "review"
    app.file().write_bytes(saved.encode())
    checked = app.check(None)
    assert checked.result.verdict == "accepted"
    assert checked.graded is None
    assert "old solution" in checked.remark
    assert app(next_kata).file.written
    assert app.check(f"{RIGHT}# From memory.").graded.grade == "good"


def test_nor_is_a_polished_one_that_was_never_checked(app):
    app.check(RIGHT)
    app.file().write_text(ANOTHER_WAY)
    app.days_ahead = 9
    app(next_kata)
    assert app.check(ANOTHER_WAY).graded is None
    assert app.check(triangle("return (n * n + n) // 2")).graded.grade == "good"


def test_nor_does_it_pass_a_mock(app):
    app.file().write_text(RIGHT)
    app(start_mock, ONLY_TRIANGLE)
    repeated = app.check(RIGHT)
    assert repeated.mock.status == "running"
    assert repeated.result.timings == []
    assert app(stats).solved == 0
    passed = app.check(ANOTHER_WAY)
    assert passed.mock.score == 100
    assert [timing.solution for timing in passed.result.timings] == ["yours", "plain"]


def test_a_first_solution_that_is_brought_back_after_a_reset_counts(app):
    app.file().write_text(RIGHT)
    app(reset, "triangle")
    assert app.check(RIGHT).graded.grade == "good"


def test_a_change_of_indentation_is_new_code(app):
    body = "total = 0\nfor k in range(n + 1):\n    total += k\n{}return total"
    app.check(triangle(body.format("    ")))
    app(start_mock, ONLY_TRIANGLE)
    assert app.check(triangle(body.format(""))).mock.status == "all_passed"


def test_fixing_a_failed_submission_while_the_mock_goes_on_leaves_it_a_lapse(app):
    app(start_mock, Filters(pattern="counting"), 3, strict=True)
    app(submit, Source("triangle", WRONG))
    checked = app.check(RIGHT)
    assert checked.graded is None
    assert [round_.graded.grade for round_ in checked.mock.rounds if round_.graded] == ["lapse"]


def test_in_a_mock_notes_and_an_old_solution_are_help(app):
    app.check(WRONG)
    app.check(RIGHT)
    app(add_note, "triangle", "Pair the ends.")
    app(start_mock, ONLY_TRIANGLE)
    app(read_notes, "triangle")
    source_of(app.context, 1)
    (round_,) = app(start_mock).rounds
    assert round_.hints == 1
    assert round_.reveals == 0
    source_of(app.context, 2)
    assert app.check(ANOTHER_WAY).mock.score == 0


@pytest.mark.parametrize(("name", "grade"), [("katas/triangle.py", "lapse"), ("copy.py", "good")])
def test_a_fix_for_your_own_file_is_a_reveal_by_any_path(app, name, grade):
    (app.folder / name).write_text(WRONG)
    found = app(why, Source("triangle", file=app.folder / name), show_fix=True)
    assert found.is_charged == (grade == "lapse")
    assert app.check(RIGHT).graded.grade == grade
