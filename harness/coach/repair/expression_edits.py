"""Edits inside one line: operators, constants, offsets, names and calls."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations, pairwise, product

from harness.coach.repair.code import Code, Edit, Function, combined
from harness.worker.prelude import standard_names

# For each operator, what it is mistaken for: the likeliest, then the rest.
_OPERATORS: dict[type[ast.AST], tuple[str, ...]] = {
    ast.Lt: ("<=", ">", ">=", "!=", "=="),
    ast.LtE: ("<", ">=", ">", "=="),
    ast.Gt: (">=", "<", "<=", "!=", "=="),
    ast.GtE: (">", "<=", "<", "=="),
    ast.Eq: ("!=", ">=", "<=", ">", "<", "is", "in"),
    ast.NotEq: ("==", "<", ">", "<=", ">="),
    ast.Is: ("==", "is not"),
    ast.IsNot: ("!=", "is"),
    ast.In: ("not in", "=="),
    ast.NotIn: ("in", "!="),
    ast.Add: ("-", "*"),
    ast.Sub: ("+",),
    ast.Mult: ("+", "//", "**"),
    ast.Div: ("//",),
    ast.FloorDiv: ("/", "%"),
    ast.Mod: ("//",),
    ast.Pow: ("*",),
    ast.BitAnd: ("|", "^", "and"),
    ast.BitOr: ("^", "&"),
    ast.BitXor: ("|", "&", "**"),
    ast.LShift: (">>",),
    ast.RShift: ("<<",),
    ast.And: ("or",),
    ast.Or: ("and",),
}
_TWINS = (
    *(("min", "max", "sum"), ("any", "all"), ("left", "right"), ("next", "prev")),
    *(("range", "xrange"), ("pop", "popleft"), ("append", "appendleft", "extend", "add")),
    *(("remove", "discard"), ("keys", "values", "items", "iteritems")),
    *(("bisect_left", "bisect_right", "bisect"), ("set", "list", "tuple", "sorted", "Counter")),
    *(("isalpha", "isalnum", "isdigit"), ("floor", "ceil"), ("lower", "upper"), ("find", "rfind")),
    *(("strip", "lstrip"), ("maxint", "maxsize"), ("heappushpop", "heapreplace")),
)
# A constant this large is likely a capacity or a sentinel, which may be too small.
MIN_CAPACITY = 16
_INFINITIES = ('float("inf")', 'float("-inf")')
_PYTHON_2_LISTS = ("keys", "values", "items", "map", "filter", "zip", "range")


def expression_edits(code: Code) -> Iterator[Edit]:
    for function in code.functions:
        names = code.names(function)
        yield from _own_parts(code, function)
        for node in code.own_nodes(function):
            yield from _operators(code, node)
            if isinstance(node, ast.If | ast.While | ast.IfExp):
                yield from _conditions(code, node.test, names)
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.Return) and node.value:
                for value in _alternatives(node.value):
                    yield from _values(code, node, value, names)
            if isinstance(node, ast.Call):
                yield from _calls(code, node)
            if isinstance(node, ast.expr) and not isinstance(code.parents[node], ast.JoinedStr):
                for edits in (_constants, _offsets, _names, _wrappings):
                    yield from edits(code, node, names)


def _alternatives(value: ast.expr) -> list[ast.expr]:
    if isinstance(value, ast.IfExp):
        return [value, value.body, value.orelse]
    return value.elts if isinstance(value, ast.Tuple) else [value]


def _own_parts(code: Code, function: Function) -> Iterator[Edit]:
    """Replaces a number or a whole value by one from elsewhere in the function."""
    nodes = code.own_nodes(function)
    numbers = [node for node in nodes if isinstance(node, ast.Constant) and type(node.value) is int]
    parts = [
        node
        for node in nodes
        if isinstance(node, ast.Attribute | ast.Subscript) and _is_value(code, node)
    ]
    for node, text in product(numbers, dict.fromkeys(map(code.text, numbers))):
        yield code.replace(2.8, node, text)
    values = [
        node.value for node in nodes if isinstance(node, ast.Assign | ast.Return) and node.value
    ]
    for value, text in product(values, dict.fromkeys(map(code.text, parts))):
        if isinstance(value, ast.Constant | ast.Name | ast.Attribute | ast.Subscript):
            yield code.replace(3.9, value, text)
        elif isinstance(value, ast.Compare):
            yield code.replace(3.9, value, f"{text} and {code.text(value)}")


def _operators(code: Code, node: ast.AST) -> Iterator[Edit]:
    def swaps(
        left: ast.expr, operator: ast.AST, right: ast.expr, suffix: str = ""
    ) -> Iterator[Edit]:
        for rank, other in enumerate(_OPERATORS.get(type(operator), ())):
            yield code.replace_between(1.5 if rank else 1, left, right, other + suffix)

    match node:
        case ast.Compare():
            for (left, right), operator in zip(pairwise([node.left, *node.comparators]), node.ops):
                yield from swaps(left, operator, right)
        case ast.BinOp(left=left, right=right):
            yield from swaps(left, node.op, right)
            yield from (
                code.replace(1.5 if isinstance(gone, ast.Constant) else 2.5, node, code.atom(kept))
                for kept, gone in ((left, right), (right, left))
            )
            if not isinstance(node.op, ast.Add | ast.Mult):
                yield _swapped(code, left, right)
            if isinstance(node.op, ast.FloorDiv | ast.Div):
                yield code.replace(2.5, node, f"int({code.atom(left)} / {code.atom(right)})")
                yield code.replace(2.5, node, f"ceil({code.atom(left)} / {code.atom(right)})")
            if isinstance(left, ast.List) and isinstance(node.op, ast.Mult) and len(left.elts) == 1:
                yield code.replace(
                    2, node, f"[{code.text(left.elts[0])} for _ in range({code.text(right)})]"
                )
        case ast.BoolOp(values=values):
            for left, right in pairwise(values):
                yield from swaps(left, node.op, right)
                yield _swapped(code, left, right)
            word = " and " if isinstance(node.op, ast.And) else " or "
            for gone in values:
                kept = (
                    code.atom(operand) if isinstance(operand, ast.BoolOp) else code.text(operand)
                    for operand in values
                    if operand is not gone
                )
                yield code.replace(2.5, node, word.join(kept))
        case ast.UnaryOp():
            yield code.replace(1.5, node, code.atom(node.operand))
        case ast.AugAssign():
            yield from swaps(node.target, node.op, node.value, "=")
            yield code.replace_between(2, node.target, node.value, "=")
        case ast.Assign(targets=[ast.Name() | ast.Subscript() | ast.Attribute() as target]):
            for other in ("+=", "|=", "&="):
                yield code.replace_between(2 if other == "+=" else 3, target, node.value, other)
        case ast.Subscript(value=ast.Subscript(slice=first), slice=second):
            yield _swapped(code, first, second)
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Call(args=items):
            yield from (_swapped(code, left, right) for left, right in combinations(items[:4], 2))
        case ast.IfExp():
            yield _swapped(code, node.body, node.orelse)


def _swapped(code: Code, left: ast.expr, right: ast.expr) -> Edit:
    edits = code.replace(0, left, code.text(right)), code.replace(0, right, code.text(left))
    return combined(2, edits)


def _conditions(code: Code, test: ast.expr, names: list[str]) -> Iterator[Edit]:
    whole = code.atom(test) if isinstance(test, ast.BoolOp | ast.IfExp) else code.text(test)
    yield code.replace(2, test, f"not {whole}")
    for part in test.values if isinstance(test, ast.BoolOp) else [test]:
        if isinstance(part, ast.Name | ast.Attribute | ast.Subscript | ast.Call):
            yield from (
                code.replace(2, part, f"{code.text(part)} {rest}")
                for rest in ("is not None", "> 0", ">= 0")
            )
        elif isinstance(part, ast.UnaryOp):
            yield code.replace(2, part, f"{code.text(part.operand)} is None")
    guards, afterthoughts = [], []
    for node in ast.walk(test):
        if isinstance(node, ast.Attribute | ast.Subscript):
            guards.append(code.text(node.value))
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
            index, table = code.text(node.slice), code.text(node.value)
            guards += [f"{index} < len({table})", f"{index} >= 0", f"{index} in {table}"]
        if isinstance(node, ast.Name) and node.id in names:
            afterthoughts.append(f"{node.id}.next")
    for guard in dict.fromkeys(guards):
        yield code.replace(2.5, test, f"{guard} and {whole}")
        yield code.replace(
            2.8,
            test,
            f"not {guard} or {whole}" if " " not in guard else f"not ({guard}) or {whole}",
        )
    yield from (
        code.replace(3, test, f"{whole} and {afterthought}")
        for afterthought in dict.fromkeys(afterthoughts)
    )
    for name in names:
        yield from (
            code.replace(3.5, test, text)
            for text in (f"{name} and {whole}", f"{whole} or {name}", f"not {name} or {whole}")
        )
    used = {node.id for node in ast.walk(test) if isinstance(node, ast.Name)}
    for first, second in product(sorted(used & set(names)), names):
        if first != second:
            extras = (f"{first} != {second}", f"{first} < {second}", f"{second} < {first}")
            yield from (code.replace(4.5, test, f"{extra} and {whole}") for extra in extras)


def _values(code: Code, statement: ast.stmt, value: ast.expr, names: list[str]) -> Iterator[Edit]:
    text = code.text(value)
    target = statement.targets[0] if isinstance(statement, ast.Assign) else None
    if isinstance(value, ast.Constant | ast.UnaryOp) or "inf" in text:
        for name in names:
            starts = (name, f"{name}[0]", f"len({name})", f"len({name}) - 1", f"not {name}")
            yield from (code.replace(2.5, value, start) for start in starts)
    elif isinstance(value, ast.List | ast.Dict) and len(text) == 2:
        starts = (
            ("[[]]", "[0]", "[-1]", '[""]', "set()")
            if text == "[]"
            else ("{0: 1}", "{0: -1}", "defaultdict(int)", "defaultdict(list)", "set()")
        )
        yield from (code.replace(2.5, value, start) for start in starts)
    elif not isinstance(value, ast.Tuple):
        others = [code.text(target)] if target and not isinstance(target, ast.Tuple) else []
        for choose in ("max", "min"):
            yield from (
                code.replace(2.5, value, f"{choose}({other}, {text})")
                for other in (*others, "0", "1")
            )
            yield from (code.replace(4, value, f"{choose}({text}, {name})") for name in names)
        yield from (code.replace(3, value, f"{other} or {code.atom(value)}") for other in others)
        yield from (
            code.replace(3, value, variant)
            for variant in (
                f"-{code.atom(value)}",
                f"{code.atom(value)}[::-1]",
                f"not {code.atom(value)}",
            )
        )
        for empty in ('"0"', "[]", "-1", "0") if isinstance(statement, ast.Return) else ():
            yield code.replace(3.2, value, f"{code.atom(value)} or {empty}")
        for name, sign in product(names, "+-"):
            yield code.replace(4.5, value, f"{code.atom(value)} {sign} {name}")


def _calls(code: Code, call: ast.Call) -> Iterator[Edit]:
    function, arguments = code.text(call.func), [code.text(argument) for argument in call.args]
    last = function.rpartition(".")[2]

    def with_arguments(cost: float, *others: str) -> Edit:
        return code.replace(cost, call, f"{function}({', '.join(others)})")

    if last == "pop":
        yield with_arguments(1.5, *([] if arguments else ["0"]))
    elif last in ("range", "enumerate") and len(arguments) == 1:
        yield with_arguments(2, *(["1", *arguments] if last == "range" else [*arguments, "1"]))
    elif last == "range" and len(arguments) == 2:
        yield from (with_arguments(2, *arguments, "-1"), with_arguments(2, arguments[1]))
    elif last in ("sort", "sorted"):
        keys = ("reverse=True", "key=lambda x: x[1]", "key=lambda x: x[0]")
        yield from (
            with_arguments(2.5, *arguments, *extra) for extra in ([], *([key] for key in keys))
        )
    elif last in ("max", "min") and len(arguments) == 1 and isinstance(call.args[0], ast.Name):
        yield with_arguments(2.5, *arguments, "default=0")
    elif last in ("max", "min") and len(arguments) > 1:
        yield with_arguments(3, *arguments, "0")
    if len(arguments) == 1 and last in ("set", "abs", "sorted", "int", "reversed", "list"):
        yield code.replace(2, call, code.atom(call.args[0]))
    if last in _PYTHON_2_LISTS:
        yield code.replace(3, call, f"list({code.text(call)})")


def _constants(code: Code, node: ast.expr, names: list[str]) -> Iterator[Edit]:
    if not isinstance(node, ast.Constant) or isinstance(code.parents[node], ast.Expr):
        return
    value = node.value
    if isinstance(value, bool):
        yield code.replace(1.5, node, str(not value))
    elif isinstance(value, int):
        yield from (code.replace(1.2, node, str(value + step)) for step in (1, -1))
        others = ("0", "1", "-1", f'"{value}"', "None", *_INFINITIES)
        yield from (code.replace(2, node, other) for other in others)
        yield from (code.replace(3, node, name) for name in names)
        if value >= MIN_CAPACITY:
            yield code.replace(2, node, str(2 * value))
    elif isinstance(value, str) and "inf" in value:
        yield code.replace(1.5, node, '"inf"' if "-" in value else '"-inf"')
    elif isinstance(value, str) and value.isdecimal():
        yield from (code.replace(2, node, other) for other in (value, '"0"', '"1"'))
    elif value is None or value == "":
        yield from (
            code.replace(2, node, other) for other in ("[]", "0", "True", "False", '""', "-1")
        )


def _is_read(node: ast.expr) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


def _is_value(code: Code, node: ast.expr) -> bool:
    """Whether an expression is read, and is not called, indexed or a statement of its own."""
    parent = code.parents[node]
    is_base = node is getattr(parent, "func", None) or (
        isinstance(parent, ast.Subscript | ast.Attribute | ast.Expr) and node is parent.value
    )
    return (
        _is_read(node)
        and not is_base
        and isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp)
    )


def _offsets(code: Code, node: ast.expr, names: list[str]) -> Iterator[Edit]:
    parent = code.parents[node]
    is_inner_term = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add | ast.Sub)
    if (
        _is_value(code, node)
        and not is_inner_term
        and not isinstance(parent, ast.For | ast.If | ast.While | ast.BoolOp)
    ):
        is_index = isinstance(parent, ast.Subscript | ast.Slice | ast.Call)
        for step in ("+ 1", "- 1"):
            yield code.replace_by_sum(1.6 if is_index else 1.8, node, f"{code.text(node)} {step}")


def _names(code: Code, node: ast.expr, names: list[str]) -> Iterator[Edit]:
    text = code.text(node)
    if isinstance(node, ast.Name | ast.Attribute):
        base, dot, last = text.rpartition(".")
        for twins in _TWINS:
            if last in twins:
                yield from (code.replace(1.5, node, base + dot + other) for other in twins)
        is_unknown = isinstance(node, ast.Name) and text not in standard_names() and text != "self"
        if text in names or (is_unknown and node is not getattr(code.parents[node], "func", None)):
            cost = 2.2 if _is_read(node) else 3.2
            yield from (code.replace(cost, node, name) for name in names)
    if isinstance(node, ast.Attribute | ast.Subscript) and _is_value(code, node):
        yield code.replace(2.5, node, code.text(node.value))
        yield from (code.replace(3.8, node, name) for name in names)
    if isinstance(node, ast.Name | ast.Attribute) and _is_value(code, node):
        for field in ("next", "val", "left", "right"):
            if f".{field}" in code.source:
                yield code.replace(2.5, node, f"{text}.{field}")
    if isinstance(node, ast.Name) and text in names and _is_value(code, node):
        for table in (name for name in names if f"{name}[" in code.source):
            yield code.replace(3.8, node, f"{table}[{text}]")
            yield code.replace(4.2, node, f"min({text}, len({table}))")
    parent = code.parents[node]
    if isinstance(node, ast.Compare) and isinstance(parent, ast.Return | ast.Tuple | ast.Assign):
        yield from (code.replace(3.2, node, f"{name} and {text}") for name in names)


def _wrappings(code: Code, node: ast.expr, names: list[str]) -> Iterator[Edit]:
    parent, text = code.parents[node], code.text(node)
    if not _is_value(code, node):
        return
    if isinstance(parent, ast.For | ast.comprehension) and node is parent.iter:
        yield from (
            code.replace(2, node, f"{wrapper}({text})")
            for wrapper in ("sorted", "reversed", "set", "list")
        )
        yield from (code.replace(2.5, node, f"{code.atom(node)}[{part}]") for part in ("1:", ":-1"))
        # One more item at the end flushes what a loop has gathered.
        marks = dict.fromkeys(re.findall(r"""== (['"].['"])""", code.source))
        yield from (code.replace(3, node, f"{code.atom(node)} + {end}") for end in (*marks, "[0]"))
    elif isinstance(parent, ast.Call | ast.Assign | ast.Return | ast.Compare | ast.Subscript):
        if isinstance(parent, ast.Call) and isinstance(node, ast.Name):
            for choose, name in product(("max", "min"), names):
                yield code.replace(4.4, node, f"{choose}({text}, {name})")
        if isinstance(node, ast.Name | ast.Attribute) and not isinstance(
            parent, ast.Compare | ast.Subscript
        ):
            yield code.replace(2, node, f"{text}[:]")
            yield code.replace(2.8, node, f"{text}.copy()")
        yield from (
            code.replace(3.3, node, f"{wrapper}({text})")
            for wrapper in ("abs", "int", "sorted", "tuple", "len")
        )
        if isinstance(parent, ast.Return):
            yield from (
                code.replace(3, node, variant)
                for variant in (f"max({text})", f"list(set({text}))", f"{code.atom(node)}[-1]")
            )


def roomier_constants(code: Code) -> Iterator[Edit]:
    """Enlarges sentinels and capacities, for code that fails only on large cases."""
    large = [
        node
        for function in code.functions
        for node in code.own_nodes(function)
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value >= MIN_CAPACITY
    ]
    for text in dict.fromkeys(map(code.text, large)):
        for other in (_INFINITIES[0], f"{text} * 100"):
            edits = [
                code.replace_by_sum(2, node, other) for node in large if code.text(node) == text
            ]
            yield combined(2, edits)
