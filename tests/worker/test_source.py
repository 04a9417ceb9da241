"""Python's warnings about the learner's code are neither shown nor raised."""

import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.coach.why.investigation import investigate
from harness.problem import stub
from harness.worker.instrument import instrumented
from harness.worker.program import Program
from harness.worker.protocol import Load
from harness.worker.source import parse
from tests.support import has_repeat, load, yours

pytestmark = pytest.mark.filterwarnings("error")

SOURCE = has_repeat(r"""
    if "\d" is 1:
        raise NotImplementedError
    return len(set(nums)) <= len(nums)
""")


def test_why_finds_its_fix():
    assert "< len(nums)" in investigate(load("has_repeat"), yours(SOURCE)).fix.source


def test_a_stub_with_such_a_docstring_is_still_untouched():
    kata = load("has_repeat")
    assert stub.is_untouched(kata, '"""\\d"""\n' + kata.entry.stub())


def test_a_trace_reads_it():
    assert instrumented(SOURCE, with_lookups=True).sites[1]["kind"] == "if"


def test_it_compiles_under_the_name_of_its_file():
    request = Load(load("has_repeat").entry.interface(), prelude=False)
    assert Program(SOURCE, request, "katas/has_repeat.py").code.co_filename == "katas/has_repeat.py"


def test_threads_can_parse_at_once_and_other_warnings_still_count():
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(parse, [SOURCE] * 400))
    with pytest.raises(SyntaxWarning):
        warnings.warn("of other code", SyntaxWarning, stacklevel=1)
