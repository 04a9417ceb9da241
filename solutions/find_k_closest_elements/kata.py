from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = MOST = 10**4
VALUE = Int(-BOUND, BOUND)
ARR = List(VALUE, 1, MOST, ascending=True)


def among_the_items(dice: Dice, size: int) -> Args:
    """x is often halfway between two items, so that they tie."""
    arr = ARR.random(dice, size + 2)
    halfway = sum(dice.choices(arr, k=2)) // 2
    x = dice.choice((halfway, halfway, dice.randint(arr[0], arr[-1]), VALUE.random(dice, size)))
    return arr, dice.randint(1, len(arr)), x


def half_wanted(dice: Dice, size: int) -> Args:
    return sorted(dice.ints(size, -BOUND, BOUND)), size // 2, BOUND // 5


def long_runs(dice: Dice, size: int) -> Args:
    return sorted(dice.ints(size, -3, 3)), 1 + size // 100, 2


KATA = Kata(
    number=658,
    title="Find K Closest Elements",
    difficulty="medium",
    pattern="sliding window",
    statement="""
        arr is sorted, smallest first, and may have repeats. Choose the k items that are nearest
        in value to x, which need not be in arr. Of two items that are equally far from x,
        prefer the smaller. Each copy of a value is an item of its own.

        Return the chosen items, smallest first.
    """,
    entry=Method("findClosestElements", arr=ARR, k=Int(1, MOST), x=VALUE, returns=List(Int())),
    rules=[Rule("k ≤ len(arr)", lambda arr, k, x: k <= len(arr))],
    examples=[
        Case([1, 4, 6, 7, 10, 15], 3, 7, gives=[4, 6, 7], why="4 and 10 tie for the third place."),
        Case([2, 5, 5, 9], 2, 30, gives=[5, 9], why="x is beyond every item."),
    ],
    cases=[
        Case([3], 1, -8, gives=[3], why="one item"),
        Case([1, 5, 9], 3, 5, gives=[1, 5, 9], why="every item is wanted"),
        Case([4, 6, 8], 2, -1, gives=[4, 6], why="x is below every item"),
        Case([2, 6], 1, 4, gives=[2], why="a tie"),
        Case([-6, -2], 1, -4, gives=[-6], why="a tie below zero"),
        Case([1, 1, 1, 1, 1, 5], 1, 5, gives=[5], why="a run of equal items before the nearest"),
        Case([0, 7, 7, 7, 7, 7], 2, 1, gives=[0, 7], why="a run of equal items after it"),
        Case([1, 2, 3, 50, 60], 3, 4, gives=[1, 2, 3], why="all from one side"),
        Case([-BOUND, -BOUND, BOUND], 2, BOUND, gives=[-BOUND, BOUND], why="both bounds"),
    ],
    generate=among_the_items,
    worst=[
        Worst("a long list, of which half is wanted", half_wanted, 3000),
        Worst("a very long list of a few values", long_runs, MOST),
    ],
    growth=Growth("the length of arr", "n"),
    target="O(n) time or better, and O(1) space besides the answer, for n items",
    approaches=["sort_by_distance", "trim_the_ends", "grow_from_x", "search_for_the_start"],
    techniques={
        "sort_by_distance": ["sorting"],
        "trim_the_ends": ["two pointers", "sliding window"],
        "grow_from_x": ["binary search", "two pointers"],
        "search_for_the_start": ["binary search"],
    },
    ordinary="trim_the_ends",
    follow_ups=[
        FollowUp(
            "Can you beat O(n) time when k is small?",
            """Binary search for the start. If x - arr[start] > arr[start + k] - x, the stretch
            should move right, and otherwise it should not. That takes O(log(n - k) + k) time,
            with the copying.""",
        ),
        FollowUp(
            "What if arr is not sorted?",
            """Keep the best k in a heap, ranked by distance and then value, with the worst on
            top. Sort them at the end. That takes O(n log k) time.""",
        ),
    ],
    related={
        "container_with_most_water": "also drops the worse of two ends",
        "find_minimum_in_rotated_sorted_array": "a binary search that compares two items",
    },
    hints=Hints(
        signals="""
            The list is sorted, and the answer must be too. If two items are chosen, could one
            that lies between them be left out?
        """,
        brute_force="""
            Sort the items by their distance from x, take the first k, and sort those by value.
            That works in O(n log n) time, but makes no use of the order that you were given.
        """,
        insight="""
            The answer is k neighbours in arr. In any stretch, the item farthest from x is at one
            of the two ends, so one comparison finds an item that you can drop.
        """,
        invariant="""
            The stretch from left to right always contains the whole answer.
        """,
        outline="""
            start with the whole list
            while the stretch has more than k items:
                if its first item is farther from x than its last: drop the first
                else: drop the last
            answer with the stretch
        """,
        trap="""
            On a tie it is the larger item that goes. If you slide or search for a stretch of k
            instead, beware of runs of equal items: a tie there does not mean that you can stop.
        """,
    ),
)
