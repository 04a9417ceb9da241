"""Edits for code that is right but slow. They are few, since each is tried on a large input."""

import ast
import re
from collections.abc import Iterator

from harness.coach.repair.code import (
    Code,
    Edit,
    Function,
    Splice,
    combined,
    is_docstring,
    parameters_of,
)

_WHOLE_CONTAINER = ("sum", "max", "min", "set", "sorted", "Counter", "list", "tuple")
_CHANGING = r"append|add|pop|popleft|remove|discard|insert|extend|sort|reverse|clear|update"


def speed_edits(code: Code) -> Iterator[Edit]:
    for function in code.functions:
        if code.recursive_calls(function):
            yield from _remembering(code, function)
        yield from _marking_as_seen(code, function)
        for node in code.own_nodes(function):
            yield from _better_containers(code, function, node)
            yield from _hoisted(code, function, node)


def seen_edits(code: Code) -> Iterator[Edit]:
    """An item that is queued twice may make a count wrong, too."""
    for function in code.functions:
        yield from (
            edit._replace(cost=edit.cost + 1.5) for edit in _marking_as_seen(code, function)
        )


def without_prints(code: Code) -> Edit | None:
    edits = []
    for block in code.blocks():
        prints = [node for node in block.statements if code.text(node).startswith("print(")]
        edits += [Edit(0, node.lineno, (code.removal(node),)) for node in prints]
        if len(prints) == len(block.statements):
            edits[-1] = code.replace(0, prints[-1], "pass")
    return combined(1, edits) if edits else None


def _remembering(code: Code, function: Function) -> Iterator[Edit]:
    names, nodes = parameters_of(function), code.own_nodes(function)
    for node in nodes:
        if isinstance(node, ast.Subscript) and set(re.findall(r"\w+", code.text(node.slice))) <= {
            *names
        }:
            yield from _using_the_memo(code, function, node)
    if function.decorator_list:
        return
    cached = code.insert(2, function, "@cache")
    yield cached
    # A list that each call only passes on can be a tuple, which a cache can hold.
    inner = code.recursive_calls(function)
    outer = [call for call in code.calls_of(function) if call not in inner]
    passed_on = [
        at
        for at, name in enumerate(names)
        if f"{name}[" in code.text(function)
        and all(at < len(call.args) and code.text(call.args[at]) == name for call in inner)
    ]
    lists = [call.args[at] for call in outer for at in passed_on if at < len(call.args)]
    for form in ("tuple({})", "tuple(map(tuple, {}))") if lists else ():
        frozen = [code.replace(0, one, form.format(code.text(one))) for one in lists]
        yield combined(2.5, [cached, *frozen])


def _using_the_memo(code: Code, function: Function, entry: ast.Subscript) -> Iterator[Edit]:
    """A memo may be written and never read, or read and never written."""
    key, memo, last = code.text(entry.slice), code.text(entry.value), function.body[-1]
    if isinstance(entry.ctx, ast.Store):
        key = f"({key})" if "," in key and not key.startswith("(") else key
        yield code.insert(
            1, function.body[0], f"if {key} in {memo}:\n    return {code.text(entry)}"
        )
    elif (
        isinstance(code.parents[entry], ast.Return) and isinstance(last, ast.Return) and last.value
    ):
        stored = code.insert(1, last, f"{code.text(entry)} = {code.text(last.value)}")
        yield combined(1, [stored, code.replace(0, last.value, code.text(entry))])


def _better_containers(code: Code, function: Function, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Compare(
            ops=[ast.In() | ast.NotIn()], comparators=[ast.Name() | ast.Attribute() as table]
        ):
            name = code.text(table)
            for owner in (one for one in code.functions if name in parameters_of(one)):
                first = next((one for one in owner.body if not is_docstring(one)), None)
                if not first:
                    continue
                yield code.insert(1, first, f"{name} = set({name})")
                # The list may be needed too, for its order.
                beside = code.insert(0, first, f"{name}_set = set({name})")
                yield combined(1.5, [beside, code.replace(0, table, f"{name}_set")])
            yield from _retyped(code, name, "set", {"append": "add"})
            yield from _with_a_set_beside(code, name)
        case ast.Call(func=ast.Attribute(attr="pop" | "insert", value=table), args=[first, *_]) if (
            code.text(first) == "0"
        ):
            name = code.text(table)
            ends = [
                code.replace(0, call, _at_the_left(code, call))
                for call in code.parents
                if isinstance(call, ast.Call)
                and re.match(rf"{re.escape(name)}\.(pop|insert)\(0\b", code.text(call))
            ]
            yield from (combined(2, [edit, *ends]) for edit in _retyped(code, name, "deque", {}))
        case ast.For(iter=ast.Name(id=name)) if "while " in code.text(node):
            yield code.replace(3, node.iter, f"set({name})")


def _at_the_left(code: Code, call: ast.Call) -> str:
    name = code.text(call.func).rpartition(".")[0]
    return f"{name}.appendleft({code.text(call.args[1])})" if call.args[1:] else f"{name}.popleft()"


def _retyped(code: Code, name: str, kind: str, methods: dict[str, str]) -> Iterator[Edit]:
    edits = []
    for node in ast.walk(code.tree):
        for value in code.values_given(node, name):
            text = code.text(value)
            edits.append(code.replace(0, value, f"{kind}({'' if text == '[]' else text})"))
        if (
            isinstance(node, ast.Attribute)
            and node.attr in methods
            and code.text(node.value) == name
        ):
            edits.append(code.replace(0, node, f"{name}.{methods[node.attr]}"))
    if edits:
        yield combined(2, edits)


def _with_a_set_beside(code: Code, name: str) -> Iterator[Edit]:
    """For a list that is the answer. Its items may be lists, which a set holds as text."""
    edits, seen = [], f"{name}_seen"
    for node in ast.walk(code.tree):
        match node:
            case ast.stmt() if any(code.text(one) == "[]" for one in code.values_given(node, name)):
                edits.append(code.insert(0, node, f"{seen} = set()", after=True))
            case ast.Expr(value=ast.Call(func=method, args=[item])) if (
                code.text(method) == f"{name}.append"
            ):
                edits.append(
                    code.insert(0, node, f"{seen}.add(str({code.text(item)}))", after=True)
                )
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[table]) if (
                code.text(table) == name
            ):
                item_text = f"str({code.text(node.left)})"
                edits += [code.replace(0, node.left, item_text), code.replace(0, table, seen)]
    if len(edits) > 3:
        yield combined(2.5, edits)


def _marking_as_seen(code: Code, function: Function) -> Iterator[Edit]:
    """Marks an item as it enters the queue, or passes over one that has left it before."""
    for loop in (node for node in code.own_nodes(function) if isinstance(node, ast.While)):
        nodes = list(ast.walk(loop))
        statements = [node for node in nodes if isinstance(node, ast.Expr | ast.Assign)]
        marks = [
            f"{code.text(node.comparators[0])}.add({code.text(node.left)})"
            for node in nodes
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn)
        ]
        for node in statements:
            text = code.text(node)
            if added := re.fullmatch(r"([\w.]+)\.add\((.+)\)", text):
                yield code.insert(1.5, node, f"if {added[2]} in {added[1]}:\n    continue")
            elif cell := re.fullmatch(r"([\w.]+)\[.+\] = (\S+)", text):
                pair = r"\.append\([(\[](.+?), (.+?)[,)\]]"
                cells = (re.search(pair, code.text(other)) for other in statements)
                marks += [f"{cell[1]}[{one[1]}][{one[2]}] = {cell[2]}" for one in cells if one]
        queueing = [node for node in statements if re.match(r"[\w.]+\.append\(", code.text(node))]
        for node in queueing:
            yield from (code.insert(1, node, mark, after=True) for mark in dict.fromkeys(marks))


def _hoisted(code: Code, function: Function, call: ast.AST) -> Iterator[Edit]:
    """Computes once, before a loop or an inner function, what never changes inside it."""
    if not (isinstance(call, ast.Call) and len(call.args) == 1 and not call.keywords):
        return
    name, text, outermost = code.text(call.args[0]), code.text(call), None
    if code.text(call.func) not in _WHOLE_CONTAINER or not name.isidentifier():
        return
    changes = rf"\b{name}(\[.*\])? [-+*]?= |\b{name}\.({_CHANGING})\(|\b{name}\b[\w, ]*(\):| in )"
    outer = code.parents[call]
    while not isinstance(code.parents[outer], ast.ClassDef | ast.Module):
        if isinstance(outer, ast.For | ast.While | Function):
            if re.search(changes, code.text(outer).replace(text, "")):
                break
            outermost = outer
        outer = code.parents[outer]
    if outermost and code.indent(outermost).isspace():
        value = f"{code.text(call.func).lower()}_of_{name}"
        uses = [
            Splice(*code.span(node), value)
            for node in ast.walk(outermost)
            if isinstance(node, ast.Call) and code.text(node) == text
        ]
        yield Edit(1.5, call.lineno, (code.insertion(outermost, f"{value} = {text}"), *uses))
