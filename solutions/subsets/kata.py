from harness.problem import Case, Growth, Hints, Kata, Method, Worst
from harness.shapes import Int, List

KATA = Kata(
    number=78,
    title="Subsets",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        The items of nums are all different. A subset is any selection of them, from no
        item at all to the whole list.

        Return every subset once. Order does not matter, among the subsets or within one.
    """,
    entry=Method(
        "subsets", nums=List(Int(-10, 10), 1, 10, distinct=True), returns=List(List(Int()))
    ),
    order="any_nested",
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
    largest_random=5,
    worst=[
        Worst("a long list", lambda d, n: (d.distinct(n, -10, 10),), 10),
        Worst("a long falling list", lambda d, n: (list(range(3, 3 - n, -1)),), 9),
    ],
    growth=Growth("the length of nums", "exponential", beyond=16),
    ordinary="take_or_leave",
    hints=Hints(
        signals="""
            The answer itself has 2ⁿ entries, and n is at most 10. Nothing can be saved by
            cleverness: you need a way to visit each selection once, such as backtracking.
        """,
        brute_force="""
            You could grow a subset by any item that it lacks, and throw away the repeats. That
            reaches a subset of k items in k! orders: ten million visits for 1,024 answers.
        """,
        insight="""
            A subset is one yes or no for each item. Ask about the items from left to right,
            and no two runs of answers can lead to the same subset.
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
