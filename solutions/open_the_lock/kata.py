from harness.problem import Args, Case, FollowUp, Hints, Kata, Method, Rule, Worst
from harness.shapes import DIGITS, Dice, Int, List, Text

DEADENDS = 500
CODE = Text(4, 4, DIGITS)


def around(code: str) -> list[str]:
    return [
        f"{code[:at]}{(int(code[at]) + turn) % 10}{code[at + 1 :]}"
        for at in range(4)
        for turn in (1, -1)
    ]


def near_start(dice: Dice, size: int) -> Args:
    """A search of all 10,000 codes is costly, so the target is close, with dead ends in the way."""
    route = ["0000"]
    for _ in range(dice.randint(1, 2 + size // 2)):
        route.append(dice.choice([code for code in around(route[-1]) if code not in route]))
    target = route[-1]
    # Some neighbour of the target is left open.
    blocked = dice.sample(around("0000"), dice.choice((1, 4, 6, 7, 7, 8)))
    blocked += dice.sample(around(target), dice.randint(0, 4))
    return dice.shuffled(sorted(set(blocked) - {target})) or ["5555"], target


def scattered(dice: Dice, count: int) -> list[str]:
    codes = (f"{number:04}" for number in dice.distinct(count, 1, 9999))
    return [code for code in codes if code != "5555"]


KATA = Kata(
    number=752,
    title="Open the Lock",
    difficulty="medium",
    pattern="graphs",
    statement="""
        A lock has four wheels, each with the digits 0 to 9 in a ring, so that 9 and 0 are next
        to each other. It starts at "0000". A move turns one wheel by one digit, in either
        direction.

        If the lock ever shows a code that is in deadends, it jams and cannot be turned again.
        That holds for the starting code too.

        Return the fewest moves that make the lock show target, or -1 if that cannot be done.
    """,
    entry=Method("openLock", deadends=List(CODE, 1, DEADENDS), target=CODE, returns=Int()),
    rules=[Rule("target is not in deadends", lambda deadends, target: target not in deadends)],
    examples=[
        Case(["0010"], "0029", gives=3, why='Turn to "0009", "0019" and "0029".'),
        Case(["0001"], "0002", gives=4, why='Go round the dead end, by "0010", "0011" and "0012".'),
        Case(["0000"], "0100", gives=-1, why="The lock is jammed from the start."),
    ],
    cases=[
        Case(["1111"], "0000", gives=0, why="open already"),
        Case(["1111"], "9000", gives=1, why="one turn backwards"),
        Case(["1111", "1111"], "0001", gives=1, why="a repeated dead end"),
        Case(around("0000"), "0011", gives=-1, why="every first move jams"),
        Case(
            sorted({*around("0000"), *around("0001")} - {"0000", "0001"}),
            "0110",
            gives=-1,
            why="the start is shut in with one other code",
        ),
        Case(["4321", "0000"], "9999", gives=-1, why="the start is the last dead end"),
        Case(["0001", "0009"], "0005", gives=7, why="both ways round a wheel are blocked"),
        Case(
            [code for code in around("0003") if code != "0004"],
            "0003",
            gives=7,
            why="the target can be entered only from behind",
        ),
    ],
    generate=near_start,
    random_cases=50,
    max_random_size=8,
    worst=[
        Worst("a far target and many dead ends", lambda d, n: (scattered(d, n), "5555"), DEADENDS),
        Worst("a target among dead ends", lambda d, n: (around("3746"), "3746"), 8),
    ],
    target="O(c + d) time and O(c + d) space, for c = 10,000 codes and d dead ends",
    approaches=["breadth_first", "bidirectional"],
    techniques={
        "breadth_first": ["breadth-first search"],
        "bidirectional": ["breadth-first search"],
    },
    ordinary="breadth_first",
    hints=Hints(
        signals="""
            You want the fewest moves, and the dead ends may force you to turn a wheel away
            from its goal. How many different codes can the lock show, and how many are one
            move from each?
        """,
        brute_force="""
            Try every sequence of one move, then of two, and so on. There are 8 choices at each
            move and the answer can be 20, so the same codes come up countless times.
        """,
        insight="""
            Only the first arrival at a code matters. Find all the codes one move away, then
            all the new ones two moves away, and so on, until the target turns up. This is a
            breadth-first search over the codes.
        """,
        invariant="""
            After m rounds, the layer holds exactly the codes whose fewest moves are m. The seen
            set holds those, all the nearer codes, and the dead ends.
        """,
        outline="""
            put the dead ends in a set of seen codes; return -1 if "0000" is there
            start with a layer of just "0000"
            while the layer is not empty:
                return the count of rounds if it has the target
                the next layer is every unseen code that is one turn away; mark them
            return -1
        """,
        trap="""
            A wheel turns both ways, and wraps from 0 to 9. The start may be a dead end, or may
            be the target. Keep the dead ends in a set, since you test against them 80,000
            times.
        """,
    ),
    follow_ups=[
        FollowUp(
            "How would you cope with a lock of eight wheels?",
            """Search from both ends, or use A*: take codes from a heap by moves made plus a
            guess of those left. The sum of each wheel's shorter way round never guesses too
            high, so the answer stays right.""",
        ),
        FollowUp(
            "How would you return the moves themselves?",
            """Replace the seen set with a map from each code to the code that it was reached
            from. Follow that back from the target, and reverse it.""",
        ),
    ],
    related={
        "word_ladder": "the same search, where the allowed states are listed",
        "rotting_oranges": "layers of a search, on a grid",
    },
)
