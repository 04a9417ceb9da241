from harness.generators.grids import Letters, board_of, in_rows
from harness.problem import (
    Args,
    Case,
    FollowUp,
    Hints,
    Kata,
    Method,
    Worst,
)
from harness.shapes import (
    Alphabet,
    Bool,
    Char,
    Dice,
    Grid,
)

DIGITS = "123456789"
Cell = tuple[int, int]
CELLS = [(row, col) for row in range(9) for col in range(9)]


def units(cell: Cell) -> set[str]:
    row, col = cell
    return {f"row {row}", f"column {col}", f"box {row // 3} {col // 3}"}


UNITS = {cell: units(cell) for cell in CELLS}


def with_digits(digits: dict[Cell, str]) -> Letters:
    return in_rows([digits.get(cell, ".") for cell in CELLS], 9)


def twice(digit: str, first: Cell, second: Cell) -> Letters:
    return with_digits({first: digit, second: digit})


def sprinkled(dice: Dice, size: int) -> Args:
    """One digit twice, most often in just one unit or none. No other digit clashes."""
    first, shared = dice.choice(CELLS), dice.choice(("row", "column", "box", "", ""))
    partners = [
        cell
        for cell in CELLS
        if [unit.split()[0] for unit in UNITS[cell] & UNITS[first]] == shared.split()
    ]
    digits = dict.fromkeys((first, dice.choice(partners)), dice.choice(DIGITS))
    used = {(unit, digit) for cell, digit in digits.items() for unit in UNITS[cell]}
    for cell in dice.choices(CELLS, k=2 * (size - 1) ** 2):
        digit = dice.choice(DIGITS)
        claims = {(unit, digit) for unit in UNITS[cell]}
        if cell not in digits and used.isdisjoint(claims):
            digits[cell] = digit
            used |= claims
    return (with_digits(digits),)


def full(dice: Dice, size: int) -> Args:
    names = dice.sample(DIGITS, 9)
    return (with_digits({(r, c): names[(3 * r + r // 3 + c) % 9] for r, c in CELLS[:size]}),)


KATA = Kata(
    number=36,
    title="Valid Sudoku",
    difficulty="medium",
    pattern="hashing",
    statement="""
        board has 9 rows of 9 cells, and is divided into nine boxes of 3 by 3 cells. Each cell
        holds a string: a digit from "1" to "9", or "." if it is empty.

        Return True if no row, no column and no box has the same digit twice, and False
        otherwise. Judge only the digits that are there. It does not matter whether the puzzle
        could be finished.
    """,
    entry=Method(
        "isValidSudoku",
        board=Grid(Char(Alphabet("dots and digits 1 to 9", "." + DIGITS)), 9, 9),
        returns=Bool(),
    ),
    examples=[
        Case(
            with_digits({(0, 0): "4", (0, 5): "7", (1, 3): "4", (4, 1): "4", (8, 8): "2"}),
            gives=True,
            why="The three 4s share no row, column or box.",
        ),
        Case(
            with_digits({(0, 0): "4", (0, 5): "7", (2, 1): "4", (8, 8): "2"}),
            gives=False,
            why="The top left box has two 4s.",
        ),
    ],
    cases=[
        Case(with_digits({}), gives=True, why="an empty board"),
        Case(twice("9", (8, 0), (8, 8)), gives=False, why="the ends of the last row"),
        Case(twice("1", (0, 0), (0, 8)), gives=False, why="the ends of the first row"),
        Case(twice("1", (0, 8), (8, 8)), gives=False, why="the ends of the last column"),
        Case(twice("9", (0, 0), (8, 0)), gives=False, why="the ends of the first column"),
        Case(twice("5", (2, 2), (3, 3)), gives=True, why="neighbours in different boxes"),
        Case(twice("5", (0, 0), (8, 8)), gives=True, why="the ends of a diagonal"),
        Case(twice("3", (1, 4), (4, 1)), gives=True, why="mirror images"),
        *(
            Case(twice(digit, (r, c), (r + 2, c + 2)), gives=False, why="the corners of a box")
            for digit, (r, c) in zip(DIGITS, [(r, c) for r, c in CELLS if r % 3 == c % 3 == 0])
        ),
        Case(
            board_of("12345678. ........9" + " ........." * 7),
            gives=True,
            why="no clash, but no way to finish",
        ),
        Case(
            [list(DIGITS[r:] + DIGITS[:r]) for r in range(9)],
            gives=False,
            why="a full board where only boxes clash",
        ),
    ],
    generate=sprinkled,
    max_random_size=12,
    worst=[Worst("a full board", full, 81)],
    target="O(n²) time and O(n²) space, for a side of n = 9",
    approaches=["brute_force", "unit_by_unit", "sets_in_one_pass", "bit_masks"],
    techniques={
        "unit_by_unit": ["hashing"],
        "sets_in_one_pass": ["hashing"],
        "bit_masks": ["bits"],
    },
    ordinary="sets_in_one_pass",
    follow_ups=[
        FollowUp(
            "Can you use less memory than 27 sets?",
            """A set of nine possible digits fits into nine bits. Keep one integer for each
            row, column and box, test a digit with AND, and add it with OR.""",
        ),
        FollowUp(
            "How would you check moves as a player makes them?",
            """Keep the 27 sets between moves. A new digit is legal if its three sets lack it,
            and erasing a digit removes it from those three. Each move takes O(1) time.""",
        ),
        FollowUp(
            "Does a valid board always have a solution?",
            """No. Put 1 to 8 in the first row, and a 9 lower down in the column of its gap.
            Nothing clashes, but no digit fits the gap. To find out in general, you have to
            search.""",
        ),
    ],
    related={
        "contains_duplicate": "the same question, for one list",
        "sudoku_solver": "uses this test at every step of a search",
    },
    hints=Hints(
        signals="""
            Nothing has to be solved. The rules are one question, asked of 27 groups of cells:
            does anything occur twice? Notice how many groups each cell belongs to.
        """,
        brute_force="""
            Compare every two filled cells. If they hold the same digit and share a row, a
            column or a box, the board is invalid. That is over 3,000 pairs.
        """,
        insight="""
            Give each row, column and box a set of the digits met in it so far. A cell's box is
            named by the pair (row // 3, col // 3).
        """,
        invariant="""
            The cells visited so far have no clash, and each set holds exactly their digits in
            its row, column or box.
        """,
        outline="""
            for each cell that holds a digit:
                find the sets of its row, its column and its box
                if any of them has the digit: answer False
                add the digit to all three
            answer True
        """,
        trap="""
            Dots may repeat. And if you number the boxes, check that all nine get different
            numbers: row // 3 + col // 3 gives only five.
        """,
    ),
)
