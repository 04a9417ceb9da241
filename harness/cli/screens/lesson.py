"""Markdown for a terminal, with headings at the left, and code indented where it fits."""

from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, MarkdownElement
from rich.syntax import Syntax

INDENT = 4


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _Code(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        code = str(self.text).rstrip()
        has_room = max(map(len, code.split("\n"))) + INDENT <= options.max_width
        padding = (0, 0, 0, INDENT if has_room else 0)
        yield Syntax(code, self.lexer_name, theme="ansi_dark", word_wrap=True, padding=padding)


class LessonMarkdown(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {
        **Markdown.elements,
        "heading_open": _Heading,
        "fence": _Code,
    }
