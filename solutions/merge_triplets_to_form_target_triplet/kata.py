from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List, Record

BOUND = 1000
VALUE = Int(1, BOUND)
TRIPLET = Record(a=VALUE, b=VALUE, c=VALUE)


def near_the_target(dice: Dice, size: int) -> Args:
    """Each value is just under, at or just over the target's, or belongs in another place."""
    target = dice.ints(3, *dice.choice(((1, 4), (2, 9), (2, 9), (BOUND - 3, BOUND))))

    def near(wanted: int) -> int:
        offset = dice.choice((-2, -1, -1, -1, 0, 0, 0, 1))
        return dice.choice(target) if dice.chance(0.1) else max(1, min(BOUND, wanted + offset))

    return [[near(wanted) for wanted in target] for _ in range(size + 1)], target


def one_place_spoilt(dice: Dice, size: int) -> Args:
    """The first two places are often right, and the third only in a triplet that is too large."""
    places = (
        dice.ints(size - 1, 490, 500),
        dice.ints(size - 1, 1, 500),
        dice.ints(size - 1, 1, 499),
    )
    return [*map(list, zip(*places)), [501, 1, 500]], [500, 500, 500]


def spread_out(dice: Dice, size: int) -> Args:
    triplets = [dice.ints(3, 1, BOUND - 1) for _ in range(size)]
    for place, at in enumerate((0, size // 2, size - 1)):
        triplets[at][place] = BOUND
    return triplets, [BOUND] * 3


KATA = Kata(
    number=1899,
    title="Merge Triplets to Form Target Triplet",
    difficulty="medium",
    pattern="greedy",
    statement="""
        A triplet is a list of three numbers. In one merge you pick two triplets of the
        list, and replace one of them with the larger of their values in each place. So
        merging [1, 8, 3] into [4, 2, 3] turns the latter into [4, 8, 3].

        You may merge as often as you like, or not at all. Return True if you can make
        some triplet of the list equal to target. Otherwise return False.
    """,
    entry=Method("mergeTriplets", triplets=List(TRIPLET, 1, 10**5), target=TRIPLET, returns=Bool()),
    examples=[
        Case(
            [[4, 1, 2], [9, 6, 3], [3, 6, 3]],
            [4, 6, 3],
            gives=True,
            why="Merge the first and the last.",
        ),
        Case(
            [[4, 1, 2], [5, 6, 3]],
            [4, 6, 3],
            gives=False,
            why="The only 6 brings a 5 with it, which is more than 4.",
        ),
    ],
    cases=[
        Case([[1, 1, 1]], [1, 1, 1], gives=True, why="no merge is needed"),
        Case([[1, 2, 3]], [3, 2, 1], gives=False, why="the right values in the wrong places"),
        Case([[BOUND] * 3], [BOUND] * 3, gives=True, why="the highest values"),
        Case([[2, 2, 2]], [1, 1, 1], gives=False, why="every triplet is too large"),
        Case([[5, 1, 1], [1, 5, 1], [1, 1, 5]], [5, 5, 5], gives=True, why="three are needed"),
        Case([[5, 1, 1], [5, 1, 1], [1, 5, 1]], [5, 5, 5], gives=False, why="one place twice"),
        Case([[5, 6, 1], [1, 5, 5]], [5, 5, 5], gives=False, why="too large in the middle"),
        Case([[1, 5, 6], [5, 1, 5]], [5, 5, 5], gives=False, why="too large in the last place"),
    ],
    generate=near_the_target,
    max_random_size=16,
    worst=[
        Worst("a long list of near misses", one_place_spoilt, 20_000),
        Worst("a long list with few useful triplets", spread_out, 5000),
    ],
    growth=Growth("the number of triplets", "n"),
    target="O(n) time and O(1) space, for n triplets",
    approaches=["brute_force", "merge_all_safe"],
    techniques={"merge_all_safe": ["greedy"]},
    ordinary="merge_all_safe",
    follow_ups=[
        FollowUp(
            "What is the fewest merges that make target?",
            """Reduce each safe triplet to the set of places in which it matches. There are only
            8 such sets, so try one, two and three of those that occur. The merges are one fewer
            than the triplets used.""",
        ),
        FollowUp(
            "What if each item has k numbers, and not three?",
            """The same filter and merge work, in O(n · k) time for n items. Finding the fewest
            merges becomes the set cover problem, for which no quick method is known.""",
        ),
    ],
    related={
        "jump_game": "another yes or no that needs no actual route",
        "lemonade_change": "also settles each item at once, with no second thoughts",
    },
    hints=Hints(
        signals="""
            A merge can raise a value but never lower it, and nothing limits how many merges you
            make. Ask which triplets could ever do you harm.
        """,
        brute_force="""
            Each place needs one triplet to supply it, so three are enough. Trying every three
            takes O(n³) time, for n triplets.
        """,
        insight="""
            A triplet that is over the target in any place can never be used. Any other triplet
            can never push you over, so there is no reason to leave it out.
        """,
        invariant="""
            Your running triplet is the merge of all the usable ones so far. It is never over
            the target, and no legal choice among them could be higher in any place.
        """,
        outline="""
            merged = [0, 0, 0]
            for each triplet:
                if none of its values is over the target's in that place:
                    raise each place of merged to the triplet's value
            answer whether merged is target
        """,
        trap="""
            A triplet comes whole: one value that is too large spoils the other two. And <= on
            two Python lists compares them as words are, not place by place.
        """,
    ),
)
