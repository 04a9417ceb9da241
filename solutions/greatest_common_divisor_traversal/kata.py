from harness.generators.graphs import random_tree
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, Int, List

MOST = 10**5
PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43)
LARGE_PRIMES = (311, 313, 317, 331, 1009, 2311)


def products(dice: Dice, size: int) -> Args:
    """Each value links two primes. They form a tree, which a lost or stray value may spoil."""
    primes = dice.sample(PRIMES, dice.randint(2, min(len(PRIMES), size + 2)))
    if dice.chance(0.3):
        primes[dice.randrange(len(primes))] = dice.choice(LARGE_PRIMES)
    nums = [a * b for a, b in random_tree(dice, primes)]
    if len(nums) > 2 and dice.chance(0.4):
        nums.pop(dice.randrange(len(nums)))
    strays = (
        1,
        dice.choice(PRIMES),
        dice.randint(2, 200),
        *(p ** dice.randint(1, 3) for p in primes),
    )
    nums += dice.choices(strays, k=dice.randint(0, 2))
    return (dice.shuffled([value for value in nums if value <= MOST]),)


def linked(dice: Dice, count: int, highest: int) -> Args:
    """Multiples of 2, 3, 5 or 7, and last a value that has all four."""
    factors = dice.choices((2, 3, 5, 7), k=count - 1)
    return ([*(value - value % p for value, p in zip(dice.ints(count, 7, highest), factors)), 210],)


def two_camps(dice: Dice, count: int) -> Args:
    return (dice.choices((2, 4, 10, 20, 25, 3, 9, 21, 49, 63), k=count),)


KATA = Kata(
    number=2709,
    title="Greatest Common Divisor Traversal",
    difficulty="hard",
    pattern="graphs",
    statement="""
        You may jump between two indices of nums, in either direction and over any distance, if
        their values have a common divisor greater than 1.

        Return True if jumps can take you from every index to every other index, and False if
        they cannot. A list of one item has no other index, so its answer is True.
    """,
    entry=Method("canTraverseAllPairs", nums=List(Int(1, MOST), 1, MOST), returns=Bool()),
    examples=[
        Case([10, 21, 35], gives=True, why="10 and 35 share 5, and 35 and 21 share 7."),
        Case([4, 9, 14, 27], gives=False, why="No jump leads from 4 or 14 to 9 or 27."),
    ],
    cases=[
        Case([1], gives=True, why="a single 1"),
        Case([7], gives=True, why="one prime"),
        Case([1, 1], gives=False, why="two 1s"),
        Case([6, 1, 6], gives=False, why="a 1 among others"),
        Case([99991, 99991], gives=True, why="the largest prime, twice"),
        Case([99991, 99989], gives=False, why="two large primes"),
        Case([49999, 99998, MOST], gives=True, why="a large prime and its double"),
        Case([313**2, 313 * 317, 317], gives=True, why="the square of a large prime"),
        Case([313**2, 313], gives=True, why="a prime and its square"),
        Case([2**16, 3**10], gives=False, why="high powers"),
        Case([6, 77, 15, 35], gives=True, why="a chain out of order"),
    ],
    generate=products,
    # Many solutions sieve up to the bound in every call.
    random_cases=100,
    max_random_size=12,
    worst=[
        Worst("many large values", lambda d, n: linked(d, n, MOST), 15_000),
        Worst("a very long list of small values", two_camps, MOST),
    ],
    growth=Growth("the length of nums", "n"),
    target="O(n·√m) time or better, and O(n + m) space, for n values of at most m",
    approaches=["brute_force", "trial_division", "sieve"],
    techniques={"trial_division": ["union-find", "math"], "sieve": ["union-find", "math"]},
    ordinary="trial_division",
    hints=Hints(
        signals="""
            Any number of jumps is allowed, in either direction. There are billions of
            pairs, too many to test, but each value is at most 100,000. What must two values
            have in common for a jump?
        """,
        brute_force="""
            Take the greatest common divisor of every two values, and search the graph that
            results. That is O(n²) pairs.
        """,
        insight="""
            Two values allow a jump exactly when they share a prime, and a value has at most
            six different primes. Joining each index to the first index that had the same
            prime connects just what all the pairs would. Union-find keeps track of the
            groups.
        """,
        invariant="""
            Each prime met so far maps to one index that has it, and all the indices so far with
            that prime are in that index's group.
        """,
        outline="""
            make each index its own group
            for each value, for each of its prime factors:
                if an earlier index had that prime, merge the two groups
                otherwise note this index for the prime
            answer whether one group is left
        """,
        trap="""
            After you divide out the factors up to the square root, what remains may be one more
            prime. And a 1 can jump nowhere, not even to another 1.
        """,
    ),
    follow_ups=[
        FollowUp(
            "How would you find the size of the largest group?",
            """Merge in the same way, then count the indices under each root and take the
            greatest count.""",
        ),
        FollowUp(
            "What if the values could be as large as a billion?",
            """A sieve that long is too costly. Sieve only the primes up to the square root,
            about 31,623, and divide each value by those. Keep the primes' owners in a
            dictionary.""",
        ),
    ],
    related={
        "accounts_merge": "items linked by a shared address",
        "number_of_connected_components_in_an_undirected_graph": "counting groups from given edges",
    },
)
