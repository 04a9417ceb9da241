from collections import Counter
from itertools import pairwise, product
from math import isqrt

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, WrittenCall

MAX_SIDE = 100
INDEX = Int(0, MAX_SIDE - 1)
Cell = tuple[int, int]


def turns(*cells: Cell, first: int = 1) -> list[WrittenCall]:
    return [["move", *cell, 3 - first if at % 2 else first] for at, cell in enumerate(cells)]


def until_won(n: int, calls: list[WrittenCall]) -> list[WrittenCall]:
    """Returns the moves up to and including the first that wins."""
    marks: Counter[tuple[int, str, int]] = Counter()
    for played, (_, row, col, player) in enumerate(calls, 1):
        for line in ("-", row), ("|", col), ("down", row - col), ("up", row + col):
            marks[player, *line] += 1
            if marks[player, *line] == n:
                return calls[:played]
    return calls


def race(dice: Dice, n: int, line: list[Cell], detours: int) -> list[WrittenCall]:
    """One player goes for the line, with some detours. The other may get in the way."""
    others = dice.shuffled(sorted(set(product(range(n), range(n))) - set(line)))
    detours = min(detours, (len(others) - n) // 2)
    attack = dice.shuffled(line + others[:detours])
    defence = others[detours : detours + len(attack)]
    if detours and dice.chance(0.3):
        at = dice.randrange(len(attack))
        attack[at], defence[at] = defence[at], attack[at]
    pairs = zip(attack, defence) if dice.chance(0.5) else zip(defence, attack)
    cells = [cell for pair in pairs for cell in pair]
    return until_won(n, turns(*cells, first=dice.randint(1, 2)))


def game(dice: Dice, size: int) -> Args:
    n = dice.randint(2 + (size > 1), 3 + size // 3)
    if dice.chance(0.25):
        cells = dice.shuffled([(row, col) for row in range(n) for col in range(n)])
        return n, until_won(n, turns(*cells, first=dice.randint(1, 2)))
    fixed = dice.randrange(n)
    lines = [[(fixed, at), (at, fixed), (at, at), (at, n - 1 - at)] for at in range(n)]
    kind = dice.randrange(4)
    return n, race(dice, n, [cells[kind] for cells in lines], dice.randint(0, size))


def long_game(dice: Dice, moves: int) -> Args:
    n = max(2, isqrt(moves))
    return n, until_won(n, turns(*dice.shuffled([divmod(at, n) for at in range(n * n)])))


def side_by_side(n: int) -> list[WrittenCall]:
    """The players fill the last two columns, and the first to move gets there first."""
    return turns(*((row, col) for row in range(n) for col in (n - 1, n - 2)))[:-1]


KATA = Kata(
    number=348,
    title="Design Tic-Tac-Toe",
    difficulty="medium",
    pattern="matrix",
    statement="""
        Write the class TicTacToe, the referee of a game on an empty board of n rows and n
        columns. Players 1 and 2 take turns to mark a free cell, and either may start. A player
        wins by holding all n cells of a row, of a column, or of one of the two diagonals that
        run from corner to corner.

            TicTacToe(n)            sets up the board.
            move(row, col, player)  marks that cell for player. It returns
                                    player if this move wins, and otherwise 0.

        Every move is legal, and none comes after a win.
    """,
    entry=Design(
        "TicTacToe",
        Method("move", row=INDEX, col=INDEX, player=Int(1, 2), returns=Int()),
        n=Int(2, MAX_SIDE),
        max_calls=MAX_SIDE**2,
    ),
    rules=[
        Rule("row < n and col < n", lambda n, calls: all(max(call[1:3]) < n for call in calls)),
        Rule(
            "no cell is marked twice",
            lambda n, calls: len({(row, col) for _, row, col, _ in calls}) == len(calls),
        ),
        Rule(
            "the players take turns",
            lambda n, calls: all(a[3] != b[3] for a, b in pairwise(calls)),
        ),
        Rule("no move comes after a win", lambda n, calls: len(until_won(n, calls)) == len(calls)),
    ],
    examples=[
        Case(
            3,
            turns((1, 0), (0, 1), (2, 2), (1, 1), (1, 2), (2, 1)),
            gives=[None, 0, 0, 0, 0, 0, 2],
            why="Row 1 fills up with marks of both players. Then player 2 completes column 1.",
        ),
        Case(
            2,
            turns((1, 0), (1, 1), (0, 1)),
            gives=[None, 0, 0, 1],
            why="Player 1 holds the diagonal from the bottom left to the top right.",
        ),
    ],
    cases=[
        Case(2, turns((0, 0)), gives=[None, 0], why="one move"),
        Case(2, turns((1, 1), (0, 1), (0, 0), first=2), why="player 2 starts and wins"),
        Case(3, turns((1, 1), (0, 0), (0, 2), (0, 1), (2, 0)), why="the centre comes first"),
        Case(3, turns((2, 0), (0, 0), (0, 2), (0, 1), (1, 1)), why="the centre comes last"),
        Case(
            3,
            turns((0, 0), (1, 1), (2, 2), (0, 1), (2, 1), (2, 0), (0, 2), (1, 2), (1, 0)),
            why="a full board and no winner",
        ),
        Case(
            3,
            turns((0, 0), (1, 1), (0, 1), (1, 2), (1, 0), (2, 1), (2, 0)),
            why="a win with marks to spare",
        ),
        Case(4, side_by_side(4), why="three in a line are not enough"),
        Case(MAX_SIDE, side_by_side(MAX_SIDE), why="a win on the largest board"),
    ],
    generate=game,
    random_cases=200,
    max_random_size=24,
    worst=[Worst("a long game on a large board", long_game, 50**2)],
    growth=Growth("the number of moves", "n"),
    target="O(1) time for each move and O(n) space, for a board of side n",
    approaches=["brute_force", "lines_through_the_move", "line_totals"],
    techniques={
        "lines_through_the_move": ["matrix"],
        "line_totals": ["matrix", "arrays and strings", "hashing"],
    },
    ordinary="line_totals",
    follow_ups=[
        FollowUp(
            "What if there are more than two players?",
            """Signs can tell only two apart. Keep a count for each pair of a player and a line,
            or give each line an owner and a count, and mark it dead once a second player
            enters it.""",
        ),
        FollowUp(
            "What if k marks in a line are enough, with k less than n?",
            """Totals do not say whether marks are next to each other. Keep the board, and from
            the new mark count the player's unbroken run both ways, along each of the four
            directions. That takes O(k) time.""",
        ),
        FollowUp(
            "How would you call a draw as soon as nobody can win?",
            """Keep each player's counts apart. A line is dead once both have a mark in it, and
            the game is drawn when all 2n + 2 lines are dead.""",
        ),
    ],
    related={
        "valid_sudoku": "each cell also belongs to several groups at once",
        "n_queens": "keeps track of columns and diagonals without a board",
    },
    hints=Hints(
        signals="""
            Nobody had won before this move, and it changes one cell. Which lines can it
            complete? And to say that a line is won, must you know where its marks are?
        """,
        brute_force="""
            Keep the board, and check every row, column and diagonal after each move. That reads
            n² cells, though at most four lines have changed.
        """,
        insight="""
            No cell is marked twice, so a line is won when one player has put n marks in it. You
            need no board, only a running count for each line. If one player adds 1 and the
            other takes 1 away, a single number serves both.
        """,
        invariant="""
            Each line's total is the number of player 1's marks in it, less the number of
            player 2's. It is n or −n only when one of them holds every cell.
        """,
        outline="""
            step = 1 for player 1, and −1 for player 2
            add step to the totals of the row and the column
            add it to the total of each diagonal that the cell is on
            if one of these totals is n or −n: answer with player
            otherwise: answer 0
        """,
        trap="""
            When n is odd, the centre is on both diagonals. The second diagonal is where
            row + col is n − 1. Adding up the players' own numbers fails, since 1 + 2 looks like
            1 + 1 + 1.
        """,
    ),
)
