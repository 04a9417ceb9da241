"""Which kata is meant when none is named, and which saves are seen."""

import os

from harness.app.helping.show import show
from harness.app.solving import saves
from harness.app.solving.start import start
from harness.app.submission import Source
from tests.app.workbench import RIGHT, WRONG


def save(app, name, text):
    app.days_ahead += 1
    app.file(name).write_text(text)
    os.utime(app.file(name), (app.clock(), app.clock()))
    app.days_ahead += 1


def test_the_later_of_the_last_named_and_the_last_saved(app):
    app(start, "has_repeat")
    save(app, "triangle", RIGHT)
    assert app.check(None, kata=None).result.kata == "triangle"
    app(show, "has_repeat")
    assert app(show, None).kata == "has_repeat"
    save(app, "triangle", WRONG)
    app(show, "has_repeat")
    assert app(show, None).kata == "has_repeat"


def test_a_stub_a_stray_file_and_a_date_in_the_future_are_no_save(app):
    stub = app(start, "triangle").path.read_text()
    app(start, "has_repeat")
    save(app, "triangle", stub)
    save(app, "scratch", RIGHT)
    app.file("pair_sum").write_text("mine")
    os.utime(app.file("pair_sum"), (0, app.clock() + 180))
    assert app(show, None).kata == "has_repeat"


def test_a_save_with_the_same_size_and_time_is_seen(app, monkeypatch):
    monkeypatch.setattr(saves, "READ_SECONDS", 0)
    app.file().write_text(WRONG)
    watched, before = saves.Saves(app.context, Source("triangle"), follows=False), app.file().stat()
    assert [watched.has_a_new_one() for _ in range(3)] == [False, True, False]
    app.file().write_text(WRONG.replace("-", "+"))
    os.utime(app.file(), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [watched.has_a_new_one() for _ in range(2)] == [True, False]
