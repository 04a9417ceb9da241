from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

MOST = 10**5
BEST_PROFIT = 10**4
RICHEST = 10**9


def within_reach(dice: Dice, size: int) -> Args:
    """Needs are of the size of a few profits, so that projects open up along the way."""
    count, best = dice.randint(1, size + 2), dice.choice((2, 5, 9, BEST_PROFIT))
    top = dice.choice((best, 1 + count * best // 2))
    base = dice.choice((0, 0, 0, RICHEST - top))
    capital = dice.ints(count, base, base + top)
    w = dice.choice((min(capital), min(capital), dice.randint(base, base + top)))
    return dice.randint(1, count + 1), w, dice.ints(count, 0, best), capital


def opening_slowly(dice: Dice, size: int) -> Args:
    capital = [0, *(dice.randint(0, 3000 * done) for done in range(1, size))]
    return size - size // 4, 0, dice.ints(size, 3000, BEST_PROFIT), capital


def best_out_of_reach(dice: Dice, size: int) -> Args:
    """A scan from the highest profit down passes half of the projects in every round."""
    profits = dice.ints(size, 0, BEST_PROFIT)
    capital = [RICHEST if profit > BEST_PROFIT // 2 else 0 for profit in profits]
    return size, 0, profits, capital


def all_affordable(dice: Dice, size: int) -> Args:
    return size - size // 4, RICHEST, dice.ints(size, 0, BEST_PROFIT), dice.ints(size, 0, RICHEST)


KATA = Kata(
    number=502,
    title="IPO",
    difficulty="hard",
    pattern="heap",
    statement="""
        A company has w in money, and time for at most k projects, one after another. It can
        start project i only if it has at least capital[i] at that moment. That money is not
        spent: finishing the project simply adds profits[i] to what the company has. Each
        project can be done only once.

        Return the most money that the company can end with, including what it started with.
    """,
    entry=Method(
        "findMaximizedCapital",
        k=Int(1, MOST),
        w=Int(0, RICHEST),
        profits=List(Int(0, BEST_PROFIT), 1, MOST),
        capital=List(Int(0, RICHEST), 1, MOST),
        returns=Int(),
    ),
    rules=[
        Rule(
            "len(profits) = len(capital)",
            lambda k, w, profits, capital: len(profits) == len(capital),
        )
    ],
    examples=[
        Case(
            2,
            1,
            [2, 4, 9, 7],
            [0, 1, 8, 5],
            gives=12,
            why="Project 1 brings it to 5, enough for project 3, which adds 7.",
        ),
        Case(3, 2, [1, 50], [2, 6], gives=3, why="After project 0, it cannot afford the other."),
    ],
    cases=[
        Case(1, 0, [5], [1], gives=0, why="nothing is affordable"),
        Case(1, 3, [0], [0], gives=3, why="no profit"),
        Case(MOST, 0, [1, 2], [0, 0], gives=3, why="far more time than projects"),
        Case(2, 0, [4, 4, 4], [0, 0, 0], gives=8, why="equal projects"),
        Case(3, 0, [5, 4, 1], [0, 0, 5], gives=10, why="a project passed over is needed later"),
        Case(1, 9, [2, 3], [0, 9], gives=12, why="the best project needs all the money"),
        Case(1, RICHEST, [BEST_PROFIT], [RICHEST], gives=RICHEST + BEST_PROFIT, why="the bounds"),
    ],
    generate=within_reach,
    worst=[
        Worst("thousands of projects that open up slowly", opening_slowly, 3000),
        Worst("thousands of projects of which half are out of reach", best_out_of_reach, 6000),
        Worst("many projects that are all affordable", all_affordable, 40_000),
    ],
    growth=Growth("the number of projects", "n"),
    target="O(n log n) time and O(n) space, for n projects",
    approaches=["brute_force", "two_heaps", "sort_and_heap"],
    techniques={"two_heaps": ["heap", "greedy"], "sort_and_heap": ["heap", "greedy"]},
    follow_ups=[
        FollowUp(
            "Why can a smaller profit never be the better first choice?",
            """Money is all that opens projects, and it is never spent. Swap the best affordable
            project to the front of any plan: the company is at least as rich at each step, so
            the rest of the plan still works.""",
        ),
        FollowUp(
            "What is the least starting money that reaches a given goal?",
            """More money at the start never gives less at the end. So binary search on w, with
            this method as the check. The projects need sorting only once.""",
        ),
    ],
    related={
        "single_threaded_cpu": "the same plan, with a clock in place of money",
        "last_stone_weight": "a first use of a max-heap",
    },
    ordinary="sort_and_heap",
    hints=Hints(
        signals="""
            Money never goes down, so a project that is affordable stays affordable. You choose
            up to 100,000 times, from a set that keeps growing. Is there ever a reason to take
            less profit now?
        """,
        brute_force="""
            In each round, look through all the projects for the most profitable one that you
            can afford and have not done. That is ten billion steps at the bounds.
        """,
        insight="""
            The best affordable profit is always right, since more money only opens more
            projects. They open in order of capital and are chosen in order of profit, so keep
            those two orders apart.
        """,
        invariant="""
            At each choice, a max-heap holds the profits of exactly those projects that are
            affordable and not yet done. The rest wait in order of capital.
        """,
        outline="""
            sort the projects by capital
            up to k times:
                move each project that is now affordable into the heap
                if the heap is empty: stop
                pop the largest profit, and add it to w
            answer w
        """,
        trap="""
            Capital is a threshold and not a price, so never subtract it. You may run out of
            affordable projects before k rounds. Those passed over in one round must stay for
            the next.
        """,
    ),
)
