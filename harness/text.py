"""Values, numbers and bounds as short text."""

import inspect
import json
import re
import textwrap
from collections.abc import Sequence
from datetime import date
from typing import Any

# Control codes, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def to_json(value: Any) -> str:
    return _COMPACT.encode(value)


def is_nested_beyond(value: Any, depth: int) -> bool:
    """Such a value is nobody's answer, and could overflow whatever prints it."""
    level = [value] if isinstance(value, list | dict) else []
    for _ in range(depth):
        if not level:
            break
        level = [
            inner
            for item in level
            for inner in (item.values() if isinstance(item, dict) else item)
            if type(inner) is list or type(inner) is dict
        ]
    return bool(level)


def brief(value: Any, width: int = 60) -> str:
    """A value as LeetCode shows it, cut to `width` with its length stated."""
    text = to_json(value[:width] if isinstance(value, list | str) else value)
    if len(text) <= width:
        return text
    unit = "character" if isinstance(value, str) else "item"
    size = f" ({plural(len(value), unit)})" if isinstance(value, list | str) else ""
    return f"{text[: max(8, width - len(size) - 1)]}…{size}"


def sanitize(text: str) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.expandtabs(4))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def number(value: int) -> str:
    """A bound as statements write it: 5*10^4, 2^31-1."""
    if value < 0:
        return f"-{number(-value)}"
    if 2**31 - 2 <= value <= 2**31:
        return f"2^31{value - 2**31 or ''}"
    digits = str(value)
    if value >= 10**4 and not digits[1:].strip("0"):
        return ("" if digits[0] == "1" else f"{digits[0]}*") + f"10^{len(digits) - 1}"
    return digits


def between(low: int, name: str, high: int) -> str:
    return f"{name} = {low}" if low == high else f"{number(low)} ≤ {name} ≤ {number(high)}"


def type_name(value: Any) -> str:
    return "None" if value is None else type(value).__name__


def verdict_words(verdict: str) -> str:
    return verdict.replace("_", " ").capitalize()


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    amount, unit = (seconds * 1e3, "ms") if seconds >= 1e-4 else (seconds * 1e6, "µs")
    return f"{amount:.0f} {unit}" if amount >= 10 else f"{amount:.1f} {unit}"


def when_due(due: date, today: date) -> str:
    days = (due - today).days
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    return f"in {plural(days, 'day')}" if days > 0 else f"{plural(-days, 'day')} ago"


def short_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return f"{minutes}:{rest:02}"


def memory_size(count: int) -> str:
    return f"{count / 2**20:.1f} MB" if count >= 2**20 else f"{count / 2**10:.1f} KB"


def wrapped(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    indent = " " * len(first) if rest is None else rest
    return textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
    )


def paragraphs(text: str, width: int) -> list[str]:
    """Prose wrapped anew. An indented paragraph keeps its lines."""
    lines: list[str] = []
    for paragraph in inspect.cleandoc(text).split("\n\n"):
        keep = paragraph.startswith(" ")
        lines += [*(paragraph.splitlines() if keep else wrapped(paragraph, width)), ""]
    return lines[:-1]
