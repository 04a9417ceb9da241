"""Source as lines of coloured pieces."""

import ast
import keyword
import re

# A piece of a line, and the name of its colour.
Token = tuple[str, str]

# Python's own tokenizer cuts strings differently from one version to the next.
_PIECE = re.compile(
    "|".join(
        [
            r"(?P<comment>#.*)",
            r"""(?P<string>(?P<fence>"{3}|'{3})(?s:\\.|.)*?(?P=fence)"""
            r"""|(?P<quote>["'])(?:\\(?s:.)|.)*?(?P=quote))""",
            r"(?P<number>\d[\w.]*)",
            rf"(?P<keyword>(?:{'|'.join(keyword.kwlist)})\b)",
            r"(?P<function>\w+(?=\())",
            r"\w+|\s+|.",
        ]
    )
)


def highlighted(source: str) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for match in _PIECE.finditer(re.sub(r"\r\n?", "\n", source).rstrip()):
        for index, text in enumerate(match[0].split("\n")):
            if index:
                lines.append([])
            if text:
                lines[-1].append((text, match.lastgroup or ""))
    return lines


def docstring_lines(source: str) -> int:
    """How many lines at the top are prose, which the page folds away."""
    tree = ast.parse(source)
    return (tree.body[0].end_lineno or 0) if ast.get_docstring(tree) else 0
