"""Reads the values of an example, before any signature is known."""

import json
import re
from typing import Any, NamedTuple

from harness.errors import BadInput
from harness.pasting.interface import FIRST_K
from harness.pasting.page.examples import Example
from harness.problem import typed_input

MAX_ARGUMENTS = 20
_QUOTED = r"""("[^"]*"|'[^']*')"""
# Nothing shows where such a value ends.
_BARE_WORDS = re.compile(
    r"(?i)(?:^|= ?)((?!(?:true|false|null|none)\b)[a-z]\w* +(?!explanation)[a-z]\w*+)(?! ?=)"
)


class ExampleValues(NamedTuple):
    # Each value, after its name if it has one.
    arguments: list[typed_input.Labelled]
    answer: Any
    # The output as it is kept, and the explanation that followed it.
    output: str
    why: str

    @property
    def calls(self) -> list[Any]:
        """Returns the first list if the example is one of a class, and else an empty one."""
        label, first = self.arguments[0]
        if not (isinstance(first, list) and isinstance(self.answer, list) and first):
            return []
        is_constructed = self.answer[:1] == [None] and len(self.arguments) <= 2
        is_a_class = str(first[0]).isidentifier() and (not label or str(first[0])[0].isupper())
        return first if is_constructed and is_a_class else []


def compact(value: Any) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    # Half of a surrogate pair cannot be written to a file, but its escape can.
    return text.encode(errors="backslashreplace").decode()


def read_values(number: int, example: Example) -> ExampleValues:
    if not example.output.strip():
        raise BadInput(f"Example {number} has no output. Write it after `Output:`.")
    if not example.input.strip():
        raise BadInput(f"The input of example {number} is empty. Give a value for each parameter.")
    try:
        arguments = typed_input.labelled_values(example.input, MAX_ARGUMENTS)
    except BadInput as error:
        raise BadInput(f"Cannot read example {number}. {error}") from None
    if not arguments:
        raise BadInput(f"The input of example {number} has no value.")
    for text in (re.sub(_QUOTED, "", example.input), example.output.partition("\n")[0]):
        if bare := _BARE_WORDS.search(text) if text[:1].isalpha() else None:
            raise BadInput(f"Example {number} has text with no quotes: {bare[1][:30]!r}. Add them.")
    if kept := FIRST_K.match(example.output):
        answer, output, rest = 0, kept[0], example.output[kept.end() :]
    else:
        answer, rest = _answer(number, example.output)
        output = compact(answer)
    return ExampleValues(arguments, answer, output, re.sub(r"^\W*(Explanation\b:?)?", "", rest))


def _answer(number: int, text: str) -> tuple[Any, str]:
    try:
        answer, rest = typed_input.leading_value(text.strip())
        # As in 10^9, 3/4 or `1, 2`, of which the first number is not the answer.
        if re.match(r"[\w^*/:]| ?[-+*/^,] ?[\d\[\"]", rest):
            raise BadInput(f"Write it as one value: {text.strip()[:20]!r}.")
    except BadInput as error:
        raise BadInput(f"Cannot read the output of example {number}. {error}") from None
    return answer, rest
