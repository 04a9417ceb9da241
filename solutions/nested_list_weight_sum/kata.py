from harness.generators.nested_lists import large_nested_lists
from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method
from harness.shapes import Int, NestedList

# LeetCode bounds neither the inner lists nor the whole, so those bounds are ours.
NESTED = NestedList(Int(-100, 100), 1, 50, max_depth=50, max_items=2500)

KATA = Kata(
    number=339,
    title="Nested List Weight Sum",
    difficulty="medium",
    pattern="trees",
    statement="""
        Each item of nestedList is a NestedInteger, which holds either one integer or a list of
        further NestedIntegers. isInteger() says which, and getInteger() or getList() gives
        it to you. The examples write them as plain numbers and lists.

        An integer's depth is the number of lists around it, with nestedList counted as one.
        Multiply each integer by its depth, and return the total.
    """,
    entry=Method("depthSum", nestedList=NESTED, returns=Int()),
    examples=[
        Case([5, [2, 3], 4], gives=19, why="5 and 4 count once, and 2 and 3 count twice."),
        Case([[[7]], [-1]], gives=19, why="7 has depth 3 and -1 has depth 2: 21 - 2."),
    ],
    cases=[
        Case([0], gives=0, why="only a zero"),
        Case([[]], gives=0, why="no integers"),
        Case([[], [[], 3], 2], gives=8, why="empty lists among integers"),
        Case([[0, [0, 6]]], gives=18, why="zero is an integer"),
        Case([[1], [1], [1], 1], gives=7, why="lists side by side"),
        Case([[[[100]]], -100], gives=300, why="depths that hold no integer"),
        Case([[4, -4, [9]]], gives=27, why="a depth that adds up to zero"),
    ],
    worst=large_nested_lists(NESTED),
    growth=Growth("the number of integers and lists", "n"),
    target="O(n) time and O(d) space, for n integers and lists nested d deep",
    approaches=["level_by_level", "pass_depth_down"],
    ordinary="pass_depth_down",
    techniques={
        "level_by_level": ["breadth-first search"],
        "pass_depth_down": ["trees", "depth-first search"],
    },
    related={
        "nested_list_weight_sum_ii": "the same, with the weights turned round",
        "flatten_nested_list_iterator": "the same input, handed out one integer at a time",
        "maximum_depth_of_binary_tree": "depth, where each node has two children at most",
    },
    follow_ups=[
        FollowUp(
            "What if the input is the text of the list, such as '[5,[2,3],4]'?",
            """Read it once from the left. Add one to the depth at each opening bracket, and take
            one away at each closing one. When a number ends, add it times the depth. That needs
            O(1) space.""",
        ),
        FollowUp(
            "What if the nesting is too deep for recursion?",
            """Go level by level, or keep pairs of an item and its depth on a stack of your own.
            The order of the visits does not matter to a sum.""",
        ),
    ],
    hints=Hints(
        signals="""
            A list inside nestedList looks just like nestedList itself. What is the one thing
            that an integer cannot tell you about itself?
        """,
        brute_force="""
            A loop inside a loop handles two depths, and a third loop handles three. There can
            be 50, and every one of those loops would do the same thing.
        """,
        insight="""
            Use depth-first recursion: one function sums one list, and is told how deep that
            list is. For an inner list it calls itself, one deeper.
        """,
        invariant="""
            A call for a list at some depth returns the finished total of all that is inside it.
            The caller adds that as it is.
        """,
        outline="""
            total(items, depth):
                for each item:
                    an integer adds its value times depth
                    a list adds total(its items, depth + 1)
            answer total(nestedList, 1)
        """,
        trap="""
            The outermost list has depth 1. Going into one inner list must not change the depth
            of the items that come after it.
        """,
    ),
)
