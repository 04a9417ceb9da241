"""Edits for slips of the hand: spelling, a missing `self.`, `range` or call, and foreign idioms."""

import ast
import difflib
import heapq
import math
from collections import Counter, OrderedDict, deque
from collections.abc import Iterator
from functools import cache
from itertools import product

from harness.coach.repair.code import SURE_COST, Code, Edit, Function, combined, parameters_of
from harness.worker.prelude import NODES, SORTED_NAMES, standard_names

SLIP, MIN_LIKENESS, MAX_GUESSES = 0.8, 0.6, 3
_FOREIGN_NAMES = {"true": "True", "false": "False", "null": "None", "nil": "None", "none": "None"}
_FOREIGN_NAMES |= {"Math": "math", "this": "self", "Infinity": "inf", "length": "len"}
FOREIGN_METHODS = {
    "push": ("append",),
    "poll": ("popleft",),
    "shift": ("popleft",),
    "offer": ("append",),
    "delete": ("remove", "pop"),
    "indexOf": ("index",),
    "toLowerCase": ("lower",),
    "value": ("val",),
    "data": ("val",),
}
_NODE_FIELDS = ("val", "next", "left", "right", "random", "neighbors", "start", "end")
_CONTAINERS = (list, str, dict, set, int, deque, Counter, OrderedDict)


@cache
def _methods() -> set[str]:
    return {name for kind in _CONTAINERS for name in dir(kind) if name[0] != "_"}


def slip_edits(code: Code) -> Iterator[Edit]:
    """Where several things are surely wrong, one edit makes the best guess at each."""
    sure = [guesses for guesses in _unknown_words(code) if guesses]
    for guesses in sure:
        yield from (combined(SLIP + rank / 5, edits) for rank, edits in enumerate(guesses))
    if len(sure) > 1:
        yield combined(SLIP, [edit for guesses in sure for edit in guesses[0]])
    for function in code.functions:
        yield from _missing_self(code, function)
        yield from _whole_indices(code, function)
        yield from _sized_lists(code, function)
        for node in code.own_nodes(function):
            yield from _loop_headers(code, function, node)
            yield from _misuses(code, node)
            yield from _past_the_middle(code, node)


def _unknown_words(code: Code) -> Iterator[list[list[Edit]]]:
    """Yields the guesses for each word that means nothing. A guess changes it everywhere."""
    found: dict[tuple[str, bool], list[list[Edit]]] = {}
    members, known = _members(code), _defined_outside(code)
    for function in code.functions:
        scope = [*code.names(function), *(other.name for other in code.functions), *known]
        for node in code.own_nodes(function):
            if isinstance(node, ast.Name):
                edits, word = _for_a_name(code, node, scope, members), node.id
            elif isinstance(node, ast.Attribute):
                edits, word = (
                    _for_an_attribute(code, node, code.names(function), members),
                    node.attr,
                )
            else:
                continue
            guesses = found.setdefault((word, isinstance(node, ast.Name)), [])
            for rank, edit in enumerate(edits[:MAX_GUESSES]):
                if rank == len(guesses):
                    guesses.append([])
                guesses[rank].append(edit)
    yield from found.values()


def _members(code: Code) -> set[str]:
    """Returns the fields and methods that the code's own classes have."""
    names = {
        node.attr
        for node in code.parents
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    for node, parent in code.parents.items():
        if isinstance(parent, ast.ClassDef):
            names.update(part.id for part in getattr(node, "targets", ()) if hasattr(part, "id"))
            names.update([node.name] if isinstance(node, Function) else ())
    return names


def _defined_outside(code: Code) -> list[str]:
    """Returns the names that are defined other than by a function's own statements."""
    names = ["self", "_"]
    for node in code.parents:
        if isinstance(node, ast.alias):
            names.append((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.ClassDef | ast.ExceptHandler):
            names.append(node.name or "")
        elif isinstance(node, ast.Lambda):
            names += [argument.arg for argument in node.args.args]
    for statement in code.tree.body:
        parts = ast.walk(statement) if not isinstance(statement, ast.ClassDef | Function) else ()
        names += [part.id for part in parts if isinstance(part, ast.Name)]
    return names


def _for_a_name(code: Code, node: ast.Name, scope: list[str], members: set[str]) -> list[Edit]:
    owners = [code.parents[one] for one in code.functions if one.name == node.id]
    is_only_a_method = owners and all(isinstance(owner, ast.ClassDef) for owner in owners)
    if (node.id in scope and not is_only_a_method) or _is_supplied(node.id):
        return []
    guesses = [f"self.{node.id}"] if node.id in members else []
    guesses += [_FOREIGN_NAMES[node.id]] if node.id in _FOREIGN_NAMES else []
    guesses += _like(node.id, [name for name in scope if name != node.id])
    guesses += difflib.get_close_matches(node.id, standard_names(), 1, 0.75)
    return [code.replace(SLIP, node, guess) for guess in dict.fromkeys(guesses)]


def _is_supplied(name: str) -> bool:
    return name in standard_names() or name in NODES or name in SORTED_NAMES


def _like(word: str, names: list[str]) -> list[str]:
    by_key = {name.removeprefix("self.").lower(): name for name in reversed(names)}
    close = difflib.get_close_matches(word.lower(), by_key, MAX_GUESSES, MIN_LIKENESS)
    return [by_key[key] for key in close]


def _for_an_attribute(
    code: Code, node: ast.Attribute, names: list[str], members: set[str]
) -> list[Edit]:
    owner, word, call = code.text(node.value), node.attr, code.parents[node]
    module = {"heapq": heapq, "math": math}.get(owner) or standard_names().get(owner)
    usual = dir(module) if module and owner not in names else [*_methods(), *_NODE_FIELDS]
    if word in members or (word in usual and owner != "self"):
        return []
    whole = call if isinstance(call, ast.Call) and call.func is node else node
    arguments = [code.text(argument) for argument in getattr(whole, "args", ())]
    idioms = {"length": f"len({owner})", "size": f"len({owner})", "len": f"len({owner})"}
    idioms |= dict.fromkeys(("isEmpty", "empty"), f"(not {owner})")
    idioms |= dict.fromkeys(("peek", "top"), f"{owner}[-1]")
    for argument in arguments[:1]:
        idioms |= dict.fromkeys(("contains", "includes", "has"), f"({argument} in {owner})")
        idioms |= {"charAt": f"{owner}[{argument}]"}
    edits = [code.replace(SLIP, whole, idioms[word])] if word in idioms and owner != "self" else []
    is_local = word in names or any(function.name == word for function in code.functions)
    if (owner == "self" and is_local) or (module and word in standard_names()):
        edits.append(code.replace(SLIP, node, word))
    others = sorted(members if owner == "self" else {*usual, *members})
    guesses = dict.fromkeys([*FOREIGN_METHODS.get(word, ()), *_like(word, others)])
    return edits + [code.replace(SLIP, node, f"{owner}.{guess}") for guess in guesses]


def _missing_self(code: Code, function: Function) -> Iterator[Edit]:
    """A method lacks `self`, an inner function has it, or a field is set as a local."""
    arguments, is_a_method = function.args.args, isinstance(code.parents[function], ast.ClassDef)
    has_self = bool(arguments) and arguments[0].arg == "self"
    if arguments and is_a_method and not has_self and not function.decorator_list:
        yield code.replace(SLIP, arguments[0], f"self, {code.text(arguments[0])}")
    elif has_self and not is_a_method and len(arguments) > 1:
        yield code.replace_span(SLIP, arguments[0], arguments[1], code.text(arguments[1]))
    uses = [node for node in code.own_nodes(function) if isinstance(node, ast.Name)]
    for name in dict.fromkeys(node.id for node in uses):
        if f"self.{name}" in code.source and name not in parameters_of(function):
            edits = [code.replace(0, node, f"self.{name}") for node in uses if node.id == name]
            yield combined(1.4, edits)


def _whole_indices(code: Code, function: Function) -> Iterator[Edit]:
    """Makes every `/` that goes into an index or a `range` a `//`."""
    nodes = code.own_nodes(function)
    uses = [node.slice for node in nodes if isinstance(node, ast.Subscript)]
    uses += [
        node for node in nodes if isinstance(node, ast.Call) and code.text(node.func) == "range"
    ]
    names = {part.id for use in uses for part in ast.walk(use) if isinstance(part, ast.Name)}
    uses += [
        value for node in nodes for name in sorted(names) for value in code.values_given(node, name)
    ]
    divisions = {
        part: code.replace_between(0, part.left, part.right, "//")
        for use in uses
        for part in ast.walk(use)
        if isinstance(part, ast.BinOp) and isinstance(part.op, ast.Div)
    }
    if divisions:
        yield combined(SLIP, [*divisions.values()])


def _sized_lists(code: Code, function: Function) -> Iterator[Edit]:
    """Gives room to lists that start empty, and are then set by index and never appended to."""
    lists = [
        value
        for node in code.own_nodes(function)
        for name in code.names(function)
        for value in code.values_given(node, name)
        if code.text(value) == "[]"
        and f"{name}[" in code.source
        and f"{name}.append" not in code.source
    ]
    sizes = [size for name in parameters_of(function) for size in (f"len({name})", name)]
    for size, item, more in product(sizes, "01", ("", " + 1")) if lists else ():
        room = f"[{item}] * ({size}{more})" if more else f"[{item}] * {size}"
        yield combined(SURE_COST, [code.replace(0, value, room) for value in lists])


def _loop_headers(code: Code, function: Function, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.For | ast.comprehension):
        return
    items, text = node.iter, code.text(node.iter)
    if isinstance(node.target, ast.Tuple):
        others = [f"enumerate({text})", f"{code.atom(items)}.items()", f"zip({text})"]
    else:
        others = [f"range({text})", f"range(len({text}))", f"{code.atom(items)}.values()"]
    yield from (code.replace(2.6, items, f"range({name})") for name in parameters_of(function))
    match items:
        case ast.Call(func=ast.Name(id="range"), args=[*_, last]):
            is_a_length = code.text(last).startswith("len(")
            others = [*map(code.text, getattr(last, "args", ()))] if is_a_length else []
            yield code.replace(1.4, last, f"len({code.text(last)})")
        case ast.Call(func=ast.Name(id="enumerate"), args=[inner]):
            others = [code.text(inner), f"range(len({code.text(inner)}))"]
    yield from (code.replace(1.4, items, other) for other in others)


def _past_the_middle(code: Code, loop: ast.AST) -> Iterator[Edit]:
    """Both ends of a binary search move to the middle, where each should step past it."""
    if not isinstance(loop, ast.While):
        return
    moves = [
        node.value
        for node in ast.walk(loop)
        if isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Name)
        and code.text(node.targets[0]) in code.text(loop.test).split()
    ]
    for steps in ("+-", "-+") if len(moves) == 2 else ():
        edits = [code.replace(0, one, f"{one.id} {sign} 1") for one, sign in zip(moves, steps)]
        yield combined(1.6, edits)


def _misuses(code: Code, node: ast.AST) -> Iterator[Edit]:
    is_called = getattr(code.parents[node], "func", None) is node
    match node:
        case ast.Attribute(attr=name, ctx=ast.Load()) if name in _methods() and not is_called:
            yield code.replace(SLIP, node, f"{code.text(node)}()")
        case ast.Assign(value=ast.Name(id="set" | "list" | "dict" | "deque" | "Counter") as kind):
            yield code.replace(SLIP, kind, f"{code.text(kind)}()")
        case ast.Assign(value=ast.Call(func=ast.Attribute(attr=name)) as call) if name in (
            "sort",
            "reverse",
            "append",
            "add",
            "extend",
            "heapify",
        ):
            yield code.replace(SLIP, node, code.text(call))
            if name == "sort":
                parts = [code.text(call.func).removesuffix(".sort"), *map(code.text, call.keywords)]
                yield code.replace(SLIP, call, f"sorted({', '.join(parts)})")
        case ast.Call(func=ast.Attribute(attr="popleft" | "remove" | "pop" as verb, value=items)):
            other = {"popleft": "pop(0)", "remove": "pop()", "pop": "popleft()"}[verb]
            yield code.replace(1 if verb == "popleft" else 1.6, node, f"{code.text(items)}.{other}")
        case ast.Assign(value=ast.Subscript(value=items, slice=ast.Constant(value=1)) as second):
            for best in ("max", "min"):
                both = f"{best}({code.text(items)}[0], {code.text(second)})"
                yield code.replace(1.8, second, both)
        case ast.Expr(value=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            yield code.replace_between(SLIP, left, right, "=")
        case ast.Expr(value=ast.BinOp(left=ast.Name() as left, right=right) as operation):
            operator = code.text(operation).removeprefix(code.text(left)).split()[0][:1]
            yield code.replace_between(SLIP, left, right, f"{operator}=")
        case ast.Subscript(value=ast.Attribute(attr=name) | ast.Name(id=name) as function) if (
            name in _methods() | {"len", "range", "max", "min", "abs", "sum", "ord"}
        ):
            yield code.replace(1.2, node, f"{code.text(function)}({code.text(node.slice)})")
        case ast.Call(func=ast.Attribute(attr="append" | "add"), args=[first, *_, last]):
            listed = ", ".join(map(code.text, node.args))
            yield from (
                code.replace_span(SLIP, first, last, one) for one in (f"({listed})", f"[{listed}]")
            )
        case ast.Call(func=ast.Name(id=name), args=[key]) if f"{name}[" in code.source:
            yield code.replace(1.2, node, f"{name}[{code.text(key)}]")
        case ast.Call(func=ast.Attribute(attr="join"), args=[parts]):
            yield code.replace(1.5, parts, f"map(str, {code.text(parts)})")
        case ast.Call(func=ast.Name(id="sorted" | "max" | "min"), args=[ast.Name() as table]):
            for view in ("items", "values"):
                yield code.replace(1.8, table, f"{code.text(table)}.{view}()")
        case ast.Subscript(value=ast.Name(id=name) as table, slice=ast.Constant()) if (
            f"{name} = set(" in code.source
        ):
            yield code.replace(SLIP, table, f"list({name})")
        case ast.Return(value=ast.Name() | ast.Call() as value):
            text = code.text(value)
            for wrapped in (f'"".join({text})', f"list({text})", f"str({text})"):
                yield code.replace(2.8, value, wrapped)
        case ast.Return(value=ast.Subscript(value=ast.Name(id=name)) as cell):
            for whole in ("max", "min", "sum"):
                yield code.replace(1.8, cell, f"{whole}({name})")
