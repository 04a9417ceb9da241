from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

BOUND = 1000
MOST = 10**4


def either_way(dice: Dice, count: int, largest: int) -> list[int]:
    return [size * dice.choice((1, -1)) for size in dice.ints(count, 1, largest)]


def belt(dice: Dice, size: int) -> Args:
    asteroids = either_way(dice, dice.randint(2, size + 2), dice.choice((2, 3, 5, 9, BOUND)))
    if dice.chance(0.2):
        asteroids.sort(key=lambda asteroid: asteroid < 0)
    return (asteroids,)


def one_against_all(dice: Dice, size: int) -> Args:
    return ([*dice.ints(size - 1, 1, BOUND - 1), -BOUND],)


def drifting_apart(dice: Dice, size: int) -> Args:
    return (sorted(either_way(dice, size, BOUND)),)


KATA = Kata(
    number=735,
    title="Asteroid Collision",
    difficulty="medium",
    pattern="stack",
    statement="""
        Asteroids fly along one line, all equally fast, and asteroids lists them from left to
        right. A positive number is one that flies right, and a negative number is one that
        flies left. The number without its sign is its size.

        When two meet, the smaller is destroyed and the larger flies on unchanged. If they are
        the same size, both are destroyed.

        Return the asteroids that are never destroyed, from left to right, with their signs.
    """,
    entry=Method(
        "asteroidCollision", asteroids=List(Int(-BOUND, BOUND), 2, MOST), returns=List(Int())
    ),
    rules=[Rule("no item of asteroids is 0", lambda asteroids: 0 not in asteroids)],
    examples=[
        Case([9, 2, 4, -6, 3], gives=[9, 3], why="-6 destroys 4 and 2, and is destroyed by 9."),
        Case([-3, 7, -7, 1], gives=[-3, 1], why="7 and -7 destroy each other. The rest fly apart."),
    ],
    cases=[
        Case([4, -4], gives=[], why="nothing is left"),
        Case([-4, 4], gives=[-4, 4], why="back to back"),
        Case([-1, -5, -1], gives=[-1, -5, -1], why="all fly left"),
        Case([1, 2, 3, -7], gives=[-7], why="one destroys all the others"),
        Case([2, 5, -5], gives=[2], why="a tie, with a smaller one behind it"),
        Case([5, 5, -5], gives=[5], why="a tie, with an equal one behind it"),
        Case([-2, 1, -2], gives=[-2, -2], why="a winner follows one that flies left"),
        Case([BOUND, 1 - BOUND, -BOUND, -BOUND], gives=[-BOUND], why="both bounds"),
    ],
    generate=belt,
    worst=[
        Worst("one large asteroid against thousands", one_against_all, 3000),
        Worst("a long line in no order", lambda d, n: (either_way(d, n, BOUND),), MOST),
        Worst("a long line that drifts apart", drifting_apart, MOST),
    ],
    growth=Growth("the count of asteroids", "n"),
    target="O(n) time and O(n) space, for n asteroids",
    approaches=["brute_force", "stack", "in_place"],
    techniques={"stack": ["stack"], "in_place": ["stack"]},
    ordinary="stack",
    follow_ups=[
        FollowUp(
            "Can you use O(1) extra space?",
            """The survivors never outnumber the asteroids read, so the front of the input can
            hold the stack. Keep its height in a variable, and cut the list there at the end.""",
        ),
        FollowUp(
            "What if the speeds differ?",
            """The order of the collisions then matters. Keep the meeting times of neighbours in a
            heap and the asteroids in a linked list. Handle the earliest meeting, and add the pair
            that become neighbours. That takes O(n log n) time.""",
        ),
    ],
    related={
        "car_fleet": "moving things that join and do not destroy each other",
        "daily_temperatures": "a new item also removes the smaller ones before it",
    },
    hints=Hints(
        signals="""
            Of the four ways in which two neighbours can fly, only one makes them meet. And when
            an asteroid is destroyed, two others become neighbours.
        """,
        brute_force="""
            Find two neighbours that fly towards each other, settle that collision, and search
            again from the start. There can be nearly as many searches as asteroids.
        """,
        insight="""
            Read from the left. An asteroid that flies left meets the survivors before it, the
            most recent first, for as long as they fly right. So keep the survivors on a stack.
        """,
        invariant="""
            The stack is the answer for the asteroids read so far: first some that fly left,
            and then some that fly right.
        """,
        outline="""
            for each asteroid:
                while the top flies right, this one flies left and the top is smaller:
                    pop
                if it is not heading for the top: push it
                else if the two are the same size: pop
        """,
        trap="""
            Opposite signs are not enough: -4 and then 4 fly apart. After a tie, the new asteroid
            is gone too, and must neither fight on nor be pushed.
        """,
    ),
)
