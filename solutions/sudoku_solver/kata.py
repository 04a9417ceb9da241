from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import islice, product
from operator import or_

from harness.generators.grids import Letters, board_of, in_rows
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Char, Dice, Grid

DIGITS = "123456789"
CELLS = [(row, col) for row in range(9) for col in range(9)]
# Each needs guesses, yet is quick for plain search in any usual order of cells and digits.
TANGLED = (
    "..2.3...6 ..9...1.. 78.....5. ...91.53. ...6459.1 ....2.... .7..52... .64.....8 ...8....."
)
SPARSE = ".8...35.. ...4592.. ....7..1. 3...17... .143....6 ..9...... .35...... 9........ .....8.74"
SCATTERED = (
    "2..89.... ....7..9. 7.96....5 ...9..37. 51..37.6. ......5.4 ....6.... 84....2.. .3.2....6"
)
BARE_END = (
    "3....8... .9...4.6. 5...397.4 .......39 ..7.6..5. ....92... 85..4792. ...2..5.3 7........"
)
# Shuffling a puzzle with more gaps than this can make plain search take seconds.
MOST_RANDOM_GAPS = 44


@cache
def needs_and_rivals() -> tuple[list[int], list[int]]:
    """Sets of moves as bit masks, where move 9 * cell + d writes DIGITS[d] into that cell.

    A completion makes exactly one move of each need. A move's rivals share a need with it.
    """
    needs = [0] * (4 * 81)
    met_by = []
    for move, ((row, col), d) in enumerate(product(CELLS, range(9))):
        box = row // 3 * 3 + col // 3
        met_by.append((9 * row + col, 81 + 9 * row + d, 162 + 9 * col + d, 243 + 9 * box + d))
        for need in met_by[move]:
            needs[need] |= 1 << move
    return needs, [reduce(or_, (needs[need] for need in met)) for met in met_by]


def completions(board: Letters) -> Iterator[Letters]:
    """Always meets the need with the fewest moves left, which is quick on any board."""
    needs, rivals = needs_and_rivals()

    def extend(made: int, allowed: int, unmet: list[int]) -> Iterator[Letters]:
        unmet = [need for need in unmet if not need & made]
        if not unmet:
            digits = [(made >> 9 * cell & 511).bit_length() for cell in range(81)]
            yield in_rows(list(map(str, digits)), 9)
            return
        moves = min(map(allowed.__and__, unmet), key=int.bit_count)
        while moves:
            move = moves.bit_length() - 1
            moves ^= 1 << move
            yield from extend(made | 1 << move, allowed & ~rivals[move], unmet)

    made, allowed = 0, (1 << 729) - 1
    for row, col in CELLS:
        if board[row][col] != ".":
            move = 81 * row + 9 * col + DIGITS.index(board[row][col])
            if not allowed >> move & 1:
                return
            made, allowed = made | 1 << move, allowed & ~rivals[move]
    yield from extend(made, allowed, needs)


def has_one_completion(board: Letters) -> bool:
    return len(list(islice(completions(board), 2))) == 1


@cache
def solved(puzzle: str) -> Letters:
    return next(completions(board_of(puzzle)))


def gaps_in(board: Letters) -> list[tuple[int, int]]:
    return [(row, col) for row, col in CELLS if board[row][col] == "."]


def erased(full: Letters, gaps: list[tuple[int, int]]) -> Letters:
    return in_rows(["." if (row, col) in gaps else full[row][col] for row, col in CELLS], 9)


class Puzzle(Grid):
    """It gets simpler as its gaps are filled in."""

    def simpler(self, value: Letters) -> Iterator[Letters]:
        full, gaps = next(completions(value)), gaps_in(value)
        for stretch in (27, 9, 3, 1):
            for start in range(0, len(gaps), stretch):
                yield erased(full, gaps[:start] + gaps[start + stretch :])


def eased(dice: Dice, puzzle: str, gaps: int) -> Letters:
    """More clues from its own completion leave a puzzle with just that one."""
    return erased(solved(puzzle), dice.shuffled(gaps_in(board_of(puzzle)))[:gaps])


def disguised(dice: Dice, size: int) -> Args:
    """Renaming the digits, and moving lines so that boxes stay whole, makes a new puzzle."""
    gaps = min(MOST_RANDOM_GAPS, dice.randint(6 * size - 5, 6 * size))
    board = eased(dice, dice.choice((TANGLED, SPARSE, SCATTERED, BARE_END)), gaps)
    rows, cols = (
        [3 * band + line for band in dice.distinct(3, 0, 2) for line in dice.distinct(3, 0, 2)]
        for _ in range(2)
    )
    renamed = dict(zip(DIGITS, dice.sample(DIGITS, 9))) | {".": "."}
    return ([[renamed[board[row][col]] for col in cols] for row in rows],)


def missing(why: str, is_gap: Callable[[int, int], bool]) -> Case:
    full = solved(SCATTERED)
    return Case(erased(full, [cell for cell in CELLS if is_gap(*cell)]), gives=full, why=why)


KATA = Kata(
    number=37,
    title="Sudoku Solver",
    difficulty="hard",
    pattern="backtracking",
    statement="""
        board has 9 rows of 9 cells, and is divided into nine boxes of 3 by 3 cells. Each cell
        holds a string: a digit from "1" to "9", or "." if it is empty.

        Write a digit into every empty cell, so that no row, no column and no box has the same
        digit twice. The digits that are given must stay. There is exactly one way to do it.

        Change board itself and return nothing.
    """,
    entry=Method(
        "solveSudoku",
        board=Puzzle(Char(Alphabet("digits 1 to 9 and dots", DIGITS + ".")), 9, 9),
        changes="board",
    ),
    rules=[Rule("board can be completed in exactly one way", has_one_completion)],
    examples=[
        Case(
            board_of(
                "..3456789 456789123 789123456 .34567891 567891234 "
                "891234567 345678912 678912345 91234567."
            ),
            gives=board_of(
                "123456789 456789123 789123456 234567891 567891234 "
                "891234567 345678912 678912345 912345678"
            ),
            why="The fourth row lacks only a 2, which leaves the 1 for the top left cell.",
        ),
        Case(
            board_of(
                "987654321 654321987 321987654 8765.3219 5..2.9..6 "
                "2198.6543 765432198 432198765 198765432"
            ),
            gives=board_of(
                "987654321 654321987 321987654 876543219 543219876 "
                "219876543 765432198 432198765 198765432"
            ),
            why="Each gap in the middle row takes the digit that its column and box still allow.",
        ),
    ],
    cases=[
        missing("nothing is left to fill", lambda row, col: False),
        missing("only the first cell is empty", lambda row, col: row == col == 0),
        missing("only the last cell is empty", lambda row, col: row == col == 8),
        missing("an empty row", lambda row, col: row == 0),
        missing("an empty column", lambda row, col: col == 8),
        missing("an empty box", lambda row, col: row > 5 and col < 3),
        missing("no 9 is given", lambda row, col: solved(SCATTERED)[row][col] == "9"),
        Case(board_of(SCATTERED), why="a point comes where no cell is forced"),
        Case(board_of(BARE_END), why="a hard puzzle with one clue in its last row"),
        Case(board_of(SPARSE), why="only 23 clues"),
    ],
    generate=disguised,
    random_cases=64,
    max_random_size=8,
    worst=[
        Worst("a puzzle with many false trails", lambda d, n: (eased(d, TANGLED, n),), 56),
    ],
    growth=Growth("the number of empty cells", "exponential"),
    target="O(9ⁿ) time and O(n) space, for n empty cells",
    approaches=["brute_force", "digits_in_use", "fewest_options_first"],
    techniques={"digits_in_use": ["backtracking"], "fewest_options_first": ["backtracking"]},
    follow_ups=[
        FollowUp(
            "How would you make it faster on hard puzzles?",
            """Always fill the cell with the fewest digits left, so that forced cells and dead
            ends come first. Also look for a digit that has only one place left in a row, column
            or box. Nine-bit masks in place of sets make each step cheaper.""",
        ),
        FollowUp(
            "How would you check that a puzzle has exactly one solution?",
            """Count the solutions instead of returning at the first: undo and go on after each
            full board. Stop as soon as the count reaches 2.""",
        ),
        FollowUp(
            "Is the time not O(1), since the board is fixed?",
            """Strictly yes, but that says nothing, so give it by the empty cells. On boards of
            any size the problem is NP-complete, so no method is known that is quick on all of
            them.""",
        ),
    ],
    related={
        "n_queens": "a set for each line again, but every answer is wanted",
        "word_search": "another search that stops at its first success",
    },
    ordinary="digits_in_use",
    hints=Hints(
        signals="""
            Dozens of empty cells restrict one another, and the board is only 9 by 9. There
            is exactly one solution, but no promise that some cell always has just one digit
            that fits.
        """,
        brute_force="""
            Fill all the gaps in every possible way, and test each full board. With 50 gaps that
            is 9 to the power of 50 boards, nearly all spoiled by their first few digits.
        """,
        insight="""
            A new digit can clash only within its row, its column and its box. Keep a set of
            digits for each of those, and test a digit as you write it. The pair (row // 3,
            col // 3) names the box. If no digit fits a gap, then an earlier guess was
            wrong. Rub it out and try the next: this is backtracking.
        """,
        invariant="""
            The board never holds a clash. A call that reports failure leaves the board exactly
            as it found it, and one that reports success leaves it full.
        """,
        outline="""
            fill(the gaps that are left):
                if there are none: succeed
                for each digit that the first gap's row, column and box lack:
                    write it
                    if fill(the other gaps) succeeds: succeed
                    erase it
                fail
        """,
        trap="""
            Success must travel all the way up at once. Otherwise the search goes on, and its
            erasing takes the finished board apart again. Cells hold strings: 5 is not "5".
        """,
    ),
)
