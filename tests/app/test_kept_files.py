"""A file is replaced whole or not at all, and never by one that lacks what it holds."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import files
from harness.app.studying.exchange import export_history
from harness.app.studying.importing import import_path
from harness.app.studying.notes import add_note, read_notes
from harness.errors import BadInput
from tests.app.workbench import DAY, RIGHT, WRONG, Workbench
from tests.support import ROOT


@pytest.mark.parametrize("name", ["backup.json", "backup.csv"])
def test_export_replaces_only_a_backup_that_has_nothing_more(app, name):
    backup, other = app.folder / name, Workbench(app.folder / "other")
    for text in (WRONG, RIGHT):
        app.check(text)
        app(export_history, backup)
    before, other.days_ahead = backup.read_bytes(), 1 + 20 / DAY
    other.check(RIGHT)
    with pytest.raises(BadInput, match=r"2 (attempts|rows)"):
        other(export_history, backup)
    assert backup.read_bytes() == before


def test_a_remark_typed_into_a_table_is_kept(app):
    app.check(RIGHT)
    app(export_history, table := app.folder / "h.csv")
    table.write_bytes(table.read_bytes().replace(b'0,0,""', b'0,0,"my remark"'))
    with pytest.raises(BadInput, match="1 row"):
        app(export_history, table)


def test_a_lock_that_a_crash_left_does_not_block_writing(app, monkeypatch):
    monkeypatch.setattr(files, "WAIT_SECONDS", 0)
    app.file(".triangle.md", ".lock").touch()
    app(add_note, "triangle", "kept")
    assert [path.name for path in app.file().parent.iterdir()] == ["triangle.md"]


def test_after_an_import_the_backup_may_be_replaced(app):
    backup, other = app.folder / "backup.json", Workbench(app.folder / "other")
    app.check(WRONG)
    app(export_history, backup)
    other.check(RIGHT)
    other(import_path, backup)
    assert other(export_history, backup) == 2


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("h.json", b"]\n}", b""),
        ("h.csv", b'"whys"', b'"whys","mine"'),
        ("h.csv", b",0\r", b",0,x\r"),
    ],
)
def test_a_backup_that_was_cut_or_added_to_is_kept(app, name, old, new):
    app.check(RIGHT)
    app(export_history, backup := app.folder / name)
    backup.write_bytes(backup.read_bytes().replace(old, new))
    with pytest.raises(BadInput, match="not as `kata export` wrote it"):
        app(export_history, backup)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize(
    ("suffix", "call"),
    [
        (".cases", "exit(run(context, Source('triangle', ''), ['7'], keep=True).keep_error)"),
        (".md", "add_note(context, 'triangle', 'a long note')"),
    ],
)
def test_a_short_write_leaves_no_half_of_a_line(app, suffix, call):
    app.check(RIGHT)
    (path := app.file(suffix=suffix)).write_bytes(before := b"# mine\n")
    script = f"""if True:
        import pathlib, resource
        from harness.app.context import Context
        from harness.app.solving.run import Source, run
        from harness.app.studying.notes import add_note
        from tests.support import FIXTURES
        context = Context(pathlib.Path({str(app.folder)!r}), FIXTURES)
        resource.setrlimit(resource.RLIMIT_FSIZE, ({len(before) + 3},) * 2)
        {call}
    """
    done = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, cwd=ROOT)
    assert b"It is as it was" in done.stderr
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_notes_that_are_added_at_once_are_all_kept(app):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: app(add_note, "triangle", f"note {number}"), range(24)))
    assert app(read_notes, "triangle").text.count("note") == 24


def test_a_note_keeps_the_files_line_endings(app):
    app.file(suffix=".md").write_bytes(b"\xef\xbb\xbfone\r\ntwo")
    app(add_note, "triangle", "three")
    day = app.context.today()
    expected = f"\ufeffone\r\ntwo\r\n- {day}: three\r\n"
    assert app.file(suffix=".md").read_bytes() == expected.encode()
