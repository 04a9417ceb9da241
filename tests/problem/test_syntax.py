"""Python's warnings about a learner's code are not ours to print."""

import warnings

import pytest

from harness.pasting.page.stubs import read_functions
from harness.problem.typed_input import parse_line
from harness.trace.page.highlighting import docstring_lines
from harness.worker.instrument import instrumented
from tests.pastes import kata_of, paste
from tests.support import load

# Both warn: the escape, and the number that runs into a keyword.
SOURCE = r'digits = "\d" if 1in [1] else ""'
READERS = {
    "docstring": lambda: docstring_lines(SOURCE),
    "sites": lambda: instrumented(SOURCE, with_lookups=True),
    "stub": lambda: read_functions('class Solution:\n    def f(self, s: str = "\\d") -> int:\n'),
    "constraint": lambda: kata_of(paste(constraints=[r"nums[i] != '\d'", "1or 2 <= nums[i]"])),
    "typed string": lambda: parse_line(load("backwards"), r"'\d'"),
}


@pytest.mark.parametrize("name", READERS)
def test_reading_code_gives_no_warning(name, monkeypatch):
    with warnings.catch_warnings(record=True, action="always") as caught:
        # It swaps the filters of every thread.
        monkeypatch.delattr(warnings, "catch_warnings")
        try:
            READERS[name]()
        finally:
            monkeypatch.undo()
    assert [str(warning.message) for warning in caught] == []


def test_other_warnings_still_show():
    with warnings.catch_warnings(record=True, action="always") as caught:
        docstring_lines(SOURCE)
        compile('"\\d"', "ours.py", "eval")
    assert [warning.filename for warning in caught] == ["ours.py"]
