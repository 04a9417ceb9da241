from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Pair, Rule, Worst
from harness.shapes import Dice, Int, List

MAX_LENGTH, MAX_VALUE = 10**5, 100
NUMS = List(Int(0, MAX_VALUE), 1, MAX_LENGTH)


def thinned(dice: Dice, values: list[int], share: float) -> list[int]:
    return [value if dice.chance(share) else 0 for value in values]


def two_vectors(dice: Dice, size: int) -> Args:
    length, shares = dice.randint(1, 2 * size), dice.choices((0.2, 0.5, 0.5, 0.9), k=2)
    full = List(Int(1, MAX_VALUE), length, length)
    return tuple(thinned(dice, full.random(dice, size), share) for share in shares)


def half_filled(dice: Dice, size: int) -> Args:
    return tuple(thinned(dice, dice.ints(size, 1, MAX_VALUE), 0.5) for _ in range(2))


KATA = Kata(
    number=1570,
    title="Dot Product of Two Sparse Vectors",
    difficulty="medium",
    pattern="hashing",
    statement="""
        The dot product of two lists of equal length is what you get by multiplying their
        items position by position, and adding up the results. A list is sparse if most of its
        items are 0. Write the class SparseVector, which stores such a list in little room.

            SparseVector(nums)  takes the list.
            dotProduct(vec)     returns the dot product with vec, another SparseVector.

        The judge builds v1 from nums1 and v2 from nums2, and calls v1.dotProduct(v2). Aim
        for a dotProduct that spends no time on the zeros.
    """,
    entry=Pair(
        "SparseVector",
        "dotProduct",
        built_from="nums",
        other="vec",
        nums1=NUMS,
        nums2=NUMS,
        returns=Int(),
    ),
    rules=[Rule("nums1 and nums2 have the same length", lambda a, b: len(a) == len(b))],
    examples=[
        Case([0, 6, 0, 0, 2, 5], [7, 3, 0, 0, 0, 4], gives=38, why="6 * 3 + 5 * 4."),
        Case([9, 0, 0], [0, 0, 9], gives=0, why="At each position, at least one of them has 0."),
    ],
    cases=[
        Case([0], [0], why="nothing but zero"),
        Case([0, 0, 0], [1, 2, 3], why="the first is all zeros"),
        Case([1, 2, 3], [0, 0, 0], why="the second is all zeros"),
        Case([5, 0, 0], [3, 0, 0], why="they meet only at the start"),
        Case([1, 0, 5], [0, 1, 3], why="they meet only at the end"),
        Case([2, 2, 0, 2], [3, 3, 3, 3], why="equal values"),
        Case([MAX_VALUE] * 3, [MAX_VALUE] * 3, why="the largest values"),
    ],
    generate=two_vectors,
    worst=[Worst("two long lists, each half zeros", half_filled, MAX_LENGTH)],
    growth=Growth("the length of each list", "n"),
    target="O(k) time for a product and O(k) space, for k items that are not 0",
    approaches=["brute_force", "sorted_pairs", "by_position"],
    ordinary="by_position",
    techniques={"sorted_pairs": ["two pointers"], "by_position": ["hashing"]},
    follow_ups=[
        FollowUp(
            "What if only one of the two is sparse?",
            """Go through the sparse one, and look each position up in the other. With sorted
            pairs, a binary search for each takes O(k log m), for k and m pairs.""",
        ),
        FollowUp(
            "Why might sorted pairs beat a dictionary in practice?",
            """They take less memory, and are read in order, which suits caches and disks. No
            hash is worked out, and no keys can collide.""",
        ),
    ],
    related={
        "merge_sorted_array": "two sorted lists, walked side by side",
        "two_sum": "a lookup in place of an inner loop",
    },
    hints=Hints(
        signals="""
            Most items are 0, and a 0 on either side adds nothing. What is the least that you
            must keep of a list to be able to write it out again?
        """,
        brute_force="""
            Keep the whole list, and multiply at every position. With a million zeros and three
            other numbers, nearly all of that room and time is wasted.
        """,
        insight="""
            Keep only the items that are not 0, in a hash map from position to value. Only a
            position that is in both maps adds to the result.
        """,
        invariant="""
            A position is in the map exactly if the list has something other than 0 there.
        """,
        outline="""
            at the start:  values = {position: value} for each value that is not 0
            dotProduct:    for each position and value in the smaller of the two maps:
                               add value * (the other map's value there, or 0)
        """,
        trap="""
            vec is a SparseVector, not a list, so read its fields. Each object needs a map of its
            own: one made in the body of the class is shared by both.
        """,
    ),
)
