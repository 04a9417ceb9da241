"""`NAME.reference.py`: a right solution, helper functions for the judge, or both. It is not run."""

import ast
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness.pasting.interface import entry_of
from harness.pasting.specs import Spec
from harness.text import sanitize
from harness.worker.source import parse

HELPERS = ("generate", "is_legal", "is_right")
_STARTS = "# To have more of this problem judged, uncomment a function and fill it in."
COMMENT_WIDTH = 72


class Contents(NamedTuple):
    # Its source, ready to be judged. Empty if the file has none.
    solution: str
    helpers: tuple[str, ...] = ()


def reference_path(problem_file: Path) -> Path:
    return problem_file.with_suffix(".reference.py")


def contents_of(source: str, spec: Spec) -> Contents:
    """Code that does not parse counts as a solution, so that loading it can say what is wrong."""
    if (body := _statements(source)) is None:
        return Contents(source)
    solution, code = _solution_in(body, spec), without_starts(source)
    # A solution may have a function of its own that is called `generate`.
    used = _needed_by(solution, body)
    helpers = tuple(_name(node) for node in body if _name(node) in HELPERS and node not in used)
    if solution and isinstance(solution[0], ast.FunctionDef):
        method = f"{spec.methods[0].name} = staticmethod({solution[0].name})"
        return Contents(f"{code.rstrip()}\n\n\nclass Solution:\n    {method}\n", helpers)
    has_code = any(not isinstance(node, ast.Import | ast.ImportFrom | ast.Expr) for node in body)
    return Contents(code if solution or (has_code and not helpers) else "", helpers)


def _solution_in(body: list[ast.stmt], spec: Spec) -> list[ast.stmt]:
    """Returns the classes with a method that is asked for, or else the function that is."""
    asked = {method.name for method in spec.methods} - {"__init__"}
    classes = [
        node
        for node in body
        if isinstance(node, ast.ClassDef)
        and (node.name == spec.class_name or asked.intersection(map(_name, node.body)))
    ]
    if classes or spec.is_class:
        return list(classes)
    functions: list[ast.stmt] = [node for node in body if isinstance(node, ast.FunctionDef)]
    if named := [node for node in functions if _name(node) in asked]:
        return named[-1:]
    called = {other for node in functions for other in _needed_by([node], body) if other != node}
    unused = [node for node in functions if node not in called and _name(node) not in HELPERS]
    return [node for node in unused if not re.match("test|main$", _name(node))][-1:]


def _statements(source: str) -> list[ast.stmt] | None:
    try:
        return parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _needed_by(users: Sequence[ast.stmt], body: list[ast.stmt]) -> list[ast.stmt]:
    """Returns those statements and all that define a name which they use, in the file's order."""
    needed = list(users)
    for user in needed:
        nodes = list(ast.walk(user))
        local = {node.name for node in nodes[1:] if isinstance(node, ast.FunctionDef)}
        names = {node.id for node in nodes if isinstance(node, ast.Name)} - local
        needed += [node for node in body if node not in needed and names & _defined_by(node)]
    return [node for node in body if node in needed]


def _defined_by(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def merged(new: str, old: str, spec: Spec) -> str:
    """Returns the new file, with whatever only the old one has: its helpers, or its solution."""
    has, had, body = contents_of(new, spec), contents_of(old, spec), _statements(old) or []
    lacking = set(had.helpers) - set(has.helpers)
    wanted = [node for node in body if _name(node) in lacking]
    wanted += [] if has.solution else _solution_in(body, spec)
    replaced = _solution_in(body, spec) if has.solution else []
    own = _statements(new) or []
    # What the new file has word for word is not needed twice.
    same = set(map(ast.dump, own))
    kept = [node for node in _needed_by(wanted, body) if ast.dump(node) not in same]
    taken = {name for node in own for name in _defined_by(node)}
    kept = [node for node in kept if not (node in replaced and _name(node) in taken)]
    rows = old.split("\n")
    text = "\n\n\n".join("\n".join(rows[_first_line(node) - 1 : node.end_lineno]) for node in kept)
    for node in kept:
        # The old one would take the place of the new one.
        is_an_import = isinstance(node, ast.Import | ast.ImportFrom)
        for name in () if is_an_import else sorted(_defined_by(node) & taken):
            text = re.sub(rf"(?<![\w.]){name}\b", f"{name}_earlier", text)
    return f"{new.rstrip()}\n\n\n{text}\n" if kept else new


def _name(node: ast.stmt) -> str:
    return getattr(node, "name", "")


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def without_starts(source: str) -> str:
    code, heading, starts = source.partition(_STARTS)
    is_untouched = all(row.startswith("#") or not row for row in starts.split("\n"))
    return code.rstrip("\n") + "\n" if heading and is_untouched else source


def with_starts(source: str, spec: Spec, unread: Sequence[str]) -> str:
    """Adds a commented start for each helper that the file lacks."""
    defined = contents_of(source, spec).helpers
    starts = [start for name, start in starts_for(spec, unread).items() if name not in defined]
    if not starts or _STARTS in source:
        return source
    comments = [textwrap.indent(start, "# ") for start in starts]
    code = [f"{source.rstrip()}\n"] if source.strip() else []
    return "\n\n".join([*code, _STARTS, *comments]) + "\n"


def starts_for(spec: Spec, unread: Sequence[str]) -> dict[str, str]:
    names = entry_of(spec).input_names()
    listed = ", ".join(names)
    promises = [
        f"    # {row}" for text in unread for row in textwrap.wrap(sanitize(text), COMMENT_WIDTH)
    ]
    bodies = {
        "generate(random, size)": [
            '    """Returns one legal input of about `size` items, drawn from `random`."""',
            *(f"    {name} = ..." for name in names),
            f"    return ({listed}{',' if len(names) == 1 else ''})",
        ],
        f"is_legal({listed})": [
            '    """Returns whether the input keeps to the constraints."""',
            *promises,
            "    return ...",
        ],
        f"is_right({'result' if 'answer' in names else 'answer'}, {listed})": [
            '    """Returns whether the answer is right, where several may be."""',
            "    return ...",
        ],
    }
    return {
        signature.partition("(")[0]: "\n".join([f"def {signature}:", *body])
        for signature, body in bodies.items()
    }
