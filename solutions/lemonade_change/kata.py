from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Bool, Dice, List, OneOf


def just_payable(dice: Dice, length: int) -> list[int]:
    """Large bills come about as soon as there is change for them, so the till stays low."""
    bills, fives, tens = [], 0, 0
    for bill in dice.choices((5, 10, 20), (dice.randint(1, 3), 1, 2), k=length):
        ten_given = int(bill == 20 and tens > 0)
        fives_given = bill // 5 - 1 - 2 * ten_given
        if bill == 5 or fives < fives_given:
            bill, fives = 5, fives + 1
        else:
            fives, tens = fives - fives_given, tens - ten_given + (bill == 10)
        bills.append(bill)
    return bills


def close_call(dice: Dice, size: int) -> Args:
    bills = just_payable(dice, dice.randint(size + 2, 2 * size + 5))
    if dice.chance(0.6):
        bills.insert(dice.randint(size, len(bills)), dice.choice((10, 20)))
    return (bills,)


def one_ten_too_many(dice: Dice, size: int) -> Args:
    fives = (size - 1) // 2
    return ([5] * fives + [10] * (size - fives),)


KATA = Kata(
    number=860,
    title="Lemonade Change",
    difficulty="easy",
    pattern="greedy",
    statement="""
        You sell drinks at 5 each, and your till starts empty. Customers come in the
        order of bills. Each buys one drink, and pays with one bill of 5, 10 or 20.

        You must give exact change at once, out of the bills that you have taken so far.
        Return True if you can do that for every customer. Otherwise return False.
    """,
    entry=Method("lemonadeChange", bills=List(OneOf(5, 10, 20), 1, 10**5), returns=Bool()),
    examples=[
        Case(
            [5, 10, 5, 20, 5], gives=True, why="The 10 gets a 5 back, and the 20 gets a 10 and a 5."
        ),
        Case(
            [5, 10, 10, 5], gives=False, why="The third customer needs a 5, and you hold only a 10."
        ),
    ],
    cases=[
        Case([5], gives=True, why="no change is needed"),
        Case([10], gives=False, why="the first customer needs change"),
        Case([20, 5, 5, 5], gives=False, why="the change comes too late"),
        Case([5, 5, 20], gives=False, why="one five short"),
        Case([5, 5, 5, 20], gives=True, why="change made of fives alone"),
        Case([5, 5, 5, 20, 10], gives=False, why="the fives are all spent"),
        Case([5, 10, 5, 10, 20], gives=False, why="enough money, in the wrong bills"),
        Case([5, 5, 5, 5, 10, 20, 10], gives=True, why="the choice of change matters later"),
        Case([5, 5, 5, 10, 20, 5, 20], gives=False, why="a ten can be given only once"),
    ],
    generate=close_call,
    worst=[
        Worst("a long queue", lambda d, n: (just_payable(d, n),), 20_000),
        Worst("a long queue that drains the till", one_ten_too_many, 5000),
    ],
    growth=Growth("the number of customers", "n"),
    target="O(n) time and O(1) space, for n customers",
    approaches=["brute_force", "tens_first"],
    techniques={"tens_first": ["greedy"]},
    ordinary="tens_first",
    follow_ups=[
        FollowUp(
            "Is giving the largest bill first right for any set of bills?",
            """No. It is safe here because smaller bills can always stand in for a larger one:
            two fives make a ten. With bills of 1, 3 and 4, change of 6 from a till of 4, 3 and
            3 fails if you start with the 4.""",
        ),
        FollowUp(
            "What if you may put the customers in any order?",
            """Serve the fives, then the tens, then the twenties, so that all the change comes
            in before it is needed. Only the three counts matter then, and a little arithmetic
            gives the answer.""",
        ),
    ],
    related={
        "coin_change": "where taking the largest coin first goes wrong",
        "hand_of_straights": "another stock of items, kept as counts",
    },
    hints=Hints(
        signals="""
            There are just three kinds of bill, and only one of them ever gives you a choice of
            change. Ask which bills you would be sorriest to run out of.
        """,
        brute_force="""
            For each 20, try both ways to make 15, and go on with the rest of the queue. The
            work can double with each 20.
        """,
        insight="""
            A five helps with both a 10 and a 20, but a ten helps only with a 20. Two fives can
            do all that a ten can, so part with the ten first.
        """,
        invariant="""
            After each customer, you hold at least as many fives as any other way of giving
            change would have left you.
        """,
        outline="""
            keep a count of fives and a count of tens
            for each bill:
                a 5: keep it
                a 10: keep it, and give a five
                a 20: give a ten and a five if you have a ten, or else three fives
                if the fives have gone below 0, answer no
            answer yes
        """,
        trap="""
            The total in the till is not enough to go by: two tens cannot make 15. And a
            customer cannot wait for a five that comes later.
        """,
    ),
)
