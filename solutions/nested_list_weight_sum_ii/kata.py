from harness.generators.nested_lists import large_nested_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, NestedList

# LeetCode bounds neither the inner lists nor the whole, so those bounds are ours.
NESTED = NestedList(Int(-100, 100), 1, 50, max_depth=50, max_items=2500, allows_empty=False)

KATA = Kata(
    number=364,
    title="Nested List Weight Sum II",
    difficulty="medium",
    pattern="trees",
    statement="""
        Each item of nestedList is a NestedInteger, which holds either one integer or a list of
        further NestedIntegers. isInteger() says which, and getInteger() or getList() gives
        it to you. The examples write them as plain numbers and lists.

        An integer's depth is the number of lists around it, with nestedList counted as one.
        The deepest integers in the whole input have weight 1. Those one list further out have
        weight 2, and so on: the weight is the greatest depth, less the integer's own, plus 1.

        Multiply each integer by its weight, and return the total.
    """,
    entry=Method("depthSumInverse", nestedList=NESTED, returns=Int()),
    examples=[
        Case([5, [2, 3], 4], gives=23, why="2 and 3 are deepest. 5 and 4 count twice."),
        Case([[1], [[7]]], gives=9, why="7 has depth 3. So 1, at depth 2, has weight 2."),
    ],
    cases=[
        Case([-100], gives=-100, why="one integer"),
        Case([[[[6]]]], gives=6, why="one deep integer"),
        Case([3, [[0]]], gives=9, why="the deepest integer is zero"),
        Case([3, [4, -4]], gives=6, why="the deepest integers add up to zero"),
        Case([100, [[[1]]]], gives=401, why="depths that hold no integer"),
        Case([[[2]], [5], 1], gives=15, why="the deepest comes first"),
    ],
    worst=large_nested_lists(NESTED),
    growth=Growth("the number of integers and lists", "n"),
    target="O(n) time and O(n) space, for n integers and lists",
    approaches=["depth_then_sum", "running_sum"],
    ordinary="depth_then_sum",
    techniques={
        "depth_then_sum": ["trees", "depth-first search"],
        "running_sum": ["breadth-first search", "prefix sums"],
    },
    related={
        "nested_list_weight_sum": "where the weight is the depth itself",
        "binary_tree_level_order_traversal": "taking one depth at a time",
    },
    follow_ups=[
        FollowUp(
            "Can one recursive pass do it?",
            """Yes. With greatest depth D, the total is (D + 1) times the plain sum, less the sum
            of each integer times its depth. One pass can gather all three.""",
        ),
        FollowUp(
            "What changes if lists may be empty?",
            """An empty list can lie deeper than every integer. Count only the depths at which
            there is an integer, or else every weight comes out too large.""",
        ),
    ],
    hints=Hints(
        signals="""
            The weight of the very first integer can depend on the very last item. What single
            fact about the whole input would settle every weight?
        """,
        brute_force="""
            For each integer, go through the whole input again to find the greatest depth. That
            is O(n²), and finds the same number each time.
        """,
        insight="""
            Make two depth-first passes. The first finds the greatest depth. The second starts
            with that as the weight, and lowers it by one for each list that it enters.
        """,
        invariant="""
            In the second pass, weight plus depth is the same in every call: the greatest depth
            plus 1.
        """,
        outline="""
            depth(items): 1 + the greatest depth(...) of its inner lists, or 1 if it has none
            total(items, weight):
                an integer adds its value times weight
                a list adds total(its items, weight - 1)
            answer total(nestedList, depth(nestedList))
        """,
        trap="""
            The greatest depth belongs to the whole input. An integer in a list with no inner
            lists need not have weight 1, since another list may go deeper.
        """,
    ),
)
