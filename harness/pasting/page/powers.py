"""Restores the powers that a browser's copy flattens: 10^4 arrives as 104."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.pasting.constraints.model import BROKEN_BY_AN_EXAMPLE, Model
from harness.pasting.constraints.sentences import MAX_SENTENCE_LENGTH
from harness.pasting.constraints.terms import Relation
from harness.pasting.page.quotes import Quotes
from harness.pasting.specs import Spec
from harness.problem.entries.entry import Args

_POWER_OF_TEN = r"(10)(-[1-9]|[2-9]|1[0-8])"
# Other numbers from 200 up, such as 250, are more often meant as they stand.
_POWER_OF_TWO = r"(2)(1[56]|2[0489]|3[012]|53|6[34])|(2)([1-6]\d)(?= ?- ?1\b)"
_FLAT = re.compile(rf"(?<![\w.^])(?:{_POWER_OF_TEN}|{_POWER_OF_TWO})(?![\w^]|\.\d|,\d)")
_SQUARE = re.compile(r"(?:(?<== )|(?<=, ))(n)(2)\b")
_TWO_TO_A_LETTER = re.compile(r"\b(2)([nkm])\b")
# In a statement, 104 may well be 104.
_IN_A_STATEMENT = re.compile(r"\b109 ?\+ ?7\b|\b231 ?- ?1\b|-231\b")
# An example at this share of a bound makes it look meant as it stands.
NEAR_SHARE = 0.75
# A range that starts from this share of its end is a narrow one, as from 95 to 108.
NARROW_SHARE = 0.25


class Powers:
    def __init__(self, spec: Spec, examples: Sequence[Args]) -> None:
        self._spec, self._examples = spec, examples
        # As in {"104": "10^4"}.
        self.restored: dict[str, str] = {}
        # The same, for those that were left as they stand, but may be powers.
        self.doubted: dict[str, str] = {}

    def applied(self) -> Spec:
        quotes = Quotes()
        constraints = [quotes.hidden(text) for text in self._spec.constraints]
        # A copy that has kept one power has kept them all.
        if not any(re.search(r"[\dn] ?(\^|\*\*) ?[-\dn]", text) for text in constraints):
            constraints = [self._in_constraint(text, quotes) for text in constraints]
        statement = _IN_A_STATEMENT.sub(
            lambda found: _FLAT.sub(self._restore, found[0]), quotes.hidden(self._spec.statement)
        )
        return replace(
            self._spec,
            statement=quotes.restored(statement),
            constraints=list(map(quotes.restored, constraints)),
        )

    def _in_constraint(self, text: str, quotes: Quotes) -> str:
        flat = quotes.restored(text)
        if len(flat) > MAX_SENTENCE_LENGTH:
            return text

        def settled(found: re.Match[str]) -> str:
            return self._restore(found) if self._is_a_power(found, flat) else found[0]

        text = _FLAT.sub(settled, text)
        if _TWO_TO_A_LETTER.search(text) and self._is_broken(quotes.restored(text)):
            text = _TWO_TO_A_LETTER.sub(self._restore, text)
        return (
            text if "n2" in self._spec.types or "n1" in text else _SQUARE.sub(self._restore, text)
        )

    def _model_of(self, constraint: str) -> Model:
        """Equations such as `n == nums.length` define the letters that it may use."""
        equations = [text for text in self._spec.constraints if "==" in text]
        return Model(replace(self._spec, constraints=[*equations, constraint]), self._examples)

    def _is_broken(self, constraint: str) -> bool:
        return self._model_of(constraint).unread.get(constraint) == BROKEN_BY_AN_EXAMPLE

    def _is_a_power(self, found: re.Match[str], constraint: str) -> bool:
        digits, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
        is_symmetric = f"-{digits}" in found.string
        if (
            "-" in digits
            or is_symmetric
            or before.endswith(("* ", "*"))
            or re.match(" ?- ?1", after)
        ):
            return True
        if self._is_broken(constraint):
            return True
        model = self._model_of(constraint)
        number, facts = int(digits), model.read.get(constraint, [])
        paths = [
            path
            for fact in facts
            if isinstance(fact, Relation) and number in (fact.left, fact.right)
            for path in fact.paths
        ]
        if any(model.bounds(path)[0] >= NARROW_SHARE * number for path in paths):
            return False
        seen = [value for path in paths for value in model.seen_at(path)]
        # 100 is in many examples, whatever the bound.
        is_near = any(NEAR_SHARE * number <= value != 100 for value in seen)
        is_unusual = digits in ("215", "216", "220", "224", "228", "229")
        if is_near or is_unusual:
            self.doubted[digits] = _as_power(found)
        return not (is_near or is_unusual)

    def _restore(self, found: re.Match[str]) -> str:
        return self.restored.setdefault(found[0], _as_power(found))


def _as_power(found: re.Match[str]) -> str:
    return "^".join(filter(None, found.groups()))
