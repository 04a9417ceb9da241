"""All that is known of a problem's legal inputs."""

import contextlib
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from harness.pasting.constraints import forms
from harness.pasting.constraints.call_rules import CALL_LIST
from harness.pasting.constraints.facts import ANSWER, CALLS, Fact
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.links import Link
from harness.pasting.constraints.scopes import Scopes
from harness.pasting.constraints.sentences import facts_of
from harness.pasting.constraints.terms import (
    EACH,
    AccessPath,
    Limit,
    Operation,
    Range,
    Relation,
    Term,
    Unknown,
    Values,
    narrowed,
    paths_in,
    range_of,
    value_of,
)
from harness.pasting.constraints.traits import LEVELS, LOOSER, Kind, Trait
from harness.pasting.specs import Spec
from harness.pasting.structures import BY_VALUE
from harness.problem.entries.entry import Args
from harness.shapes.trees import values_of

MAX_INFERENCE_DEPTH = 4
FLOAT_STEP = 1e-5
# A list of a fixed length up to this may have bounds for each of its items.
MAX_FIELDS = 8
# A number that may be greater than this is a value, and not a count of things.
MAX_COUNT = 10**6
# No judge's tests have a greater answer, since other languages could not return it.
MAX_ANSWER = 2**63
BROKEN_BY_AN_EXAMPLE = "does not hold for an example, as it was read"


class Model:
    """The constraints as they were read. One that an example in `cases` breaks was misread."""

    def __init__(
        self, spec: Spec, cases: Sequence[Args], assumed: Mapping[str, list[Fact]] = {}
    ) -> None:
        self.declared_types, self.is_joined = spec.declared_types, spec.is_joined
        scopes = Scopes(spec.as_written())
        self.spec, self._cases = scopes.spec(), cases
        self.vocabulary = Vocabulary(self.spec, self.declared_types)
        self._types, self.type_at = self.vocabulary.types, cache(self.vocabulary.type_at)
        self.read: dict[str, list[Fact]] = {}
        # Each constraint that cannot be enforced, with the reason.
        self.unread: dict[str, str] = {}
        for text in (*spec.constraints, *_of_nodes_by_value(spec), *forms.promises_of(spec)):
            try:
                readings = (facts_of(self.vocabulary, one) for one in scopes.readings(text))
                self.read[text] = [fact for facts in readings for fact in facts]
            except NotUnderstood:
                self.unread[text] = "is not understood"
        self._gather()
        known = {*self._types, *self.letters, CALLS.name, CALL_LIST.name, ANSWER.name}
        for text, facts in self.read.items():
            if {path.name for fact in facts for path in fact.paths} - known:
                self.unread[text] = "has a letter that nothing defines"
            elif not self.examples_keep(facts):
                self.read[text] = list(map(_loosened, facts))
                if not self.examples_keep(self.read[text]):
                    self.unread[text] = BROKEN_BY_AN_EXAMPLE
        self.read = {text: facts for text, facts in self.read.items() if text not in self.unread}
        self.read |= assumed
        self._gather()

    @property
    def gaps(self) -> list[AccessPath]:
        """Returns the parts of an input that lack the bounds or the alphabet to generate them."""
        return [gap for name in self._types for gap in self._gaps_at(AccessPath(name))]

    def examples_keep(self, facts: Sequence[Fact]) -> bool:
        scopes = (values for args in self._cases for values in self._scopes(args))
        return all(_hold_in(values, facts) for values in scopes)

    def seen_at(self, path: AccessPath) -> list[Any]:
        """Returns the values that the examples have there."""
        seen = []
        for values in (values for args in self._cases for values in self._scopes(args)):
            with contextlib.suppress(LookupError, TypeError):
                seen += path.every(values)
        return seen

    def _gather(self) -> None:
        self.facts = [fact for facts in self.read.values() for fact in facts]
        self._relations = [fact for fact in self.facts if isinstance(fact, Relation)]
        self._traits = [fact for fact in self.facts if isinstance(fact, Trait)]
        # Each letter that is no argument, with the terms that it equals.
        self.letters: defaultdict[str, list[Term]] = defaultdict(list)
        for relation in self._relations:
            for path, term in relation.solutions():
                if path.name not in self._types:
                    self.letters[path.name].append(term)
        self._last_checked: tuple[Args, list[str]] | None = None
        # The generator asks these for every item.
        self.limits, self.dependent_limits = cache(self._limits), cache(self._dependent_limits)
        self.bounds, self.fields = cache(self._bounds), cache(self._fields)
        self.traits, self.choices = cache(self._kinds), cache(self._choices)
        self.source_of = cache(self._source_of)
        self.are_items_alike = cache(self._are_items_alike)
        self.role_of_length = cache(self._role_of_length)
        self._remainders = cache(self._remainders_at)
        names = (*self._types, *self.letters)
        self.sizes = {name for name in names if self._is_size(AccessPath(name))}
        # The numbers that items are compared with, as in `nums[i] <= limit`.
        self.item_bounds = {
            path.name
            for relation in self._relations
            if any(side.steps for side in relation.paths)
            for path in relation.paths
            if not path.steps and not path.is_length
        }

    def broken_by(self, args: Args) -> list[str]:
        """Returns the constraints that an input breaks. It caches the last, as each rule asks."""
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
        about = [relation for relation in self._relations if ANSWER in relation.paths]
        return abs(answer) < MAX_ANSWER and _hold_in({ANSWER.name: answer}, about)

    def _scopes(self, args: Args) -> list[Values]:
        """Returns the arguments by name: once for a method, and for each call of a class."""
        if self.is_joined:
            shared, *parts = args
            args = tuple(part + shared for part in parts)
        arguments = dict(zip(self.spec.methods[0].parameters, args))
        own = self._scope(dict(arguments), arguments)
        if not self.spec.is_design:
            return [own]
        names = {method.name: method.parameters for method in self.spec.methods}
        calls = [(name, dict(zip(names[name], rest))) for name, *rest in args[-1]]
        # A call sees only how long the constructor's lists are, since those were checked once.
        sizes = {name: _LengthOnly(value) for name, value in own.items() if isinstance(value, list)}
        of_calls = (self._scope(own | sizes | given, given) for _, given in calls if given)
        return [own | {CALL_LIST.name: calls, CALLS.name: len(calls)}, *of_calls]

    def _scope(self, values: Values, arguments: Values) -> Values:
        """Completes the values with what follows from these arguments among them."""
        for name, value in arguments.items():
            if self._types[name] == "TreeNode":
                values[name], values[LEVELS + name] = values_of(value), value
            elif name in self.declared_types:
                values[name] = forms.plain_value(self.declared_types[name], value)
        self.define_letters(values)
        return values

    def define_letters(self, values: Values) -> None:
        for letter, terms in self.letters.items():
            for term in terms if letter not in values else ():
                with contextlib.suppress(Unknown):
                    values.setdefault(letter, value_of(term, values, (0, 0, 0)))

    def _limits(self, path: AccessPath) -> list[Limit]:
        return [limit for relation in self._relations for limit in relation.limits(path)]

    def _dependent_limits(self, path: AccessPath) -> list[Limit]:
        """Returns the bounds that depend on other inputs. In `l < r < n`, n bounds l too."""
        direct = self._direct_limits(path)
        return direct + [
            (further, Operation("-", (far, 1)) if sign == "<" else far)
            for sign, near in direct
            if sign in ("<", "<=") and isinstance(near, AccessPath)
            for further, far in self._direct_limits(near)
            if further in ("<", "<=")
        ]

    def _direct_limits(self, path: AccessPath) -> list[Limit]:
        limits = self.limits(path)
        return [(sign, term) for sign, term in limits if sign != "!=" and paths_in(term)]

    def _kinds(self, path: AccessPath) -> frozenset[Kind]:
        return frozenset(trait.kind for trait in self._traits if trait.path.covers(path))

    def _choices(self, path: AccessPath) -> tuple[Any, ...]:
        lists = [
            trait.choices
            for trait in self._traits
            if trait.kind == "one of" and trait.path.covers(path)
        ]
        if not lists and (source := self.source_of(path)) and not self.source_of(source):
            return self.choices(source)
        choices = min(lists, key=len, default=())
        if self.type_at(path) != "int":
            return choices
        low, high = self.bounds(path)
        return tuple(choice for choice in choices if low <= choice <= high)

    def _fields(self, path: AccessPath) -> set[int]:
        """Returns the indices of this list that have constraints of their own."""
        depth = len(path.steps)
        return {
            other.steps[depth]
            for fact in self.facts
            for other in fact.paths
            if len(other.steps) > depth and AccessPath(other.name, other.steps[:depth]).covers(path)
        } - {EACH}

    def _are_items_alike(self, path: AccessPath) -> bool:
        """Returns whether the items of this list can be generated all at once."""
        inner = path.inner()
        return not (
            self.fields(path)
            or self._remainders(inner)
            or "distinct throughout" in self.traits(inner)
            or any(sign == "!=" for sign, _ in self.limits(inner))
            or any(
                other.steps for _, term in self.dependent_limits(inner) for other in paths_in(term)
            )
        )

    def _is_size(self, path: AccessPath) -> bool:
        """Returns whether a number sets a length, or bounds items as a count of nodes does."""
        if self.type_at(path) != "int":
            return False
        for relation in self._relations:
            has_a_length = any(side.is_length for side in relation.paths)
            if relation.comparison == "==" and has_a_length and path in relation.paths:
                return True
            bounds_items = any(side.is_length or side.steps for side in paths_in(relation.left))
            is_the_bound = path in paths_in(relation.right)
            if bounds_items and is_the_bound and self.bounds(path)[1] <= MAX_COUNT:
                return True
        return False

    def _role_of_length(self, path: AccessPath) -> tuple[bool, float]:
        """Returns whether this is a row's length, and the maximum length of the rows it counts."""
        equal = [
            other
            for relation in self._relations
            if relation.comparison == "==" and path in relation.paths
            for other in relation.paths
        ]
        lengths = [other for other in (path, *equal) if other.is_length]
        rows = [length.inner().length for length in lengths if self.type_at(length.inner().length)]
        max_row_length = max((self.bounds(row)[1] for row in rows), default=0)
        return any(length.steps for length in lengths), max_row_length

    def _remainders_at(self, path: AccessPath) -> list[tuple[int, int]]:
        """Returns the divisors and remainders of facts such as `n % 2 == 0`."""
        found = []
        for relation in self._relations:
            match relation:
                case Relation(Operation("%", (AccessPath() as of, int(divisor))), "==", int(rest)):
                    if of.covers(path) and divisor > 0:
                        found.append((divisor, rest))
        return found

    def with_remainder(self, path: AccessPath, number: int, low: int) -> int:
        for divisor, rest in self._remainders(path):
            number -= (number - rest) % divisor
            if number < low:
                number += divisor
        return number

    def _bounds(self, path: AccessPath, through: tuple[AccessPath, ...] = ()) -> Range:
        """Returns the bounds that hold whatever the rest of the input is."""
        bounds: Range = (0 if path.is_length else -math.inf, math.inf)
        if path in through or len(through) > MAX_INFERENCE_DEPTH:
            return bounds
        if source := self.source_of(path):
            bounds = self.bounds(source, (*through, path))
        step = FLOAT_STEP if self.type_at(path) == "float" else 1
        for comparison, term in self.limits(path) + self._totals(path):
            other = range_of(term, lambda inner: self.bounds(inner, (*through, path)))
            bounds = narrowed(bounds, comparison, other, step)
        return bounds

    def _totals(self, path: AccessPath) -> list[Limit]:
        """Returns the bounds on sums and products of this length, which bound the length too."""
        return [
            ("<=", right)
            for left, comparison, right in self._relations
            if (path.is_length or path.name in self.letters)
            and comparison in ("<", "<=")
            and isinstance(left, Operation)
            and left.symbol in ("+", "*", "sum")
            and path in left.operands
        ]

    def _gaps_at(self, path: AccessPath) -> Iterator[AccessPath]:
        kind = self.type_at(path)
        if kind == "bool" or self.choices(path) or self.source_of(path):
            return
        if kind == "char":
            yield path
        elif kind in ("int", "float"):
            if not all(map(math.isfinite, self.bounds(path))):
                yield path
        else:
            min_length, max_length = self.bounds(path.length)
            if not math.isfinite(max_length):
                yield path.length
            if min_length == max_length <= MAX_FIELDS and self.fields(path):
                for step in range(int(max_length)):
                    yield from self._gaps_at(path.inner(step))
            else:
                yield from self._gaps_at(path.inner())

    def _source_of(self, path: AccessPath) -> AccessPath | None:
        """Returns where this value is copied from, as a target may be from the list."""
        links = (fact for fact in self.facts if isinstance(fact, Link) and fact.is_copied)
        return next((link.source for link in links if link.path == path), None)


def _of_nodes_by_value(spec: Spec) -> Iterator[str]:
    tree = ""
    for name, kind in spec.types.items():
        if kind == "TreeNode":
            tree = name
        elif kind == BY_VALUE:
            yield from (f"{name} is in {tree}", f"The values of {tree} are distinct")


def _loosened(fact: Fact) -> Fact:
    if isinstance(fact, Trait):
        return fact._replace(kind=LOOSER.get(fact.kind, fact.kind))
    return fact


class _LengthOnly:
    """Tells how long a list is and whether it has an item, without going through it again."""

    def __init__(self, items: list[Any]) -> None:
        self._items = items

    def __len__(self) -> int:
        return len(self._items)

    @cached_property
    def _members(self) -> set[Any]:
        return set(self._items)

    def __contains__(self, item: object) -> bool:
        return item in self._members


def _hold_in(values: Values, facts: Iterable[Fact]) -> bool:
    def is_known(path: AccessPath) -> bool:
        if isinstance(values.get(path.name), _LengthOnly):
            return path == AccessPath(path.name).length
        return path.name in values

    def can_tell(fact: Fact) -> bool:
        if isinstance(fact, Link) and not fact.path.steps:
            return all(path.name in values for path in fact.paths)
        return all(map(is_known, fact.paths))

    try:
        return all(fact.holds(values) for fact in facts if can_tell(fact))
    except (Unknown, LookupError, TypeError, ValueError, ArithmeticError):
        return False
