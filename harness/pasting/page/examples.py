"""Finds a page's examples. Their strings are hidden meanwhile, so nothing here can change one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LEAD = r"^[ *#-]*(?:(?:example|e\.g\.|case|test)[ \d]*[:.)]? *|\d+[.)] *)?(?:sample |example )?"
# A heading, and not a sentence such as "Input is generated so that ...".
INPUT = re.compile(
    rf"(?im){_LEAD}input(?: \d+)?(?: ?:(?!.*\b(?:an?|the) (?:list|array|string|int))|$|(?= ?\[))"
    r"|(?<=[.:] )input ?:(?=.{0,300}\boutput ?:)"
)
_OUTPUT = re.compile(
    r"(?im)^[ *#-]*(?:(?:sample |expected )?output(?: \d+)?\b ?:?|(?:expected|answer|result) ?:)"
    r"|,?(?: ?[-=]>)? (?:expected )?output ?:"
)
# A linked list, as people draw one.
_CHAIN = re.compile(r"(?i)(?<![\w.])-?\d+(?: ?-> ?(?:-?\d+|null|none))+")
EXAMPLE = re.compile(r"(?im)^[ #]*(?:for )?examples?(?: ?\d*:|[ \d]*$)")
_VALUE = r"""(?:[-\d\[("']|(?:true|false|null|none)\b)"""
# [1,2] -> 3, total([1,2]) == 3 and nums = [1,2] returns 3
ARROW = re.compile(
    rf"(?im){_LEAD}(?:for example,? |>>> |assert )?"
    rf"(?:(?P<name>\w+)\((?P<arguments>.*)\)|(?P<values>(?:\w+ ?= ?)?{_VALUE}.*?)),? ?"
    rf"(?:-+>|=+>|(?<=\) )==?|\b(?:should )?(?:returns?|gives?)\b) ?(?P<output>{_VALUE}.*)"
)
_INTEGER = r"-?\d+"
_GROUPED = r"-?[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\d)"


class Example(NamedTuple):
    input: str
    # It runs on into the explanation.
    output: str
    # The function that it calls, if it is written as a call.
    called: str = ""


def find_examples(text: str) -> list[Example]:
    return [
        example._replace(
            input=_ungrouped(example.input, r"= ?|^(?=.*,0\d\d$)"),
            output=_ungrouped(example.output, "^"),
        )
        for example in list(_under_headings(text)) or _with_arrows(text)
    ]


def _under_headings(text: str) -> Iterator[Example]:
    """One that lacks its output is yielded too, so that it is not passed over in silence."""
    for part in INPUT.split(text)[1:]:
        given, *rest = _OUTPUT.split(part, maxsplit=1)
        if not rest:
            given, *rest = re.split(" ?[-=]> ", part, maxsplit=1)
        output = EXAMPLE.split(re.split(r"(?m)^[ #]*Notes?:", "".join(rest))[0])[0]
        yield Example(*(_CHAIN.sub(_as_a_list, _without_labels(one)) for one in (given, output)))


def _as_a_list(chain: re.Match[str]) -> str:
    return f"[{','.join(re.findall(_INTEGER, chain[0]))}]"


def _without_labels(text: str) -> str:
    """Drops what a site writes on a block of code."""
    return re.sub(r"(?im)^ *(copy|java|python|text)$", "", text).strip()


def _with_arrows(text: str) -> Iterator[Example]:
    for found in ARROW.finditer(text):
        if is_an_example(found):
            yield Example(
                found["values"] or found["arguments"], found["output"], found["name"] or ""
            )


def is_an_example(arrow: re.Match[str]) -> bool:
    """Prose has arrows too, but also words that are neither a value nor a name for one."""
    given = arrow["values"] or arrow["arguments"] or ""
    return not re.search(r"(?i)\b(?!true|false|null|none)[a-z_]\w*+(?! ?=)", given)


def _ungrouped(text: str, before: str) -> str:
    """Makes one number of 10,000. In a list it takes a group such as 000 to tell it from two."""

    def joined(found: re.Match[str]) -> str:
        return found[0].replace(",", "")

    def items(found: re.Match[str]) -> str:
        are_numbers = re.fullmatch(rf"\[ ?(?:(?:{_GROUPED}|-?\d+)(?:, | ?\]))+", found[0])
        is_grouped = are_numbers and re.search(r"\d,0\d\d", found[0])
        return re.sub(_GROUPED, joined, found[0]) if is_grouped else found[0]

    text = re.sub(rf"(?:{before}){_GROUPED}", joined, text)
    return re.sub(r"\[[-\d, ]+\]", items, text)
