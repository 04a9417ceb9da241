from pathlib import Path

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.errors import BrokenOwnKata
from harness.pasting.problem_file import as_toml, load_own

VERSION_1 = Path(__file__).with_name("version_1.toml")


def edited(folder, old, new, name="shift"):
    path = folder / f"{name}.toml"
    path.write_text(VERSION_1.read_text().replace(old, new))
    return path


def test_a_version_1_file_still_reads(tmp_path):
    kata = load_own(VERSION_1)
    assert kata.title == "Widest Shift"
    assert kata.examples[0].gives == 5
    assert kata.model.unread == {}
    assert kata.random_cases
    assert "The night shift is unpopular." in kata.constraints()
    (tmp_path / "again.toml").write_text(as_toml(kata.spec))
    assert load_own(tmp_path / "again.toml").model.read == kata.model.read


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("version = 1", "version = 3", "line 1: .*Upgrade"),
        ('"easy"', "easy", "line 4"),
        ('"exact"', '"roughly"', "line 10: `answers` must be one of"),
        ('n = "int"', 'n = "Clock"', "line 23: The type Clock is unknown"),
        ('"widest"', '"print(1) or f"', "line 22: .* not a name"),
        ("n = 9,", "n = [9],", "line 27: Cannot read example 1"),
    ],
)
def test_a_broken_file_names_its_line_and_breaks_only_itself(tmp_path, old, new, complaint):
    edited(tmp_path, old, new)
    edited(tmp_path, "", "", name="sound")
    catalogue = Catalogue(own=tmp_path)
    with pytest.raises(BrokenOwnKata, match=complaint):
        catalogue.load("shift")
    assert catalogue.listing("shift").name == "shift"
    assert catalogue.load("sound").number == 9002


def test_the_learners_own_keeps_its_name_when_one_is_shipped(tmp_path):
    edited(tmp_path, "", "", name="two_sum")
    assert Catalogue(own=tmp_path).find("two_sum").title == "Widest Shift"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("answers =", "answer =", "line 10: `answer` is not a key here. Did you mean `answers`"),
        ("why =", "because =", "line 29: `because` is not a key here. The keys here are: input"),
        ("why =", "largest =", "`largest` is not a key here. Move it above"),
    ],
)
def test_a_misspelt_key_is_refused_and_in_version_1_named(tmp_path, old, new, complaint):
    path = edited(tmp_path, old, new)
    assert new[:-2] in load_own(path).unknown_keys[0]
    path.write_text(path.read_text().replace("version = 1", "version = 2"))
    with pytest.raises(BrokenOwnKata, match=complaint):
        load_own(path)


def test_a_version_2_file_still_reads():
    kata = load_own(VERSION_1.with_name("version_2.toml"))
    assert kata.examples[0].gives == [None, None, True]
    assert kata.unread == {}
    assert kata.validation_error(([["mark", 50]],))
    assert not kata.validation_error(([["near", 50]],))
