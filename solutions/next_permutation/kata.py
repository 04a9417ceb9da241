from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Dice, Int, List

MAX_VALUE = 100
MAX_LENGTH = 100


def often_a_falling_tail(dice: Dice, size: int) -> Args:
    """In a list in no order, only the last two or three items would ever move."""
    top = dice.choice((2, min(size + 1, MAX_VALUE), 12, MAX_VALUE))
    nums = dice.ints(min(size, MAX_LENGTH), 0, top)
    if dice.chance(0.6):
        start = dice.randrange(len(nums))
        nums[start:] = sorted(nums[start:], reverse=True)
    return (nums,)


def every_item_moves(dice: Dice, size: int) -> Args:
    falling = sorted(dice.ints(size - 2, 0, MAX_VALUE), reverse=True)
    return ([MAX_VALUE // 2, MAX_VALUE, *falling],)


KATA = Kata(
    number=31,
    title="Next Permutation",
    difficulty="medium",
    pattern="two pointers",
    statement="""
        Think of all the different lists that hold exactly the items of nums, put in order as
        words are in a dictionary: of two lists, the one with the smaller item at the first
        place where they differ comes first.

        Rearrange nums into the list that comes straight after it. If nums is the last of them
        all, rearrange it into the first.

        Change nums itself and return nothing. Use only O(1) extra space.
    """,
    entry=Method("nextPermutation", nums=List(Int(0, MAX_VALUE), 1, MAX_LENGTH), changes="nums"),
    examples=[
        Case([4, 9, 6], gives=[6, 4, 9], why="The order starts 4 6 9, then 4 9 6, then 6 4 9."),
        Case([2, 5, 7, 5, 3], gives=[2, 7, 3, 5, 5], why="No later list starts with 2 5."),
        Case([8, 8, 0], gives=[0, 8, 8], why="This is the last list, so the first follows."),
    ],
    cases=[
        Case([0], gives=[0], why="one item"),
        Case([3, 4], gives=[4, 3], why="two items that rise"),
        Case([4, 3], gives=[3, 4], why="two items that fall"),
        Case([6, 6, 6], gives=[6, 6, 6], why="there is only one order"),
        Case([1, 2, 3, 4], gives=[1, 2, 4, 3], why="the first order of all"),
        Case([2, 4, 2], gives=[4, 2, 2], why="equal items at the two ends"),
        Case([1, 3, 3], gives=[3, 1, 3], why="equal items at the back"),
        Case([2, 5, 3, 3, 1], gives=[3, 1, 2, 3, 5], why="the new first item occurs twice"),
        Case([9, 100, 10], gives=[10, 9, 100], why="items of different numbers of digits"),
        Case([99, 100, 0], gives=[100, 0, 99], why="both bounds"),
        Case([*range(MAX_LENGTH, 0, -1)], why="the last order of a long list"),
    ],
    generate=often_a_falling_tail,
    worst=[Worst("a long list in which much must move", every_item_moves, MAX_LENGTH)],
    growth=Growth("the length of nums", "n", beyond=20_000),
    target="O(n) time and O(1) space, for n items",
    approaches=["brute_force", "sort_the_tail", "reverse_the_tail"],
    ordinary="reverse_the_tail",
    techniques={
        "sort_the_tail": ["greedy", "sorting"],
        "reverse_the_tail": ["two pointers", "greedy"],
    },
    requests=[
        Request("copies", ["sorted()", "_[::-1]"], min_items=50, ignored_by=["sort_the_tail"])
    ],
    follow_ups=[
        FollowUp(
            "How would you find the previous order?",
            """Turn each comparison round. Find the last item that is larger than the one after
            it, swap it with the last item that is smaller than it, and reverse the tail.""",
        ),
        FollowUp(
            "What does it cost to step through every order in this way?",
            """With distinct items, O(1) a step on average. A step costs as much as the falling
            tail is long, and only one order in k! ends in k falling items.""",
        ),
    ],
    related={
        "permutations_ii": "lists all of the orders, of which this finds one",
        "maximum_swap": "one swap, for the largest gain and not the smallest",
    },
    hints=Hints(
        signals="""
            A hundred items have far too many orders to list. The next one keeps as much of the
            front as it can. Write out the orders of 1 2 3 4: what does the back of the list
            look like just before an earlier item changes?
        """,
        brute_force="""
            Go through every order, and keep the smallest that is larger than nums. That is n!
            orders, which is too many from about a dozen items on.
        """,
        insight="""
            A tail that never rises is already in its last order. So the item just before the
            longest such tail must grow, by as little as it can, and the tail must start over
            in its first order. Two pointers can turn it round in place.
        """,
        invariant="""
            The tail still never rises after that item is swapped with the last one that is
            larger than it. So reversing the tail sorts it.
        """,
        outline="""
            pivot = the last index whose item is smaller than the next one
            if there is one:
                find the last item that is larger than the pivot's, and swap them
            reverse all that follows the pivot, or the whole list if there is none
        """,
        trap="""
            Equal items matter in both searches. Two equal neighbours are not a rise, and a swap
            with an equal item does not make the list any larger.
        """,
    ),
)
