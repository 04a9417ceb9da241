"""Signs in a learner's source that back up a known mistake."""

import re


def marks_more_than_it_unmarks(source: str, spare: int = 0) -> bool:
    """Detects a forgotten undo, whose answers many other mistakes give too.

    `spare` marks need no undo, such as the one that adds an answer to the result.
    """
    code = re.sub(r'""".*?"""|#[^\n]*', "", source, flags=re.DOTALL)
    marks = re.findall(r"\.(?:add|append|update)\(|\]\s*=\s*(?:True|1\b|.Q.)|\|=", code)
    unmarks = re.findall(
        r"\.(?:remove|discard|pop|difference_update)\(|\]\s*=\s*(?:False|0\b|.\..)|[-^&]=|del ",
        code,
    )
    return len(marks) > len(unmarks) + spare
