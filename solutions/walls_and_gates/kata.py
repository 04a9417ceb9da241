from math import isqrt

from harness.generators.grids import filled, speckled, winding
from harness.generators.terrain import small_map
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Grid, OneOf

SIDE = 250
WALL, GATE, ROOM = -1, 0, 2**31 - 1
MAZE = (ROOM,) * 9 + (WALL,) * 10 + (GATE,)


def plan(rows: str) -> list[list[int]]:
    return [[{"#": WALL, "G": GATE, ".": ROOM}[cell] for cell in row] for row in rows.split()]


def floor(dice: Dice, size: int) -> Args:
    rooms = small_map(dice, size, [ROOM] * 4 + [WALL], [ROOM] * 7 + [WALL, WALL, GATE], MAZE)
    for _ in range(dice.randint(1, 2)):
        dice.choice(rooms)[dice.randrange(len(rooms[0]))] = GATE
    return (rooms,)


def one_gate(rooms: list[list[int]]) -> Args:
    rooms[0][0] = GATE
    return (rooms,)


def aisles(side: int) -> Args:
    """Each gate can reach every room. No rooms form a loop, so correcting distances is cheap."""
    row = [GATE if col % 2 else ROOM for col in range(side)]
    return ([[ROOM] * side] + [row.copy() for _ in range(side - 1)],)


KATA = Kata(
    number=286,
    title="Walls and Gates",
    difficulty="medium",
    pattern="graphs",
    statement="""
        rooms is the plan of a floor. Each cell is -1 for a wall, 0 for a gate, or 2147483647
        for an empty room. A step goes up, down, left or right, and never into a wall.

        Write into each empty room the fewest steps that lead from it to a gate. A room from
        which no gate can be reached keeps 2147483647, and walls and gates stay as they are.

        Change rooms in place, and return nothing.
    """,
    entry=Method("wallsAndGates", rooms=Grid(OneOf(GATE, WALL, ROOM), 1, SIDE), changes="rooms"),
    aliases={"wallsAndGates": "islandsAndTreasure"},
    examples=[
        Case(
            plan("G#. ..."),
            gives=[[0, -1, 4], [1, 2, 3]],
            why="The way to the top right goes round the wall.",
        ),
        Case(
            plan("G..G#."), gives=[[0, 1, 1, 0, -1, ROOM]], why="The wall shuts the last room in."
        ),
    ],
    cases=[
        Case(plan("."), gives=[[ROOM]], why="one room"),
        Case(plan("#"), gives=[[WALL]], why="one wall"),
        Case(plan("G"), gives=[[GATE]], why="one gate"),
        Case(plan(".. .."), why="no gate"),
        Case(plan("GG."), gives=[[0, 0, 1]], why="two gates side by side"),
        Case(plan("G . . . G"), why="a gate at each end of a column"),
        Case(plan("G# #."), why="a room that touches a gate only at a corner"),
    ],
    generate=floor,
    random_cases=200,
    max_random_size=12,
    worst=[
        Worst(
            "one long corridor with one gate",
            lambda d, n: one_gate(winding(isqrt(n), ROOM, WALL)),
            SIDE**2,
        ),
        Worst("a maze with many gates", lambda d, n: (speckled(d, isqrt(n), MAZE),), 100**2),
        Worst("aisles lined with gates", lambda d, n: aisles(isqrt(n)), 80**2),
        Worst("an open hall", lambda d, n: one_gate(filled(isqrt(n), ROOM)), 9**2),
    ],
    growth=Growth("the number of cells", "n"),
    target="O(n) time and O(n) space, for n cells",
    approaches=["brute_force", "gate_by_gate", "from_all_gates"],
    techniques={
        "gate_by_gate": ["breadth-first search"],
        "from_all_gates": ["breadth-first search"],
    },
    ordinary="from_all_gates",
    hints=Hints(
        signals="""
            You need the fewest steps, where all steps cost the same, and you need them for up
            to 62,500 rooms. A way from a room to a gate is just as long when walked backwards.
        """,
        brute_force="""
            From each room, search outwards until you meet a gate. With one far gate, each
            room's search covers most of the floor.
        """,
        insight="""
            Search from the gates, and start them all together in one queue. Their waves move at
            the same pace, so the first wave to enter a room comes from its nearest gate.
        """,
        invariant="""
            The distances in the queue never fall from front to back, and each number that you
            have written is final. A room that still holds 2147483647 has not been reached.
        """,
        outline="""
            put every gate in a queue
            while the queue is not empty:
                take a cell from the front
                for each neighbour that is still an empty room:
                    write this cell's distance plus 1 there, and queue it
        """,
        trap="""
            Queue all the gates before you take the first step, or the first gate claims rooms
            that are nearer to another. Write a room's distance as it joins the queue.
        """,
    ),
    too_slow=["gate_by_gate"],
    follow_ups=[
        FollowUp(
            "How would you also say which way to walk from each room?",
            """Nothing more need be stored: step to any neighbour whose number is one less. Or
            note, as each room is reached, the cell that it was reached from.""",
        ),
        FollowUp(
            "What if a new gate opens after you have filled in the plan?",
            """Search from that gate alone, and enter only the rooms whose number it lowers. The
            rest of the floor is never read.""",
        ),
    ],
    related={
        "rotting_oranges": "the same waves, where only the last one matters",
        "zero_one_matrix": "the same distances, without walls",
    },
)
