"""Splits source into lines of coloured pieces."""

import ast
import keyword
from collections.abc import Iterator
from itertools import groupby, pairwise

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Number, String, is_token_subtype

from harness.worker.source import parse

# A piece of a line, and the name of its colour.
Token = tuple[str, str]


def highlighted(source: str) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for colour, run in groupby(_tokens(source.rstrip()), key=lambda token: token[1]):
        text = "".join(text for text, _ in run)
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if piece:
                lines[-1].append((piece, colour))
    return lines


def _tokens(source: str) -> Iterator[Token]:
    open_braces = 0
    # The last token is the newline that the lexer adds.
    for (kind, text), (_, following) in pairwise(PythonLexer(stripnl=False).get_tokens(source)):
        if kind is String.Interpol:
            open_braces += text.count("{") - text.count("}")
        if open_braces or (is_token_subtype(kind, String) and kind is not String.Affix):
            yield text, "string"
        elif is_token_subtype(kind, Comment):
            yield text, "comment"
        elif is_token_subtype(kind, Number):
            yield text, "number"
        elif keyword.iskeyword(text.split(" ")[0]):
            yield text, "keyword"
        elif following == "(" and text.isidentifier():
            yield text, "function"
        else:
            yield text, ""


def docstring_lines(source: str) -> int:
    """Returns how many lines at the top are prose, which the page folds away."""
    tree = parse(source)
    return (tree.body[0].end_lineno or 0) if ast.get_docstring(tree) else 0
