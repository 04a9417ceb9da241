import re

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, LinkedList, List

BOUND = 10**4
MOST_LISTS = MOST_NODES = 10**4
LONGEST = 500
VALUE = Int(-BOUND, BOUND)
# Short of the bound, to which the search goes.
MOST_FULL_LISTS = 2_500


def a_few_lists(dice: Dice, size: int) -> Args:
    """Half of the cases have no empty list, so that a fault with those hides no other."""
    shortest = dice.randint(0, 1)
    lengths = dice.ints(dice.randint(1, size + 1), shortest, 1 + min(size, 8) // 2)
    return ([sorted(VALUE.random(dice, size) for _ in range(length)) for length in lengths],)


def single_nodes(dice: Dice, size: int) -> Args:
    return ([[value] for value in dice.ints(size, -BOUND, BOUND)],)


def long_lists(dice: Dice, size: int) -> Args:
    return ([sorted(dice.ints(size, -BOUND, BOUND)) for _ in range(MOST_NODES // LONGEST)],)


def mostly_empty(dice: Dice, size: int) -> Args:
    """Few values, so that lists far apart tie."""
    lists: list[list[int]] = [[] for _ in range(size)]
    for index in (*range(0, size, 200), -1):
        lists[index] = sorted(dice.ints(2, -2, 2))
    return (lists,)


def uses_a_heap(source: str) -> bool:
    return bool(re.search("heap|PriorityQueue", source))


KATA = Kata(
    number=23,
    title="Merge k Sorted Lists",
    difficulty="hard",
    pattern="heap",
    statement="""
        Each item of lists is the head of a linked list whose values never decrease, or None
        for an empty list.

        Return the head of one linked list that holds all their values, repeats included,
        from smallest to largest. You may relink the given nodes or make new ones. If there
        are no values at all, return None.
    """,
    entry=Method(
        "mergeKLists",
        lists=List(LinkedList(VALUE, 0, LONGEST, ascending=True), 0, MOST_LISTS),
        returns=LinkedList(),
    ),
    rules=[
        Rule(
            "the lists have at most 10,000 nodes in all",
            lambda lists: sum(map(len, lists)) <= MOST_NODES,
        )
    ],
    examples=[
        Case(
            [[2, 9], [-3, 5, 12], [5, 7]],
            gives=[-3, 2, 5, 5, 7, 9, 12],
            why="Both fives are kept.",
        ),
        Case([[8], [], [0, 6]], gives=[0, 6, 8], why="The empty list adds nothing."),
    ],
    cases=[
        Case([], gives=[], why="no lists"),
        Case([[]], gives=[], why="one empty list"),
        Case([[], [], []], gives=[], why="only empty lists"),
        Case([[], [], [4]], gives=[4], why="the only node is in the last list"),
        Case([[0]], gives=[0], why="one node, which holds zero"),
        Case([[3, 3], [3], [3, 3]], gives=[3] * 5, why="every comparison is a tie"),
        Case([[10], [9], [-2], [-10]], gives=[-10, -2, 9, 10], why="not the order of their text"),
        Case(
            [[BOUND], [-BOUND, BOUND], [-BOUND]],
            gives=[-BOUND, -BOUND, BOUND, BOUND],
            why="both ends of the range",
        ),
    ],
    generate=a_few_lists,
    worst=[
        Worst("thousands of lists of one node", single_nodes, MOST_FULL_LISTS),
        Worst("twenty long lists", long_lists, LONGEST),
        Worst("thousands of lists, most of them empty", mostly_empty, MOST_LISTS),
        Worst("long lists of equal values", lambda d, n: ([[777] * n] * 4,), LONGEST),
    ],
    growth=Growth("the number of nodes, each in a list of its own", "n"),
    target="O(n log k) time and O(k) space, for n nodes in k lists",
    approaches=[
        "brute_force",
        "one_by_one",
        "collect_and_sort",
        "heap_of_heads",
        "merge_in_halves",
    ],
    techniques={
        "one_by_one": ["linked list"],
        "collect_and_sort": ["sorting"],
        "heap_of_heads": ["heap"],
        "merge_in_halves": ["divide and conquer"],
    },
    follow_ups=[
        FollowUp(
            "Can you do it in O(1) extra space?",
            """Merge in pairs with a loop. Merge lists[i + step] into lists[i] for every i that
            is a multiple of 2 * step, and double step, from 1, until it reaches k. There is no
            heap and no recursion, and the time is still O(n log k).""",
        ),
        FollowUp(
            "What if the lists are files, too large for memory?",
            """Use the heap, which needs only the front item of each. Read each file through a
            buffer, and write each item out as it is popped. This is the merge step of an
            external sort, and heapq.merge does it for any sorted iterables.""",
        ),
        FollowUp(
            "What if only the m smallest values are wanted?",
            """Build the heap of heads and stop after m pops. That takes O(k + m log k) time,
            and the rest of the nodes are never read.""",
        ),
    ],
    related={
        "merge_two_sorted_lists": "the case of two lists, and a step of the pairwise merge",
        "find_median_from_data_stream": "heaps that follow a changing collection",
    },
    ordinary="heap_of_heads",
    source_patterns={"ties_compare_nodes": uses_a_heap},
    hints=Hints(
        signals="""
            Each list is already sorted, and there can be 10,000 of them, so anything that
            you do to every list for every node is costly. Where can the smallest value of
            all be?
        """,
        brute_force="""
            Look at all k heads to choose each node, or merge the lists into the result one
            after another. For n nodes, either takes O(n·k).
        """,
        insight="""
            The next node of the answer is always one of the heads. Taking it changes that one
            head alone, so comparing all the others again learns nothing new.
        """,
        invariant="""
            The heap holds the first unused node of each list that still has one. Nothing in the
            answer so far is greater than any of them.
        """,
        outline="""
            put the head of each non-empty list in a heap, by value
            while the heap has nodes:
                take out the smallest and link it to the end of the answer
                if it has a successor: put that in the heap
        """,
        trap="""
            When two tuples tie on their first item, Python compares their second, and nodes
            cannot be compared. Also, lists may be empty, and so may any list in it.
        """,
    ),
)
