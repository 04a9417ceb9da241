"""The TOML file of a learner's own problem. It is data, and docs/reference.md gives its format."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

from harness import files
from harness.errors import BadInput, BrokenOwnKata
from harness.pasting.annotations import plain_type
from harness.pasting.assembly import OwnKata, assemble
from harness.pasting.interface import BadExample
from harness.pasting.reference_file import reference_path
from harness.pasting.specs import ANSWERS, ExampleSpec, MethodSpec, Spec
from harness.problem.definition import DIFFICULTIES
from harness.text import paragraphs, sanitize

VERSION = 2
_KEYS = (
    *("version", "title", "number", "difficulty", "class", "statement", "answers", "constraints"),
    *("waived", "time_limit", "largest", "methods", "examples"),
)
MAX_BYTES = 2**20
MIN_TIME_LIMIT, MAX_TIME_LIMIT, MAX_SIZE = 0.1, 60, 10**6
STATEMENT_WIDTH = 79
_LONG_STRING = re.compile(r'""".*?"""', re.DOTALL)
_KINDS: dict[type, str] = {str: "text in quotes", list: "a list", dict: "a table"}
T = TypeVar("T")


class _FieldError(Exception):
    """A field is wrong. The arguments are its key and the message."""


def _unknown_keys(data: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yields each key that means nothing, with a sentence on it."""
    tables: list[tuple[dict[str, Any], Sequence[str]]] = [(data, _KEYS)]
    for key, fields in (("methods", MethodSpec._fields), ("examples", ExampleSpec._fields)):
        rows = data[key] if isinstance(data.get(key), list) else []
        tables += [(row, fields) for row in rows if isinstance(row, dict)]
    for table, known in tables:
        for key in (key for key in table if key not in known):
            import difflib

            advice = f"The keys here are: {', '.join(known)}."
            if key in _KEYS:
                advice = "Move it above the first [[methods]]."
            elif close := difflib.get_close_matches(key.lower(), known, n=1):
                advice = f"Did you mean `{close[0]}`?"
            yield key, f"`{sanitize(key[:40])}` is not a key here. {advice}"


def _field(table: Any, key: str, kind: type[T], default: T | None = None) -> T:
    value = table.get(key, default) if isinstance(table, dict) else None
    if not isinstance(value, (int, float) if kind is float else kind) or isinstance(value, bool):
        words = _KINDS.get(kind, "a number")
        raise _FieldError(
            key, f"`{key}` is missing." if value is None else f"`{key}` must be {words}."
        )
    return cast(T, value)


def _choice(table: Any, key: str, choices: Sequence[str], default: str) -> str:
    if (value := _field(table, key, str, default)) not in choices:
        raise _FieldError(key, f"`{key}` must be one of: {', '.join(choices)}.")
    return value


def _texts(table: Any, key: str) -> list[str]:
    return [_field({key: item}, key, str) for item in _field(table, key, list, [])]


def _within(table: Any, key: str, default: float, low: float, high: float) -> float:
    if not low <= (value := _field(table, key, float, default)) <= high:
        raise _FieldError(key, f"`{key}` must be from {low} to {high}.")
    return value


def _spec(data: dict[str, Any]) -> Spec:
    # Version 1 let any key through, and such a file must still open.
    if data.get("version") in (None, VERSION) and (unknown := next(_unknown_keys(data), None)):
        raise _FieldError(*unknown)
    if not 1 <= _field(data, "version", int) <= VERSION:
        raise _FieldError(
            "version", f"This kata reads up to version {VERSION}. Upgrade kata-harness."
        )
    methods = [
        MethodSpec(
            _field(method, "name", str),
            {
                name: plain_type(_field({"parameters": kind}, "parameters", str))
                for name, kind in _field(method, "parameters", dict, {}).items()
            },
            _field(method, "returns", str),
            _field(method, "changes", str, ""),
        )
        for method in _field(data, "methods", list)
    ]
    examples = [
        ExampleSpec(
            _field(example, "input", str),
            _field(example, "output", str),
            _field(example, "why", str, ""),
        )
        for example in _field(data, "examples", list)
    ]
    if not methods or not examples:
        raise _FieldError(
            "methods" if examples else "examples", "It needs a method and an example."
        )
    return Spec(
        sanitize(" ".join(_field(data, "title", str).split())),
        "\n".join(map(sanitize, _field(data, "statement", str, "").strip().splitlines())),
        _field(data, "class", str, "Solution"),
        methods,
        examples,
        _field(data, "number", int, 0),
        _choice(data, "difficulty", DIFFICULTIES, "medium"),
        _choice(data, "answers", ANSWERS, "exact"),
        _texts(data, "constraints"),
        _texts(data, "waived"),
        _within(data, "time_limit", Spec.time_limit, MIN_TIME_LIMIT, MAX_TIME_LIMIT),
        int(_within(data, "largest", Spec.largest, 0, MAX_SIZE)),
    )


def _line_of(text: str, pattern: str, nth: int = 1) -> int | None:
    """Returns the number of the nth line outside the statement that starts with the pattern."""
    blanked = _LONG_STRING.sub(lambda found: "\n" * found[0].count("\n"), text)
    rows = enumerate(blanked.split("\n"), 1)
    lines = [number for number, row in rows if re.match(pattern, row.lstrip())]
    return lines[nth - 1] if len(lines) >= nth else None


def _faulty_line_pattern(spec: Spec, message: str) -> str:
    """Returns a pattern for the line with the name or type that a message is about."""
    words = [spec.class_name]
    for method in spec.methods:
        words += [method.name, method.returns, method.changes, *method.parameters.values()]
        words += method.parameters
    named = max((word for word in words if word in message), key=len, default="")
    return rf"(class|name|parameters|returns|changes) *=.*{re.escape(named)}"


def _broken(path: Path, line: int | None, problem: str) -> BrokenOwnKata:
    return BrokenOwnKata(f"{path}{f', line {line}' if line else ''}: {problem}")


def read_text(path: Path) -> str:
    try:
        return files.read_text(path, MAX_BYTES)
    except BadInput as error:
        raise BrokenOwnKata(str(error)) from None


def _parsed(path: Path, text: str) -> Spec:
    try:
        return _spec(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise _broken(path, None, f"{error}.") from None
    except _FieldError as error:
        key, problem = error.args
        raise _broken(path, _line_of(text, rf"\[*{re.escape(key)}\b"), problem) from None


def read_spec(path: Path) -> Spec:
    return _parsed(path, read_text(path))


def load_own(path: Path) -> OwnKata:
    text, reference, unreadable = read_text(path), "", ""
    try:
        reference = read_reference(path)
    except BadInput as error:
        unreadable = str(error)
    kata = kata_of(path, text, reference)
    kata.unreadable = unreadable
    return kata


def read_reference(path: Path) -> str:
    """Returns the text of the reference file beside a problem's, which may have none."""
    reference = reference_path(path)
    return files.decode_source(files.read_if_present(reference, MAX_BYTES) or b"", reference)


def kata_of(path: Path, text: str, reference: str) -> OwnKata:
    """Returns the kata that a file with this text would hold."""
    spec = _parsed(path, text)
    try:
        kata = assemble(path.stem, spec, reference)
    except BadExample as error:
        raise _broken(path, _line_of(text, r"input *=", error.number), str(error)) from None
    except BadInput as error:
        raise _broken(
            path, _line_of(text, _faulty_line_pattern(spec, str(error))), str(error)
        ) from None
    kata.folder = path
    kata.unknown_keys = [f"{path}: {words}" for _, words in _unknown_keys(tomllib.loads(text))]
    return kata


def as_toml(spec: Spec) -> str:
    import tomlkit

    document = tomlkit.document()

    def add(key: str, value: Any, *comments: str) -> None:
        if comments:
            document.add(tomlkit.nl())
        for comment in comments:
            document.add(tomlkit.comment(comment))
        document.add(key, value)

    def lines(texts: list[str]) -> Any:
        array = tomlkit.array()
        array.extend(texts)
        return array.multiline(bool(texts))

    def table(fields: MethodSpec | ExampleSpec) -> dict[str, Any]:
        return {key: value for key, value in fields._asdict().items() if value}

    def method_table(method: MethodSpec) -> dict[str, Any]:
        parameters = tomlkit.inline_table()
        parameters.update(method.parameters)
        return table(method) | {"parameters": parameters}

    add("version", VERSION)
    add("title", spec.title)
    if spec.number:
        add("number", spec.number)
    add("difficulty", spec.difficulty)
    add("class", spec.class_name)
    statement = "\n".join(paragraphs(f"\n{spec.statement}", STATEMENT_WIDTH))
    add("statement", tomlkit.string(f"\n{statement}\n", multiline=True))
    add("answers", spec.answers, f"One of: {', '.join(ANSWERS)}.")
    add(
        "constraints",
        lines(spec.constraints),
        "While one of these is not understood, no generated case can fail your code.",
        'Reword it, as in "1 <= k <= nums.length" or "s consists of lowercase letters",',
        "or move it to `waived` if any input within the others will do.",
    )
    add("waived", lines(spec.ignored))
    add(
        "time_limit",
        spec.time_limit,
        "Seconds for a case, and the size of the large cases (0 for none).",
    )
    add("largest", spec.largest)
    add("methods", [method_table(method) for method in spec.methods])
    add("examples", [table(example) for example in spec.examples])
    return tomlkit.dumps(document)


def updated(text: str, old: Spec, new: Spec) -> str:
    """Returns the file with what has changed, and with the learner's comments on the rest."""
    import tomlkit

    document, before = tomlkit.parse(text), tomllib.loads(as_toml(old))
    after = tomlkit.parse(as_toml(new))
    for key, value in after.unwrap().items():
        if before.get(key) != value:
            document[key] = after.item(key)
    return tomlkit.dumps(document)
