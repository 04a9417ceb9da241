"""Strings that hold palindromes.

In the large strings, palindromes are everywhere. On random letters, growing from each centre
takes linear time, and a sound quadratic table would look slow beside it.
"""

from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.strings import Text


def with_palindromes(dice: Dice, size: int, shape: Text) -> Args:
    """Builds palindromes that touch, nest and overlap, some spoilt by a letter or a gap."""
    if dice.chance(0.3):
        return (shape.random(dice, size),)
    letters = shape.letters(dice) + dice.choice(shape.alphabet.letters)
    s = dice.text(dice.randint(1, 2), letters)
    while len(s) <= size:
        if dice.chance(0.4):
            s += dice.choice(letters)
            continue
        mirrored = list(s[::-1][dice.randint(0, 1) : dice.randint(1, 2 + size // 2)])
        if mirrored and dice.chance(0.25):
            mirrored[dice.randrange(len(mirrored))] = dice.choice(letters)
        elif dice.chance(0.25):
            s += "".join(dice.sample(shape.alphabet.letters, 2))
        s += "".join(mirrored)
    return (s[::-1] if dice.chance(0.5) else s,)


def one_letter(dice: Dice, size: int) -> Args:
    """Every substring is a palindrome."""
    return ("z" * size,)


def two_runs(dice: Dice, size: int) -> Args:
    """Substrings across the middle fail late, and the longest palindrome ends the string."""
    first = (size - 2) * 49 // 100
    return ("m" * first + "xy" + "m" * (size - 2 - first),)


def short_runs(dice: Dice, size: int) -> Args:
    """Long palindromes of both kinds, few enough that testing every substring stands out."""
    return (("aaahh" * size)[:size],)


def hidden_palindrome(dice: Dice, size: int) -> Args:
    """Returns one long palindrome of even length, off centre among random letters."""
    half = dice.text(size // 3, "abc")
    rest = size - 2 * len(half)
    return (dice.text(rest // 4, "abc") + half + half[::-1] + dice.text(rest - rest // 4, "abc"),)
