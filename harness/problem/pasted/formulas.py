"""Reads a constraint that is a formula, such as `0 <= k < n <= 10^5`. It is never run as code."""

import ast
import contextlib
import re
from collections import defaultdict
from itertools import pairwise, product

from harness.problem.pasted.signatures import item_type
from harness.problem.pasted.terms import (
    EACH,
    LAST,
    OPERATIONS,
    Operation,
    Place,
    Relation,
    Term,
    places_in,
)
from harness.problem.pasted.traits import Trait
from harness.problem.syntax import parse_expression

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
_RECORD = re.compile(r"(\w+)\[[ijk]\] ?(?:==?|is) ?[\[(]([\w ,]+)[\])]")
_GRID = re.compile(r"grid|mat|board|image|maze|table", re.IGNORECASE)
_LAST_INDEX = re.compile(r"([nm]|\w+\.length) - 1")
# A shorter name than this is too little to know a parameter by.
SHORTEST_STEM = 3
_INDICES = ("i", "j", "k", "r", "c", "x", "y", "row", "col")
# Letters that a constraint may define, as in `n == nums.length`.
_LETTERS = ("n", "m", "k", "q", "r", "c", "rows", "cols", "row", "col", "sz", "len", "n1", "n2")
# What a sentence may call a parameter, and how the types of such parameters start.
_NOUNS = {
    r"edges?|roads?|graph|connections?|pairs?|points?|coordinates": ("list[list[",),
    r"strings?": ("str", "list[str"),
    r"trees?|nodes?": ("TreeNode",),
    r"lists?": ("ListNode",),
    r"items|arrays?|elements?|values?|integers|numbers": ("list[", "TreeNode", "ListNode"),
}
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
    # A parameter may be called by one of Python's keywords.
    r"\b(from|in|is|not|for|class|pass)\b(?=[.\[])": r"\1_",
}


class Unread(Exception):
    """This is not a constraint that we understand."""


class Vocabulary:
    """The names that a problem's constraints may use."""

    def __init__(self, types: dict[str, str], text: str) -> None:
        self.types = types
        # The TOML file wraps the statement's lines.
        text = " ".join(text.split())
        self._is_undirected = bool(re.search(r"undirected|bi-?directional|two-way", text))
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

    def is_grid(self, name: str) -> bool:
        return bool(_GRID.search(name)) and name not in self.widths

    def is_ragged(self, name: str) -> bool:
        """Whether its rows are lists in their own right, as those of an adjacency list are."""
        is_a_record = name in self.widths or re.search("point|edge|pair|coord", name)
        return self.types[name].startswith("list[list[") and not is_a_record

    def distinct_pairs(self, place: Place) -> Trait:
        return Trait(
            place, "distinct pairs either way" if self._is_undirected else "distinct pairs"
        )

    def subjects(self, text: str) -> list[Place]:
        """As `places`, or what a noun such as "the array" stands for where there is no doubt."""
        with contextlib.suppress(Unread):
            return self.places(text.replace(" or ", ", "))
        for noun, kinds in _NOUNS.items():
            if re.fullmatch(noun, text, re.IGNORECASE):
                names = [name for name, kind in self.types.items() if kind.startswith(kinds)]
                if text == "graph" and "edges" in names:
                    return [Place("edges")]
                if len(names) == 1 or (names and text.lower() in ("strings", "trees", "lists")):
                    return [Place(name) for name in names]
        raise Unread

    def nodes(self, *kinds: str) -> list[Place]:
        """The linked lists and trees, also those in a list."""
        places = (Place(name, (EACH,) * kind.count("[")) for name, kind in self.types.items())
        return [
            place for place in places if self.type_at(place) in (kinds or ("ListNode", "TreeNode"))
        ]

    def terms(self, text: str) -> list[Term]:
        """Several where there are commas, or a name such as `Node.val` has several places."""
        text = _without_subscripts(text)
        for spelling, in_python in _SPELLINGS.items():
            text = re.sub(spelling, in_python, text)
        try:
            node = parse_expression(text.strip())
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
            case ast.Subscript(value=owner, slice=ast.Name(id=letter)) if (
                letter in _INDICES and letter not in self.types
            ):
                return [self._checked(each.inner()) for each in self._places(owner)]
            case ast.Subscript(value=owner, slice=ast.Constant(value=int() as step)):
                return [self._checked(each.inner(step)) for each in self._places(owner)]
            case ast.Subscript(value=owner, slice=index) if _LAST_INDEX.fullmatch(
                ast.unparse(index)
            ):
                return [self._checked(each.inner(LAST)) for each in self._places(owner)]
            case ast.Name(id=name):
                return self._named(name)
        raise Unread

    def _named(self, name: str) -> list[Place]:
        if name in self.types:
            return [Place(name)]
        if name in self.fields:
            return self.fields[name]
        # People write the singular of a parameter or its plural, and a field with any index.
        for other in self.types:
            if name.lower().rstrip("_") in _spellings_of(other):
                return [Place(other)]
        if name.lower() in _LETTERS:
            return [Place(name.lower())]
        for field, places in self.fields.items():
            if re.sub("[ij]$", "", field) in (name, re.sub("[ij]$", "", name)):
                return places
        if name == "edges":
            return self.subjects("graph")
        # The stub may have a longer name, as with `mat` and `matrix`.
        longer = [Place(other) for other in self.types if other.startswith(name)]
        if len(name) < SHORTEST_STEM or len(longer) != 1:
            raise Unread
        return longer

    def relations(self, text: str) -> list[Relation]:
        if found := _RECORD.fullmatch(_without_subscripts(text)):
            if found[1] not in self.widths:
                raise Unread
            return [Relation(Place(found[1], (EACH,), is_length=True), "==", self.widths[found[1]])]
        clauses = re.split(r",? and |, | && ", text)
        if len(clauses) > 1 and all(map(_is_complete, clauses)):
            return [relation for clause in clauses for relation in self.relations(clause)]
        parts = _COMPARISON.split(text)
        compares_two_items = re.search(r"(\w+)\[i\].*\b\1\[j\]", text)
        if len(parts) == 1 or compares_two_items:
            raise Unread
        groups, relations = [self.terms(part) for part in parts[::2]], []
        signs, pairs = parts[1::2], list(pairwise(groups))
        if set(signs) <= {"==", "="} and not any(
            place.steps for term in groups[-1] for place in places_in(term)
        ):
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
        """Two lists may name their fields alike. `start <= end` is then said within each."""
        kinds = {self.type_at(place) for place in relation.places}
        if not (kinds <= {"int", "float"} or (relation.comparison == "!=" and len(kinds) == 1)):
            raise Unread
        shared = [places for places in self.fields.values() if len(places) > 1]
        return (
            len({place.name for place in relation.places if any(place in each for each in shared)})
            < 2
        )


def _spellings_of(parameter: str) -> set[str]:
    name = parameter.lower().rstrip("_")
    return {name, f"{name}s", name.removesuffix("s")}


def _is_complete(clause: str) -> bool:
    """`1 <= m` is not, since it is how `1 <= m, n <= 9` starts."""
    signs = _COMPARISON.findall(clause)
    return len(signs) > 1 or signs in (["=="], ["!="])


def _without_subscripts(text: str) -> str:
    return re.sub(r"_\{?([ij])\}?\b", r"\1", text)
