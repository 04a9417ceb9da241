from itertools import accumulate

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Alphabet, Bool, Dice, Int, Text

LONGEST = 10**5
JUMP = Int(1, LONGEST - 1)


def stepping_stones(dice: Dice, size: int) -> Args:
    """A route among stray zeros, often with one stone moved by a place or taken away."""
    shortest = dice.randint(1, 4)
    longest = shortest + dice.choice((0, 1, 1, 2, 3))
    stones = list(accumulate(dice.choices((shortest, longest), k=1 + size // 2)))
    marks = list("0" + dice.text(max(stones[-1], longest), dice.choice(("1", "0111", "01"))))
    for stone in stones:
        marks[stone] = "0"
    if dice.chance(0.6):
        stone = dice.choice(stones)
        marks[stone] = "1"
        marks[min(stone + dice.choice((-1, 1)), len(marks) - 1)] = dice.choice("001")
    return "0" + "".join(marks[1:]), shortest, longest


def gaps_in_the_reach(dice: Dice, size: int) -> Args:
    """A "0" wherever no jump can land, and the end on one of those that jumps pass over."""
    shortest = dice.randint(2, 6)
    longest = shortest + dice.randint(1, 3)
    marks, reached, gaps = "0", {0}, []
    for index in range(1, longest * (3 + size // 2)):
        if reached.isdisjoint(range(index - longest, index - shortest + 1)):
            marks += "0"
            gaps.append(index)
        elif dice.chance(0.5):
            marks += "0"
            reached.add(index)
        else:
            marks += "1"
    end = max(gap for gap in gaps if gap < max(reached) + longest)
    return marks[: max(end, longest) + 1], shortest, longest


def route_or_gap(dice: Dice, size: int) -> Args:
    build = gaps_in_the_reach if dice.chance(0.3) else stepping_stones
    return build(dice, size)


def wall_too_wide(dice: Dice, size: int) -> Args:
    """Long jumps on both sides of a wall that is just too wide for them."""
    wall, before = max(1, size // 3), max(1, size // 2)
    return ("0" * before + "1" * wall).ljust(size, "0"), 1, wall


def far_and_scattered(dice: Dice, size: int) -> Args:
    return "0" + dice.text(size - 2, "001") + "0", 1 + size // 50, 1 + size // 20


KATA = Kata(
    number=1871,
    title="Jump Game VII",
    difficulty="medium",
    pattern="greedy",
    statement="""
        You stand at index 0 of s, a string of "0" and "1". A jump takes you forward by
        at least minJump places and at most maxJump. It must land inside s, on a "0".
        What it passes over does not matter.

        Return True if some series of jumps puts you on the last index. Otherwise return
        False.
    """,
    entry=Method(
        "canReach",
        s=Text(2, LONGEST, Alphabet('"0" and "1"', "01")),
        minJump=JUMP,
        maxJump=JUMP,
        returns=Bool(),
    ),
    rules=[
        Rule('s starts with "0"', lambda s, shortest, longest: s[0] == "0"),
        Rule(
            "minJump ≤ maxJump < len(s)", lambda s, shortest, longest: shortest <= longest < len(s)
        ),
    ],
    examples=[
        Case("01001110", 3, 4, gives=True, why="Jump 3 places to index 3, and then 4 more."),
        Case("001100", 2, 3, gives=False, why="Index 1 is too near, and indices 2 and 3 hold a 1."),
    ],
    cases=[
        Case("00", 1, 1, gives=True, why="the shortest string"),
        Case("01", 1, 1, gives=False, why="a 1 at the last index"),
        Case("01110", 1, 4, gives=True, why="the longest jump is just enough"),
        Case("01110", 1, 3, gives=False, why="the longest jump is one too short"),
        Case("0000", 2, 2, gives=False, why="every route overshoots the end"),
        Case("000000", 3, 4, gives=False, why="the end lies between one jump and two"),
        Case("0100110", 2, 3, gives=True, why="the nearest landing is a dead end"),
        Case("01100100", 3, 4, gives=True, why="two landings, and either will do"),
        Case("0110010", 3, 4, gives=True, why="the furthest landing is a dead end"),
        Case("0000000111000", 3, 5, gives=False, why="the end lies in a gap between two reaches"),
    ],
    generate=route_or_gap,
    max_random_size=20,
    worst=[
        Worst("long jumps and a long wall", wall_too_wide, LONGEST),
        Worst("long jumps among scattered zeros", far_and_scattered, 10_000),
        Worst("many short jumps", lambda d, n: ("0" * n, 1, min(2, n - 1)), 10_000),
    ],
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n characters",
    approaches=["brute_force", "sliding_count", "never_scan_twice"],
    techniques={
        "sliding_count": ["dynamic programming", "sliding window"],
        "never_scan_twice": ["breadth-first search"],
    },
    ordinary="never_scan_twice",
    follow_ups=[
        FollowUp(
            "What is the fewest jumps that reach the end?",
            """The queue is a breadth-first search, so store with each index one more than the
            count of the index that found it. The first index to find a landing has the fewest
            jumps of any that could.""",
        ),
        FollowUp(
            "How would you count the routes?",
            """Let ways[i] be the number of routes to index i. At a "0" it is the sum of ways
            from i - maxJump to i - minJump. Keep that sum as the window slides, for O(n)
            additions on n characters.""",
        ),
    ],
    related={
        "jump_game": "any short jump is allowed, so one number is enough",
        "jump_game_ii": "counts the jumps when the reach has no holes",
        "word_break": "also marks the positions that can be reached",
    },
    hints=Hints(
        signals="""
            A jump can be too short as well as too long, so the places within reach have gaps.
            Both s and a jump can be 100,000 long. Compare where you can land from two nearby
            indices.
        """,
        brute_force="""
            From each index that you reach, try every jump. Even with a visited set, that is O(n
            · w) for n characters and w lengths of jump.
        """,
        insight="""
            If you take the reached indices from left to right, their landing ranges only move
            right. Whatever an earlier range covered need not be looked at again.
        """,
        invariant="""
            The queue holds reached indices in rising order, and every landing up to scanned has
            been looked at once already.
        """,
        outline="""
            queue index 0
            while the queue has an index:
                if it is the last, answer yes
                look from index + minJump, or just after scanned if that is later,
                up to index + maxJump, and queue each "0"
                move scanned to the end of that range
            answer no
        """,
        trap="""
            A visited set stops you queueing an index twice, but not looking at it again and
            again. And flying past the last index is not landing on it.
        """,
    ),
)
