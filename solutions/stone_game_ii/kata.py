from harness.generators.long_lists import ALL_EQUAL, FALLING, RISING, SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Dice, Int, List

PILES = List(Int(1, 10**4), 1, 100)


def uneven_piles(dice: Dice, size: int) -> Args:
    if dice.chance(0.4):
        return (PILES.random(dice, size),)
    return (dice.ints(dice.randint(size, size + 5), 1, dice.choice((3, 10, 100))),)


KATA = Kata(
    number=1140,
    title="Stone Game II",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Piles of stones stand in a row, and piles gives their sizes. Alice and Bob take
        turns, and Alice goes first. They share a number M, which starts at 1.

        A turn takes the first X piles that are left, for any X from 1 to 2 * M. If X is
        greater than M, then M becomes X. The game ends when no pile is left.

        Each plays to get as many stones as possible. Return the number that Alice gets.
    """,
    entry=Method("stoneGameII", piles=PILES, returns=Int()),
    examples=[
        Case(
            [3, 5, 1, 2, 8],
            gives=8,
            why="Alice takes 3 and 5. M becomes 2, so Bob can take the other three piles.",
        ),
        Case([6, 4], gives=10, why="Alice may take both piles."),
    ],
    cases=[
        Case([7], gives=7, why="one pile"),
        Case([1, 1, 10**4], gives=2, why="Alice cannot reach the large pile"),
        Case([1, 1, 1, 50], gives=51, why="taking less keeps the large pile from Bob"),
        Case([1] * 9, why="equal piles"),
        Case([9, 9, 1, 1, 1, 1, 1, 1, 1, 40], why="a prize at the far end"),
    ],
    generate=uneven_piles,
    max_random_size=12,
    worst=[
        *long_lists(PILES, SCATTERED),
        *long_lists(PILES, RISING, FALLING, ALL_EQUAL, size=60),
    ],
    growth=Growth("the number of piles", "n³", beyond=400),
    target="O(n³) time and O(n²) space, for n piles",
    approaches=["brute_force", "memoised", "table"],
    techniques={"memoised": ["dynamic programming"], "table": ["dynamic programming"]},
    follow_ups=[
        FollowUp(
            "Why does the state not say whose turn it is?",
            """Both players have the same moves and the same aim. So one function gives the
            result for whoever is to move, and the other player gets the rest of the stones.""",
        ),
        FollowUp(
            "How would you solve it by leads and not by totals?",
            """A move is worth the stones that it takes, less the other player's lead
            afterwards. Alice's stones are then half of the sum of her lead and the total.""",
        ),
    ],
    related={
        "stone_game": "a game whose state is a stretch of the row",
        "stone_game_iii": "the same row, with a fixed limit on a move",
    },
    ordinary="memoised",
    hints=Hints(
        signals="""
            A large move now allows a larger reply, and there are only 100 piles. If you
            walked in on a game half played, what would you need to be told to take over?
        """,
        brute_force="""
            Try every legal number of piles, and let the other player do the same on the
            rest. Many different openings leave the same piles and the same M.
        """,
        insight="""
            Every stone goes to someone. So the mover gets all that is left, less the most
            that the other player can get after the move. A position is just the next pile
            and M, so dynamic programming can solve each once.
        """,
        invariant="""
            The result for (i, M) is the most that the player to move can get from pile i
            onwards, whichever player that is.
        """,
        outline="""
            work out how many stones lie from each pile onwards
            the most for the mover, from a pile and with some M:
                if 2 × M reaches the end, take everything
                otherwise find the move that leaves the other player least
                return what lies ahead less that, and remember it
            answer for the first pile, with M = 1
        """,
        trap="""
            M never falls: after a small move, it stays as it was. And it belongs in the
            memo's key, since the same piles are worth more or less with another M.
        """,
    ),
)
