"""Words that are anagrams of each other, and words that nearly are."""

from harness.shapes.dice import Dice
from harness.shapes.strings import LOWERCASE


def scrambled(dice: Dice, word: str) -> str:
    """The same letters in a random order."""
    return "".join(dice.shuffled(list(word)))


def near_anagram(dice: Dice, word: str) -> str:
    """A lowercase word, scrambled after a small change. The change may cancel out.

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
