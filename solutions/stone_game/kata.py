from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Int, List


def row_of(dice: Dice, size: int, low: int, high: int) -> Args:
    piles = dice.ints(size + size % 2, low, high)
    if sum(piles) % 2 == 0:
        at = dice.randrange(len(piles))
        piles[at] += 1 if piles[at] < high else -1
    return (piles,)


KATA = Kata(
    number=877,
    title="Stone Game",
    difficulty="medium",
    pattern="dynamic programming",
    statement="""
        Piles of stones stand in a row, and piles gives their sizes. Alice and Bob take
        turns, and Alice goes first. A turn takes the whole pile at either end of what
        is left of the row.

        When no pile is left, whoever has more stones wins. There is an even number of
        piles, and an odd number of stones, so there is no draw. Return True if Alice
        wins when both play as well as they can, and False if Bob does.
    """,
    entry=Method("stoneGame", piles=List(Int(1, 500), 2, 500), returns=Bool()),
    rules=[
        Rule("len(piles) is even", lambda piles: len(piles) % 2 == 0),
        Rule("sum(piles) is odd", lambda piles: sum(piles) % 2 == 1),
    ],
    examples=[
        Case([2, 7], gives=True, why="Alice takes the 7."),
        Case([4, 9, 1, 3], gives=True, why="Alice takes the 3. Bob must then uncover the 9."),
    ],
    cases=[
        Case([2, 1], gives=True, why="the better pile is on the left"),
        Case([499, 500], gives=True, why="the largest piles, and a win by one"),
        Case([1, 1, 9, 2], gives=True, why="the larger end uncovers a prize"),
        Case([3, 1, 8, 3], gives=True, why="equal ends, and only the left one wins"),
        Case([3, 8, 1, 3], gives=True, why="equal ends, and only the right one wins"),
    ],
    generate=lambda d, size: row_of(d, size, 1, d.choice((4, 12, 500))),
    max_random_size=12,
    worst=[
        Worst("a long row in no order", lambda d, n: row_of(d, n, 1, 500), 400),
        Worst("a long row of nearly equal piles", lambda d, n: row_of(d, n, 499, 500), 100),
    ],
    growth=Growth("the number of piles", "n²"),
    target="O(n²) time and O(n) space, for n piles",
    approaches=["brute_force", "memoised", "one_row", "parity"],
    techniques={
        "memoised": ["dynamic programming"],
        "one_row": ["dynamic programming"],
        "parity": ["math"],
    },
    follow_ups=[
        FollowUp(
            "Can Alice ever lose?",
            """No. She can take all the piles at even indices, or all those at odd indices,
            as she likes. The total is odd, so one of those sets is the larger.""",
        ),
        FollowUp(
            "What if the number of piles may be odd?",
            """Then Bob can win, as on [1, 5, 1]. The table of leads still works unchanged,
            which is why interviewers ask for it.""",
        ),
    ],
    related={
        "stone_game_iii": "the same lead, with piles taken from one end",
        "stone_game_ii": "a game in which a move changes the next one's options",
        "burst_balloons": "a harder table over ranges",
    },
    ordinary="one_row",
    hints=Hints(
        signals="""
            Both players play as well as they can, and the larger end can be a trap, since
            it uncovers the pile behind it. Piles leave only from the ends. What can the row
            look like in mid-game?
        """,
        brute_force="""
            Play out both ends on every turn, with each player choosing what is best for
            them. That is 2ⁿ games for n piles, over only about n²/2 different stretches.
        """,
        insight="""
            Score a stretch by the lead that the player to move can get on it. Taking a pile
            is worth its stones, less the lead that the other player then gets on the rest.
            That is dynamic programming over stretches, from short to long.
        """,
        invariant="""
            Once you have dealt with a length, you know the mover's lead for every stretch
            of that length, whoever the mover is.
        """,
        outline="""
            on a single pile, the lead is that pile
            for each longer length, and each stretch of it:
                try the left pile, less the lead on the rest
                try the right pile, less the lead on the rest
                keep the larger
            Alice wins if the lead on the whole row is above 0
        """,
        trap="""
            Do not let Bob just take the larger end: he plays as well as Alice does. When
            your code works, look at its answers, and ask what an even number of piles lets
            her do.
        """,
    ),
)
