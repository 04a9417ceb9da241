"""Shapes of strings, and their alphabets."""

import string
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.shapes.dice import Dice
from harness.shapes.shape import Shape, Violation, random_length, shorter
from harness.text import between, brief


class Alphabet(NamedTuple):
    name: str
    letters: str


LOWERCASE = Alphabet("lowercase English letters", string.ascii_lowercase)
UPPERCASE = Alphabet("uppercase English letters", string.ascii_uppercase)
LETTERS = Alphabet("English letters", string.ascii_letters)
DIGITS = Alphabet("digits", string.digits)
ALPHANUMERIC = Alphabet("English letters and digits", string.ascii_letters + string.digits)
PRINTABLE = Alphabet(
    "printable ASCII characters", string.ascii_letters + string.digits + " " + string.punctuation
)
LATIN_1 = Alphabet(
    "characters with codes 0 to 255", "".join(map(chr, [*range(97, 256), *range(97)]))
)
# Ends of ranges, favourite separators, and pairs that are 32 apart as the two cases are.
_AWKWARD = "azAZ0912P #,:;|/\\\"'-_.$@`[{\0\n\xff"
# Which letters one random case is made of, in cases out of a hundred.
_DISTRIBUTIONS = {"the first few": 35, "awkward ones": 25, "any few": 30, "all": 10}
# A letter's twin is its other case, or whatever differs from it in the bit that sets the case.
SHARE_WITH_TWINS, CASE_BIT = 0.4, 32


class Text(Shape):
    annotation = "str"
    types = (str,)

    def __init__(
        self, min_length: int = 0, max_length: int = 10**6, alphabet: Alphabet = LOWERCASE
    ) -> None:
        self.min_length, self.max_length, self.alphabet = min_length, max_length, alphabet
        self._allowed = frozenset(alphabet.letters)

    def constraints(self, name: str) -> list[str]:
        length = between(self.min_length, f"len({name})", self.max_length)
        return [length, f"{name} has only {self.alphabet.name}"]

    def violation(self, value: Any, name: str) -> Violation | None:
        if type(value) is not str:
            return Violation(
                f"is {brief(value, 30)}", f"{name} is a string, in quotes", wants_quotes=True
            )
        if not self.min_length <= len(value) <= self.max_length:
            return Violation(f"has length {len(value):,}", self.constraints(name)[0])
        if not self._allowed.issuperset(value):
            stray = next(letter for letter in value if letter not in self._allowed)
            return Violation(f"contains {brief(stray)}", self.constraints(name)[1])
        return None

    def allows_all(self, values: list[Any]) -> bool:
        if set(map(type, values)) != {str}:
            return False
        lengths = set(map(len, values))
        fit = self.min_length <= min(lengths) and max(lengths) <= self.max_length
        return fit and self._allowed.issuperset("".join(values))

    def letters(self, dice: Dice) -> str:
        """Returns the few letters of this case, so that repeats and matches are common."""
        return dice.for_this_case(self.alphabet, lambda: self._choose_letters(dice))

    def _choose_letters(self, dice: Dice) -> str:
        everything = self.alphabet.letters
        count, distribution = (
            dice.choice((1, 2, 2, 2, 3, 3, 3, 4, 6)),
            dice.weighted(_DISTRIBUTIONS),
        )
        if distribution == "the first few":
            return everything[:count]
        if distribution == "all":
            return everything
        pool = everything
        if distribution == "awkward ones" and len(everything) > len(LOWERCASE.letters):
            pool = everything[0] + everything[-1] + self._allowed_of(_AWKWARD)
        chosen = dice.text(count + 1, pool)
        if dice.chance(SHARE_WITH_TWINS):
            chosen += self._allowed_of(chosen[0].swapcase() + chr(ord(chosen[0]) ^ CASE_BIT))
        return chosen

    def _allowed_of(self, letters: str) -> str:
        return "".join(letter for letter in letters if letter in self._allowed)

    def random(self, dice: Dice, size: int) -> str:
        return dice.text(
            random_length(dice, size, self.min_length, self.max_length), self.letters(dice)
        )

    def simpler(self, value: str) -> Iterator[str]:
        yield from shorter(value, self.min_length)
        for letter in dict.fromkeys(value):
            earlier = self.alphabet.letters[: self.alphabet.letters.index(letter)]
            yield from (value.replace(letter, other) for other in earlier[:3])


class Char(Text):
    """A string of one character, as in the cells of a board."""

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(1, 1, alphabet)

    def constraints(self, name: str) -> list[str]:
        return [f"{name} is a single character", super().constraints(name)[1]]
