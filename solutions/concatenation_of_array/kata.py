from harness.generators.long_lists import SCATTERED, long_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, List

NUMS = List(Int(1, 1000), 1, 1000)

KATA = Kata(
    number=1929,
    title="Concatenation of Array",
    difficulty="easy",
    pattern="arrays and strings",
    statement="""
        Return a list that is twice as long as nums. It holds all the items of nums in their
        order, and then all of them once more, in the same order.
    """,
    entry=Method("getConcatenation", nums=NUMS, returns=List(Int())),
    examples=[
        Case([8, 3, 5], gives=[8, 3, 5, 8, 3, 5]),
        Case([6, 6, 2], gives=[6, 6, 2, 6, 6, 2], why="Repeats are kept."),
    ],
    cases=[
        Case([1], gives=[1, 1], why="one item"),
        Case([1000, 1], gives=[1000, 1, 1000, 1], why="both bounds"),
        Case([4, 7, 4, 7], gives=[4, 7] * 4, why="a list that already repeats"),
    ],
    random_cases=100,
    worst=long_lists(NUMS, SCATTERED),
    growth=Growth("the length of nums", "n"),
    target="O(n) time and O(1) space besides the answer, for n items",
    approaches=["append_twice", "fill_both_halves", "join_the_lists"],
    techniques={
        "append_twice": ["arrays and strings"],
        "fill_both_halves": ["arrays and strings"],
        "join_the_lists": ["arrays and strings"],
    },
    follow_ups=[
        FollowUp(
            "How can you read the doubled list without building it?",
            """Its item at index i is nums[i % len(nums)]. Problems on a circular list often use
            this, with i running to twice the length.""",
        ),
        FollowUp(
            "How do nums + nums and nums += nums differ?",
            """The first makes a new list. The second makes nums itself longer, so the caller
            sees its list change. Say so if you do that in an interview.""",
        ),
        FollowUp(
            "Why is append O(1), if a full list has to be moved?",
            """A list that is full grows by a share of its size, not by one place. So moves get
            rarer as they get larger, and n appends copy O(n) items in all. That is O(1) each on
            average, which is called amortised O(1).""",
        ),
    ],
    related={
        "greatest_common_divisor_of_strings": "the reverse: finding the block that was repeated",
        "house_robber_ii": "a list whose end wraps round to its start",
    },
    ordinary="fill_both_halves",
    hints=Hints(
        signals="""
            Nothing has to be searched for or compared, and you know the length of the answer
            before you start. The only question is where each item goes.
        """,
        brute_force="""
            Start an empty list, and go through nums twice, appending each item. That is already
            O(n). Can you place both copies in a single pass?
        """,
        insight="""
            With n items, the second copy starts at index n. So the two copies of any item are
            exactly n places apart.
        """,
        invariant="""
            After i items, the first i places of each half of the answer are filled, and nums is
            as it was.
        """,
        outline="""
            n = the length of nums
            make an answer of 2 * n places
            for each index i of nums:
                put nums[i] at i, and at i + n
        """,
        trap="""
            Appending to nums inside `for value in nums` never ends, as the loop goes on to the
            new items. And extend changes its list and returns None.
        """,
    ),
)
