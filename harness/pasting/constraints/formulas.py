"""Reads a constraint that is a formula, such as `0 <= k < n <= 10^5`. It is never run as code."""

import ast
import contextlib
import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise, product

from harness.pasting.annotations import item_type
from harness.pasting.constraints.terms import (
    EACH,
    LAST,
    AccessPath,
    Operation,
    Relation,
    Term,
    paths_in,
)
from harness.pasting.constraints.traits import Trait
from harness.pasting.specs import Spec
from harness.pasting.structures import BY_VALUE
from harness.worker.source import parse_expression

_SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "/",
    ast.Mod: "%",
    ast.Pow: "^",
}
_COMPARISON = re.compile(r"(<=|>=|==|!=|<|>|=)")
# intervals[i] = [starti, endi]
_RECORD = re.compile(r"\b(\w+)\[[ijk]\] ?(?:==?|is) ?[\[(]([\w ,]+)[\])]")
# newInterval = [start, end]
_PAIR = re.compile(r"\b(\w+) ?= ?\[([a-zA-Z]\w*), ?([a-zA-Z]\w*)\]")
_GRID = re.compile(r"grid|mat|board|image|maze|table", re.IGNORECASE)
_LAST_INDEX = re.compile(r"([nm]|\w+\.length) - 1")
# A shorter name than this is too little to know a parameter by.
MIN_STEM_LENGTH = 3
_INDICES = ("i", "j", "k", "r", "c", "x", "y", "row", "col")
# Letters that a constraint may define, as in `n == nums.length`.
_LETTERS = ("n", "m", "k", "q", "r", "c", "rows", "cols", "row", "col", "sz", "len", "n1", "n2")
# What a sentence may call a parameter, and how the types of such parameters start.
_NOUNS = {
    r"edges?|roads?|graph|connections?|pairs?|points?|coordinates": ("list[list[",),
    r"intervals?|meetings?|events?|grid|matrix|board": ("list[list[",),
    r"strings?": ("str", "list[str"),
    r"(original |binary |search )*(trees?|bst)|nodes?": ("TreeNode",),
    r"(linked )?lists?": ("ListNode",),
    r"items|arrays?|elements?|values?|integers|numbers": ("list[", "TreeNode", "ListNode"),
}
_ALL_OF_A_KIND = ("strings", "string", "trees", "lists", "list", "arrays")
# Ways to write arithmetic, and Python's.
_SPELLINGS = {
    r"(?<=\d),(?=\d{3}\b)": "",
    r"(\d) ?x ?(\d)": r"\1*\2",
    r"\b(\d+)([nmk])\b": r"\1*\2",
    r"\b([nm]) ?\(": r"\1*(",
    r"\b([nm]) x ([nm])\b": r"\1*\2",
    r"\^": "**",
    r"\{": "(",
    r"\}": ")",
    r",? and ": ", ",
    r"\.get\(\w+\)": "[i]",
    # A parameter may be called by one of Python's keywords.
    r"\b(from|in|is|not|for|class|pass)\b(?=[.\[])": r"\1_",
}


class NotUnderstood(Exception):
    """This is not a constraint that we understand."""


class Vocabulary:
    """The names that a problem's constraints may use."""

    def __init__(self, spec: Spec, declared_types: Mapping[str, str]) -> None:
        """`spec` is as it is written, and `declared_types` has the structures behind that."""
        self.declared_types, self.returns = declared_types, spec.methods[-1].returns
        self.constructor = spec.methods[0].parameters if spec.is_design else {}
        self.types = types = {
            name: kind.replace(BY_VALUE, "int") for name, kind in spec.types.items()
        }
        self.methods = {method.name: method.parameters for method in spec.methods[1:]}
        # The TOML file wraps the statement's lines.
        text = " ".join(" ".join([spec.statement, *spec.constraints]).split())
        self.is_undirected = bool(re.search(r"undirected|bi-?directional|two-way", text))
        # Such as `starti` for intervals[i][0], given `intervals[i] = [starti, endi]`.
        self.fields: dict[str, list[AccessPath]] = defaultdict(list)
        self.widths: dict[str, int] = {}
        records = {
            name: re.findall(r"\w+", fields)
            for name, fields in _RECORD.findall(_without_subscripts(text))
            if name in types
        }
        for name, fields in records.items():
            if self.type_at(AccessPath(name, (EACH, EACH))) and not any(map(str.isdigit, fields)):
                self.widths[name] = len(fields)
                for at, field in enumerate(fields):
                    self.fields[field].append(AccessPath(name, (EACH, at)))
        for name, *fields in _PAIR.findall(text):
            if types.get(name) == "list[int]":
                for at, field in enumerate(fields):
                    self.fields[field].append(AccessPath(name, (at,)))

    def type_at(self, path: AccessPath) -> str | None:
        kind: str | None = self.types.get(path.name, "int")
        for _ in path.steps:
            kind = _inner_type(kind)
        if path.is_length:
            return "int" if _inner_type(kind) else None
        return kind

    def is_grid(self, name: str) -> bool:
        return bool(_GRID.search(name)) and name not in self.widths

    def holds_edges(self, name: str) -> bool:
        """Returns False for a graph that lists each node's neighbours, or is a matrix."""
        is_named = re.search("(?i)edge|road|connection|flight|prereq|relation|link|pair", name)
        return self.types[name] == "list[list[int]]" and bool(name in self.widths or is_named)

    def is_ragged(self, name: str) -> bool:
        """Returns whether the parameter's rows may differ in length, as in an adjacency list."""
        is_a_record = name in self.widths or re.search("point|edge|pair|coord", name)
        return self.types[name].startswith("list[list[") and not is_a_record

    def distinct_pairs(self, path: AccessPath) -> Trait:
        if self.is_undirected:
            return Trait(path, "distinct pairs either way")
        return Trait(path, "distinct pairs")

    def subjects(self, text: str) -> list[AccessPath]:
        """Returns the paths that the text names. A noun such as "array" will do if one fits."""
        with contextlib.suppress(NotUnderstood):
            return self.paths(text.replace(" or ", ", "))
        for noun, kinds in _NOUNS.items():
            if re.fullmatch(noun, text, re.IGNORECASE):
                names = [name for name, kind in self.types.items() if kind.startswith(kinds)]
                if text == "graph" and "edges" in names:
                    return [AccessPath("edges")]
                if len(names) == 1 or (names and text.lower() in _ALL_OF_A_KIND):
                    return [AccessPath(name) for name in names]
        raise NotUnderstood

    def nodes(self, *kinds: str) -> list[AccessPath]:
        """Returns the paths of the linked lists and trees, also of those in a list."""
        paths = (AccessPath(name, (EACH,) * kind.count("[")) for name, kind in self.types.items())
        return [path for path in paths if self.type_at(path) in (kinds or ("ListNode", "TreeNode"))]

    def terms(self, text: str) -> list[Term]:
        """Returns a term for each part between commas, and for each meaning of `Node.val`."""
        text = _without_subscripts(text)
        for spelling, in_python in _SPELLINGS.items():
            text = re.sub(spelling, in_python, text)
        try:
            node = parse_expression(text.strip())
        except (SyntaxError, ValueError, RecursionError):
            raise NotUnderstood from None
        return [
            term
            for part in (node.elts if isinstance(node, ast.Tuple) else [node])
            for term in self._terms(part)
        ]

    def paths(self, text: str) -> list[AccessPath]:
        found = self.terms(text)
        paths = [term for term in found if isinstance(term, AccessPath) and term.name in self.types]
        # A diagonal is not every cell.
        if len(paths) < len(found) or "[i][i]" in text:
            raise NotUnderstood
        return paths

    def _terms(self, node: ast.expr) -> list[Term]:
        match node:
            case ast.Constant(value=int() | float() as number):
                return [number]
            case ast.UnaryOp(op=ast.USub()):
                return self._operations("-", [ast.Constant(0), node.operand])
            case ast.BinOp() if type(node.op) in _SYMBOLS:
                return self._operations(_SYMBOLS[type(node.op)], [node.left, node.right])
            case ast.Call(func=ast.Name(id="sum"), args=[argument]):
                return [self._sum(path) for path in self._paths(argument)]
            case ast.Call(func=ast.Name(id="distinct" | "words" as name), args=[argument]):
                lists = (AccessPath(path.name) for path in self._paths(argument))
                items = (self._checked(path.inner()) for path in lists)
                return [Operation(name, (path,)) for path in items]
            case ast.Call(func=ast.Name(id="index"), args=[argument]):
                return [Operation("index", (path,)) for path in self._paths(argument)]
            case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_]):
                return self._operations(name, node.args)
            case ast.Call(func=ast.Name(id="abs" | "floor" as name), args=[_]):
                return self._operations(name, node.args)
        return list(self._paths(node))

    def _sum(self, path: AccessPath) -> Term:
        numbers = path if self.type_at(path) == "int" else self._checked(path.inner())
        return Operation("sum", (numbers,))

    def _operations(self, symbol: str, operands: list[ast.expr]) -> list[Term]:
        return [Operation(symbol, terms) for terms in product(*map(self._terms, operands))]

    def _checked(self, path: AccessPath) -> AccessPath:
        if not self.type_at(path):
            raise NotUnderstood
        return path

    def _paths(self, node: ast.expr) -> list[AccessPath]:
        match node:
            case ast.Attribute(value=ast.Name(id=owner), attr="val" | "value") if (
                self.nodes() and owner.lower().endswith("node")
            ):
                return [path.inner() for path in self.nodes()]
            case ast.Attribute(value=ast.Name(id=owner), attr="val") if (
                AccessPath(owner) in self.nodes()
            ):
                return [AccessPath(owner).inner()]
            case (
                ast.Attribute(value=owner, attr="length" | "size")
                | ast.Call(func=ast.Attribute(value=owner, attr="length" | "size"))
                | ast.Call(func=ast.Name(id="len"), args=[owner])
            ):
                # What is said of the first row's length holds for each.
                rows = [
                    path._replace(steps=(EACH,)) if path.steps == (0,) else path
                    for path in self._paths(owner)
                ]
                return [self._checked(row.length) for row in rows]
            case ast.Subscript(value=owner, slice=ast.Name(id=letter)) if (
                letter in _INDICES and letter not in self.types
            ):
                return [self._checked(path.inner()) for path in self._paths(owner)]
            case ast.Subscript(value=owner, slice=ast.Constant(value=int() as step)):
                return [self._checked(path.inner(step)) for path in self._paths(owner)]
            case ast.Subscript(value=owner, slice=index) if _LAST_INDEX.fullmatch(
                ast.unparse(index)
            ):
                return [self._checked(path.inner(LAST)) for path in self._paths(owner)]
            case ast.Name(id=name):
                return self._named(name)
        raise NotUnderstood

    def _named(self, name: str) -> list[AccessPath]:
        if name in self.types:
            return [AccessPath(name)]
        if name in self.fields:
            return self.fields[name]
        if name in ("rows", "cols") and self.types.get(name[:-1]) == "int":
            return [AccessPath(name)]
        # People write the singular of a parameter or its plural, and a field with any index.
        for other in self.types:
            if name.lower().rstrip("_") in _spellings_of(other):
                return [AccessPath(other)]
        if name.lower() in _LETTERS:
            return [AccessPath(name.lower())]
        for field, paths in self.fields.items():
            if re.sub("[ij]$", "", field) in (name, re.sub("[ij]$", "", name)):
                return paths
        if noun := {"edges": "graph", "array": "items"}.get(name):
            return self.subjects(noun)
        # The stub may have a longer name, as with `mat` and `matrix`.
        longer = [AccessPath(other) for other in self.types if other.startswith(name)]
        if len(name) < MIN_STEM_LENGTH or len(longer) != 1:
            raise NotUnderstood
        return longer

    def relations(self, text: str) -> list[Relation]:
        if found := _RECORD.fullmatch(_without_subscripts(text)):
            if found[1] not in self.widths:
                raise NotUnderstood
            return [
                Relation(AccessPath(found[1], (EACH,), is_length=True), "==", self.widths[found[1]])
            ]
        clauses = re.split(r",? and |, | && ", text)
        if len(clauses) > 1 and all(map(_is_complete, clauses)):
            return [relation for clause in clauses for relation in self.relations(clause)]
        if (item := re.search(r"\w+\[i\](\[j\])?", text)) and "i" not in self.types:
            text = re.sub(
                r"(?<=[=<>] )i$|^i(?= [<>!=])|(?<=[=<>] )i(?= [<>])", f"index({item[0]})", text
            )
        parts = _COMPARISON.split(text)
        compares_two_items = re.search(r"(\w+)\[i\].*\b\1\[j\]", text)
        if len(parts) == 1 or compares_two_items or "[i][i]" in text:
            raise NotUnderstood
        groups, relations = [self.terms(part) for part in parts[::2]], []
        signs, pairs = parts[1::2], list(pairwise(groups))
        ends_with_items = any(path.steps for term in groups[-1] for path in paths_in(term))
        if set(signs) <= {"==", "="} and not ends_with_items:
            # In `a[i].length == b[j].length == 2`, the rows of a and b need not pair off.
            pairs = [(group, groups[-1]) for group in groups[:-1]]
        for (lefts, rights), sign in zip(pairs, signs):
            for left, right in product(lefts, rights):
                relation = Relation(left, "==" if sign == "=" else sign, right)
                if ">" in sign:
                    relation = Relation(right, sign.replace(">", "<"), left)
                if self._is_meant(relation):
                    relations.append(relation)
        return relations

    def _is_meant(self, relation: Relation) -> bool:
        """Returns False for a relation that crosses two lists whose fields are named alike."""
        kinds = {self.type_at(path) for path in relation.paths}
        if not (kinds <= {"int", "float"} or (relation.comparison == "!=" and len(kinds) == 1)):
            raise NotUnderstood
        shared = {path for paths in self.fields.values() if len(paths) > 1 for path in paths}
        lists = {path.name for path in relation.paths if path in shared}
        return len(lists) < 2


def _inner_type(kind: str | None) -> str | None:
    if kind in ("ListNode", "TreeNode"):
        return "int"
    return "char" if kind == "str" else item_type(kind or "")


def _spellings_of(parameter: str) -> set[str]:
    name = parameter.lower().rstrip("_")
    return {name, f"{name}s", name.removesuffix("s")}


def _is_complete(clause: str) -> bool:
    """Returns whether a clause can stand alone. `1 <= m` cannot: `1 <= m, n <= 9` starts so."""
    signs = _COMPARISON.findall(clause)
    return len(signs) > 1 or signs in (["=="], ["!="])


def _without_subscripts(text: str) -> str:
    return re.sub(r"_\{?([ij])\}?\b", r"\1", text)
