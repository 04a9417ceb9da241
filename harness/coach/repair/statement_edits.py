"""Edits of whole statements: their kind, their position, and those that are missing."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations, permutations, product

from harness.coach.repair.code import Block, Code, Edit, Function, Splice, parameters_of

_EMPTY_ANSWERS = ("0", "[]", "None", "True", "False", '""', "1", "-1")
_UNDOING = {"append": "pop()", "add": "remove({})", "remove": "add({})"}


def statement_edits(code: Code) -> Iterator[Edit]:
    blocks = list(code.blocks())
    for block in blocks:
        for index, statement in enumerate(block.statements):
            yield from _other_kinds(code, block, index)
            yield from _moves(code, block, statement, blocks)
        yield from _undoings(code, block)
        yield from _at_once(code, block)
        yield from _indentations(code, block)
        yield from _early_exits(code, block)
        yield from _endings(code, block)
        if block.owner is block.function:
            yield from _openings(code, block)


def _other_kinds(code: Code, block: Block, index: int) -> Iterator[Edit]:
    node = block.statements[index]
    if len(block.statements) > 1 and not isinstance(node, Function | ast.For):
        yield Edit(
            2.6 if node.lineno == node.end_lineno else 3.4, node.lineno, (code.removal(node),)
        )
    match node:
        case ast.Break() | ast.Continue() | ast.Return() | ast.Pass():
            yield from (code.replace(2, node, other) for other in ("break", "continue", "return"))
            if isinstance(node, ast.Return) and node.value:
                yield code.replace(2.5, node, code.text(node.value))
                yield code.replace(3, node, f"if {code.text(node.value)}: return True")
                yield code.replace(3, node, f"if not {code.atom(node.value)}: return False")
            else:
                yield from (
                    code.replace(2.5, node, f"return {answer}") for answer in _EMPTY_ANSWERS
                )
        case ast.While():
            yield code.replace_keyword(2, node, "while", "if")
        case ast.If():
            yield code.replace_keyword(2, node, "if", "while")
            if not node.orelse and not code.is_elif(node):
                yield from _without_else(code, block, node)
            if index and isinstance(block.statements[index - 1], ast.If):
                yield code.replace_keyword(1.8, node, "if", "elif")
            while node.orelse and code.is_elif(chained := node.orelse[0]):
                assert isinstance(chained, ast.If)
                yield _swapped_branches(code, node, chained)
                yield code.replace_keyword(1.8, node := chained, "elif", "if")
        case ast.Expr(value=ast.Call() as call):
            text = code.text(call)
            yield code.replace(2, node, f"return {text}")
            yield code.replace(3, node, f"if {text}: return True")
            yield code.replace(3, node, f"if not {text}: return False")
            holders = [*call.args[:1], getattr(call.func, "value", None)]
            yield from (
                code.replace(2.5, node, f"{code.text(holder)} = {text}")
                for holder in holders
                if holder
            )
            if code.text(call.func) == "print" and call.args:
                yield code.replace(2, node, f"return {code.text(call.args[0])}")
        case ast.Assign(targets=[ast.Name(id=name) as target]):
            if name in parameters_of(block.function):
                yield code.replace(2, target, f"{name}[:]")
            if isinstance(code.parents[block.function], Function):
                yield code.insert(3, block.function.body[0], f"nonlocal {name}")
        case ast.AugAssign(target=ast.Name(id=name)):
            yield code.insert(2, block.function.body[0], f"nonlocal {name}")


def _swapped_branches(code: Code, first: ast.If, second: ast.If) -> Edit:
    spans = [
        (code.span(branch.test)[0], code.span(branch.body[-1])[1]) for branch in (first, second)
    ]
    texts = [code.replaced_by(Splice(*span, "")).decode() for span in spans]
    return Edit(2.8, first.lineno, (Splice(*spans[0], texts[1]), Splice(*spans[1], texts[0])))


def _without_else(code: Code, block: Block, node: ast.If) -> Iterator[Edit]:
    """Makes the body of an `if` always run, or adds an `else` that resets something."""
    body = "".join(map(code.rows, node.body))
    yield Edit(2.8, node.lineno, (code.insertion(node, body, after=True), code.removal(node)))
    steps = ["break", *(f"{name} = 0" for name in code.names(block.function))]
    yield from (code.insert(3.4, node, f"else:\n    {step}", after=True) for step in steps)


def _moves(code: Code, block: Block, node: ast.stmt, blocks: list[Block]) -> Iterator[Edit]:
    """Moves or copies a statement within its function. The nearer, the cheaper."""
    if isinstance(node, Function):
        return
    rows, first, last = code.rows(node), node.lineno, node.end_lineno or 0
    is_short = last - first <= 1
    for other in blocks:
        if other.function is not block.function or first < other.statements[0].lineno <= last:
            continue
        positions = [(statement, False) for statement in other.statements] + [
            (other.statements[-1], True)
        ]
        for beside, after in positions:
            line = (beside.end_lineno or 0) + 1 if after else beside.lineno
            distance = max(first - line, line - last - 1, 0)
            splice = code.insertion(beside, rows, after=after)
            if len(block.statements) > 1 and beside is not node and (is_short or distance <= 1):
                yield Edit(min(4, 2 + distance / 3), first, (splice, code.removal(node)))
            # What is done in one branch, or before a loop, is often wanted again elsewhere.
            if is_short and other is not block and not isinstance(node, ast.For | ast.While):
                yield Edit(3.6 if after or not distance else 4.2, beside.lineno, (splice,))


def _indentations(code: Code, block: Block) -> Iterator[Edit]:
    """Moves several statements out of the end of an inner block, or into it."""
    for index, node in enumerate(block.statements):
        if not isinstance(node, ast.If | ast.For | ast.While) or node.orelse:
            continue
        inner, later = node.body, block.statements[index + 1 :]
        for count in (2, 3) if code.indent(inner[0]).isspace() else ():
            for moved, beside in ((inner[1:][-count:], node), (later[:count], inner[-1])):
                if len(moved) == count:
                    rows = code.insertion(beside, "".join(map(code.rows, moved)), after=True)
                    yield Edit(2.4, moved[0].lineno, (rows, *map(code.removal, moved)))


def _early_exits(code: Code, block: Block) -> Iterator[Edit]:
    """A loop's condition may have to be tested again, halfway through its body."""
    if isinstance(block.owner, ast.While) and block.statements[0] in block.owner.body:
        guard = f"if not ({code.text(block.owner.test)}):\n    break"
        yield from (code.insert(3, node, guard) for node in block.statements[1:])


def _at_once(code: Code, block: Block) -> Iterator[Edit]:
    """Makes two or three assignments one, so that each is worked out from the old values."""
    for count in (2, 3):
        for start in range(len(block.statements) - count + 1):
            row = [
                node
                for node in block.statements[start : start + count]
                if isinstance(node, ast.Assign)
            ]
            if len(row) == count and all(len(node.targets) == 1 for node in row):
                targets = ", ".join(code.atom(node.targets[0]) for node in row)
                values = ", ".join(_as_an_item(code, node.value) for node in row)
                yield code.replace_span(1.8, row[0], row[-1], f"{targets} = {values}")


def _as_an_item(code: Code, node: ast.expr) -> str:
    return code.atom(node) if isinstance(node, ast.Tuple) else code.text(node)


def _undoings(code: Code, block: Block) -> Iterator[Edit]:
    for index, node in enumerate(block.statements):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Attribute(attr=verb) as method, args=[item])) if (
                verb in _UNDOING
            ):
                undoings = [f"{code.text(method.value)}.{_UNDOING[verb].format(code.text(item))}"]
            case ast.Assign(targets=[ast.Subscript() as target]):
                values = ("False", "True", "0", '"."', *code.names(block.function))
                undoings = [f"{code.text(target)} = {value}" for value in values]
            case ast.AugAssign(op=ast.Add() | ast.Sub()):
                sign = "-" if isinstance(node.op, ast.Add) else "+"
                undoings = [f"{code.text(node.target)} {sign}= {code.text(node.value)}"]
            case _:
                continue
        for later, undoing in product(block.statements[index + 1 :], undoings):
            if block.function.name in code.text(later):
                yield code.insert(3, later, undoing, after=True)


def _endings(code: Code, block: Block) -> Iterator[Edit]:
    last, names = block.statements[-1], code.names(block.function)
    if isinstance(last, ast.Return) and block.owner is block.function:
        for name, answer in product(names, ("False", "0", "-1", "[]")):
            yield code.insert(3.9, last, f"if not {name}:\n    return {answer}")
    if isinstance(last, ast.Return | ast.Break | ast.Continue):
        return
    if isinstance(block.owner, ast.For | ast.While):
        # What follows another variable, as `previous` does, must be moved on with it.
        for (one, other), after in product(permutations(names, 2), (False, True)):
            yield code.insert(4.3, last, f"{one} = {other}", after=after)
    if block.owner is block.function:
        answers = (*names, *_EMPTY_ANSWERS)
        yield from (code.insert(2.5, last, f"return {answer}", after=True) for answer in answers)
        return
    yield from (code.insert(3, last, jump, after=True) for jump in ("break", "continue", "return"))
    for name in names:
        steps = [f"{name} += 1", f"{name} -= 1", f"{name} = 0"]
        steps += [f"{name} = {name}.next"] if ".next" in code.source else []
        yield from (code.insert(3.8, last, step, after=True) for step in steps)


def _openings(code: Code, block: Block) -> Iterator[Edit]:
    """Adds a guard for the smallest inputs, a sort, or a fresh start for what the class holds."""
    first = block.statements[0]
    for name in parameters_of(block.function):
        yield code.insert(3, first, f"{name}.sort()")
        for answer in (*_EMPTY_ANSWERS, name, "[[]]"):
            yield code.insert(3, first, f"if not {name}:\n    return {answer}")
        for answer in (f"{name}[0]", name, "0", "1", "[0]", "True", "False"):
            yield code.insert(3.4, first, f"if len({name}) == 1:\n    return {answer}")
            yield code.insert(3.6, first, f"if {name} <= 1:\n    return {answer}")
        yield code.insert(3.8, first, f"if len({name}) <= 2:\n    return max({name})")
    for one, other in permutations(parameters_of(block.function), 2):
        # A guard that is there for one parameter is often wanted for its twin.
        if isinstance(first, ast.If) and re.search(rf"\b{one}\b", code.text(first.test)):
            yield code.insert(3, first, re.sub(rf"\b{one}\b", other, code.rows(first)))
    for number, items in permutations(parameters_of(block.function), 2):
        yield code.insert(3.4, first, f"{number} %= len({items})")
        yield code.insert(3.4, first, f"{number} = min({number}, len({items}))")
    for one, other in combinations(parameters_of(block.function), 2):
        tests = [f"len({one}) {sign} len({other})" for sign in ("!=", "<", ">")]
        for test, answer in product(
            [*tests, f"not {one} or not {other}"], ("False", "[]", "-1", "0")
        ):
            yield code.insert(3.8, first, f"if {test}:\n    return {answer}")
    for node in getattr(code.parents[block.function], "body", ()):
        if isinstance(node, ast.Assign) and isinstance(code.parents[node], ast.ClassDef):
            yield code.insert(2.5, first, f"self.{code.text(node)}")
