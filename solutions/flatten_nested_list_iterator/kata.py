from harness.generators.nested_lists import large_nested_lists
from harness.problem import Case, Drained, FollowUp, Growth, Hints, Kata
from harness.shapes import Int, NestedList, UnwrappedInt

BOUND = 10**6
# LeetCode bounds neither the depth, the inner lists nor the whole, so those bounds are ours.
NESTED = NestedList(Int(-BOUND, BOUND), 1, 500, max_depth=50, max_items=10**4)

KATA = Kata(
    number=341,
    title="Flatten Nested List Iterator",
    difficulty="medium",
    pattern="stack",
    statement="""
        Each item of nestedList is a NestedInteger, which holds either one integer or a list of
        further NestedIntegers. isInteger() says which, and getInteger() or getList() gives
        it to you. The examples write them as plain numbers and lists.

        Write an iterator that hands out all the integers, one at a time, in the order in which
        they are written. hasNext() says whether any integer is left, and next() returns the
        first of those. An inner list may be empty.

        The output is what this code collects:

            iterator, output = NestedIterator(nestedList), []
            while iterator.hasNext():
                output.append(iterator.next())
    """,
    entry=Drained("NestedIterator", item=UnwrappedInt(), nestedList=NESTED),
    examples=[
        Case([[8, [3]], 5, [2, 9]], gives=[8, 3, 5, 2, 9]),
        Case([[], 4, [[]]], gives=[4], why="After the 4 there is a list, but no integer."),
    ],
    cases=[
        Case([[]], gives=[], why="no integers"),
        Case([[[[]]], [], [[], []]], gives=[], why="nothing but empty lists"),
        Case([0, [0], 1], gives=[0, 0, 1], why="zero is an integer"),
        Case([-1, [-1], 2], gives=[-1, -1, 2], why="-1 is an integer"),
        Case([[], [], [], [[[[7]]]]], gives=[7], why="a long way to the first integer"),
        Case([[BOUND], -BOUND, 1], gives=[BOUND, -BOUND, 1], why="both ends of the range"),
    ],
    worst=large_nested_lists(NESTED),
    growth=Growth("the number of integers and lists", "n"),
    target="O(n) time and O(n) space in all, for n integers and lists",
    approaches=["flatten_first", "unpack_on_demand"],
    ordinary="unpack_on_demand",
    techniques={"flatten_first": ["depth-first search"], "unpack_on_demand": ["stack"]},
    related={
        "nested_list_weight_sum": "the same input, taken in one go",
        "binary_search_tree_iterator": "another walk that must pause after each value",
    },
    follow_ups=[
        FollowUp(
            "Can it use only O(d) space, for depth d?",
            """Keep one Python iterator for each open list, in place of that list's items, and
            the next integer once it is found. A recursive generator does the same, but passes
            each integer up through d generators.""",
        ),
        FollowUp(
            "What if hasNext is called twice in a row, or not at all?",
            """hasNext must not use an integer up, and next must not rely on it. Let hasNext only
            bring an integer to the top, and let next call hasNext before it takes one.""",
        ),
        FollowUp(
            "How long can one call take?",
            """O(n), if it must get past many empty lists. But each item is unpacked once, so
            all the calls together take O(n) too.""",
        ),
    ],
    hints=Hints(
        signals="""
            You must stop after each integer and go on later, perhaps from several lists deep.
            When an inner list runs out, which of the unfinished lists comes next?
        """,
        brute_force="""
            Collect all the integers by recursion in the constructor, and hand them out by
            index. That is right, but does all the work even if only one integer is wanted.
        """,
        insight="""
            Keep the items that are still to come on a stack, with the next one on top. When
            the top is a list, replace it with its items.
        """,
        invariant="""
            From top to bottom, the stack spells what is left of the input. After hasNext, it is
            empty or has an integer on top.
        """,
        outline="""
            start: push the items, last first
            hasNext:
                while the top is a list: pop it, and push its items, last first
                say whether anything is left
            next: do as hasNext does, then pop the integer
        """,
        trap="""
            Having an item left is not having an integer left: think of [[[]]]. And 0 is an
            integer like any other.
        """,
    ),
)
