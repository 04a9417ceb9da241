"""Saving from an editor, and cases that are edited in place."""

import pytest

from harness.app.solving.cases import change_case, list_cases
from harness.app.solving.editing import is_autosave, keep_text, read_file, save_file
from harness.app.studying.history import list_attempts, text_of
from harness.app.studying.next_kata import next_kata
from harness.errors import BadField, BadInput
from tests.app.workbench import RIGHT, WRONG


def save(app, text, *bases, kind="solution"):
    return app(save_file, "triangle", kind, text, bases).conflict


def kept(app):
    return {app(text_of, attempt.id) for attempt in app(list_attempts, "triangle").attempts}


def test_saving_is_no_attempt(app):
    assert save(app, WRONG) is None
    assert save(app, RIGHT, WRONG) is None
    assert app.file().read_text("utf-8") == RIGHT
    assert kept(app) == set()


def test_a_file_that_changed_meanwhile_is_left_and_both_are_kept(app):
    app.file().write_bytes(WRONG.encode())
    assert save(app, RIGHT, "what the editor saw") == WRONG
    save(app, RIGHT, "what the editor saw")
    assert len(app(list_attempts, "triangle").attempts) == 2
    assert app.file().read_text("utf-8") == WRONG
    assert kept(app) == {RIGHT, WRONG}


def test_a_conflict_is_no_start_on_a_review(app):
    app.check(RIGHT)
    app.file().write_bytes(RIGHT.encode())
    app.days_ahead = 30
    save(app, WRONG, "what the editor saw")
    assert app(next_kata).reason == "review"
    assert "NotImplementedError" in app.file().read_text("utf-8")


def test_a_watcher_can_tell_a_save_of_the_page_from_a_later_one(app):
    save(app, WRONG)
    assert app(is_autosave, WRONG.encode())
    assert not app(is_autosave, RIGHT.encode())
    app.days_ahead = 1
    assert not app(is_autosave, WRONG.encode())


def test_notes_are_kept_only_if_they_were_replaced(app):
    app.file(suffix=".md").write_bytes(b"first\nsecond\n")
    app(keep_text, "triangle", "notes", "first")
    app(keep_text, "triangle", "notes", "gone")
    assert [path.read_bytes() for path in app.file().parent.glob("*.txt")] == [b"gone"]


def test_text_that_could_not_be_read_back_is_not_saved(app):
    with pytest.raises(BadInput):
        save(app, "# coding: utf-16\n")
    assert not app.file().exists()


def test_the_copy_of_a_case_is_not_stored(app):
    assert app(change_case, "triangle", None, {"n": "7"}) == {"n": "7"}
    assert app(change_case, "triangle", None, {"n": " 7 "}) is None


def test_notes_that_conflict_are_kept_beside_their_file(app):
    app.file(suffix=".md").write_bytes(b"theirs")
    assert save(app, "mine", "", kind="notes") == "theirs"
    assert {path.read_bytes() for path in app.file().parent.glob("*.txt")} == {b"mine", b"theirs"}


@pytest.mark.parametrize(
    ("first", "encoding", "ending"),
    [("", "utf-8", "\r\n"), ("", "utf-8-sig", "\n"), ("# coding: latin-1\n", "latin-1", "\n")],
)
def test_a_file_keeps_its_encoding_and_line_endings(app, first, encoding, ending):
    old, new = (f"{first}{source}# café\n" for source in (WRONG, RIGHT))
    app.file().write_bytes(old.replace("\n", ending).encode(encoding))
    assert app(read_file, "triangle", "solution") == old
    assert save(app, new, old) is None
    assert app.file().read_bytes() == new.replace("\n", ending).encode(encoding)


def test_a_file_that_is_no_text_is_never_replaced(app):
    app.file().write_bytes(b"\xff\xfe#\x00")
    with pytest.raises(BadInput):
        save(app, RIGHT, "")
    assert app.file().read_bytes() == b"\xff\xfe#\x00"


def test_a_case_is_changed_in_its_place_among_comments(app):
    file = app.file(suffix=".cases")
    file.write_bytes(b"# mine\nn = 7\nn = 8\n")
    app(change_case, "triangle", {"n": "7"}, {"n": " 9"})
    assert file.read_bytes() == b"# mine\nn = 9\nn = 8\n"
    app(change_case, "triangle", {"n": "8"}, None)
    assert app(list_cases, "triangle").own == [{"n": "9"}]


@pytest.mark.parametrize("text", ["", "[", "-5", "1 2"])
def test_a_case_that_is_not_legal_names_its_field_and_is_not_kept(app, text):
    with pytest.raises(BadField) as raised:
        app(change_case, "triangle", None, {"n": text})
    assert raised.value.field == "n"
    assert app(list_cases, "triangle").own == []
