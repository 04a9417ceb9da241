from pathlib import Path

import pytest

from harness.catalogue.index import read_own_listing
from harness.errors import BrokenOwnKata
from harness.pasting.problem_file import MAX_BYTES, load_own

STORED = (Path(__file__).parent / "version_1.toml").read_text("utf-8")


def test_a_file_saved_on_windows_is_the_same_problem(tmp_path):
    (tmp_path / "plain.toml").write_bytes(STORED.encode())
    (tmp_path / "windows.toml").write_bytes(STORED.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_own(tmp_path / "windows.toml").spec == load_own(tmp_path / "plain.toml").spec


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (STORED.encode("utf-16"), "not UTF-8"),
        (b"#" * (MAX_BYTES + 1), "over the limit of 1 MB"),
        (b"version = ", "Invalid value"),
    ],
    ids=["encoding", "size", "syntax"],
)
def test_a_file_that_cannot_be_read_is_listed_and_says_why(tmp_path, data, reason):
    path = tmp_path / "mine.toml"
    path.write_bytes(data)
    assert read_own_listing(path).name == "mine"
    with pytest.raises(BrokenOwnKata, match=f"mine.toml.*{reason}"):
        load_own(path)
