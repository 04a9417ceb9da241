"""Splits a pasted page into its parts."""

import html
import re
import unicodedata
from typing import NamedTuple

from harness.pasting.powers import Powers
from harness.text import sanitize

MAX_BYTES = 200_000
MAX_TITLE_LENGTH = 100
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_PLAIN = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "⋅": "*", "·": "*"}
    | {"“": '"', "”": '"', "‘": "'", "’": "'", "\u200b": "", "\ufeff": "", "\u2060": ""}
)
_BOILERPLATE = re.compile(
    r"(easy|medium|hard|solved|attempted|topics?|companies|company tags|hints?( \d+)?|description|"
    r"editorial|solutions|submissions|premium( lock icon)?|python ?3?|code|auto|share|add to list|"
    r"problem( statement| description)?|difficulty: \w+|[\d.,]+[km%]?|[-=*_]{3,}|\W*)[:.]?",
    re.IGNORECASE,
)
# A heading, and not a sentence such as "Input is generated so that ...".
_INPUT = re.compile(r"(?:^[ >*#-]*|(?<=\d: )|(?<=Example: ))Input(?: ?:|$|(?= ?\[))", re.MULTILINE)
_OUTPUT = re.compile(r"^[ >*#-]*Output\b ?:?| Output:", re.MULTILINE)
_EXAMPLE = re.compile(r"^[ #]*Examples?(?: ?\d*:|[ \d]*$)", re.MULTILINE)
_CONSTRAINTS = re.compile(r"^[ #]*Constraints?(?: ?:|$)", re.MULTILINE | re.IGNORECASE)
_NOTE = re.compile(r"^[ #]*Notes?:", re.MULTILINE)
_AFTER_CONSTRAINTS = re.compile(
    r"^[ #]*(follow[ -]?up|note: this (question|problem)|seen this question|accepted$|topics?$|"
    r"companies$|hints?( \d+)?:?$|similar questions|discussion|copyright|example ?\d*:|input:)",
    re.MULTILINE | re.IGNORECASE,
)
_CODE = re.compile(
    r'^(class \w+.*:|# ?Definition for|from \w+ import|import \w+$|"""$)', re.MULTILINE
)
_HTML = re.compile(r"</(?:code|sup|strong|li|p)>|&lt;=")
_TAG_OR_PICTURE = re.compile(
    r"</?(?:code|sub|strong|em|b|pre|ul|li|ol|p|span|div|a|i|u|font|meta)\b[^<>]*>|<img [^<>]*>"
)
_MARKDOWN_PICTURE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)")
# Markdown's backticks and stars. Inside a string of an example they are data, and 2**31 is a power.
_EMPHASIS = re.compile(r'("[^"\n]*")|`|(?<![\d)])\*\*|\*\*(?!\d)')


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
    text = _MARKDOWN_PICTURE.sub("", "\n".join(text.splitlines()))
    if _HTML.search(text):
        text = re.sub(r"</?h\d>|<hr ?/?>", "\n", text)
        text = html.unescape(
            _TAG_OR_PICTURE.sub("", text.replace("<sup>", "^").replace("</sup>", ""))
        )
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).expandtabs(4)
    rows = (row for row in text.split("\n") if not row.lstrip().startswith("```"))
    text = "\n".join(sanitize(row).rstrip() for row in rows)
    return _EMPHASIS.sub(lambda found: found[1] or "", text)


def _until(pattern: re.Pattern[str], text: str) -> str:
    return pattern.split(text, maxsplit=1)[0]


def read_page(text: str) -> Page:
    text = _cleaned(text)
    code = _CODE.search(text)
    prose = text[: code.start()] if code else text
    opening = _until(_CONSTRAINTS, _until(_INPUT, _until(_EXAMPLE, prose)))
    rows = opening.split("\n")
    level = re.search(
        r"^(?:difficulty: )?(easy|medium|hard)$", opening, re.MULTILINE | re.IGNORECASE
    )
    rows = [row for row in rows if not row or not _BOILERPLATE.fullmatch(row.strip("# "))]
    number, title, statement = _titled("\n".join(rows).strip())
    later, powers = prose[len(opening) :], Powers()
    return Page(
        title=title,
        number=number,
        difficulty=level[1].lower() if level else "medium",
        statement=powers.in_statement("\n\n".join([statement, *_notes(later)])),
        examples=_examples(prose),
        constraints=powers.in_constraints(_constraints(later)),
        code=text[len(prose) :],
        powers=powers.restored,
    )


def _notes(text: str) -> list[str]:
    """Returns the notes between the examples and the constraints, which belong to the statement."""
    if not _CONSTRAINTS.search(text):
        return []
    after_examples = _OUTPUT.split(_until(_CONSTRAINTS, text))[-1]
    return [_paragraphs(note) for note in _NOTE.split(after_examples)[1:]]


def _titled(opening: str) -> tuple[int, str, str]:
    """Returns the number, title and statement. A first line that is a sentence is no title."""
    first, _, rest = opening.partition("\n")
    found = re.fullmatch(r"[# ]*(?:(\d{1,6})\. +)?(.*)", first)
    assert found
    if len(found[2]) > MAX_TITLE_LENGTH or (found[2].endswith((".", ":")) and not found[1]):
        return 0, "", _paragraphs(opening)
    return int(found[1] or 0), found[2], _paragraphs(rest)


def _paragraphs(text: str) -> str:
    """Splits text into paragraphs at each line that ends a sentence or is a list's item."""
    text = re.sub(r"(?<=[.:?])\n(?=\S)|\n(?= *[-*] )", "\n\n", text)
    return "\n\n".join(
        " ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()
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
    return [row for row in bare if row and not _BOILERPLATE.fullmatch(row)]
