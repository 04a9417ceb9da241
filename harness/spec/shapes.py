"""Shapes of single values. A shape is declared once, and yields all that we need of it."""

import string
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness.spec.dice import Dice
from harness.spec.phrasing import between, brief, type_name


class Breach(NamedTuple):
    """How a value breaks a constraint. `where` is an index path such as `[2][0]`."""

    fact: str
    constraint: str
    where: str = ""

    def inside(self, index: int) -> "Breach":
        return self._replace(where=f"[{index}]{self.where}")


class Shape:
    annotation = ""
    # How the worker builds and reads the value.
    form = "plain"
    types: tuple[type, ...] = ()

    def constraints(self, name: str) -> list[str]:
        return []

    def breach(self, value: Any, name: str) -> Breach | None:
        """Why `value` is not a legal input, if it is not."""
        raise NotImplementedError

    def misfit(self, value: Any) -> str | None:
        """The part of a result that has the wrong type, if any. Bounds do not apply."""
        if type(value) in self.types:
            return None
        return "None" if value is None else f"the {type_name(value)} {brief(value, 30)}"

    def random(self, dice: Dice, size: int) -> Any:
        raise NotImplementedError

    def simpler(self, value: Any) -> Iterator[Any]:
        """Legal values that are simpler than a legal `value`, the boldest first."""
        return iter(())

    def tidy(self, value: Any) -> Any:
        """The usual spelling of a typed value."""
        return value

    def draw(self, value: Any) -> list[str]:
        """A picture of a small value, where one helps."""
        return []


class Bool(Shape):
    """A result."""

    annotation = "bool"
    types = (bool,)


class Float(Shape):
    """A result, right within `TOLERANCE`."""

    annotation = "float"
    types = (float, int)
    TOLERANCE = 1e-5


class Int(Shape):
    annotation = "int"
    types = (int,)

    def __init__(self, low: int = -(2**31), high: int = 2**31 - 1) -> None:
        self.low, self.high = low, high
        self._simplest = self._clamp(0)

    def _clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))

    def constraints(self, name: str) -> list[str]:
        return [between(self.low, name, self.high)]

    def breach(self, value: Any, name: str) -> Breach | None:
        if type(value) is not int:
            return Breach(f"is {brief(value, 30)}, not a whole number", *self.constraints(name))
        if not self.low <= value <= self.high:
            return Breach(f"is {brief(value, 30)}", *self.constraints(name))
        return None

    def random(self, dice: Dice, size: int) -> int:
        """Mostly small and often repeated. Some cases sit at a bound or range widely."""
        mood = dice.for_this_case((self.low, self.high), dice.random)
        centre, reach = self._simplest, size + 1
        if mood < 0.18:
            reach = 1 + size // 4
        elif mood < 0.23:
            centre = self.high
        elif mood < 0.28:
            centre = self.low
        elif mood < 0.42 and dice.chance(0.35):
            edges = (
                self.low,
                self.low,
                self.low + 1,
                -1,
                0,
                1,
                self.high - 1,
                self.high,
                self.high,
            )
            return self._clamp(dice.choice(edges))
        elif mood > 0.88:
            reach = 2 ** dice.randint(1, (self.high - self.low).bit_length() + 1)
        elif mood > 0.76:
            reach *= 4
        low, high = max(self.low, centre - reach), min(self.high, centre + reach)
        return low + int(dice.random() * (high - low + 1))

    def simpler(self, value: int) -> Iterator[int]:
        distance = value - self._simplest
        step = 1 if distance > 0 else -1
        near = [self._simplest + step * gap for gap in (0, 1, 2) if gap < abs(distance)]
        far = [value - step * (abs(distance) >> n) for n in range(1, abs(distance).bit_length())]
        return iter(dict.fromkeys(near + far))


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


def shorter(items: Sequence[Any], least: int) -> Iterator[Any]:
    """A list or string with a stretch cut out, the longest stretches first."""
    whole: Any = items
    stretch = len(items) - least
    while stretch > 0:
        for start in range(0, len(items), stretch):
            yield whole[:start] + whole[start + stretch :]
        stretch //= 2


def random_length(dice: Dice, size: int, least: int, most: int) -> int:
    top = min(most, least + size)
    return max(dice.randint(least, top), dice.randint(least, top))


class Text(Shape):
    annotation = "str"
    types = (str,)

    def __init__(self, least: int = 0, most: int = 10**6, alphabet: Alphabet = LOWERCASE) -> None:
        self.least, self.most, self.alphabet = least, most, alphabet
        self._allowed = frozenset(alphabet.letters)

    def constraints(self, name: str) -> list[str]:
        length = between(self.least, f"len({name})", self.most)
        return [length, f"{name} has only {self.alphabet.name}"]

    def breach(self, value: Any, name: str) -> Breach | None:
        if type(value) is not str:
            return Breach(f"is {brief(value, 30)}", f"{name} is a string, in quotes")
        if not self.least <= len(value) <= self.most:
            return Breach(f"has length {len(value):,}", self.constraints(name)[0])
        if not self._allowed.issuperset(value):
            stray = next(letter for letter in value if letter not in self._allowed)
            return Breach(f"contains {brief(stray)}", self.constraints(name)[1])
        return None

    def letters(self, dice: Dice) -> str:
        """The few letters of this case, so that repeats and matches are common."""
        return dice.for_this_case(self.alphabet, lambda: self._choose_letters(dice))

    def _choose_letters(self, dice: Dice) -> str:
        everything = self.alphabet.letters
        count, mood = dice.choice((1, 2, 2, 2, 3, 3, 3, 4, 6)), dice.random()
        if mood < 0.35:
            return everything[:count]
        if mood > 0.9:
            return everything
        awkward = (
            everything[0] + everything[-1] + "".join(filter(self._allowed.__contains__, _AWKWARD))
        )
        chosen = dice.text(
            count + 1, awkward if mood < 0.6 and len(everything) > 26 else everything
        )
        if dice.chance(0.4):
            twins = chosen[0].swapcase() + chr(ord(chosen[0]) ^ 32)
            chosen += "".join(filter(self._allowed.__contains__, twins))
        return chosen

    def random(self, dice: Dice, size: int) -> str:
        return dice.text(random_length(dice, size, self.least, self.most), self.letters(dice))

    def simpler(self, value: str) -> Iterator[str]:
        yield from shorter(value, self.least)
        for letter in dict.fromkeys(value):
            earlier = self.alphabet.letters[: self.alphabet.letters.index(letter)]
            yield from (value.replace(letter, other) for other in earlier[:3])


class Char(Text):
    """A string of one character, as in the cells of a board."""

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(1, 1, alphabet)

    def constraints(self, name: str) -> list[str]:
        return [f"{name} is a single character", super().constraints(name)[1]]
