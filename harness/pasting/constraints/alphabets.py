"""Reads a list of allowed values, such as "lowercase letters, digits and '_'" or "0 or 1"."""

import re
import string
from typing import Any, NamedTuple

from harness.pasting.constraints.formulas import NotUnderstood

_CASE = r"(?:lower|upper) ?-?(?:case)?"
_LANGUAGE = r"(?: english| latin)?"
_LETTERS = r"(?: letters?| characters?| alphabets?)?"
# An earlier name takes its words first.
_CLASSES = {
    rf"(?:english )?(?:letters )?\(?{_CASE} (?:and|or|and/or) {_CASE}{_LANGUAGE}{_LETTERS}\)?": (
        string.ascii_letters
    ),
    rf"(?:english )?(?:lower ?-?case|small){_LANGUAGE}{_LETTERS}": string.ascii_lowercase,
    rf"(?:english )?(?:upper ?-?case|capital){_LANGUAGE}{_LETTERS}": string.ascii_uppercase,
    r"english (?:letters?|alphabet)|letters?(?! ['\"])": string.ascii_letters,
    r"(?:printable )?ascii(?: characters?)?": "".join(map(chr, range(ord(" "), ord("~") + 1))),
    r"(?:decimal )?digits?(?! ['\"]\d| [01]\b)": string.digits,
    r"(?:white ?)?spaces?": " ",
}
_QUOTED = re.compile(r"""'([^']+)'|"([^"]+)\"""")
# 'a' to 'e', from 1 to 9, ['a', 'e'] after "range", (0-9)
_SPAN = re.compile(
    r"""(?:from |between |in range )?[\[(]?(?<!\w)['"]?(\w)['"]?(?: ?- ?| to | through )"""
    r"""['"]?(\w)['"]?(?!\w)[\])]?|in range \[['"](\w)['"], ?['"](\w)['"]\]"""
)
_FILLER = re.compile(
    r"\b(only|of|and|or|either|one|an?|the|characters?|letters?|digits?|symbols?|following|values?"
    r"|integers?|parentheses|brackets|stars?|dashes|dots|signs?|in|set|s|periods?|slash(es)?|square|"
    r"commas?|hyphens?|underscores?|plus|minus|asterisks?|question|marks?|any|valid|operators?|"
    r"opening|closing|dot|dash|punctuations?|types?)\b|[,:;/{}\[\]()']",
    re.IGNORECASE,
)
# "a, b or c", and "stars *"
_BARE_LETTERS, _BARE_LETTER = (
    re.compile(r" *[a-zA-Z],? (or |and )?[a-zA-Z]\b"),
    re.compile(r"\b[a-zA-Z]\b"),
)
_BARE_SIGN = re.compile(r"(?<=[a-z] )[*#?_+]$")
_NUMBER = r"-?\d+"


class Choices(NamedTuple):
    values: list[Any]
    # Whether any came by the name of a class, such as "digits".
    has_class: bool


def read_choices(text: str) -> Choices:
    text = re.sub(r"\b(\d)'s\b", r"\1", text)
    spans = [_span(*filter(None, ends)) for ends in _SPAN.findall(text)]
    text = _SPAN.sub(" ", text)
    values: list[Any] = [*"".join(spans)]
    has_class = bool(spans)
    for name, letters in _CLASSES.items():
        text, count = re.subn(rf"(?<![\w'\"])(?:{name})(?!\w)", " ", text, flags=re.IGNORECASE)
        # In "digits from 1 to 9", the class only says what the span is of.
        if count and not any(span[0] in letters for span in spans):
            values, has_class = [*values, *letters], True
    for single, double in _QUOTED.findall(text):
        # Several signs in one pair of quotes, as in '()[]', are each allowed.
        values += [single or double] if re.search(r"\w", single or double) else single or double
    text = _QUOTED.sub(" ", text)
    if _BARE_LETTERS.match(text) or _BARE_SIGN.search(text):
        values += _BARE_LETTER.findall(text) if _BARE_LETTERS.match(text) else text.split()[-1]
        text = _BARE_SIGN.sub("", _BARE_LETTER.sub("", text))
    values += map(int, re.findall(_NUMBER, text))
    if _FILLER.sub("", re.sub(_NUMBER, " ", text)).strip() or not values:
        raise NotUnderstood
    return Choices(list(dict.fromkeys(values)), has_class)


def _span(first: str, last: str) -> str:
    if first > last:
        raise NotUnderstood
    return "".join(map(chr, range(ord(first), ord(last) + 1)))
