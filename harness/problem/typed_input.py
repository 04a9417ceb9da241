"""Reads an input as a learner types or pastes it."""

import ast
import json
import re
import warnings
from itertools import cycle
from pathlib import Path
from typing import Any

from harness.errors import BadInput
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.problem.statement import input_line
from harness.shapes.strings import Text
from harness.text import is_nested_beyond, plural

MAX_BYTES = 10 * 2**20
DEEPEST, MAX_CASES = 10, 50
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


def parse(problem: Problem, words: list[str]) -> Args:
    """The legal input that these command-line words stand for. Else `BadInput`."""
    return _legal(problem, parse_text(problem, _input_part(_text_of(problem, words))))


def parse_cases(problem: Problem, words: list[str]) -> list[Case]:
    """One input or several, one after another as in LeetCode's box, or as pasted examples."""
    text, count = _text_of(problem, words), len(problem.entry.input_names())
    parts = _INPUT_HEADING.split(text)[1:] or [text]
    values = [
        value for part in parts for value in _values(_input_part(part), count * MAX_CASES + 1)
    ]
    if len(values) > count * MAX_CASES:
        raise BadInput(f"That is over the limit of {MAX_CASES} cases.")
    is_whole = values and not len(values) % count
    groups = (
        [values[at : at + count] for at in range(0, len(values), count)] if is_whole else [values]
    )
    cases = []
    for number, group in enumerate(groups, 1):
        try:
            cases.append(
                problem.case_of(
                    _legal(problem, problem.entry.from_shown(_in_order(problem, group)))
                )
            )
        except BadInput as error:
            raise BadInput(
                f"In case {number}: {error}" if len(groups) > 1 else str(error)
            ) from None
    return cases


def parse_line(problem: Problem, text: str) -> Case:
    return problem.case_of(_legal(problem, parse_text(problem, _input_part(text))))


def _text_of(problem: Problem, words: list[str]) -> str:
    names = problem.entry.input_names()
    shapes = cycle([problem.entry.params.get(name) for name in names])
    is_labelled = any("=" in word for word in words)
    if len(words) == len(names) or not (len(words) % len(names) or is_labelled):
        # The shell has taken the quotes off a string.
        words = [
            json.dumps(word) if isinstance(shape, Text) and _is_bare(word, names) else word
            for word, shape in zip(words, shapes)
        ]
    text = "\n".join(_read(Path(word[1:])) if word.startswith("@") else word for word in words)
    if len(text) > MAX_BYTES:
        raise BadInput("The input is over the limit of 10 MB.")
    return text


def _legal(problem: Problem, args: Args) -> Args:
    if (violation := problem.shape_violation(args)) and violation.wants_quotes:
        advice = "Put the whole value in quotes, or the shell removes those inside it."
        raise BadInput(f"{violation} {advice}")
    if validation_error := problem.validation_error(args):
        raise BadInput(validation_error)
    return args


def parse_case(problem: Problem, words: list[str]) -> Case:
    return problem.case_of(parse(problem, words))


def parse_text(problem: Problem, text: str) -> Args:
    """The input that it spells, legal or not."""
    most = len(problem.entry.input_names()) + 1
    return problem.entry.from_shown(_in_order(problem, _values(text, most)))


def leading_value(text: str) -> tuple[Any, str]:
    """The value that the text starts with, and the text after it."""
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        first, _, rest = text.partition("\n")
        values = _values(first, 1)
        if not values:
            raise _unreadable("", 0) from None
        return values[0][1], rest
    if is_nested_beyond(value, DEEPEST):
        raise _too_deep()
    return value, text[end:]


def _input_part(text: str) -> str:
    """A whole example or result panel may be pasted, with its headings and its answers."""
    if heading := _INPUT_HEADING.search(text):
        text = text[heading.end() :]
    return _LATER_HEADING.split(text, maxsplit=1)[0]


def _is_bare(word: str, names: list[str]) -> bool:
    labelled = re.match(rf"\s*({'|'.join(names)})\s*=", _input_part(word))
    return not (
        labelled
        or word.startswith("@")
        or re.fullmatch(rf"(?:(?:{_STRING})\s*)+", _input_part(word).strip())
    )


def _read(path: Path) -> str:
    try:
        with path.expanduser().open(encoding="utf-8-sig") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read the input file {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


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
        with warnings.catch_warnings(action="ignore"):
            try:
                return json.dumps(ast.literal_eval(token))
            except (SyntaxError, ValueError):
                raise BadInput(
                    f"Cannot read the string {token[:40]}: it has a bad escape."
                ) from None


def _values(text: str, most: int) -> list[tuple[str | None, Any]]:
    """The values in the text, each with its name if it has one."""
    if re.search(r"[\[({]{1000}", re.sub(_STRING, "", text[:20_000])):
        raise _too_deep()
    text = _PYTHON_SPELLING.sub(_as_json, text).strip()
    values: list[tuple[str | None, Any]] = []
    at = 0
    while at < len(text) and len(values) < most and not text.startswith("Output:", at):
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
    if is_nested_beyond(value, DEEPEST):
        raise _too_deep()
    return value, end


def _too_deep() -> BadInput:
    return BadInput(f"The input is nested more than {DEEPEST} levels deep.")


def _unreadable(text: str, at: int) -> BadInput:
    if at >= len(text):
        return BadInput("The input ends too soon. Is a value or a closing bracket missing?")
    advice = 'Write values as LeetCode does, such as [1,2] or "ab", in quotes for the shell.'
    if text[at] in "“”‘’":
        advice = "Use straight quotes, not curly ones."
    return BadInput(f"Cannot read the input from here: {text[at : at + 20]!r}. {advice}")


def _in_order(problem: Problem, values: list[tuple[str | None, Any]]) -> list[Any]:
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
        shown = "".join(
            f"\nExample: {input_line(problem, each.args, 120)}" for each in problem.examples[:1]
        )
        given = "more" if len(values) > len(names) else len(values)
        wanted = plural(len(names), "value")
        raise BadInput(f"{problem.name} takes {wanted}, and got {given}.{shown}")
    unnamed = (value for name, value in values if not name)
    return [named[name] if name in named else next(unnamed) for name in names]
