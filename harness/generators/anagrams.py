"""Words that are anagrams of each other, and words that nearly are."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from harness.shapes.dice import Dice
from harness.shapes.strings import LOWERCASE

# Two words that are not anagrams, though some way of packing their letter counts says so.
Twins = tuple[str, str]

# What people choose when they pack letter counts as the digits of one number.
FAVOURITE_BASES = (101, 127, 131, 137, 256, 257, 1000, 1009, 10_007, 13_331, 100_000, 100_003)
BASES = sorted(
    {
        *range(2, 301),
        *range(400, 1000, 100),
        *range(1000, 10_001, 1000),
        *(2**power for power in range(9, 17)),
        *(311, 313, 331, 997, 1001, 1013, 1313, 1331, 9973, 10_001, 13_131, 31_337),
        *(50_000, 50_001, 100_001, 1_000_000, 1_000_003),
        *FAVOURITE_BASES,
    }
)
FAVOURITE_MODULUS = 10**9 + 7
# Numbers that agree modulo 2^64 also agree modulo 2^32.
OTHER_MODULI = (10**9 + 9, 998_244_353, 2**31 - 1, 2**61 - 1, 2**64)

_ROUNDS = 9
_MIRROR = str.maketrans(LOWERCASE.letters, LOWERCASE.letters[::-1])


def scrambled(dice: Dice, word: str) -> str:
    """Returns the same letters in a random order."""
    return "".join(dice.shuffled(list(word)))


def near_anagram(dice: Dice, word: str) -> str:
    """Returns a lowercase word, scrambled after a small change. The change may cancel out.

    Most changes keep something that could pass for a fingerprint: the length, the set of
    letters, the sum of their codes, or which of them occur an odd number of times.
    """
    letters = dice.shuffled(list(word))
    other = dice.choice(LOWERCASE.letters)
    if len(letters) < 2:
        return dice.choice((other, word + other, word * 2))
    first, second, *rest = letters
    changes = [
        other + second,
        second + second,
        other + other,
        second,
        first + second + second,
        first + second + other + other,
    ]
    if first != "a" and second != "z":
        changes.append(chr(ord(first) - 1) + chr(ord(second) + 1))
    return scrambled(dice, dice.choice(changes) + "".join(rest))


def packed_twins(max_length: int) -> Iterator[Twins]:
    """Yields twins of up to `max_length` letters for `BASES`, with a or z as the lowest digit.

    A base that is too large to carry gives right answers unless there is a modulus. It gets
    twins for the favourite modulus, and a favourite base gets them for the others too.
    """
    for base in BASES:
        # At `max_length`, only words of different lengths can carry.
        found = [carry_twins(base, max_length)] if base <= max_length else []
        if base >= max_length:
            others = OTHER_MODULI if base in FAVOURITE_BASES else ()
            found += [
                modular_twins(base, modulus, max_length) for modulus in (FAVOURITE_MODULUS, *others)
            ]
        for first, second in found:
            yield first, second
            yield first.translate(_MIRROR), second.translate(_MIRROR)


def carry_twins(base: int, max_length: int) -> Twins:
    """The counts make the very same number in this base, so no modulus tells them apart.

    As far as `max_length` leaves room, the words have the same length and the same set of letters.
    """
    choices = [
        ("a" * (base + 1) + "bcc", "a" + "b" * (base + 2) + "c"),
        ("a" * base + "c", "b" * (base + 1)),
        ("a" * base, "b"),
    ]
    return next(twins for twins in choices if len(twins[0]) <= max_length)


def modular_twins(base: int, modulus: int, max_length: int) -> Twins:
    """Returns words of one length whose counts, read in this base, agree under this modulus.

    A modulus of 64 bits needs `max_length` to be about 100 or more.
    """
    dice = Dice(f"{base} {modulus}")
    while True:
        for first, second in _equal_weights(dice, base, modulus):
            surplus = Counter(first)
            surplus.subtract(second)
            if 0 < (+surplus).total() <= max_length:
                return "".join(sorted(surplus.elements())), "".join(sorted((-surplus).elements()))


def _equal_weights(dice: Dice, base: int, modulus: int) -> Iterator[tuple[str, str]]:
    """Sorts pairs of words by the gap between their weights, and subtracts neighbouring pairs.

    Each round doubles the words, but divides the gaps by about the number of pairs.
    """
    weight = {letter: pow(base, index, modulus) for index, letter in enumerate(LOWERCASE.letters)}
    text = dice.text(modulus.bit_length() ** 2 // 3, LOWERCASE.letters)
    words = [text[start : start + 4] for start in range(0, len(text) - 3, 4)]
    pairs = [(sum(weight[letter] for letter in word) % modulus, word, "") for word in words]
    for _ in range(_ROUNDS):
        pairs = [
            (high - low, ours + less, theirs + more)
            for (low, more, less), (high, ours, theirs) in pairwise(sorted(pairs))
        ]
        yield from ((first, second) for gap, first, second in pairs if gap == 0)
        pairs = [pair for pair in pairs if pair[0]]
