"""A changed version of the learner's file, and where it differs."""

import difflib
from typing import NamedTuple


class Fix(NamedTuple):
    source: str
    # In the learner's file. For new lines, the one that they go before.
    lines: list[int]
    only_adds: bool

    @property
    def words(self) -> str:
        if self.only_adds:
            return f"Adding a little just above {'these lines' if self.lines[1:] else 'this line'}"
        if len(self.lines) == 1:
            return "One small change to this line"
        return "A small change to these lines together"

    @classmethod
    def of(cls, original: str, source: str) -> "Fix":
        old = original.rstrip("\n").split("\n")
        new = source.rstrip("\n").split("\n")
        matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
        changes = [(start, end) for tag, start, end, *_ in matcher.get_opcodes() if tag != "equal"]
        lines: set[int] = set()
        for start, end in changes:
            # An insertion replaces no line, so it goes by the one that follows it.
            lines.update(range(start + 1, end + 1) or [min(start + 1, len(old))])
        return cls(source, sorted(lines), all(start == end for start, end in changes))
