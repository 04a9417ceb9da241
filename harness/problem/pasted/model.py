"""All that is known of a problem's legal inputs."""

import contextlib
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from harness.problem.entries.entry import Args
from harness.problem.pasted.formulas import Unread, Vocabulary
from harness.problem.pasted.sentences import ANSWER, CALLS, Fact, Sentences
from harness.problem.pasted.specs import Spec
from harness.problem.pasted.terms import (
    EACH,
    Operation,
    Place,
    Range,
    Relation,
    Term,
    Unknown,
    Values,
    narrowed,
    range_of,
    value_of,
)
from harness.problem.pasted.traits import LEVELS, Trait
from harness.shapes.trees import values_of

DEEPEST_REASONING = 5
# A list of a fixed length up to this may have bounds for each of its places.
MOST_FIELDS = 8


class Model:
    """`cases` are the examples. A constraint that one of them breaks has been misread."""

    def __init__(self, spec: Spec, cases: Sequence[Args]) -> None:
        self.spec = spec
        self.vocabulary = Vocabulary(spec.types, "\n".join([spec.statement, *spec.constraints]))
        self.read: dict[str, list[Fact]] = {}
        # Each constraint that is not held to, with the reason.
        self.unread: dict[str, str] = {}
        sentences = Sentences(self.vocabulary)
        for text in spec.constraints:
            try:
                self.read[text] = sentences.facts(text)
            except Unread:
                self.unread[text] = "is not understood"
        widths = self.vocabulary.widths.items()
        self._implied = [
            Relation(Place(name, (EACH,), True), "==", width) for name, width in widths
        ]
        self._gather()
        for text in list(self.read):
            letters = {place.name for fact in self.read[text] for place in fact.places}
            if letters - {*spec.types, *self.letters, CALLS.name, ANSWER.name}:
                self.unread[text] = "has a letter that nothing defines"
            elif not all(self.holds(text, *args) for args in cases):
                self.unread[text] = "does not hold for an example, as it was read"
        self.read = {text: facts for text, facts in self.read.items() if text not in self.unread}
        self._gather()
        if not self.unread:
            self.unread = dict.fromkeys(self._gaps(), "is missing")

    def _gather(self) -> None:
        facts = [fact for each in self.read.values() for fact in each]
        self.relations = [each for each in facts if isinstance(each, Relation)] + self._implied
        self.traits = [each for each in facts if isinstance(each, Trait)]
        self.facts: list[Fact] = [*self.relations, *self.traits]
        # Each letter that is no argument, with the terms that it equals.
        self.letters: defaultdict[str, list[Term]] = defaultdict(list)
        for left, comparison, right in self.relations:
            for one, other in ((left, right), (right, left)):
                if (
                    comparison == "=="
                    and isinstance(one, Place)
                    and one.name not in self.spec.types
                ):
                    self.letters[one.name].append(other)

    def scopes(self, args: Args) -> list[Values]:
        """The arguments by name: once for a method, and for each call of a class."""
        first = self.spec.methods[0]
        if not self.spec.is_design:
            return [self.scope(dict(zip(first.parameters, args)))]
        own = dict(zip(first.parameters, args[:-1]))
        names = {method.name: method.parameters for method in self.spec.methods}
        return [
            self.scope(own),
            *(self.scope(own | dict(zip(names[name], rest))) for name, *rest in args[-1] if rest),
        ]

    def scope(self, arguments: Values) -> Values:
        values = dict(arguments)
        for name, value in arguments.items():
            if self.spec.types[name] == "TreeNode":
                values[name], values[LEVELS + name] = values_of(value), value
        self.define_letters(values)
        return values

    def define_letters(self, values: Values) -> None:
        for letter, terms in self.letters.items():
            for term in terms if letter not in values else ():
                with contextlib.suppress(Unknown):
                    values.setdefault(letter, value_of(term, values, (0, 0, 0)))

    def holds(self, text: str, *args: Any) -> bool:
        return all(self.hold_in(values, self.read[text]) for values in self.scopes(args))

    def hold_in(self, values: Values, facts: Iterable[Fact]) -> bool:
        applying = (fact for fact in facts if all(place.name in values for place in fact.places))
        try:
            return all(fact.holds(values) for fact in applying)
        except (Unknown, TypeError, ValueError):
            return False

    def allows_answer(self, answer: Any) -> bool:
        about = [each for each in self.relations if ANSWER in each.places]
        return type(answer) is not int or self.hold_in({ANSWER.name: answer}, about)

    def limits(self, place: Place) -> list[tuple[str, Term]]:
        return [limit for relation in self.relations for limit in relation.limits(place)]

    def traits_at(self, place: Place) -> dict[str, Trait]:
        return {trait.kind: trait for trait in self.traits if trait.place.covers(place)}

    def bounds(self, place: Place, through: tuple[Place, ...] = ()) -> Range:
        """Those that hold whatever the rest of the input is."""
        bounds: Range = (0 if place.is_length else -math.inf, math.inf)
        if place in through or len(through) > DEEPEST_REASONING:
            return bounds
        step = 1e-5 if self.vocabulary.type_at(place) == "float" else 1
        for comparison, term in self.limits(place):
            other = range_of(term, lambda inner: self.bounds(inner, (*through, place)))
            bounds = narrowed(bounds, comparison, other, step)
        # What is less than a bounded sum of lengths, or a product of them, is bounded too.
        for left, comparison, right in self.relations if place.is_length else ():
            if (
                comparison in ("<", "<=")
                and isinstance(left, Operation)
                and left.symbol in ("+", "*", "sum")
                and place in left.operands
            ):
                bounds = narrowed(
                    bounds,
                    "<=",
                    range_of(right, lambda inner: self.bounds(inner, (*through, place))),
                )
        return bounds

    def _gaps(self) -> Iterator[str]:
        for name in self.spec.types:
            yield from self._gaps_at(Place(name))

    def _gaps_at(self, place: Place) -> Iterator[str]:
        kind = self.vocabulary.type_at(place)
        if kind == "bool" or "one of" in self.traits_at(place):
            return
        if kind == "char":
            yield f"{place._replace(steps=place.steps[:-1])} consists of ..."
        elif kind in ("int", "float", "TreeNode by value"):
            if not all(map(math.isfinite, self.bounds(place))):
                yield f"... <= {place} <= ..."
        else:
            least, most = self.bounds(place.length)
            if not math.isfinite(most):
                yield f"... <= {place.length} <= ..."
            elif least == most <= MOST_FIELDS and kind != "str":
                for step in range(int(most)):
                    yield from self._gaps_at(place.inner(step))
            else:
                yield from self._gaps_at(place.inner())
