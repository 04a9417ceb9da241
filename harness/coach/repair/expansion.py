"""Gives each statement a line of its own, so that it can be moved, and puts the rest back after."""

import ast
import difflib
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, product

from harness.coach.repair.code import Code, Edit, Splice


class ExpandedSource:
    def __init__(self, original: str) -> None:
        self._rows = original.rstrip("\n").split("\n")
        code = Code(original)
        splices = sorted(_breaks(code))
        self.source = code.edited(Edit(0, 0, tuple(splice for _, splice in splices)))
        extra = Counter(line for line, _ in splices)
        # For each line of `source`, the line of the original that it came from.
        self.origins = [
            line for line in range(1, len(self._rows) + 1) for _ in range(1 + extra[line])
        ]

    def collapsed(self, edited: str) -> str:
        """Returns the edited source, with each untouched line as the learner wrote it."""
        old, new = (text.rstrip("\n").split("\n") for text in (self.source, edited))
        blocks = difflib.SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        sizes, rows, done = Counter(self.origins), [], 0
        for old_start, new_start, size in blocks:
            rows += new[done:new_start]
            done = new_start
            for line, group in groupby(self.origins[old_start : old_start + size]):
                count = len(list(group))
                rows += (
                    [self._rows[line - 1]]
                    if count == sizes[line] and _may_close(new, done, count)
                    else new[done : done + count]
                )
                done += count
        return "\n".join(rows) + "\n"


def _may_close(rows: list[str], start: int, count: int) -> bool:
    """A block cannot go back onto its header's line if an edit has made it longer."""
    following = next((row for row in rows[start + count :] if row.strip()), "")
    return count == 1 or _depth(following) <= _depth(rows[start])


def _depth(row: str) -> int:
    return len(row) - len(row.lstrip())


def _breaks(code: Code) -> Iterator[tuple[int, Splice]]:
    unit = "\t" if "\n\t" in code.source else "    "
    rows = code.source.split("\n")
    for node, field in product(ast.walk(code.tree), ("body", "orelse", "finalbody")):
        body = getattr(node, field, None)
        if not isinstance(body, list) or not body:
            continue
        is_inline = bool(code.indent(body[0]).strip())
        for statement in body:
            if (before := code.indent(statement)).strip():
                row, start = rows[body[0].lineno - 1], code.span(statement)[0]
                indent = row[: _depth(row)] + (unit if is_inline else "")
                gap = len(before) - len(before.rstrip("; \t"))
                yield statement.lineno, Splice(start - gap, start, f"\n{indent}")
