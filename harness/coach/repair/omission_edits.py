"""Edits that add what was left out: a base case, a border, a recursion, or a twin's statement."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations, product

from harness.coach.repair.code import Block, Code, Edit, Function, Splice, combined, parameters_of

_BASE_ANSWERS = ("0", "1", "True", "False", "None", "[]", 'float("inf")')
_MIRRORS = (
    *(("left", "right"), ("l", "r"), ("lo", "hi"), ("low", "high"), ("i", "j"), ("start", "end")),
    *(("list1", "list2"), ("l1", "l2"), ("p", "q"), ("a", "b"), ("u", "v"), ("prev", "next")),
)


def omission_edits(code: Code) -> Iterator[Edit]:
    for block in code.blocks():
        if block.owner is block.function:
            yield from _base_cases(code, block)
            yield from _recursions(code, block)
        for index, statement in enumerate(block.statements):
            yield from _borders(code, block, index)
            yield from _inner_starts(code, statement)
            yield from _from_a_twin(code, block, statement)
            yield from _for_a_known_key(code, block, statement)


def _base_cases(code: Code, block: Block) -> Iterator[Edit]:
    function = block.function
    if not code.recursive_calls(function):
        return
    texts = [
        code.text(node) for node in code.own_nodes(function) if isinstance(node, ast.Subscript)
    ]
    parameters, tests = parameters_of(function), list[str]()
    for name in parameters:
        tables = [text.removesuffix(f"[{name}]") for text in texts if text.endswith(f"[{name}]")]
        tests += [f"{name} < 0", f"{name} == 0", *(f"{name} >= len({table})" for table in tables)]
    for row, column in permutations(parameters, 2):
        for table in (
            text[: text.index("[")] for text in texts if text.endswith(f"[{row}][{column}]")
        ):
            tests.append(f"not (0 <= {row} < len({table}) and 0 <= {column} < len({table}[0]))")
    for test, answer in product(dict.fromkeys(tests), _BASE_ANSWERS):
        yield code.insert(3, block.statements[0], f"if {test}:\n    return {answer}")


def _recursions(code: Code, block: Block) -> Iterator[Edit]:
    """What holds at the root may have to hold below it too."""
    function, last = block.function, block.statements[-1]
    parameters = parameters_of(function)
    if not (isinstance(last, ast.Return) and last.value and parameters):
        return
    if f"{parameters[0]}.left" not in code.source or len(code.recursive_calls(function)) > 1:
        return
    name = function.name if len(function.args.args) == len(parameters) else f"self.{function.name}"
    left, right = (
        f"{name}({', '.join([f'{parameters[0]}.{side}', *parameters[1:]])})"
        for side in ("left", "right")
    )
    own = code.atom(last.value) if isinstance(last.value, ast.BoolOp) else code.text(last.value)
    for text in (
        f"{own} and {left} and {right}",
        f"{own} or {left} or {right}",
        f"max({own}, {left}, {right})",
        f"{own} + {left} + {right}",
    ):
        yield code.replace(2.6, last.value, text)


def _borders(code: Code, block: Block, index: int) -> Iterator[Edit]:
    """Sets the first or last cells of a table that has just been made."""
    node = block.statements[index]
    if not (isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp | ast.ListComp)):
        return
    table, made = code.text(node.targets[0]), code.text(node.value)
    if not made.startswith("[") or f"{table}[" not in code.source:
        return
    firsts = [f"{name}[0]" for name in parameters_of(block.function)]
    if not made.startswith("[["):
        if made.startswith("[0]") and "min(" in code.source:
            unreached = code.replace(0, node.value, f'[float("inf")]{made[3:]}')
            yield combined(1.8, [unreached, code.insert(0, node, f"{table}[0] = 0", after=True)])
        for cell, value in product(("0", "1", "-1"), ("1", "0", "True", *firsts)):
            yield code.insert(2.6, node, f"{table}[{cell}] = {value}", after=True)
        return
    for cell, value in product(("[0][0]", "[-1][-1]"), ("1", "0", "True")):
        yield code.insert(2.6, node, f"{table}{cell} = {value}", after=True)
    for end, value in (*product(("0",), ("i", "1", "0", "True")), ("-1", "1"), ("-1", "")):
        column, row = (
            f"for i in range(len({axis})):\n    {table}{cell} = {value or f'len({axis}) - 1 - i'}\n"
            for axis, cell in ((table, f"[i][{end}]"), (f"{table}[0]", f"[{end}][i]"))
        )
        yield from (code.insert(3, node, rows, after=True) for rows in (column + row, column, row))


def _inner_starts(code: Code, node: ast.stmt) -> Iterator[Edit]:
    """An inner loop starts at the outer one's index, or just past it, or ends there."""
    if not (isinstance(node, ast.For) and isinstance(node.iter, ast.Call) and node.iter.args):
        return
    if code.text(node.iter.func) != "range" or len(node.iter.args) > 2:
        return
    *start, stop = map(code.text, node.iter.args)
    outer, names = code.parents[node], list[str]()
    while not isinstance(outer, Function):
        if isinstance(outer, ast.For):
            names += re.findall(r"\w+", code.text(outer.target))[:1]
        outer = code.parents[outer]
    for name in (*names, *(parameters_of(outer) if code.recursive_calls(outer) else ())):
        for bound in (f"{name} + 1", name):
            yield code.replace(1.9, node.iter, f"range({bound}, {stop})")
            yield code.replace(2.4, node.iter, f"range({', '.join([*start, bound])})")


def _branches(code: Code, node: ast.If) -> Iterator[list[ast.stmt]]:
    yield node.body
    if node.orelse and code.is_elif(chained := node.orelse[0]):
        assert isinstance(chained, ast.If)
        yield from _branches(code, chained)
    elif node.orelse:
        yield node.orelse


def _from_a_twin(code: Code, block: Block, node: ast.stmt) -> Iterator[Edit]:
    """Gives a branch a statement of another, as it is or mirrored. Or a statement its mirror."""
    if not isinstance(node, ast.If):
        if node.lineno == node.end_lineno and not isinstance(node, ast.Return):
            for rows in _mirrored(code, code.rows(node)):
                yield code.insert(2.9, node, rows, after=True)
        return
    branches = list(_branches(code, node))
    following = block.statements[block.statements.index(node) + 1 :][:1]
    branches += [other.body for other in following if isinstance(other, ast.If)]
    for source, target in permutations(branches, 2):
        if not code.indent(target[0]).isspace() or not code.indent(source[0]).isspace():
            continue
        has = {code.rows(statement) for statement in target}
        for statement in source:
            own = code.rows(statement)
            for rows in (rows for rows in (own, *_mirrored(code, own)) if rows not in has):
                yield from (code.insert(2.5, beside, rows) for beside in target)
                yield code.insert(2.4, target[-1], rows, after=True)


def _mirrored(code: Code, rows: str) -> Iterator[str]:
    for one, other in _MIRRORS:
        pattern = rf"\b({one}|{other})\b"
        if re.search(pattern, rows) and len(set(re.findall(pattern, code.source))) == 2:
            swap = {one: other, other: one}
            mirrored = "".join(swap.get(part, part) for part in re.split(pattern, rows))
            yield mirrored
            if re.search(r"[+-]= 1", rows):
                yield mirrored.translate(str.maketrans("+-", "-+"))


def _for_a_known_key(code: Code, block: Block, node: ast.stmt) -> Iterator[Edit]:
    """Before an entry is replaced or read, what another method does for an old or missing one."""
    match node:
        case ast.Assign(targets=[ast.Subscript(value=ast.Attribute() as table, slice=key)]):
            entry = code.text(node.targets[0])
            helpers = [
                f"self.{function.name}({argument})"
                for function in code.functions
                if function is not block.function and len(parameters_of(function)) == 1
                for argument in (entry, code.text(key))
                if function.name != "__init__"
            ]
            known = f"if {code.text(key)} in {code.text(table)}:\n    "
            for action in (*helpers, f"del {entry}", "return"):
                yield code.insert(2.8, node, known + action)
    header = node.iter if isinstance(node, ast.For) else node
    if isinstance(header, ast.If | ast.While | Function):
        return
    for part in ast.walk(header):
        if isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Load):
            table_text = code.text(part.value)
            if re.search(rf"{re.escape(table_text)} = (\{{|dict\()", code.source):
                lookup = f"{table_text}.get({code.text(part.slice)}, {{}})"
                for default in ("0", "[]"):
                    splice = Splice(*code.span(part), lookup.replace("{}", default))
                    yield Edit(2.5, part.lineno, (splice,))
