"""Words in bulk."""

from harness.shapes.dice import Dice
from harness.shapes.strings import LOWERCASE


def random_words(dice: Dice, count: int, length: int) -> list[str]:
    """Returns lowercase words of one length, cut from one random text. Some may be equal."""
    text = dice.text(count * length, LOWERCASE.letters)
    return [text[start : start + length] for start in range(0, len(text), length)]
