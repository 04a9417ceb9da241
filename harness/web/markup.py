"""Text as HTML. Each function escapes all that it is given."""

import difflib
import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

import pygments
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from harness.text import sanitize

CONTEXT_LINES = 3
_METHOD_ROW = re.compile(r"(\w+\([\w, ]*\)) {2,}(\w.*)", re.DOTALL)
# The commands that messages mention, as the page calls them.
IN_THE_PAGE = {
    "`kata history`": "the Attempts tab",
    "`kata list` shows": "Problems shows",
    "`kata next` sets": "Reset sets",
    "`kata reset`": "Reset",
    "`kata submit` or `kata mock --stop`": "you submit, or end the mock",
    "`kata submit`": "Submit",
    "`why`": "Why",
    "give it a name with --name": "give it a name",
    "say how with --answers": "choose that under Right answers",
    "Choose another name with --name": "Choose another name",
}


def in_page_words(text: str) -> str:
    for command, words in IN_THE_PAGE.items():
        text = text.replace(command, words)
    return text


def inline(text: str) -> Markup:
    """Sets what is in backticks as code."""
    parts = re.split(r"`([^`\n]+)`", in_page_words(text))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if at % 2 else part for at, part in enumerate(parts)
    )


def with_powers(text: str) -> Markup:
    return Markup(re.sub(r"(?<=\d)\^(-?\d+)", r"<sup>\1</sup>", str(escape(text))))


def prose(text: str) -> Markup:
    return Markup().join(map(_paragraph, text.split("\n\n")))


def _paragraph(text: str) -> Markup:
    """An indented one keeps its lines, unless it lists methods, which a narrow pane must wrap."""
    if not text.startswith(" "):
        return Markup("<p>{}</p>").format(inline(text))
    text = textwrap.dedent(text)
    rows = [_METHOD_ROW.fullmatch(row) for row in re.split(r"\n(?=\S)", text)]
    if not all(rows):
        return Markup('<pre tabindex="0">{}</pre>').format(text)
    cells = (
        Markup("<dt><code>{}</code></dt><dd>{}</dd>").format(*row.groups()) for row in rows if row
    )
    return Markup('<dl class="methods">{}</dl>').format(Markup().join(cells))


def printed(text: str) -> str:
    return "\n".join(map(sanitize, text.removesuffix("\n").split("\n")))


def highlighted(source: str) -> Markup:
    return Markup(pygments.highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


def with_blanks(source: str) -> Markup:
    return Markup(re.sub(r"__\d+__", r"<mark>\g<0></mark>", str(highlighted(source))))


def markdown(text: str) -> Markup:
    def highlight(code: str, language: str, attributes: str) -> str:
        return str(highlighted(code) if language == "python" else escape(code))

    parser = MarkdownIt("js-default", {"highlight": highlight}).disable("image")
    return Markup(parser.render(text).replace("<pre>", '<pre tabindex="0">'))


class DiffRow(NamedTuple):
    # One of "same", "removed", "added" and "gap".
    kind: str
    number: int | None
    text: str


def diff_rows(old: str, new: str) -> Iterator[DiffRow]:
    before, after = (text.rstrip("\n").split("\n") for text in (old, new))
    groups = difflib.SequenceMatcher(None, before, after).get_grouped_opcodes(CONTEXT_LINES)
    for count, group in enumerate(groups):
        if count:
            yield DiffRow("gap", None, "")
        for tag, old_start, old_end, new_start, new_end in group:
            if tag != "equal":
                for at in range(old_start, old_end):
                    yield DiffRow("removed", at + 1, sanitize(before[at]))
            for at in range(new_start, new_end):
                yield DiffRow("same" if tag == "equal" else "added", at + 1, sanitize(after[at]))
