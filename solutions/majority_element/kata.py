from collections import Counter

from harness.problem import (
    Args,
    Case,
    FollowUp,
    Growth,
    Hints,
    Kata,
    Method,
    Rule,
    Worst,
)
from harness.shapes import (
    Dice,
    Int,
    List,
)

BOUND = 10**9
MOST = 5 * 10**4
VALUE = Int(-BOUND, BOUND)


def has_a_majority(nums: list[int]) -> bool:
    return 2 * max(Counter(nums).values()) > len(nums)


def narrow_win(dice: Dice, size: int) -> Args:
    """The rest are often all one rival, and often come together at one end."""
    winner = VALUE.random(dice, size)
    rivals = [VALUE.random(dice, size) for _ in range(dice.choice((1, 2, size)))]
    rest = dice.choices(rivals, k=dice.randint(size // 2, size))
    wins = [winner] * (len(rest) + dice.choice((1, 1, 1, 2, 3)))
    return (
        dice.choice((wins + rest, rest + wins, *(dice.shuffled(wins + rest) for _ in range(4)))),
    )


def late_winner(dice: Dice, size: int) -> Args:
    """The rivals have few different values."""
    winner, *rivals = dice.distinct(2 + size // 200, -BOUND, BOUND)
    rest = dice.choices(rivals, k=(size - 1) // 2)
    return (rest + [winner] * (size - len(rest)),)


def two_rivals(dice: Dice, size: int) -> Args:
    return (dice.shuffled([BOUND] * (size // 2 + 1) + [-BOUND] * ((size - 1) // 2)),)


KATA = Kata(
    number=169,
    title="Majority Element",
    difficulty="easy",
    pattern="hashing",
    statement="""
        One value fills more than half of the positions of nums. Return that value.

        Once that works, try for O(n) time and O(1) extra space.
    """,
    entry=Method("majorityElement", nums=List(VALUE, 1, MOST), returns=Int()),
    rules=[Rule("one value fills more than half of nums", has_a_majority)],
    examples=[
        Case([8, 5, 8, 1, 8], gives=8, why="It fills three positions of five."),
        Case([6, -4, -4, -4], gives=-4),
    ],
    cases=[
        Case([9], gives=9, why="one item"),
        Case([7, 7], gives=7, why="two items"),
        Case([1, 0, 0], gives=0, why="the answer is 0"),
        Case([-1, 2, -1], gives=-1, why="the answer is -1"),
        Case([4, 4, 4, 1, 2], gives=4, why="its copies come first"),
        Case([1, 1, 4, 4, 4], gives=4, why="its copies come last"),
        Case([5, 5, 2, 2, 2, 5, 5], gives=5, why="another value has the longest run"),
        Case([BOUND, -BOUND, -BOUND], gives=-BOUND, why="the lowest value"),
        Case([BOUND, -BOUND, BOUND], gives=BOUND, why="the highest value"),
    ],
    generate=narrow_win,
    worst=[
        Worst("a long list with hundreds of values", late_winner, MOST),
        Worst("a long list of two values", two_rivals, 10_001),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sorting", "hash_map", "bit_by_bit", "boyer_moore"],
    techniques={
        "sorting": ["sorting"],
        "hash_map": ["hashing"],
        "bit_by_bit": ["bits"],
        "boyer_moore": ["arrays and strings"],
    },
    ordinary="boyer_moore",
    follow_ups=[
        FollowUp(
            "What if there may be no majority?",
            """Voting still ends on some candidate, but it proves nothing: [1, 2, 3] ends on 3.
            Count that candidate in a second pass, and accept it only if it fills more than
            half.""",
        ),
        FollowUp(
            "What if the list is split across several machines?",
            """Each machine votes on its part, and sends its candidate and lead. Merge two
            results by adding the leads if the candidates agree. Otherwise keep the one with
            the larger lead, less the smaller.""",
        ),
        FollowUp(
            "Can chance help?",
            """Pick a random item and count its copies. Each pick is right more than half the
            time, so on average fewer than two picks are needed: O(n) expected time.""",
        ),
    ],
    related={
        "majority_element_ii": "the same idea, with room for two winners",
        "top_k_frequent_elements": "when the counts themselves are needed",
    },
    hints=Hints(
        signals="""
            More than half is a much stronger promise than most common. How does the number of
            its copies compare with all the other items put together?
        """,
        brute_force="""
            Count the copies of each item by scanning the list: O(n²). A dict of counts does it
            in one pass, but takes O(n) space.
        """,
        insight="""
            Throw away any two items that differ. At most one of them is the majority value, so
            it still fills more than half of what is left. Keep doing that, and only it remains.
        """,
        invariant="""
            The items so far can be split into pairs of different values, plus some spare copies
            of one candidate. You keep only the candidate and the number of spares.
        """,
        outline="""
            lead = 0
            for each item:
                if lead is 0: the item becomes the candidate
                add 1 to lead if the item is the candidate, else take 1 away
            answer the candidate
        """,
        trap="""
            The lead is not a count of copies, and the candidate may be wrong until the very
            end. A new candidate must get the vote of the item that brought it in.
        """,
    ),
)
