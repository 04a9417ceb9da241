"""Inputs and answers as LeetCode writes them, with their differences marked."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup, escape

from harness.app.case_reports import CaseReport
from harness.text import brief, plural, to_json

# A longer list or string is shown around its first difference.
MAX_ITEMS, MAX_CHARACTERS, SHOWN_BEFORE = 100, 400, 5
# What is left once this much has been written is left out.
MAX_LENGTH = 3000
MAX_KEPT_LENGTH = 200_000
Marks = Sequence[Sequence[int]]


def marked(value: Any, marks: Marks = ()) -> Markup:
    """Each mark is the indices that lead to a part of the value."""
    if any(not mark for mark in marks):
        return Markup("<mark>{}</mark>").format(marked(value))
    if not isinstance(value, list | str):
        return escape(brief(value, MAX_CHARACTERS))
    inside, is_text = defaultdict(list), isinstance(value, str)
    for index, *rest in marks:
        inside[index].append(rest)
    most, first = MAX_CHARACTERS if is_text else MAX_ITEMS, min(inside, default=0)
    start, length, parts = first - SHOWN_BEFORE if first >= most else 0, 0, list[Markup]()
    for index, item in enumerate(value[start : start + most], start):
        if length > MAX_LENGTH and index > first:
            break
        parts.append(_letter(item, index in inside) if is_text else marked(item, inside[index]))
        length += len(parts[-1])
    unit, left = "character" if is_text else "item", len(value) - start - len(parts)
    parts = [*_left_out(start, unit), *parts, *_left_out(left, unit)]
    return Markup('"{}"' if is_text else "[{}]").format(
        Markup("" if is_text else ",<wbr>").join(parts)
    )


def _letter(letter: str, is_marked: bool) -> Markup:
    is_plain = letter.isprintable() and not letter.isascii()
    text = letter if is_plain else to_json(letter)[1:-1]
    return Markup("<mark>{}</mark>" if is_marked else "{}").format(text)


def _left_out(count: int, unit: str) -> list[Markup]:
    return [Markup('<span class="faint">…{}…</span>').format(plural(count, unit))] if count else []


def case_fields(case: CaseReport) -> dict[str, str] | None:
    """Returns the input as the texts of its fields, unless it is too long to edit."""
    fields = {name: to_json(argument.value) for name, argument in case.input.items()}
    return fields if 0 < sum(map(len, fields.values())) <= MAX_KEPT_LENGTH else None
