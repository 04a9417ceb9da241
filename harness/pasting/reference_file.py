"""`NAME.reference.py`: a right solution, helper functions for the judge, or both. It is not run."""

import ast
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness.pasting.specs import Spec
from harness.text import sanitize
from harness.worker.source import parse

HELPERS = ("generate", "is_legal", "is_right")
_STARTS = "# To have more of this problem judged, uncomment a function and fill it in."
COMMENT_WIDTH = 72


class Contents(NamedTuple):
    has_solution: bool
    helpers: tuple[str, ...] = ()


def reference_path(problem_file: Path) -> Path:
    return problem_file.with_suffix(".reference.py")


def contents_of(source: str) -> Contents:
    """Code that does not parse counts as a solution, so that loading it can say what is wrong."""
    if (body := _statements(source)) is None:
        return Contents(has_solution=True)
    # A solution may have a function of its own that is called `generate`.
    used = _needed_by([node for node in body if _is_a_solution(node)], body)
    helpers = [
        node.name
        for node in body
        if isinstance(node, ast.FunctionDef) and node.name in HELPERS and node not in used
    ]
    has_code = any(not isinstance(node, ast.Import | ast.ImportFrom | ast.Expr) for node in body)
    return Contents(bool(used) or (has_code and not helpers), tuple(helpers))


def has_class(source: str) -> bool:
    return any(map(_is_a_solution, _statements(source) or ()))


def _statements(source: str) -> list[ast.stmt] | None:
    try:
        return parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _is_a_solution(node: ast.stmt) -> bool:
    """Tells it from a class of nodes, which has only a constructor."""
    methods = node.body if isinstance(node, ast.ClassDef) else []
    return any(getattr(method, "name", "") != "__init__" for method in methods)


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


def merged(new: str, old: str) -> str:
    """Returns the new file, with whatever only the old one has: its helpers, or its solution."""
    has, had, body = contents_of(new), contents_of(old), _statements(old) or []
    lacking = set(had.helpers) - set(has.helpers)
    kept = [node for node in body if _name(node) in lacking]
    kept += [] if has.has_solution else filter(_is_a_solution, body)
    rows = old.split("\n")
    parts = [
        "\n".join(rows[_first_line(node) - 1 : node.end_lineno])
        for node in _needed_by(kept, body)
        if not (has.has_solution and _is_a_solution(node) and f"class {_name(node)}" in new)
    ]
    return "\n\n\n".join([without_starts(new).rstrip("\n"), *parts]) + "\n" if parts else new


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
    source, defined = without_starts(source), contents_of(source).helpers
    starts = [start for name, start in _starts(spec, unread).items() if name not in defined]
    if not starts or _STARTS in source:
        return source
    comments = [textwrap.indent(start, "# ") for start in starts]
    code = [f"{source.rstrip()}\n"] if source.strip() else []
    return "\n\n".join([*code, _STARTS, *comments]) + "\n"


def _starts(spec: Spec, unread: Sequence[str]) -> dict[str, str]:
    names = ["calls", "arguments"] if spec.is_design else [*spec.methods[0].parameters]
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
