"""Lets a drill's code be changed at a prompt, line by line or in an editor. No file is kept."""

import re

import click

from harness.cli.prompts import can_converse, read_line
from harness.errors import BadInput

HELP = (
    "`7` edits line 7, `7 TEXT` replaces it, `+7 TEXT` adds a line after it, and `-7` removes it. "
    "`e` opens your editor, and `u` undoes it all."
)
_COMMAND = re.compile(r"\s*(?P<sign>[+-]?)(?P<number>\d{1,4})(?:[:.]?[ \t](?P<text>.*))?")


def edited(code: str, command: str) -> str:
    if command.strip().lower() == "e":
        return _in_an_editor(code)
    rows, match = code.rstrip("\n").split("\n"), _COMMAND.fullmatch(command)
    if not match or not 1 <= (number := int(match["number"])) <= len(rows):
        raise BadInput(f"Start with the number of a line, from 1 to {len(rows)}. {HELP}")
    row, sign, text = rows[number - 1], match["sign"], match["text"]
    indent = row[: len(row) - len(row.lstrip())] + "    " * (sign == "+" and row.endswith(":"))
    if sign == "-":
        del rows[number - 1]
    elif text := text or read_line(f"{number + bool(sign):>3} │", indent if sign else row):
        # Text that brings its own indentation keeps it.
        text = text.expandtabs(4) if text.startswith(("    ", "\t")) else indent + text.strip()
        rows[number - (not sign) : number] = [text]
    return "\n".join(rows) + "\n"


def _in_an_editor(code: str) -> str:
    if not can_converse():
        raise BadInput("An editor needs a terminal.")
    try:
        return click.edit(code, extension=".py", require_save=False) or code
    except click.ClickException as error:
        raise BadInput(f"{error.message}. Set EDITOR, or change the lines here.") from None
    except UnicodeDecodeError:
        raise BadInput("Save it as UTF-8.") from None
