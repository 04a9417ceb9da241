"""Texts in which anagrams of a word, and near misses, are hidden."""

from harness.generators.anagrams import near_anagram, scrambled
from harness.shapes.dice import Dice
from harness.shapes.strings import Text


def word_and_text(dice: Dice, size: int, pieces: int) -> tuple[str, str]:
    """The text has up to `pieces` anagrams or near misses, among letters like the word's own."""
    word, filler = Text(1).random(dice, min(size, 2 + size // 2)), Text()
    text = filler.random(dice, size // 2)
    for _ in range(dice.randint(1, pieces)):
        text += (scrambled if dice.chance(0.2) else near_anagram)(dice, word)
        if dice.chance(0.5):
            text += filler.random(dice, size // 2)
    return word, text
