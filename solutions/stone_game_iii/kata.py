from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Int, List, OneOf

BOUND = 1000
VALUES = List(Int(-BOUND, BOUND), 1, 5 * 10**4)


def close_game(dice: Dice, size: int) -> Args:
    """Alice wins most random rows, so small and negative values bring out the other results."""
    if dice.chance(0.3):
        return (VALUES.random(dice, size),)
    low, high = dice.choice(((-1, 1), (-3, 1), (-3, 3), (-9, 2), (0, 3)))
    # The same game at the highest stakes has leads beyond what any one stone is worth.
    stake = dice.choice((1, BOUND // max(-low, high)))
    return ([stake * value for value in dice.ints(dice.randint(1, size + 3), low, high)],)


KATA = Kata(
    number=1406,
    title="Stone Game III",
    difficulty="hard",
    pattern="dynamic programming",
    statement="""
        Stones lie in a row, and stoneValue gives what each is worth, which may be
        negative. Alice and Bob take turns, and Alice goes first. A turn must take the
        first one, two or three stones that are left, and adds their values to that
        player's score.

        The game ends when no stone is left, and the higher score wins. Both play as
        well as they can. Return "Alice" or "Bob" for the winner, or "Tie" if the scores
        end up equal.
    """,
    entry=Method("stoneGameIII", stoneValue=VALUES, returns=OneOf("Alice", "Bob", "Tie")),
    examples=[
        Case([4, -6, 1], gives="Alice", why="She takes the 4, and Bob must take the -6."),
        Case([2, 1, 1, 8], gives="Bob", why="Whatever Alice takes, Bob can reach the 8."),
        Case([3, 1, 1, 5], gives="Tie", why="Alice takes three stones, and Bob takes the 5."),
    ],
    cases=[
        Case([1], gives="Alice", why="one stone, worth having"),
        Case([0], gives="Tie", why="one stone, worth nothing"),
        Case([-1], gives="Bob", why="Alice may not pass"),
        Case([-2, -2], gives="Tie", why="each must take a loss"),
        Case([1000, 1000, 1000, 1000], gives="Alice", why="the highest values"),
        Case([-1000] * 5, gives="Bob", why="the lowest values"),
        Case([1, 1, 1, 0, 0, 9], gives="Alice", why="taking less now wins the prize"),
        Case(
            [-1000, -999, -1000, 999, 1000], gives="Alice", why="a lead larger than any one stone"
        ),
    ],
    generate=close_game,
    random_cases=500,
    max_random_size=13,
    worst=[
        *long_lists(VALUES, SCATTERED, size=30_000),
        Worst("a long row of one value", lambda d, n: ([1000] * n,), 6000),
        Worst("a long row of losses", lambda d, n: ([-1000] * n,), 5001),
    ],
    growth=Growth("the number of stones", "n"),
    target="O(n) time and O(1) space, for n stones",
    approaches=["brute_force", "memoised", "table", "last_three"],
    techniques={
        "memoised": ["dynamic programming"],
        "table": ["dynamic programming"],
        "last_three": ["dynamic programming"],
    },
    follow_ups=[
        FollowUp(
            "How would you find both final scores?",
            """They add up to the total of the row, and differ by Alice's lead. So hers is
            half of the total plus the lead, and Bob has the rest.""",
        ),
        FollowUp(
            "What if a turn may take up to k stones?",
            """Let best[i] be the mover's score from stone i on. It is the sum of all those
            stones, less the smallest of the next k entries. A monotonic deque keeps that
            smallest, so the time stays O(n).""",
        ),
    ],
    related={
        "stone_game": "the same lead, with a choice of two ends",
        "stone_game_ii": "the limit on a move changes as the game goes on",
    },
    ordinary="last_three",
    hints=Hints(
        signals="""
            Stones leave only from the front, and some are worth less than nothing. The best
            haul now can hand over a better one. You are asked who wins, and not for either
            score.
        """,
        brute_force="""
            Try one, two and three stones, and let the other player answer in the same way.
            The games nearly double with each stone, and there can be 50,000 stones.
        """,
        insight="""
            Track one number: how far ahead the player to move can finish. A move gains its
            stones, and then loses whatever lead the other player can get from the rest.
            Dynamic programming finds that lead for each start, from the last stone
            backwards.
        """,
        invariant="""
            Going from the end of the row, you hold the mover's lead for the rows that start
            one, two and three stones further on.
        """,
        outline="""
            with no stones left, the lead is 0
            for each start, from the last stone to the first:
                for each move of one, two or three stones that fits:
                    take their sum, less the lead from where the move ends
                the lead here is the best of those
            the sign of the lead at the first stone gives the result
        """,
        trap="""
            The best move may still be a loss, so do not start your maximum at 0. That would
            let a player pass.
        """,
    ),
)
