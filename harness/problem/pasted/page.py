"""Splits a pasted page into its parts."""

import html
import re
import unicodedata
from typing import NamedTuple

from harness.text import harmless

MOST_BYTES = 200_000
LONGEST_TITLE = 100
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_PLAIN = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "⋅": "*", "·": "*"}
    | {"“": '"', "”": '"', "‘": "'", "’": "'", "\u200b": "", "\ufeff": "", "\u2060": ""}
)
_FURNITURE = re.compile(
    r"(easy|medium|hard|solved|attempted|topics?|companies|company tags|hints?( \d+)?|description|"
    r"editorial|solutions|submissions|premium( lock icon)?|python ?3?|code|auto|share|add to list|"
    r"problem( statement| description)?|difficulty: \w+|[\d.,]+[km%]?|[-=*_]{3,}|\W*)[:.]?",
    re.IGNORECASE,
)
_INPUT = re.compile(r"^[ >*-]*Input\b:?", re.MULTILINE)
_OUTPUT = re.compile(r"(?:^[ >*-]*Output\b:?| Output:)", re.MULTILINE)
_EXAMPLE = re.compile(r"^[ #]*Examples?\b[^\n]{0,8}$", re.MULTILINE)
_CONSTRAINTS = re.compile(r"^[ #]*Constraints?\b:?", re.MULTILINE | re.IGNORECASE)
_NOTE = re.compile(r"^[ #]*Notes?:", re.MULTILINE)
_AFTER_CONSTRAINTS = re.compile(
    r"^[ #]*(follow[ -]?up|note: this (question|problem)|seen this question|accepted$|topics?$|"
    r"companies$|hints?( \d+)?:?$|similar questions|discussion|copyright|examples?\b|input\b)",
    re.MULTILINE | re.IGNORECASE,
)
_CODE = re.compile(
    r'^(class \w+.*:|# ?Definition for|from \w+ import|import \w+$|"""$)', re.MULTILINE
)
_FLAT_POWER = re.compile(
    r"(?<![\w.^'\"])(?:(10)([2-9]|1[0-8])|(2)(3[012]|6[34])|(2)([125]\d)(?= ?- "
    r"?1\b))(?![\w^'\"]|\.\d)"
)


class Example(NamedTuple):
    input: str
    # It runs on into the explanation.
    output: str


class Page(NamedTuple):
    title: str
    number: int
    difficulty: str
    statement: str
    examples: list[Example]
    constraints: list[str]
    code: str
    # The flattened powers that were restored, as in {"104": "10^4"}.
    powers: dict[str, str]


def _cleaned(text: str) -> str:
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda found: f"^{found[0].translate(_SUPERSCRIPTS)}", text)
    text = re.sub(r"<sup>(.*?)</sup>", r"^\1", "\n".join(text.splitlines()))
    text = html.unescape(
        re.sub(r"</?(?:code|sub|strong|em|pre|ul|li|p)>|<img [^>]*>|!\[.*?\]\(.*?\)", "", text)
    )
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    rows = (
        harmless(row).rstrip() for row in text.split("\n") if not row.lstrip().startswith("```")
    )
    # Inside a string of an example, these signs are data.
    return re.sub(
        r'("[^"\n]*")|`|(?<![\d)])\*\*|\*\*(?!\d)', lambda found: found[1] or "", "\n".join(rows)
    )


def _until(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return text[: found.start()] if found else text


def read_page(text: str) -> Page:
    text = _cleaned(text)
    code = _CODE.search(text)
    prose = text[: code.start()] if code else text
    opening = _until(_CONSTRAINTS, _until(_INPUT, _until(_EXAMPLE, prose)))
    rows = opening.split("\n")
    level = re.search(
        r"^(?:difficulty: )?(easy|medium|hard)$", opening, re.MULTILINE | re.IGNORECASE
    )
    rows = [row for row in rows if not row or not _FURNITURE.fullmatch(row.strip("# "))]
    number, title, statement = _titled("\n".join(rows).strip())
    powers: dict[str, str] = {}
    constraints = _constraints(prose[len(opening) :])
    if not any("^" in each or "**" in each for each in constraints):
        constraints = [_restored(each, powers) for each in constraints]
    statement = re.sub(
        r"\b109 ?\+ ?7\b|\b231 ?- ?1\b|-231\b", lambda found: _restored(found[0], powers), statement
    )
    difficulty = level[1].lower() if level else "medium"
    return Page(
        title,
        number,
        difficulty,
        statement,
        _examples(prose),
        constraints,
        text[len(prose) :],
        powers,
    )


def _titled(opening: str) -> tuple[int, str, str]:
    """A first line that reads as a sentence is no title."""
    first, _, rest = opening.partition("\n")
    found = re.fullmatch(r"[# ]*(?:(\d{1,6})\. +)?(.*)", first)
    assert found
    if len(found[2]) > LONGEST_TITLE or (found[2].endswith((".", ":")) and not found[1]):
        return 0, "", _paragraphs(opening)
    return int(found[1] or 0), found[2], _paragraphs(rest)


def _paragraphs(text: str) -> str:
    """A line that ends a sentence, or is a list's item, ends a paragraph."""
    text = re.sub(r"(?<=[.:?])\n(?=\S)|\n(?= *[-*] )", "\n\n", text)
    return "\n\n".join(
        " ".join(each.split()) for each in re.split(r"\n\s*\n", text) if each.strip()
    )


def _examples(prose: str) -> list[Example]:
    examples = []
    for part in _INPUT.split(prose)[1:]:
        given, *rest = _OUTPUT.split(part, maxsplit=1)
        if rest:
            output = _until(_NOTE, _until(_CONSTRAINTS, _until(_EXAMPLE, rest[0])))
            examples.append(Example(given.strip(), output.strip()))
    return examples


def _constraints(text: str) -> list[str]:
    heading = _CONSTRAINTS.search(text) or _NOTE.search(text)
    rows = _until(_AFTER_CONSTRAINTS, text[heading.end() :]).split("\n") if heading else []
    bare = (" ".join(re.sub(r"^\s*(?:[-*•]|\d+\.)\s+", "", row).split()) for row in rows)
    return [row for row in bare if row and not _FURNITURE.fullmatch(row)]


def _restored(text: str, powers: dict[str, str]) -> str:
    def power(found: re.Match[str]) -> str:
        return powers.setdefault(found[0], "^".join(filter(None, found.groups())))

    return _FLAT_POWER.sub(power, text)
