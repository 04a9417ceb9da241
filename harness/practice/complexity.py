"""Reads a bound such as O(n log k) as people write it, and compares two by how they grow.

Both are worked out with each letter very small and very large. A constant factor leaves their ratio
the same at all those points, and any other factor, even a logarithm, changes it.
"""

import decimal
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from itertools import permutations, product
from typing import Literal, NamedTuple

from harness.catalogue.explanations import BOUND
from harness.errors import BadInput

Relation = Literal["same", "lower", "higher", "other"]
Formula = Callable[[Mapping[str, Decimal]], Decimal]

MAX_LENGTH, MAX_LETTERS = 80, 4
SMALL, LARGE = Decimal(4), Decimal(10**15)
# Between those two a logarithm grows 25 times, and n + m strays from max(n, m) by only 2.
SAME_WITHIN = 8
_HUGE_NUMBERS = decimal.Context(prec=20, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN)
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺ⁿᵃ-ᶜʰ-ʸᴬ-ᵂ]+")
_REWORDINGS = {
    r"\b(amorti[sz]ed|on average|average|expected|worst case|time|space|extra|big)\b": "",
    r"\b(per|for each|a) (call|op|operation|query)\b": "",
    r"\bconstant\b": "1",
    r"\blogarithmic\b": "log n",
    r"\blinearithmic\b": "n log n",
    r"\blinear\b": "n",
    r"\bquadratic\b": "n^2",
    r"\bcubic\b": "n^3",
    r"\bexponential\b": "2^n",
    r"\bfactorial\b": "n!",
    r"\bsquared\b": "^2",
    r"\bcubed\b": "^3",
    r"\*\*": "^",
    r"[·×⋅]|\.(?!\d)|\btimes\b|(?<=\w )x(?= \w)": "*",
    r"−": "-",
    r"√": " sqrt ",
    r"log_?(2|10)(?=[ (a-z])|lg|ln\b": "log",
    r"log\^\(?(\d)\)? ?(\w|\(\w\))": r"(log \2)^\1",
    r"(α|alpha) ?\(\w\)": "1",
    r"\|(\w)\|": r"(\1)",
    r"(?<=[a-z])([23])\b": r"^\1",
    r"^[\s-]*0(?= ?\()|\b[oθ](?= ?\()|^\s*o (of )?": "",
}
_NAME = re.compile(r"len\(\w+\)|[a-z_]+")
_TOKEN = re.compile(r"log|sqrt|min|max|\d+(?:\.\d+)?|\S")
_FUNCTIONS: dict[str, Callable[..., Decimal]] = {
    "log": lambda value: max(value.ln(), Decimal(1)),
    "sqrt": Decimal.sqrt,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
}


class Bound(NamedTuple):
    formula: Formula
    letters: frozenset[str]

    def renamed(self, names: Mapping[str, str]) -> "Bound":
        """Returns it with other letters for some of its own."""

        def formula(values: Mapping[str, Decimal]) -> Decimal:
            return self.formula({old: values[names.get(old, old)] for old in self.letters})

        return Bound(formula, frozenset(names.get(old, old) for old in self.letters))

    def of_a_product(self, factors: frozenset[str]) -> "Bound":
        """Returns it with its one letter as a product, as cells are of rows and columns."""

        def formula(values: Mapping[str, Decimal]) -> Decimal:
            size = math.prod((values[letter] for letter in factors), start=Decimal(1))
            return self.formula(dict.fromkeys(self.letters, size))

        return Bound(formula, factors)


def read_bound(text: str) -> Bound | None:
    """Returns None for text that is no bound, or that grows too fast to be worked out."""
    if len(text) > MAX_LENGTH:
        return None
    text = _RAISED.sub(lambda raised: f"^({raised[0]})", text)
    text = unicodedata.normalize("NFKC", text).lower()
    # In a sentence, the bound on time comes first.
    if stated := re.search(rf"\b{BOUND}(?: ?[+*] ?{BOUND})*", text, re.IGNORECASE):
        text = stated[0]
    for pattern, replacement in _REWORDINGS.items():
        text = re.sub(pattern, replacement, text)
    names = [name for name in dict.fromkeys(_NAME.findall(text)) if _is_a_word(name)]
    if names and not stated:
        return None
    stand_ins = dict(zip(names, "αβγδε"))
    text = _NAME.sub(lambda name: stand_ins.get(name[0], name[0]), text)
    parser = _Parser(_TOKEN.findall(text))
    try:
        bound = Bound(parser.whole(), frozenset(parser.letters))
        if len(bound.letters) <= MAX_LETTERS:
            relation(bound, bound)
            return bound
    except (ValueError, TypeError, ArithmeticError):
        pass
    return None


def _is_a_word(name: str) -> bool:
    """Up to three letters side by side are a product."""
    rest = re.sub("log|sqrt|min|max", " ", name)
    return name in ("row", "col", "len") or bool(re.search(r"\S{4}", rest))


def relation(bound: Bound, other: Bound, graph: tuple[str, str] | None = None) -> Relation:
    """Returns how the first grows, beside the second.

    `graph` has the letters for nodes and for edges. Textbooks assume from n to n² edges.
    """
    letters = sorted(bound.letters | other.letters)
    points = [dict(zip(letters, sizes)) for sizes in product((SMALL, LARGE), repeat=len(letters))]
    if graph and set(graph) <= set(letters):
        nodes, edges = graph
        sizes = (SMALL, SMALL), (LARGE, LARGE), (LARGE.sqrt(), LARGE)
        points = [point | {nodes: few, edges: many} for few, many in sizes for point in points]
    with decimal.localcontext(_HUGE_NUMBERS):
        first, *ratios = (bound.formula(point) / other.formula(point) for point in points)
        rises = any(ratio > first * SAME_WITHIN for ratio in ratios)
        falls = any(ratio < first / SAME_WITHIN for ratio in ratios)
    if rises == falls:
        return "other" if rises else "same"
    return "higher" if rises else "lower"


def degree(bound: Bound) -> float:
    """Returns the power by which it grows where all its letters double, at a middling size."""
    with decimal.localcontext(_HUGE_NUMBERS):
        less, more = (bound.formula(dict.fromkeys(bound.letters, Decimal(n))) for n in (1000, 2000))
        return float((more / less).ln() / Decimal(2).ln())


def readings(said: Bound, wanted: Bound, defined: frozenset[str]) -> Iterator[Bound]:
    """Yields what was said, in the letters of `wanted`. One that is `defined` keeps its meaning."""
    strange = sorted(said.letters - defined - wanted.letters)
    for letters in permutations(sorted(wanted.letters - said.letters), len(strange)):
        yield said.renamed(dict(zip(strange, letters)))


def require_bound(text: str) -> Bound:
    if bound := read_bound(text):
        return bound
    raise BadInput("Write it as a formula, such as O(1), O(n log n), O(m * n) or O(2^n).")


class _Parser:
    """A number counts as 1 unless it is part of a power, since only growth matters."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens, self.letters = [*tokens, ""], set[str]()
        self._in_exponent = False

    def _take(self, *wanted: str) -> str:
        return self._tokens.pop(0) if self._tokens[0] in wanted else ""

    def whole(self) -> Formula:
        formula = self._sum()
        if self._tokens != [""]:
            raise ValueError
        return formula

    def _sum(self) -> Formula:
        terms = [self._product()]
        while sign := self._take("+", "-"):
            term = self._product()
            terms += [term] if sign == "+" else []
        return lambda values: sum((term(values) for term in terms), Decimal(0))

    def _product(self) -> Formula:
        formula = self._power()
        while self._tokens[0] not in ("+", "-", ")", ",", ""):
            operator = Decimal.__truediv__ if self._take("*", "/") == "/" else Decimal.__mul__
            formula = _applied(operator, formula, self._power())
        return formula

    def _power(self) -> Formula:
        formula = self._atom()
        if self._take("!"):
            # Stirling's formula.
            formula = _applied(lambda n: (n / Decimal(1).exp()) ** n * n.sqrt(), formula)
        if self._take("^"):
            before, self._in_exponent = self._in_exponent, True
            formula, self._in_exponent = _applied(pow, formula, self._power()), before
        return formula

    def _atom(self) -> Formula:
        if self._tokens[0] == "(":
            (inner,) = self._arguments()
            return inner
        if name := self._take(*_FUNCTIONS):
            arguments = self._arguments() if self._tokens[0] == "(" else [self._power()]
            return _applied(_FUNCTIONS[name], *arguments)
        token = self._tokens[0] and self._tokens.pop(0)
        if token[:1].isdecimal():
            is_a_base = self._tokens[0] == "^" and not self._tokens[1].isdecimal()
            number = Decimal(token if is_a_base or self._in_exponent else 1)
            return lambda values: number
        if not token.isalpha():
            raise ValueError
        self.letters.add(token)
        return lambda values: values[token]

    def _arguments(self) -> list[Formula]:
        arguments: list[Formula] = []
        while self._take("(" if not arguments else ","):
            arguments.append(self._sum())
        if not self._take(")"):
            raise ValueError
        return arguments


def _applied(function: Callable[..., Decimal], *arguments: Formula) -> Formula:
    return lambda values: function(*(argument(values) for argument in arguments))
