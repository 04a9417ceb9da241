"""`export` and `import` of a whole workspace."""

import json
import zipfile

import pytest

from harness.practice import archive
from tests.cli.stored import history, listed
from tests.support import ROOT, Learner, prose, reference

SETS, BITMASK = (reference("n_queens_ii", approach) for approach in ("sets", "bitmask"))


@pytest.fixture
def other(kata, tmp_path_factory):
    folder = tmp_path_factory.mktemp("other")
    (folder / "katas").mkdir()
    return Learner(folder)


@pytest.fixture
def exported(kata):
    kata.write(SETS)
    kata("check")
    kata("note", "n_queens_ii", "from the first")
    kata("run", "n_queens_ii", 5, "--keep")
    (kata.folder / "mine.txt").write_text("Two Sum\nCandy\n")
    kata("import", "mine.txt", "--list", "mine")
    kata("import", "mine.txt", "--solved")
    kata(
        "plan", "--until", "in 3 weeks", "--list", "mine,blind75", "--weekend", 90, "--skip", "hard"
    )
    assert kata("export", "all.zip").returncode == 0
    return kata.folder / "all.zip"


def files_of(learner):
    paths = (path for path in learner.folder.rglob("*") if path.is_file())
    return {path.relative_to(learner.folder): path.read_bytes() for path in paths}


def test_an_empty_workspace_becomes_the_same(kata, other, exported):
    other("import", exported)
    for words in (["history", "--all"], ["list"], ["plan"]):
        assert other(*words, "--json").stdout == kata(*words, "--json").stdout
    ours = {path: data for path, data in files_of(kata).items() if path.parts[0] == "katas"}
    assert ours.items() <= files_of(other).items()
    assert "All of it was here already" in other("import", exported).stdout


def test_both_sides_of_a_conflict_are_kept(other, exported):
    other.write(BITMASK)
    other("note", "n_queens_ii", "from the second")
    other("plan", "--until", "in 5 weeks")
    for _ in range(2):
        other("import", exported)
    assert other.file().read_text() == BITMASK
    code, plan = sorted((other.folder / "katas").glob("*.imported-*.txt"))
    assert code.read_text() == SETS
    assert "--list mine,blind75 --weekend 90 --skip hard" in plan.read_text()
    assert json.loads(other("plan", "--json").stdout)["lists"] == ["neetcode150"]
    assert other("note", "n_queens_ii").stdout.count("from the") == 2


def test_a_bare_stub_is_no_conflict(other, exported):
    other("start", "n_queens_ii")
    other("import", exported)
    assert other.file().read_text() == SETS


def test_an_archive_is_replaced_only_by_one_that_has_all_of_it(kata, other, exported):
    kata.write(BITMASK)
    assert kata("export", exported).returncode == 0
    refusal = other("export", exported)
    assert refusal.returncode == 2
    assert "It holds what this workspace lacks" in prose(refusal.stderr)
    (kata.folder / "katas" / "mine.list").unlink()
    assert "katas/mine.list" in prose(kata("export", exported).stderr)


@pytest.mark.parametrize(
    "entry",
    [
        "../x.py",
        "katas/../../x.py",
        "/tmp/x.py",
        "katas\\..\\x.py",
        "C:/x.py",
        "katas/nul.py",
        "katas/" + "é" * 100,
    ],
)
def test_a_path_that_leaves_the_workspace_is_refused(other, exported, entry):
    with zipfile.ZipFile(exported, "a") as packed:
        packed.writestr(entry, "x")
    assert "is no safe path" in prose(other("import", exported).stderr)
    assert files_of(other) == {}


@pytest.mark.parametrize("damage", ["cut short", "a flipped byte"])
def test_a_damaged_archive_is_refused(other, exported, damage):
    data = bytearray(exported.read_bytes())
    data[data.index(b"katas/n_queens_ii.py") + 60] ^= 0xFF
    exported.write_bytes(data[:-30] if damage == "cut short" else data)
    done = other("import", exported)
    assert done.returncode == 2
    assert "It is damaged" in prose(done.stderr)
    assert files_of(other) == {}


def test_an_archive_that_would_unpack_to_too_much_is_refused(exported, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    with pytest.raises(archive.BadInput, match="too large"):
        archive.unpack(exported.read_bytes())


def test_the_first_format_opens_whole(other):
    assert other("import", ROOT / "tests" / "practice" / "workspace_1.zip").returncode == 0
    assert [attempt["is_imported"] for attempt in history(other, "--all")] == [True, False]
    assert listed(other, "candy")["lists"][-1] == "mine"
    assert listed(other, "candy")["solved_elsewhere"]
    assert json.loads(other("plan", "--json").stdout)["weekend"] == 90


@pytest.mark.parametrize("name", ["n_queens_ii.md", "conftest.py", "n_queens_ii.py"])
def test_free_notes_a_conftest_and_a_reviews_stub_are_never_mixed_with_theirs(kata, other, name):
    theirs, path = "# Theirs\n\n```\nreturn x\n```\n", other.folder / "katas" / name
    (kata.folder / "katas" / name).write_text(theirs)
    kata("export", "all.zip")
    other("reset", "n_queens_ii")
    path.with_name("n_queens_ii.md").write_text("# Ours\n\n```\nreturn x\n```\n")
    before = path.read_text()
    other("import", kata.folder / "all.zip")
    assert path.read_text() == before
    assert [copy.read_text() for copy in path.parent.glob(f"{name}.imported-*")] == [theirs]


def test_a_merged_list_has_each_problem_once_and_can_replace_its_archive(kata, other):
    for learner, same, ranked in ((kata, "1\n70\n", "1\t10\n"), (other, "70\n322\n", "1\t90\n")):
        (learner.folder / "katas" / "same.list").write_text(same)
        (learner.folder / "katas" / "ranked.list").write_text(ranked)
    kata("export", "all.zip")
    other("import", kata.folder / "all.zip")
    assert (other.folder / "katas" / "same.list").read_text() == "70\n322\n1\n"
    assert (other.folder / "katas" / "ranked.list").read_text() == "1\t90\n"
    assert other("export", kata.folder / "all.zip").returncode == 0


def test_a_conftest_in_any_folder_is_only_kept_as_text(kata, other):
    (kata.folder / "katas" / "sub").mkdir()
    (kata.folder / "katas" / "sub" / "conftest.py").write_text("x = 1")
    kata("export", "all.zip")
    other("import", kata.folder / "all.zip")
    assert [path.suffix for path in (other.folder / "katas" / "sub").iterdir()] == [".txt"]


def test_the_copy_of_a_long_name_can_be_exported(kata, other):
    for learner in (kata, other):
        (learner.folder / "katas" / f"{'a' * 170}.txt").write_text(str(learner.folder))
    kata("export", "all.zip")
    assert "the other side is kept" in prose(other("import", kata.folder / "all.zip").stdout)
    assert other("export", "again.zip").returncode == 0
