"""Reads an input as a learner types or pastes it."""

import ast
import json
import re
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from typing import Any

from harness import files
from harness.errors import BadField, BadInput
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.problem.statement import input_line
from harness.shapes.strings import Text
from harness.text import is_nested_beyond, plural
from harness.worker.source import parse_expression

MAX_BYTES = 10 * 2**20
MAX_DEPTH, MAX_CASES = 50, 50
_STRING = r""""[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"|'[^'\\\n]*+(?:\\.[^'\\\n]*+)*+'"""
_PYTHON_SPELLING = re.compile(rf"{_STRING}|\b(?:None|True|False)\b|,\s*+[\])]|[()\u2212\xa0]")
_IN_JSON = {
    "None": "null",
    "True": "true",
    "False": "false",
    "(": "[",
    ")": "]",
    "\u2212": "-",
    "\xa0": " ",
}
_INPUT_HEADING = re.compile(r"^[^\S\n]*+\**(?:Last Executed )?Input\b:?\**:?", re.MULTILINE)
_LATER_HEADING = re.compile(r"\n[^\S\n]*+\**(?:Output|Expected|Explanation|Stdout|Use Testcase)\b")
_LABEL = re.compile(r"\s*(?:([A-Za-z_]\w*+)\s*[=:]\s*)?")
_SEPARATOR = re.compile(r"\s*+[,;]\s*|\s+|\Z")
_WORD = re.compile(r"[^\s,]*")
_JSON_WORD = r"null|true|false|-?(0|[1-9]\d*+)(\.\d++)?([eE][+-]?\d++)?"
_FOR_THE_SHELL = ", in quotes for the shell"
# A value, after its name if it was given one.
Labelled = tuple[str | None, Any]


def parse_cases(problem: Problem, words: list[str]) -> list[Case]:
    """Reads one input or several, one after another as in LeetCode's box, or as pasted examples.

    The words come from a command line, or are one unsplit text. `@PATH` stands for a file's text.
    """
    text = _text_of(problem, words)
    count = len(problem.entry.input_names())
    max_values = count * MAX_CASES
    values: list[Labelled] = []
    for part in _INPUT_HEADING.split(text)[1:] or [text]:
        values += labelled_values(_input_part(part), max_values + 1)
        if len(values) > max_values:
            raise BadInput(f"That is over the limit of {MAX_CASES} cases.")
    if len(values) <= count or len(values) % count:
        return [_legal_case(problem, _arguments(problem, values))]
    cases: list[Case] = []
    for start in range(0, len(values), count):
        try:
            cases.append(_legal_case(problem, _arguments(problem, values[start : start + count])))
        except BadInput as error:
            raise BadInput(f"In case {len(cases) + 1}: {error}") from None
    return cases


def parse_case(problem: Problem, words: list[str]) -> Case:
    """Reads exactly one input from words such as `parse_cases` takes."""
    return parse_line(problem, _text_of(problem, words))


def parse_line(problem: Problem, text: str) -> Case:
    """Reads exactly one input from text in which strings have quotes, and `@` names no file."""
    return _legal_case(problem, unchecked_arguments(problem, _input_part(text)))


def parse_typed(problem: Problem, text: str) -> Case:
    """Reads one input that was typed at a prompt, where a lone string needs no quotes."""
    name, *others = problem.entry.input_names()
    return parse_line(problem, text) if others else parse_fields(problem, {name: text})


def parse_fields(problem: Problem, fields: Mapping[str, str]) -> Case:
    """Reads an input from a text for each argument, in which `@` names no file."""
    names = problem.entry.input_names()
    values = [_field_value(problem, name, fields.get(name, "")) for name in names]
    try:
        args = problem.entry.from_shown(values)
    except BadInput as error:
        raise BadField(names[0], error) from None
    if message := problem.validation_error(args, is_typed=True):
        mentioned = (word for word in re.findall(r"\w+", message) if word in names)
        raise BadField(next(mentioned, names[-1]), message)
    return problem.case_of(args)


def _field_value(problem: Problem, name: str, text: str) -> Any:
    is_quoted = re.match(rf"""\s*({name}\s*=\s*)?["'“‘]""", text)
    if isinstance(problem.entry.params.get(name), Text) and not is_quoted:
        return text
    try:
        values = labelled_values(text, 2)
    except BadInput as error:
        raise BadField(name, str(error).replace(_FOR_THE_SHELL, "")) from None
    if len(values) != 1:
        raise BadField(name, f"Give one value for {name}, as LeetCode writes it.")
    return values[0][1]


def unchecked_arguments(problem: Problem, text: str) -> Args:
    """Returns the input that the text spells, legal or not."""
    one_too_many = len(problem.entry.input_names()) + 1
    return _arguments(problem, labelled_values(text, one_too_many))


def _text_of(problem: Problem, words: list[str]) -> str:
    names = problem.entry.input_names()
    shapes = cycle([problem.entry.params.get(name) for name in names])
    is_labelled = any("=" in word for word in words)
    are_whole_cases = len(words) % len(names) == 0 and not is_labelled
    if len(words) == len(names) or are_whole_cases:
        # The shell has taken the quotes off a string.
        words = [
            _quoted_lines(word) if isinstance(shape, Text) and _is_bare(word, names) else word
            for word, shape in zip(words, shapes)
        ]
    text = "\n".join(map(_expanded, words))
    if len(text) > MAX_BYTES:
        raise BadInput("The input is over the limit of 10 MB.")
    return text


def _quoted_lines(word: str) -> str:
    lines = re.findall(r"[^\r\n]+", word) or [""]
    return "\n".join(map(json.dumps, lines))


def _expanded(word: str) -> str:
    if word.startswith("@"):
        return files.read_text(files.expand_home(Path(word[1:])), MAX_BYTES)
    return word


def _legal_case(problem: Problem, args: Args) -> Case:
    if (violation := problem.shape_violation(args)) and violation.wants_quotes:
        advice = "Put the whole value in quotes, or the shell removes those inside it."
        raise BadInput(f"{violation} {advice}")
    if validation_error := problem.validation_error(args, is_typed=True):
        raise BadInput(validation_error)
    return problem.case_of(args)


def leading_value(text: str) -> tuple[Any, str]:
    """Returns the value that the text starts with, and the text after it."""
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        length = _length_of_value(text)
        values = labelled_values(text[:length], 1)
        if not values:
            raise _unreadable("", 0) from None
        return values[0][1], text[length:]
    if is_nested_beyond(value, MAX_DEPTH):
        raise _too_deep()
    return value, text[end:]


def _length_of_value(text: str) -> int:
    """A value ends with its first line, or with the bracket that closes its first."""
    depth = 0
    for token in re.finditer(rf"{_STRING}|[\[\]()\n]", text):
        depth += {"[": 1, "(": 1, "]": -1, ")": -1}.get(token[0], 0)
        if depth <= 0:
            return token.start() if token[0] == "\n" else token.end()
        if text[0] not in "[(":
            return token.start()
    return len(text)


def _input_part(text: str) -> str:
    """Returns the input alone, from what may be a whole pasted example or result panel."""
    if heading := _INPUT_HEADING.search(text):
        text = text[heading.end() :]
    return _LATER_HEADING.split(text, maxsplit=1)[0]


def _is_bare(word: str, names: list[str]) -> bool:
    labelled = re.match(rf"\s*({'|'.join(names)})\s*=", _input_part(word))
    quoted = re.fullmatch(rf"(?:(?:{_STRING})\s*)+", _input_part(word).strip())
    return not (labelled or quoted or word.startswith("@"))


def _as_json(match: re.Match[str]) -> str:
    token = match[0]
    if token[0] == ",":
        return "]"
    if token[0] not in "'\"":
        return _IN_JSON[token]
    if "\\" not in token:
        return json.dumps(token[1:-1])
    try:
        return json.dumps(json.loads(token))
    except ValueError:
        try:
            return json.dumps(ast.literal_eval(parse_expression(token)))
        except (SyntaxError, ValueError):
            raise BadInput(f"Cannot read the string {token[:40]}: it has a bad escape.") from None


def labelled_values(text: str, max_values: int) -> list[Labelled]:
    """Returns the values in the text, each with its name if it has one."""
    if re.search(r"[\[({]{1000}", re.sub(_STRING, "", text[:20_000])):
        raise _too_deep()
    text = _PYTHON_SPELLING.sub(_as_json, text).strip()
    values: list[Labelled] = []
    at = 0
    while at < len(text) and len(values) < max_values and not text.startswith("Output:", at):
        label = _LABEL.match(text, at)
        assert label
        value, at = _value_at(text, label.end())
        separator = _SEPARATOR.match(text, at)
        if not separator:
            raise _unreadable(text, at)
        values.append((label[1], value))
        at = separator.end()
    return values


def _value_at(text: str, start: int) -> tuple[Any, int]:
    word = _WORD.match(text, start)
    assert word
    # A stray word is kept as one, so that the message can name the constraint that it breaks.
    if re.fullmatch(r"[\w.+*^-]+", word[0]) and not re.fullmatch(_JSON_WORD, word[0]):
        return word[0], word.end()
    try:
        value, end = json.JSONDecoder().raw_decode(text, start)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _unreadable(text, error.pos) from None
    except ValueError:
        raise BadInput("The input has a number of thousands of digits.") from None
    if is_nested_beyond(value, MAX_DEPTH):
        raise _too_deep()
    return value, end


def _too_deep() -> BadInput:
    return BadInput(f"The input is nested more than {MAX_DEPTH} levels deep.")


def _unreadable(text: str, at: int) -> BadInput:
    if at >= len(text):
        return BadInput("The input ends too soon. Is a value or a closing bracket missing?")
    advice = f'Write values as LeetCode does, such as [1,2] or "ab"{_FOR_THE_SHELL}.'
    if text[at] in "“”‘’":
        advice = "Use straight quotes, not curly ones."
    return BadInput(f"Cannot read the input from here: {text[at : at + 20]!r}. {advice}")


def _arguments(problem: Problem, values: list[Labelled]) -> Args:
    return problem.entry.from_shown(_in_order(problem, values))


def _in_order(problem: Problem, values: list[Labelled]) -> list[Any]:
    names = problem.entry.input_names()
    named: dict[str, Any] = {}
    # LeetCode's examples do not always use the parameters' names.
    if len(values) == len(names) and not any(name in names for name, _ in values):
        return [value for _, value in values]
    for name, value in values:
        if name in named or (name and name not in names):
            raise BadInput(f"Unexpected name {name}. Give each of these once: {', '.join(names)}.")
        if name:
            named[name] = value
    if len(values) != len(names):
        given = "more" if len(values) > len(names) else len(values)
        message = f"{problem.name} takes {plural(len(names), 'value')}, and got {given}."
        if problem.examples:
            message += f"\nExample: {input_line(problem, problem.examples[0].args, 120)}"
        raise BadInput(message)
    unnamed = (value for name, value in values if not name)
    return [named[name] if name in named else next(unnamed) for name in names]
