"""Words that can be traced on a board of letters, and words that nearly can."""

from harness.generators.grids import Letters
from harness.shapes.dice import Dice

_SIDEWAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def trail(dice: Dice, board: Letters, length: int, cheat: str = "") -> str:
    """Returns the letters along a random path, which is shorter than `length` if it gets stuck.

    A cheat lets it "revisit" a cell, move on a "diagonal" or "wrap" round an edge.
    """
    height, width = len(board), len(board[0])
    moves = _SIDEWAYS + _DIAGONAL if cheat == "diagonal" else _SIDEWAYS
    path = [(dice.randrange(height), dice.randrange(width))]
    while len(path) < length:
        row, col = path[-1]
        steps = [(row + down, col + right) for down, right in moves]
        if cheat == "wrap":
            steps = [(r % height, c % width) for r, c in steps]
        steps = [(r, c) for r, c in steps if 0 <= r < height and 0 <= c < width]
        fresh = [step for step in steps if step not in path]
        if cheat != "revisit" or (fresh and dice.chance(0.6)):
            steps = fresh
        if not steps:
            break
        path.append(dice.choice(steps))
    return "".join(board[row][col] for row, col in path)


def near_trail(dice: Dice, board: Letters, length: int) -> str:
    """Returns a word that just fails to be on the board, unless another path spells it."""
    flaw = dice.choice(("revisit", "revisit", "diagonal", "wrap", "letter", "ending"))
    if flaw not in ("letter", "ending"):
        return trail(dice, board, length, flaw)
    word, letter = trail(dice, board, length), dice.choice(dice.choice(board))
    if flaw == "ending":
        return word[: length - 1] + letter
    at = dice.randrange(len(word))
    return word[:at] + letter + word[at + 1 :]
