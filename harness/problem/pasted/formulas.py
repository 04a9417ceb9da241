"""Reads a constraint that is a formula, such as `0 <= k < n <= 10^5`. It is never run as code."""

import ast
import re
from collections import defaultdict
from itertools import pairwise, product

from harness.problem.pasted.signatures import item_type
from harness.problem.pasted.terms import EACH, OPERATIONS, Operation, Place, Relation, Term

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
_RECORD = re.compile(r"(\w+)\[[ij]\] ?==? ?[\[(]([\w ,]+)[\])]")
LONGEST_FORMULA = 300


class Unread(Exception):
    """This is not a constraint that we understand."""


class Vocabulary:
    """The names that a problem's constraints may use."""

    def __init__(self, types: dict[str, str], text: str) -> None:
        self.types = types
        # Such as `starti` for intervals[i][0], given `intervals[i] = [starti, endi]`.
        self.fields: dict[str, list[Place]] = defaultdict(list)
        self.widths: dict[str, int] = {}
        records = {
            name: re.findall(r"\w+", fields)
            for name, fields in _RECORD.findall(_without_subscripts(text))
            if name in types
        }
        for name, fields in records.items():
            if self.type_at(Place(name, (EACH, EACH))) and not any(map(str.isdigit, fields)):
                self.widths[name] = len(fields)
                for at, field in enumerate(fields):
                    self.fields[field].append(Place(name, (EACH, at)))

    def type_at(self, place: Place) -> str | None:
        kind: str | None = self.types.get(place.name, "int")
        for _ in range(len(place.steps) + (1 if place.is_length else 0)):
            kind = (
                {"str": "char", "ListNode": "int", "TreeNode": "int"}.get(kind) or item_type(kind)
                if kind
                else None
            )
        return kind and ("int" if place.is_length else kind)

    def nodes(self, *kinds: str) -> list[Place]:
        """The linked lists and trees, also those in a list."""
        places = (Place(name, (EACH,) * kind.count("[")) for name, kind in self.types.items())
        return [
            place for place in places if self.type_at(place) in (kinds or ("ListNode", "TreeNode"))
        ]

    def terms(self, text: str) -> list[Term]:
        """Several where there are commas, or a name such as `Node.val` has several places."""
        text = re.sub(
            r"(\d) ?[x] ?(\d)",
            r"\1*\2",
            re.sub(r"(?<=\d),(?=\d{3}\b)", "", _without_subscripts(text)),
        )
        text = (
            re.sub(r"\b(\d+)([nm])\b", r"\1*\2", text)
            .replace("^", "**")
            .replace("{", "(")
            .replace("}", ")")
        )
        # A parameter may be called by one of Python's keywords.
        text = re.sub(
            r"\b(from|in|is|not|for|class|pass)\b(?=[.\[])", r"\1_", re.sub(r",? and ", ", ", text)
        )
        try:
            node = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, ValueError, RecursionError):
            raise Unread from None
        return [
            term
            for part in (node.elts if isinstance(node, ast.Tuple) else [node])
            for term in self._terms(part)
        ]

    def places(self, text: str) -> list[Place]:
        found = self.terms(text)
        places = [each for each in found if isinstance(each, Place) and each.name in self.types]
        if len(places) < len(found):
            raise Unread
        return places

    def _terms(self, node: ast.expr) -> list[Term]:
        match node:
            case ast.Constant(value=int() | float() as number):
                return [number]
            case ast.UnaryOp(op=ast.USub()):
                return self._operations("-", [ast.Constant(0), node.operand])
            case ast.BinOp() if type(node.op) in _SYMBOLS:
                return self._operations(_SYMBOLS[type(node.op)], [node.left, node.right])
            case ast.Call(func=ast.Name(id="sum"), args=[argument]):
                summed = self._places(argument)
                return [
                    Operation(
                        "sum",
                        (each if self.type_at(each) == "int" else self._checked(each.inner()),),
                    )
                    for each in summed
                ]
            case ast.Call(func=ast.Name(id=name), args=arguments) if name in OPERATIONS and (
                len(arguments) > 1
            ) == (name in ("min", "max")):
                return self._operations(name, arguments)
        return list(self._places(node))

    def _operations(self, symbol: str, operands: list[ast.expr]) -> list[Term]:
        return [Operation(symbol, each) for each in product(*map(self._terms, operands))]

    def _checked(self, place: Place) -> Place:
        if not self.type_at(place):
            raise Unread
        return place

    def _places(self, node: ast.expr) -> list[Place]:
        match node:
            case ast.Attribute(value=ast.Name(id=owner), attr="val" | "value") if (
                self.nodes() and owner.lower().endswith("node")
            ):
                return [each.inner() for each in self.nodes()]
            case (
                ast.Attribute(value=owner, attr="length" | "size")
                | ast.Call(func=ast.Attribute(value=owner, attr="length" | "size"))
                | ast.Call(func=ast.Name(id="len"), args=[owner])
            ):
                # What is said of the first row's length holds for each.
                rows = [
                    each._replace(steps=(EACH,)) if each.steps == (0,) else each
                    for each in self._places(owner)
                ]
                return [self._checked(each.length) for each in rows]
            case ast.Subscript(
                value=owner, slice=ast.Name(id="i" | "j" | "k" | "r" | "c" | "row" | "col") as index
            ) if index.id not in self.types:
                return [self._checked(each.inner()) for each in self._places(owner)]
            case ast.Subscript(value=owner, slice=ast.Constant(value=int() as index)):
                return [self._checked(each.inner(index)) for each in self._places(owner)]
            case ast.Name(id=name):
                return self._named(name)
        raise Unread

    def _named(self, name: str) -> list[Place]:
        if name in self.types:
            return [Place(name)]
        if name in self.fields:
            return self.fields[name]
        # The singular of a parameter, or its plural, as people write either.
        for other in self.types:
            if name.lower().rstrip("s_") == other.lower().rstrip("s_") and len(name) > 1:
                return [Place(other)]
        if name.lower() in (
            "n",
            "m",
            "rows",
            "cols",
            "row",
            "col",
            "r",
            "c",
            "sz",
            "k",
            "len",
            "size",
            "n1",
            "n2",
        ):
            return [Place(name)]
        raise Unread

    def relations(self, text: str) -> list[Relation]:
        if found := _RECORD.fullmatch(_without_subscripts(text)):
            if found[1] not in self.widths:
                raise Unread
            return [Relation(Place(found[1], (EACH,), is_length=True), "==", self.widths[found[1]])]
        parts = _COMPARISON.split(text)
        compares_two_items = re.search(r"(\w+)\[i\].*\b\1\[j\]", text)
        if len(parts) < 3 or len(text) > LONGEST_FORMULA or compares_two_items:
            raise Unread
        groups, relations = [self.terms(part) for part in parts[::2]], []
        for (lefts, rights), sign in zip(pairwise(groups), parts[1::2]):
            for left, right in product(lefts, rights):
                relation = Relation(left, "==" if sign == "=" else sign, right)
                if ">" in sign:
                    relation = Relation(right, sign.replace(">", "<"), left)
                if self._is_meant(relation):
                    relations.append(relation)
        return relations

    def _is_meant(self, relation: Relation) -> bool:
        """Two lists may name their fields alike. `start <= end` is then said within each."""
        kinds = {self.type_at(place) for place in relation.places}
        if not (kinds <= {"int", "float"} or (relation.comparison == "!=" and len(kinds) == 1)):
            raise Unread
        shared = [places for places in self.fields.values() if len(places) > 1]
        return (
            len({place.name for place in relation.places if any(place in each for each in shared)})
            < 2
        )


def _without_subscripts(text: str) -> str:
    return re.sub(r"_\{?([ij])\}?\b", r"\1", text)
