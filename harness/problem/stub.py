"""The statement of a kata, and the file that a learner starts from."""

import ast

from harness.problem.definition import Case, Kata
from harness.problem.entries import Design, Method
from harness.text import paragraphs, to_json, wrapped

WIDTH = 79
UNWRITTEN = "raise NotImplementedError"
NODE_FIELDS = {
    "ListNode": "val and next",
    "TreeNode": "val, left and right",
    "Node": "val and neighbors",
}


def example_lines(kata: Kata, example: Case, width: int) -> list[str]:
    lines: list[str] = []
    for name, value in kata.entry.shown(example.args).items():
        lines += _value_lines(f"{name} = ", value, width, " " * 10 if lines else "  Input   ")
    lines += _value_lines("", example.gives, width, "  Output  ")
    return lines + wrapped(example.why, width, "  Why     ")


def constraint_lines(kata: Kata, width: int) -> list[str]:
    return [row for text in kata.constraints() for row in wrapped(text, width, "  ", "    ")]


def _value_lines(prefix: str, value: object, width: int, label: str) -> list[str]:
    text = to_json(value)
    if len(label + prefix + text) <= width or not isinstance(value, list):
        return [label + prefix + text]
    lines = [label + prefix + "["]
    for index, item in enumerate(value):
        piece = to_json(item) + ("]" if index == len(value) - 1 else ",")
        if index and len(lines[-1] + piece) > width:
            lines.append(" " * (len(label + prefix) + 1))
        lines[-1] += piece
    return lines


def render(kata: Kata) -> str:
    """It leaves out the pattern and difficulty, which a mock interview hides."""
    lines = [f"{kata.title} (LeetCode {kata.number})", "", *paragraphs(kata.statement, WIDTH)]
    for example in kata.examples:
        lines += ["", "Example", *example_lines(kata, example, WIDTH)]
    # The stub stays ASCII, so that no editor's encoding can spoil it.
    lines += [
        "",
        "Constraints",
        *(row.replace("≤", "<=") for row in constraint_lines(kata, WIDTH - 4)),
    ]
    lines += ["", "Check your work", f"  kata check {kata.name}"]
    docstring = "\n".join(lines).replace('"""', '""\\"')
    raw = "r" if "\\" in docstring else ""
    return f'{raw}"""{docstring}\n"""\n{_node_import(kata)}\n\n{_class(kata)}'


def _node_import(kata: Kata) -> str:
    words = " ".join(method.signature() for method in kata.entry.methods).replace("[", " ")
    node = next((name for name in NODE_FIELDS if f" {name}" in words), None)
    if not node:
        return ""
    return (
        "\nfrom typing import TYPE_CHECKING\n\n"
        f"# The judge supplies {node}, which has {NODE_FIELDS[node]}.\n"
        f"if TYPE_CHECKING:\n    from harness import {node}\n"
    )


def _class(kata: Kata) -> str:
    methods = [_method(method, UNWRITTEN) for method in kata.entry.methods]
    if isinstance(kata.entry, Design):
        methods.insert(0, _method(Method("__init__"), "pass"))
    return f"class {kata.entry.classes[0]}:\n" + "\n".join(methods)


def _method(method: Method, body: str) -> str:
    return f"    {method.signature()}\n        {body}\n"


def is_untouched(kata: Kata, source: str) -> bool:
    """Whether the code is the stub's, whatever became of its comments and layout."""
    if UNWRITTEN not in source or len(source) > 20_000:
        return False
    try:
        return _code(source) == _code(render(kata))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _code(source: str) -> list[str]:
    module = ast.parse(source)
    return [ast.dump(node) for node in module.body[ast.get_docstring(module) is not None :]]
