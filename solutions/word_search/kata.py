import string

from harness.generators.grids import board_of, in_rows
from harness.generators.trails import near_trail, trail
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.problem.source_patterns import marks_more_than_it_unmarks
from harness.shapes import LETTERS, Bool, Char, Dice, Grid, Text

SIDE = 6
LONGEST = 15
# On a board of one letter, plain search takes seconds for a word of 15.
LONGEST_ON_ONE_LETTER = 11


def word_on_or_near_board(dice: Dice, size: int) -> Args:
    """Few letters make many false starts. A large board gets more, to keep the search short."""
    side = min(SIDE, 2 + size // 3)
    height, width = (max(dice.randint(1, side), dice.randint(1, side)) for _ in range(2))
    letters = dice.choice(("abc", "ABC", "aAb", "azAZ", "abcdef", string.ascii_letters))
    if height * width <= 12 and dice.chance(0.4):
        letters = letters[:2]
    board = in_rows(dice.text(height * width, letters), width)
    length = dice.randint(1 + size // 2, min(LONGEST, size + 3))
    word = (trail if dice.chance(0.35) else near_trail)(dice, board, length)
    if dice.chance(0.08):
        at = dice.randrange(len(word))
        word = word[:at] + word[at].swapcase() + word[at + 1 :]
    return board, word


def ends_out_of_reach(dice: Dice, size: int) -> Args:
    """The board has enough of each letter, but its two b's do not touch."""
    board = in_rows("b" + "a" * (SIDE * SIDE - 2) + "b", SIDE)
    return board, "a" * (size - 2) + "bb"


def starts_in_last_cell(dice: Dice, size: int) -> Args:
    board = in_rows(dice.sample(string.ascii_letters, SIDE * SIDE), SIDE)
    snake = board[-1][::-1] + board[-2] + board[-3][::-1]
    return board, "".join(snake[:size])


def round_the_corner(row: int, col: int) -> Case:
    """Down the left side to row, then right to col, on a board with no letter twice."""
    board = in_rows(string.ascii_letters[: SIDE * SIDE], SIDE)
    word = "".join([line[0] for line in board[:row]] + board[row][: col + 1])
    return Case(board, word, gives=True, why="a path between two far cells")


KATA = Kata(
    number=79,
    title="Word Search",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        Each cell of board holds a letter. A path starts at any cell and moves one cell at
        a time: up, down, left or right. It stays on the board and never enters the same
        cell twice.

        Return whether the letters along some path spell word. A capital letter and its
        lowercase form are different letters.
    """,
    entry=Method(
        "exist", board=Grid(Char(LETTERS), 1, SIDE), word=Text(1, LONGEST, LETTERS), returns=Bool()
    ),
    examples=[
        Case(
            board_of("sto pen"), "tones", gives=False, why="The e and the s only meet at a corner."
        ),
        Case(board_of("sto pen"), "stone", gives=True, why="Right, right, down, left."),
        Case(board_of("sto pen"), "pep", gives=False, why="The one p cannot be used twice."),
    ],
    cases=[
        Case([["q"]], "q", gives=True, why="one cell"),
        Case([["q"]], "Q", gives=False, why="the other case of the letter"),
        Case([["q"]], "qq", gives=False, why="more letters than cells"),
        Case(board_of("abc"), "ca", gives=False, why="the ends of a row do not touch"),
        Case(board_of("abc"), "ac", gives=False, why="the ends of a row, the other way"),
        Case(board_of("a b c"), "ac", gives=False, why="the ends of a column do not touch"),
        Case(board_of("ab cd"), "abcd", gives=False, why="a row does not run on into the next"),
        Case(board_of("abx dcx xxa"), "abcda", gives=False, why="a loop back to the first cell"),
        Case(board_of("xbx aca xdx"), "bcad", gives=False, why="a path cannot fork"),
        Case(board_of("ABE BCD"), "ABCDEB", gives=True, why="a false start joins the right path"),
        Case(board_of("AB BC ED"), "ABCDEB", gives=True, why="the false start goes down"),
        Case(board_of("DCB EBA"), "ABCDEB", gives=True, why="the false start goes left"),
        Case(board_of("DE CB BA"), "ABCDEB", gives=True, why="the false start goes up"),
        Case(board_of("aaa aaa aaa"), "a" * 9, gives=True, why="every cell of one letter"),
        Case(board_of("aaa aaa aaa"), "a" * 10, gives=False, why="one cell too few"),
        Case(board_of("xax aaa xax"), "aaaa", gives=False, why="connected cells with no path"),
        Case(
            board_of("abcde lmnof kjihg"),
            "abcdefghijklmno",
            gives=True,
            why="the longest word fills the board",
        ),
        Case(
            board_of("abcde lmnxf kjihg xxxxo"),
            "abcdefghijklmno",
            gives=False,
            why="only the last of 15 letters is out of reach",
        ),
        *(
            Case(board_of("qr"), "qr" + letter, gives=False, why="a used cell is no letter")
            for letter in string.ascii_letters
        ),
        *(round_the_corner(row, SIDE - 1) for row in range(1, SIDE)),
    ],
    generate=word_on_or_near_board,
    random_cases=500,
    max_random_size=LONGEST,
    worst=[
        Worst(
            "a board where nearly every path starts well", ends_out_of_reach, LONGEST_ON_ONE_LETTER
        ),
        Worst(
            "a board where every path spells the word",
            lambda d, n: (in_rows("z" * SIDE * SIDE, SIDE), "z" * n),
            LONGEST_ON_ONE_LETTER,
        ),
        Worst("a long word on a board with no letter twice", starts_in_last_cell, LONGEST),
    ],
    growth=Growth("the length of word", "exponential"),
    target="O(c · 3ⁿ) time and O(n) space, for c cells and a word of n letters",
    approaches=["brute_force", "mark_and_restore", "rarer_end_first"],
    techniques={
        "mark_and_restore": ["backtracking", "depth-first search"],
        "rarer_end_first": ["backtracking"],
    },
    follow_ups=[
        FollowUp(
            "How would you prune the search on a larger board?",
            """Count the letters first, and answer no if the board has too few of any. Then
            search for the reversed word if its last letter is rarer on the board than its
            first.""",
        ),
        FollowUp(
            "What if the board must not be changed?",
            """Keep the cells of the current path in a set: add a cell on the way in, and remove
            it on the way out. The set never holds more cells than word has letters.""",
        ),
        FollowUp(
            "Why not cache the result for each cell and index?",
            """The result also depends on which cells the path has used, so a failure on one
            path says nothing of another. If cells could be used again, that cache would be
            right, and the time would be O(c · n).""",
        ),
    ],
    related={
        "word_search_ii": "many words on one board, searched for together",
        "number_of_islands": "a grid search whose marks are never taken back",
    },
    ordinary="mark_and_restore",
    source_patterns={"never_frees_a_cell": marks_more_than_it_unmarks},
    hints=Hints(
        signals="""
            You need one path out of very many, and the board has at most 36 cells. No cell
            may be used twice in a path, and several neighbours may offer the right letter.
            What if you pick the wrong one?
        """,
        brute_force="""
            List every path that has as many cells as word has letters, and read each one.
            There are millions of them, and most were wrong from their first letter.
        """,
        insight="""
            A path is worth extending only while it spells the start of word. So ask a
            smaller question: can the letters from index i on be spelled from this cell,
            without the cells that are already on the path? Mark a cell as you step on it,
            and free it if that fails: this is backtracking.
        """,
        invariant="""
            When you try a cell for the letter at index i, exactly i cells are marked: those of
            the current path, which spell the first i letters.
        """,
        outline="""
            spells(cell, i):
                if cell is off the board, marked, or not letter i: no
                if i is the last index: yes
                mark cell
                ask spells(neighbour, i + 1) of the four neighbours
                unmark cell, and answer whether any said yes
            try spells(cell, 0) from every cell
        """,
        trap="""
            A cell that led nowhere on one path may be just right on another, even for the same
            letter of word. So neither its mark nor the memory of its failure may outlive the
            path.
        """,
    ),
)
