"""All that is known of a problem's legal inputs."""

import contextlib
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness.problem.entries.entry import Args
from harness.problem.pasted.formulas import Unread, Vocabulary
from harness.problem.pasted.sentences import ANSWER, CALLS, Fact, facts_of
from harness.problem.pasted.specs import Spec
from harness.problem.pasted.terms import (
    EACH,
    Limit,
    Operation,
    Place,
    Range,
    Relation,
    Term,
    Unknown,
    Values,
    narrowed,
    places_in,
    range_of,
    value_of,
)
from harness.problem.pasted.traits import LEVELS, Kind, Trait
from harness.shapes.trees import values_of

DEEPEST_REASONING = 4
FLOAT_STEP = 1e-5
# A list of a fixed length up to this may have bounds for each of its places.
MAX_FIELDS = 8
# A number that may be greater than this is a value, and not a count of things.
LARGEST_COUNT = 10**6
# No judge's tests have a greater answer, since other languages could not return it.
LARGEST_ANSWER = 2**63


class Model:
    """`cases` are the examples. A constraint that one of them breaks has been misread."""

    def __init__(self, spec: Spec, cases: Sequence[Args]) -> None:
        self.spec, self._types = spec, spec.types
        self.vocabulary = Vocabulary(spec.types, "\n".join([spec.statement, *spec.constraints]))
        self.type_at = cache(self.vocabulary.type_at)
        self.read: dict[str, list[Fact]] = {}
        # Each constraint that is not held to, with the reason.
        self.unread: dict[str, str] = {}
        for text in spec.constraints:
            try:
                self.read[text] = facts_of(self.vocabulary, text)
            except Unread:
                self.unread[text] = "is not understood"
        self._gather()
        broken = {text for args in cases for text in self.broken_by(args)}
        known = {*spec.types, *self.letters, CALLS.name, ANSWER.name}
        for text, facts in self.read.items():
            if {place.name for fact in facts for place in fact.places} - known:
                self.unread[text] = "has a letter that nothing defines"
            elif text in broken:
                self.unread[text] = "does not hold for an example, as it was read"
        self.read = {text: facts for text, facts in self.read.items() if text not in self.unread}
        self._gather()
        if not self.unread:
            gaps = (gap for name in spec.types for gap in self._gaps_at(Place(name)))
            self.unread = dict.fromkeys(gaps, "is missing")

    def _gather(self) -> None:
        self.facts = [fact for each in self.read.values() for fact in each]
        self._relations = [each for each in self.facts if isinstance(each, Relation)]
        self._traits = [each for each in self.facts if isinstance(each, Trait)]
        # Each letter that is no argument, with the terms that it equals.
        self.letters: defaultdict[str, list[Term]] = defaultdict(list)
        for relation in self._relations:
            for place, term in relation.solutions():
                if place.name not in self._types:
                    self.letters[place.name].append(term)
        self._last_checked: tuple[Args, list[str]] | None = None
        # Drawing asks these for every item.
        self.limits, self.ties = cache(self._limits), cache(self._ties)
        self.bounds, self.fields = cache(self._bounds), cache(self._fields)
        self.traits, self.choices = cache(self._kinds), cache(self._choices)
        self.are_items_alike = cache(self._are_items_alike)
        self.role_of_length = cache(self._role_of_length)
        self._remainders = cache(self._remainders_at)
        self.sizes = set(self._sizes())
        # The numbers that items are compared with, as in `nums[i] <= limit`.
        self.item_bounds = {
            place.name
            for relation in self._relations
            if any(each.steps for each in relation.places)
            for place in relation.places
            if not place.steps and not place.is_length
        }

    def broken_by(self, args: Args) -> list[str]:
        """The constraints that it breaks. Each rule asks in turn, so the last answer is kept."""
        if self._last_checked is None or self._last_checked[0] is not args:
            scopes = self._scopes(args)
            broken = [
                text
                for text, facts in self.read.items()
                if not all(_hold_in(values, facts) for values in scopes)
            ]
            self._last_checked = args, broken
        return self._last_checked[1]

    def holds(self, text: str, *args: Any) -> bool:
        last = self._last_checked[0] if self._last_checked else ()
        is_the_same = len(last) == len(args) and all(a is b for a, b in zip(last, args))
        return text not in self.broken_by(last if is_the_same else args)

    def allows_answer(self, answer: Any) -> bool:
        if isinstance(answer, list):
            return all(map(self.allows_answer, answer))
        if type(answer) not in (int, float):
            return True
        about = [each for each in self._relations if ANSWER in each.places]
        return abs(answer) < LARGEST_ANSWER and _hold_in({ANSWER.name: answer}, about)

    def _scopes(self, args: Args) -> list[Values]:
        """The arguments by name: once for a method, and for each call of a class."""
        own = self._scope(dict(zip(self.spec.methods[0].parameters, args)))
        if not self.spec.is_design:
            return [own]
        names = {method.name: method.parameters for method in self.spec.methods}
        calls = (dict(zip(names[name], rest)) for name, *rest in args[-1] if rest)
        # A call sees only how long the constructor's lists are, since those were checked once.
        sizes = {name: _LengthOnly(each) for name, each in own.items() if isinstance(each, list)}
        return [own, *(own | sizes | self._scope(call) for call in calls)]

    def _scope(self, arguments: Values) -> Values:
        values = dict(arguments)
        for name, value in arguments.items():
            if self._types[name] == "TreeNode":
                values[name], values[LEVELS + name] = values_of(value), value
        self.define_letters(values)
        return values

    def define_letters(self, values: Values) -> None:
        for letter, terms in self.letters.items():
            for term in terms if letter not in values else ():
                with contextlib.suppress(Unknown):
                    values.setdefault(letter, value_of(term, values, (0, 0, 0)))

    def _limits(self, place: Place) -> list[Limit]:
        return [limit for relation in self._relations for limit in relation.limits(place)]

    def _ties(self, place: Place) -> list[Limit]:
        """Its bounds that depend on the rest of the input. In `l < r < n`, n bounds l too."""
        direct = self._direct_ties(place)
        return direct + [
            (further, Operation("-", (far, 1)) if sign == "<" else far)
            for sign, near in direct
            if sign in ("<", "<=") and isinstance(near, Place)
            for further, far in self._direct_ties(near)
            if further in ("<", "<=")
        ]

    def _direct_ties(self, place: Place) -> list[Limit]:
        limits = self.limits(place)
        return [(sign, term) for sign, term in limits if sign != "!=" and places_in(term)]

    def _kinds(self, place: Place) -> frozenset[Kind]:
        return frozenset(trait.kind for trait in self._traits if trait.place.covers(place))

    def _choices(self, place: Place) -> tuple[Any, ...]:
        lists = [each.choices for each in self._traits if each.choices and each.place.covers(place)]
        choices = min(lists, key=len, default=())
        if self.type_at(place) != "int":
            return choices
        low, high = self.bounds(place)
        return tuple(each for each in choices if low <= each <= high)

    def _fields(self, place: Place) -> set[int]:
        """The indices of this list that have constraints of their own."""
        depth = len(place.steps)
        return {
            each.steps[depth]
            for fact in self.facts
            for each in fact.places
            if len(each.steps) > depth and Place(each.name, each.steps[:depth]).covers(place)
        } - {EACH}

    def _are_items_alike(self, place: Place) -> bool:
        """Whether its items can be drawn all at once."""
        inner = place.inner()
        return not (
            self.fields(place)
            or self._remainders(inner)
            or "distinct throughout" in self.traits(inner)
            or any(sign == "!=" for sign, _ in self.limits(inner))
            or any(each.steps for _, term in self.ties(inner) for each in places_in(term))
        )

    def _sizes(self) -> Iterator[str]:
        """The numbers that set a length, or bound items as a count of nodes does."""
        for name in (*self._types, *self.letters):
            place = Place(name)
            if self.type_at(place) != "int":
                continue
            for left, sign, right in self._relations:
                sets_a_length = sign == "==" and any(
                    each.is_length for each in places_in(left) + places_in(right)
                )
                bounds_items = any(each.is_length or each.steps for each in places_in(left))
                if (sets_a_length and place in places_in(left) + places_in(right)) or (
                    bounds_items
                    and place in places_in(right)
                    and self.bounds(place)[1] <= LARGEST_COUNT
                ):
                    yield name

    def _role_of_length(self, place: Place) -> tuple[bool, float]:
        """Whether it is the length of a row, and how long the rows that it counts may be."""
        equal = [
            each
            for relation in self._relations
            if relation.comparison == "==" and place in relation.places
            for each in relation.places
        ]
        lengths = [each for each in (place, *equal) if each.is_length]
        rows = [each.inner().length for each in lengths if self.type_at(each.inner().length)]
        widest = max((self.bounds(each)[1] for each in rows), default=0)
        return any(each.steps for each in lengths), widest

    def _remainders_at(self, place: Place) -> list[tuple[int, int]]:
        """The divisors and remainders of facts such as `n % 2 == 0`."""
        found = []
        for relation in self._relations:
            match relation:
                case Relation(Operation("%", (Place() as of, int(divisor))), "==", int(rest)):
                    if of.covers(place) and divisor > 0:
                        found.append((divisor, rest))
        return found

    def with_remainder(self, place: Place, number: int, low: int) -> int:
        for divisor, rest in self._remainders(place):
            number -= (number - rest) % divisor
            if number < low:
                number += divisor
        return number

    def _bounds(self, place: Place, through: tuple[Place, ...] = ()) -> Range:
        """Those that hold whatever the rest of the input is."""
        bounds: Range = (0 if place.is_length else -math.inf, math.inf)
        if place in through or len(through) > DEEPEST_REASONING:
            return bounds
        step = FLOAT_STEP if self.type_at(place) == "float" else 1
        for comparison, term in self.limits(place) + self._totals(place):
            other = range_of(term, lambda inner: self.bounds(inner, (*through, place)))
            bounds = narrowed(bounds, comparison, other, step)
        return bounds

    def _totals(self, place: Place) -> list[Limit]:
        """A length is at most what bounds a sum or a product of lengths."""
        return [
            ("<=", right)
            for left, comparison, right in self._relations
            if (place.is_length or place.name in self.letters)
            and comparison in ("<", "<=")
            and isinstance(left, Operation)
            and left.symbol in ("+", "*", "sum")
            and place in left.operands
        ]

    def _gaps_at(self, place: Place) -> Iterator[str]:
        """The constraints that drawing it needs, and that nothing states."""
        kind = self.type_at(place)
        if kind == "bool" or self.choices(place):
            return
        if kind == "char":
            yield f"{place._replace(steps=place.steps[:-1])} consists of ..."
        elif kind in ("int", "float", "TreeNode by value"):
            if kind == "TreeNode by value" or not all(map(math.isfinite, self.bounds(place))):
                yield f"... <= {place} <= ..."
        else:
            least, most = self.bounds(place.length)
            if not math.isfinite(most):
                yield f"... <= {place.length} <= ..."
            elif least == most <= MAX_FIELDS and self.fields(place):
                for step in range(int(most)):
                    yield from self._gaps_at(place.inner(step))
            else:
                yield from self._gaps_at(place.inner())


class _LengthOnly:
    def __init__(self, items: list[Any]) -> None:
        self._length = len(items)

    def __len__(self) -> int:
        return self._length


def _hold_in(values: Values, facts: Iterable[Fact]) -> bool:
    def applies(fact: Fact) -> bool:
        return all(
            place.name in values
            and not (
                isinstance(values[place.name], _LengthOnly) and place != Place(place.name).length
            )
            for place in fact.places
        )

    try:
        return all(fact.holds(values) for fact in facts if applies(fact))
    except (Unknown, LookupError, TypeError, ValueError, ArithmeticError):
        return False
