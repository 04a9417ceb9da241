"""One broken kata breaks only itself."""

import pytest

from harness.authoring.verify import verify_kata
from harness.errors import BadInput, BrokenKata
from tests.fixtures.catalogue import fixture_catalogue
from tests.support import FIXTURES, prose, reference

DEFINITION = (FIXTURES.folder("triangle") / "kata.py").read_text("utf-8")


@pytest.fixture
def add_kata(tiny):
    """Adds one called `extra`, and gives the catalogue that has it."""

    def add(definition):
        (folder := tiny.folder / "more_katas" / "extra").mkdir(parents=True)
        (folder / "kata.py").write_text(definition, "utf-8")
        return fixture_catalogue(folder.parent)

    return add


@pytest.mark.parametrize(
    ("first_line", "words"),
    [("def (", "line 1: SyntaxError"), ("1 / 0", "line 1: ZeroDivisionError")],
)
def test_a_listing_runs_no_definition_and_loading_names_the_line(add_kata, first_line, words):
    catalogue = add_kata(f"{first_line}\n{DEFINITION.replace('number=1,', 'number=99,')}")
    assert catalogue.name_of("99") == "extra"
    assert catalogue.find("1").name == "triangle"
    with pytest.raises(BrokenKata, match=words):
        catalogue.load("extra")


def test_commands_on_other_katas_still_work(tiny, add_kata):
    add_kata("KATA = (")
    tiny.write(reference("triangle"))
    assert tiny().returncode == 0
    assert tiny("check", "1").returncode == 0
    done = tiny("show", "extra")
    assert done.returncode == 3
    assert "extra is broken" in prose(done.stderr)
    done = tiny("verify", "extra")
    assert done.returncode == 1
    assert "SyntaxError" in done.stdout


def test_a_repeated_number_takes_over_nothing(add_kata):
    catalogue = add_kata(DEFINITION)
    with pytest.raises(BadInput, match="stands for extra and triangle"):
        catalogue.find("1")
    assert "triangle has the number 1 too." in verify_kata(catalogue.load("extra"), catalogue)


def test_listings_go_pattern_by_pattern_up_each_ladder():
    names = [listing.name for listing in FIXTURES.listings]
    assert names[:5] == ["triangle", "has_repeat", "pair_sum", "join_lists", "find_sorted"]
