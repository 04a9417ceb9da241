import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import BadInput
from harness.problem import suite
from harness.problem.typed_input import parse_cases
from tests.support import CATALOGUE, FIXTURES, load, typed

CLASS_EXAMPLE = """Example 1:

Input
["LastFew", "add", "mean"]
[[2], [1], []]
Output
[null, null, 1.0]

Explanation
LastFew few = new LastFew(2);
"""


@pytest.mark.parametrize(
    "words",
    [
        ["[-2,7]", "5"],
        ["[-2, 7]\n5\n"],
        ["[-2,7]\r\n5\r\n"],
        ["nums = [-2,7], target = 5"],
        ["Input: nums = [-2,7], target = 5"],
        ["Input: nums = [-2,7], target = 5\nOutput: [0,1]\nExplanation: it's so."],
        ["target=5", "nums=[-2,7]"],
        ["nums", "=", "[-2,", "7],", "target", "=", "5"],
        ["nums =\n[-2,7]\ntarget =\n5"],
        ["Input\nnums =\n[-2,7]\ntarget =\n5\nOutput\n[1,0]\nExpected\n[0,1]"],
        ["Wrong Answer\nRuntime: 0 ms\nInput\nnums =\n[-2,7]\ntarget =\n5\nStdout\nhi\nOutput\n[]"],
        ["(-2, 7,)", "5"],
        ["[−2,\u00a07]", "\u00a05"],
    ],
)
def test_ways_to_write_one_input(words):
    assert typed("pair_sum", *words).args == ([-2, 7], 5)


@pytest.mark.parametrize(
    ("kata", "words", "args"),
    [
        ("mirror_tree", ["[1, None, 2, null]"], ([1, None, 2],)),
        ("pack_words", ["['ab', \"ba\"]"], (["ab", "ba"],)),
        ("backwards", ["([)]"], ("([)]",)),
        ("backwards", ['s = "()"'], ("()",)),
        ("backwards", ["06"], ("06",)),
        ("backwards", ["None, (True)"], ("None, (True)",)),
        ("thirds", ["[1, 2.50000]"], ([1.0, 2.5],)),
        ("pack_words", [r"['\x00', 'it\'s', 'a,]']"], (["\0", "it's", "a,]"],)),
        ("last_few", ['["LastFew","add","mean"]', "[[2],[1],[]]"], (2, [["add", 1], ["mean"]])),
        ("last_few", [CLASS_EXAMPLE], (2, [["add", 1], ["mean"]])),
    ],
)
def test_other_shapes(kata, words, args):
    assert typed(kata, *words).args == args


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["[1,2,3,4]", "5"], "exactly one pair"),
        (["[1]", "1"], "2 ≤ len.nums. ≤ 10\\^4"),
        (["[1,2.5]", "3"], r"nums\[1\] is 2.5"),
        (["[1,NaN]", "3"], "not a whole number"),
        (["[1,2]"], "takes 2 values, and got 1"),
        (["[1,2]", "3", "4"], "got more"),
        (["nums=[1,2]", "goal=3"], "Unexpected name goal"),
        (["[1,2"], "ends too soon"),
        (["[“1”]", "3"], "straight quotes"),
        (["[" * 100_000], "nested"),
        (["[" * 60 + "]" * 60, "3"], "nested"),
        (["[1,2]", "9" * 5000], "thousands of digits"),
        (["[" + "1," * 6_000_000 + "1]", "2"], "10 MB"),
        (["@nowhere.txt"], "There is no file nowhere.txt"),
        (["@~nobody_at_all/in.txt"], "There is no file"),
        (["@."], "is a folder"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_cause(words, reason):
    with pytest.raises(BadInput, match=reason):
        typed("pair_sum", *words)


@pytest.mark.parametrize(
    ("kata", "text", "inputs"),
    [
        ("pair_sum", "[2,7] 9", [([2, 7], 9)]),
        ("pair_sum", "[2,7]\r\n9\r\n\r\n[1,3]\r\n4\r\n", [([2, 7], 9), ([1, 3], 4)]),
        (
            "pair_sum",
            "nums = [2,7], target = 9\ntarget = 4, nums = [1,3]",
            [([2, 7], 9), ([1, 3], 4)],
        ),
        (
            "triangle",
            "Input: n = 1\nOutput: 1\n\nExample 2:\nInput: n = 2\nOutput: 3",
            [(1,), (2,)],
        ),
        ("backwards", '"a b"\n"c"\n', [("a b",), ("c",)]),
        ("backwards", 's = "a"\ns = "b"', [("a",), ("b",)]),
        ("backwards", "a b\n", [("a b",)]),
        ("backwards", "a b\r\n\r\n06", [("a b",), ("06",)]),
        ("backwards", "", [("",)]),
    ],
)
def test_text_that_no_shell_has_split(kata, text, inputs):
    assert [case.args for case in parse_cases(load(kata), [text])] == inputs


def test_a_file_saved_on_windows(tmp_path):
    (path := tmp_path / "in.txt").write_bytes(b"\xef\xbb\xbf[2,7]\r\n9\r\n\r\n")
    assert typed("pair_sum", f"@{path}").args == ([2, 7], 9)
    path.write_text("[2,7]\n9", encoding="utf-16")
    with pytest.raises(BadInput, match="UTF-8"):
        typed("pair_sum", f"@{path}")


@pytest.mark.parametrize("name", FIXTURES.names() + CATALOGUE.names())
def test_every_kata_reads_back_what_it_shows(name):
    kata = load(name)
    generated = [case.args for case in suite.random_cases(kata, 0, 8)]
    for args in [*generated, *(example.args for example in kata.examples)]:
        shown = kata.entry.shown(args)
        assert typed(name, *map(json.dumps, shown.values())).args == args
        assert (
            typed(name, ", ".join(f"{key} = {value!r}" for key, value in shown.items())).args
            == args
        )


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.text("a1", max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("k"), inner),
    max_leaves=6,
)


@given(st.lists(JUNK, min_size=3, max_size=3), st.text("[](),'\"\\=n1 -{:", max_size=12))
def test_junk_is_refused_or_legal(values, text):
    for name in FIXTURES.names() + CATALOGUE.names():
        kata = load(name)
        for words in ([text], map(json.dumps, values[: len(kata.entry.input_names())])):
            try:
                args = typed(name, *words).args
            except BadInput:
                continue
            assert kata.validation_error(args) is None
