import ast

import pytest

from harness.problem import stub
from tests.fixtures.kinds import KINDS
from tests.support import CATALOGUE, FIXTURES, check, load


@pytest.mark.parametrize("name", FIXTURES.names() + CATALOGUE.names())
def test_the_stub_runs_on_its_own_and_spoils_nothing(name):
    kata = load(name)
    text, names = stub.render(kata), {"__name__": "__main__"}
    exec(compile(text, name, "exec", dont_inherit=True), names)
    assert kata.entry.interface().classes[0] in names
    assert text.isascii()
    assert kata.statement.split()[0] in ast.get_docstring(ast.parse(text))
    words = " ".join(text.split())
    assert not [hint for hint in kata.hints or () if " ".join(hint.split()) in words]
    assert stub.is_untouched(kata, text + "\n# a thought\n")
    assert not stub.is_untouched(kata, text.replace(stub.UNWRITTEN, f"x = 1; {stub.UNWRITTEN}"))


def test_the_stub_names_neither_pattern_nor_difficulty():
    text = stub.render(load("has_repeat"))
    assert "counting" not in text
    assert "medium" not in text


@pytest.mark.parametrize(
    "kind", [kind for kind in KINDS if load(kind.kata).entry.supplied()], ids=lambda kind: kind.kata
)
def test_the_stand_ins_give_way_to_what_the_judge_supplies(kind):
    source = stub.render(load(kind.kata)) + kind.right_source
    assert check(source, kind.kata).verdict == "accepted"
