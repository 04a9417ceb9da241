from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, Text
from harness.text import brief

MOST = 100
COUNT = Int(0, MOST)


def fault_in_answer(args: Args, expected: str, got: str) -> str | None:
    allowed = dict(zip("abc", args))
    for letter in dict.fromkeys(got):
        if letter not in allowed:
            return f"Your string has {brief(letter)}, which is not a, b or c."
        if got.count(letter) > allowed[letter]:
            used = f"{got.count(letter)} of {brief(letter)}"
            return f"Your string has {used}, and may have {allowed[letter]}."
        if letter * 3 in got:
            return f"Your string has {brief(letter * 3)} at index {got.index(letter * 3)}."
    if len(got) < len(expected):
        return f"Your string has length {len(got)}, and {len(expected)} is possible."
    return None


def near_the_limit(dice: Dice, size: int) -> Args:
    """One count is often about as high as the other two can separate."""
    if size <= 6:
        return tuple(dice.shuffled([dice.randint(0, top) for top in (2, 3, size + 3)]))
    others = dice.ints(2, 0, min(MOST, 3 * size))
    most = 2 * sum(others) + dice.randint(0, 4)
    return tuple(dice.shuffled([*others, most if most <= MOST else dice.randint(0, MOST)]))


KATA = Kata(
    number=1405,
    title="Longest Happy String",
    difficulty="medium",
    pattern="heap",
    statement="""
        Build a string from the letters "a", "b" and "c", in which no letter comes three times
        in a row. You may use at most a copies of "a", b copies of "b" and c copies of "c". You
        need not use them all.

        Return the longest such string. If several are equally long, return any of them.
    """,
    entry=Method(
        "longestDiverseString", a=COUNT, b=COUNT, c=COUNT, returns=Text(), checker=fault_in_answer
    ),
    rules=[Rule("a + b + c > 0", lambda a, b, c: a + b + c > 0)],
    examples=[
        Case(0, 6, 1, gives="bbcbb", why="One c can separate only two pairs, so two b's are left."),
        Case(3, 1, 2, gives="aacabc", why='All six are used. "abacac" is right too.'),
    ],
    cases=[
        Case(1, 0, 0, gives="a", why="one letter"),
        Case(0, 0, MOST, gives="cc", why="nothing to separate with"),
        Case(2, 2, 2, why="equal counts"),
        Case(6, 2, 0, why="just enough separators"),
        Case(0, 2, 7, why="one copy too many"),
        Case(1, MOST, 1, why="far too many of one letter"),
        Case(MOST, MOST, 0, why="two letters at the bound"),
    ],
    generate=near_the_limit,
    random_cases=240,
    worst=[
        Worst("many of every letter", lambda dice, n: (n, n, n), MOST),
        Worst("many of one letter", lambda dice, n: (n // 5, n // 4, n), MOST),
    ],
    # The ordinary answer needs under a millisecond, so a search of all strings is cut short.
    time_limit=1,
    growth=Growth("the count of each letter", "n"),
    target="O(n) time and O(n) space, for n = a + b + c",
    approaches=["brute_force", "three_counters", "max_heap"],
    techniques={"three_counters": ["greedy"], "max_heap": ["greedy", "heap"]},
    follow_ups=[
        FollowUp(
            "Can you give the length without building the string?",
            """Let m be the largest count and r the sum of the other two. Those r letters make r
            + 1 gaps, each with room for two copies. So the length is r + min(m, 2 * (r +
            1)).""",
        ),
        FollowUp(
            "What if there are many letters, and runs of up to k are allowed?",
            """The same choice works: write the commonest letter unless it ends a run of k
            already, and then write the next commonest. With d letters, a heap makes each step
            O(log d).""",
        ),
    ],
    related={
        "reorganize_string": "allows no pairs, and must use every letter",
        "task_scheduler": "also spends rare items to space out common ones",
    },
    ordinary="max_heap",
    hints=Hints(
        signals="""
            Any longest string will do, and only three counts are given. Try 1, 1 and 9 by hand.
            Which letters are left over, and what would have let you use more of them?
        """,
        brute_force="""
            Try each allowed letter at each place, and keep the longest result. With up to 300
            places and two or three choices at each, that never ends.
        """,
        insight="""
            The commonest letter is the only one that can be left over, and the others are its
            separators. So write it whenever it is allowed. When it is not, spend just one other
            letter.
        """,
        invariant="""
            The string so far has no three equal letters in a row. A max-heap holds each letter
            that has copies left, by how many are left now.
        """,
        outline="""
            put the letters with counts above 0 in a max-heap
            while it is not empty:
                take the top letter
                if the string already ends in two of it:
                    stop if there is no other letter
                    otherwise take the next one, and put the first back
                write the letter, and push it back if copies are left
        """,
        trap="""
            Writing a separator twice wastes one. The commonest letter changes as you go. A
            letter whose count starts at 0 must never be written.
        """,
    ),
)
