from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Request, Worst
from harness.shapes import Int, List, Unordered

KATA = Kata(
    number=78,
    title="Subsets",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        The items of nums are all different. A subset is any selection of them, from no
        item at all to the whole list.

        Return every subset once. Order does not matter, among the subsets or within one.
        Make the subsets yourself, without itertools.combinations.
    """,
    entry=Method(
        "subsets",
        nums=List(Int(-10, 10), 1, 10, distinct=True),
        returns=Unordered(Unordered(Int())),
    ),
    examples=[
        Case(
            [8, 2, 5],
            gives=[[], [8], [2], [5], [8, 2], [8, 5], [2, 5], [8, 2, 5]],
            why="The items of a subset need not be neighbours.",
        ),
        Case([-4], gives=[[], [-4]], why="The empty subset counts."),
    ],
    cases=[
        Case([0, 1], gives=[[], [0], [1], [0, 1]], why="zero is an item"),
        Case([-1, -2], gives=[[], [-1], [-2], [-1, -2]], why="-1 and -2 have the same hash"),
        Case([10, -10], why="both ends of the range"),
        Case([1, 0, 10, -1, -10], why="different subsets with the same digits"),
        Case([4, 3, 2, 1], why="different subsets with the same sum and size"),
    ],
    random_cases=120,
    max_random_size=5,
    worst=[
        Worst("a long list", lambda d, n: (d.distinct(n, -10, 10),), 10),
        Worst("a long falling list", lambda d, n: (list(range(3, 3 - n, -1)),), 9),
    ],
    growth=Growth("the length of nums", "exponential", beyond=16),
    target="O(2ⁿ · n) time and O(n) space besides the answer, for n items",
    approaches=["take_or_leave", "next_item", "doubling", "bitmask"],
    techniques={
        "take_or_leave": ["backtracking"],
        "next_item": ["backtracking"],
        "doubling": ["arrays and strings"],
        "bitmask": ["bits"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it without recursion?",
            """Start with the empty subset, and for each item add a copy of every subset so far
            with that item in it. Or count from 0 to 2ⁿ - 1, and let the bits of each number say
            which items are in.""",
        ),
        FollowUp(
            "Can it be faster than O(2ⁿ · n)?",
            """Not if each subset is a list of its own. Each item is in half of the 2ⁿ subsets,
            so the answer alone holds n · 2ⁿ⁻¹ numbers.""",
        ),
        FollowUp(
            "What if items may be equal?",
            """Sort them. When you leave an item out, leave out its later copies too, so that
            the copies taken are always the first few.""",
        ),
    ],
    related={
        "subsets_ii": "the same subsets, when items may be equal",
        "combinations": "only the subsets of one length",
        "permutations": "every order instead of every selection",
    },
    requests=[Request("uses_itertools", ["combinations()"])],
    ordinary="take_or_leave",
    hints=Hints(
        signals="""
            The answer itself has 2ⁿ entries, and n is at most 10. Nothing can be saved by
            cleverness: you need a way to visit each selection once. Where does the 2 in 2ⁿ
            come from?
        """,
        brute_force="""
            You could grow a subset by any item that it lacks, and throw away the repeats. That
            reaches a subset of k items in k! orders: ten million visits for 1,024 answers.
        """,
        insight="""
            A subset is one yes or no for each item. Ask about the items from left to right,
            and no two runs of answers can lead to the same subset. Following one answer,
            undoing it and following the other is backtracking.
        """,
        invariant="""
            At index i, the chosen list holds just those items before i that got a yes. The
            items from i on are still undecided.
        """,
        outline="""
            decide(index):
                if no item is left: keep a copy of the chosen list, and stop
                add the item at index, then decide(index + 1)
                remove it, then decide(index + 1)
        """,
        trap="""
            One chosen list serves the whole search, and ends up empty. Unless you store a
            copy of it, all 2ⁿ of your subsets end up empty too.
        """,
    ),
)
