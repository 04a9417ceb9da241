"""A mistake is stored by its id, and what older releases stored opens whole."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from harness.app.helping.hint import hint
from harness.app.studying.exchange import export_history
from harness.app.studying.history import list_attempts
from harness.app.studying.importing import import_path
from harness.app.studying.plan import plan
from harness.app.studying.stats import stats
from harness.catalogue.catalogue import Catalogue
from harness.coach import mistakes
from harness.practice.help import help_taken
from harness.practice.store.mistake_ids import known_ids, mistake_id
from tests.support import CATALOGUE, ROOT, learner_source

RELEASED = ROOT / "tests" / "practice"
WRITTEN_AT = 1_798_617_750


@pytest.fixture
def reworded(app):
    """The catalogue of a later release, in which a mistake reads differently."""
    folder = shutil.copytree(CATALOGUE.folder("n_queens_ii"), app.folder / "later" / "n_queens_ii")
    path = folder / "wrong" / "no_undo.py"
    path.write_text(path.read_text().replace("never lifts", "forgets to lift"))
    return Catalogue([folder.parent, *CATALOGUE.roots])


def test_rewording_a_mistake_does_not_split_its_history(app, reworded):
    for app.days_ahead, app.catalogue in enumerate((CATALOGUE, reworded)):
        app.check(learner_source("no_undo"), "n_queens_ii")
    (mistake,) = app(stats).mistakes
    assert mistake.times == 2
    assert "forgets to lift" in mistake.text


@pytest.mark.parametrize("released", ["version_2.db", "export_1.json", "export_2.json"])
def test_what_was_released_opens_whole(app, reworded, released):
    app.catalogue, app.clock = reworded, lambda: WRITTEN_AT + 60
    if released.endswith(".db"):
        (app.folder / ".kata").mkdir()
        shutil.copy(RELEASED / released, app.context.store.path)
    else:
        app(import_path, RELEASED / released)
    attempts = app(list_attempts, None, every_kata=True).attempts
    assert [attempt.mistake for attempt in attempts] == [
        "Your answers match code that forgets to lift a queen off the board.",
        mistakes.COMMON["python2:xrange"][0],
        "",
        mistakes.COMMON["slip:returns_copy"][0],
    ]
    assert [attempt.hints for attempt in attempts] == [0, 2, 2, 0]
    assert [attempt.grade for attempt in attempts] == [None, None, "hard", None]
    assert [mock.strict for mock in app(stats).mocks] == [True]
    assert app(import_path, RELEASED / "export_1.json").rows == {}
    assert app(export_history, shutil.copy(RELEASED / "export_1.json", app.folder / "h.json")) == 4


def test_version_2_keeps_its_plan_its_hints_and_a_copy(app):
    app.catalogue, app.clock = CATALOGUE, lambda: WRITTEN_AT + 60
    (app.folder / ".kata").mkdir()
    shutil.copy(RELEASED / "version_2.db", app.context.store.path)
    app.file("two_sum").write_text("older work")
    os.utime(app.file("two_sum"), (0, WRITTEN_AT - 60))
    assert app.context.current() == "word_search_ii"
    app(hint, "word_search_ii", 1)
    with app.context.store.open() as records:
        assert help_taken(records, "word_search_ii", 0)["hint"] == 1
    assert str(app(plan).until) == "2027-02-03"
    assert [given.number for given in app(hint, "n_queens_ii").hints] == [1, 2, 3]
    with closing(sqlite3.connect(app.folder / ".kata" / "history.v2.db")) as copy:
        assert copy.execute("PRAGMA user_version").fetchone() == (2,)


def test_every_id_that_a_history_may_hold_still_has_its_words():
    for (kata, _), mistake in known_ids().items():
        assert mistakes.describe(mistake, CATALOGUE.folder(kata)) != mistake


def test_a_sentence_that_no_release_had_is_kept():
    sentence = "Something else went wrong."
    assert (
        mistakes.describe(mistake_id("two_sum", sentence), CATALOGUE.folder("two_sum")) == sentence
    )
