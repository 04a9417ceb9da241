from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LETTERS, Alphabet, Dice, Int, Text

MAX_LENGTH = 1000
MAX_ROWS = 1000
CHARACTERS = Alphabet('English letters, "," and "."', LETTERS.letters + ",.")


def text_and_rows(dice: Dice, size: int) -> Args:
    """The characters mostly differ, so that one out of place shows."""
    length = dice.randint(1, 2 * size + 1)
    rows = dice.randint(1, dice.choice((length + 2, 2 + length // 3)))
    return dice.text(length, dice.choice((CHARACTERS.letters, CHARACTERS.letters, "aB,."))), rows


KATA = Kata(
    number=6,
    title="Zigzag Conversion",
    difficulty="medium",
    pattern="arrays and strings",
    statement="""
        Write the characters of s in order on numRows rows. Start on the top row and go
        straight down to the bottom one, then climb diagonally back to the top, then go down
        again, and so on. With 4 rows, "abcdefghij" looks like this:

            a     g
            b   f h
            c e   i
            d     j

        Return what you get by reading the rows from top to bottom, each from left to right,
        without the gaps.
    """,
    entry=Method(
        "convert", s=Text(1, MAX_LENGTH, CHARACTERS), numRows=Int(1, MAX_ROWS), returns=Text()
    ),
    examples=[
        Case("abcdefghij", 4, gives="agbfhceidj", why="The rows are ag, bfh, cei and dj."),
        Case("Lantern", 2, gives="Lnenatr", why="The rows are Lnen and atr."),
        Case("Yes,no.", 1, gives="Yes,no.", why="Everything is on the only row."),
    ],
    cases=[
        Case("z", 1, gives="z", why="one character and one row"),
        Case("z", 2, gives="z", why="one character and two rows"),
        Case("ab", 1, gives="ab", why="two characters and one row"),
        Case("abc", 3, gives="abc", why="as many rows as characters"),
        Case("abc", MAX_ROWS, gives="abc", why="far more rows than characters"),
        Case("abcd", 3, gives="abdc", why="the text ends just after the first turn"),
        Case("abcde", 3, gives="aebdc", why="the text ends back on the top row"),
        Case("abcdefg", 5, gives="abcgdfe", why="the text ends on the way up"),
        Case(".,a.,A.", 3, gives=".,,.Aa.", why="punctuation counts like any letter"),
    ],
    generate=text_and_rows,
    worst=[
        Worst(
            "a long text on a few rows", lambda d, n: (d.text(n, CHARACTERS.letters), 7), MAX_LENGTH
        ),
        Worst(
            "a long text on hundreds of rows",
            lambda d, n: (d.text(n, CHARACTERS.letters), 1 + n // 3),
            MAX_LENGTH,
        ),
    ],
    growth=Growth("the length of s", "n", beyond=20_000),
    target="O(n) time and O(n) space, for n characters",
    approaches=["brute_force", "list_for_each_row", "index_jumps"],
    ordinary="list_for_each_row",
    techniques={
        "list_for_each_row": ["arrays and strings"],
        "index_jumps": ["arrays and strings", "math"],
    },
    follow_ups=[
        FollowUp(
            "Which row does index i land on, without walking there?",
            """For two or more rows, the path repeats every 2 * numRows - 2 characters. Let p
            be i modulo that period. The row is the smaller of p and period - p.""",
        ),
        FollowUp(
            "How would you undo the conversion?",
            """Convert the indices 0 to n - 1 in place of the characters. That says where each
            character of the converted text came from, so put each one back there.""",
        ),
    ],
    related={
        "spiral_matrix": "another path that turns at the edges",
        "transpose_matrix": "written in one direction and read in another",
    },
    hints=Hints(
        signals="""
            The answer leaves out the gaps of the picture. What do you really need to know
            about a character, to tell where it goes in the answer?
        """,
        brute_force="""
            Draw the picture in a grid, and read off the cells that are filled. With many
            rows, nearly the whole grid is empty, and you still pay to make it and read it.
        """,
        insight="""
            Columns do not matter, since the characters of a row arrive from left to right
            anyway. So a simulation need only follow the row number, which bounces between the
            top and the bottom.
        """,
        invariant="""
            Each row's list holds, in order, the characters that have landed on it so far. You
            know the row of the next character, and the direction of travel.
        """,
        outline="""
            with one row, answer s
            make an empty list for each row, and start on row 0
            for each character:
                add it to the current row
                on the top row, head down; on the bottom row, head up
                move one row in that direction
            join the rows, top first
        """,
        trap="""
            With one row, the top is also the bottom, and there is nowhere to move. And a turn
            puts one character on the top or bottom row, not two.
        """,
    ),
)
