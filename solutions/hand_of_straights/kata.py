from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, Int, List

LONGEST, BOUND = 10**4, 10**9


def dealt(dice: Dice, starts: list[int], length: int) -> list[int]:
    return dice.shuffled([start + step for start in starts for step in range(length)])


def nearly_straights(dice: Dice, size: int) -> Args:
    """Runs that overlap, often with a card changed, two cards pushed apart or one added."""
    length = dice.choice((1, 2, 2, 2, 3, 3, 3, 4, 5))
    base = dice.choice((1, 1, 1, 7, BOUND - 3 * size - 9))
    starts = dice.ints(1 + size // 2, base, base + dice.choice((1, size, 3 * size)))
    hand, flaw = dealt(dice, starts, length), dice.random()
    if flaw < 0.25:
        hand[0] += dice.choice((-1, 1, length))
    elif flaw < 0.45:
        hand[0] -= 1
        hand[-1] += 1
    elif flaw < 0.55:
        hand.append(dice.choice(hand))
    return hand, length


def far_apart(dice: Dice, size: int) -> Args:
    return dealt(dice, dice.ints(size // 2, 0, BOUND - 1), 2), 2


def overlapping(dice: Dice, size: int) -> Args:
    length = min(size, 50)
    return dealt(dice, dice.ints(size // length, 0, size // 20), length), length


def last_card_off(dice: Dice, size: int) -> Args:
    return dice.shuffled([*range(size - 1), size]), size // 2


KATA = Kata(
    number=846,
    title="Hand of Straights",
    difficulty="medium",
    pattern="greedy",
    statement="""
        hand lists the numbers on some cards, in no order. A straight is a group of
        exactly groupSize cards whose numbers go up by 1 each time, such as 6, 7, 8.

        Return True if the cards can be shared out into straights, with each card in
        exactly one. Otherwise return False.
    """,
    entry=Method(
        "isNStraightHand",
        hand=List(Int(0, BOUND), 1, LONGEST),
        groupSize=Int(1, LONGEST),
        returns=Bool(),
    ),
    rules=[Rule("groupSize ≤ len(hand)", lambda hand, groupSize: groupSize <= len(hand))],
    examples=[
        Case([7, 5, 6, 8, 6, 7], 3, gives=True, why="The straights are 5, 6, 7 and 6, 7, 8."),
        Case([4, 9, 3, 7], 2, gives=False, why="3 and 4 go together, but 7 and 9 do not."),
    ],
    cases=[
        Case([0], 1, gives=True, why="one card"),
        Case([BOUND, 0, BOUND], 1, gives=True, why="each card is a group"),
        Case([3, 3], 2, gives=False, why="equal cards are no straight"),
        Case([2, 3, 4], 2, gives=False, why="a card is left over"),
        Case([2, 3, 1, 4], 2, gives=True, why="the first two cards must not go together"),
        Case([1, 1, 2, 2], 2, gives=True, why="the same straight twice"),
        Case([1, 2, 2, 2], 2, gives=False, why="the right numbers in the wrong amounts"),
        Case([1, 1, 2, 3, 3, 4], 2, gives=False, why="a number runs out"),
        Case([0, 1, 5, 3, 4, 8], 3, gives=False, why="the remainders fit, but the numbers do not"),
        Case([BOUND, 0, 1, BOUND - 1], 2, gives=True, why="both ends of the range"),
    ],
    generate=nearly_straights,
    max_random_size=20,
    worst=[
        Worst("many short straights", far_apart, 5000),
        Worst("long straights that overlap", overlapping, LONGEST),
        Worst("a long run with one card out of place", last_card_off, 3000),
    ],
    growth=Growth("the number of cards", "n"),
    target="O(n log n) time and O(n) space, for n cards",
    approaches=["brute_force", "smallest_first", "from_the_start_of_each_run"],
    techniques={"smallest_first": ["greedy"], "from_the_start_of_each_run": ["greedy", "hashing"]},
    ordinary="smallest_first",
    follow_ups=[
        FollowUp(
            "Could you start from the largest card instead?",
            """Yes. It can only end a straight, so its group is forced in the same way. A card
            in the middle will not do, because it could take any of several places.""",
        ),
        FollowUp(
            "What if a straight may be of any length from groupSize up?",
            """Go through the cards in order, and count the straights that end at each number.
            Add a card to a straight that ends just below it if there is one. Otherwise it must
            start a new one, with the next groupSize - 1 numbers.""",
        ),
    ],
    related={
        "longest_consecutive_sequence": "also finds where a run starts without sorting",
        "lemonade_change": "another stock of items, spent in the one safe way",
    },
    hints=Hints(
        signals="""
            The order of the hand means nothing, and only how many there are of each number
            counts. Most cards could fit in several straights. Look for one that has no choice.
        """,
        brute_force="""
            Sort the hand. Take its first card, then search the list for each card that must
            follow and remove it. Each search takes O(n) time, for n cards.
        """,
        insight="""
            The smallest card left cannot be in the middle or at the end of a straight. So it
            starts one, and that settles every other card of that straight.
        """,
        invariant="""
            When you come to a number, all smaller cards are in straights that they had to be
            in, and the counts say what is left.
        """,
        outline="""
            count the cards of each number
            for each number, smallest first:
                copies = how many of it are left
                if there are any, for each of the groupSize numbers from it up:
                    if fewer than copies are left, answer no
                    take copies of them away
            answer yes
        """,
        trap="""
            Straights can overlap, so they are not slices of the sorted hand. A number may start
            several of them, or none if earlier ones used it up.
        """,
    ),
)
