import doctest
import re

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.patterns import read_patterns
from harness.problem.definition import DIFFICULTIES

PATTERNS = read_patterns()
SECTIONS = ("How to recognise it", "The idea", "Costs", "Traps", "Python tools")

pytestmark = pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)


def blocks(pattern, language):
    return re.findall(rf"^```{language}\n(.*?)^```", pattern.lesson, re.DOTALL | re.MULTILINE)


def test_a_lesson_has_its_parts_and_fits_a_terminal(pattern):
    assert [title for title in SECTIONS if f"\n## {title}\n" not in pattern.lesson] == []
    assert "Worked example\n" in pattern.lesson
    assert blocks(pattern, "text")
    assert [row for row in pattern.lesson.splitlines() if len(row) > 79] == []
    assert len(pattern.summary) <= 75
    assert set(pattern.builds_on) <= set(list(PATTERNS)[: list(PATTERNS).index(pattern.name)])


def test_every_template_is_run_and_gives_what_the_lesson_says(pattern):
    names = {}
    templates, examples = ("\n".join(blocks(pattern, kind)) for kind in ("python", "pycon"))
    exec(templates, names)
    test = doctest.DocTestParser().get_doctest(examples, names, pattern.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0
    assert attempted > 0
    for name in re.findall(r"^(?:def|class) (\w+)", templates, re.MULTILINE):
        assert len(re.findall(rf"\b{name}\(", templates + examples)) > templates.count(
            f"def {name}("
        ), f"{name} is never called"


def test_the_ladder_has_each_of_its_katas_from_easy_to_hard(pattern):
    katas = [kata for kata in Catalogue().listings if kata.pattern == pattern.name]
    levels = {kata.name: DIFFICULTIES.index(kata.difficulty) for kata in katas}
    assert sorted(pattern.ladder) == sorted(levels)
    assert [levels[name] for name in pattern.ladder] == sorted(levels.values())
