import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_has_a_comment_that_zsh_would_pass_on(page):
    blocks = re.findall(r"^```.*?^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    rows = [row for block in blocks for row in block.splitlines()]
    commands = [row for row in rows if re.match(r"\S*\b(kata|pytest|python3?|pip|ruff|mypy) ", row)]
    assert [command for command in commands if " #" in command] == []
