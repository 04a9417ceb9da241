from itertools import pairwise
from string import ascii_lowercase

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, Text
from harness.text import brief

LONGEST = 500


def fault_in_answer(args: Args, expected: str, got: str) -> str | None:
    (s,) = args
    if not got:
        return 'You gave "", but these letters can be kept apart.' if expected else None
    if not expected:
        return 'No order keeps equal letters apart, so the answer is "".'
    for letter in dict.fromkeys(s + got):
        if got.count(letter) != s.count(letter):
            used = f"{got.count(letter)} of {brief(letter)}"
            return f"Your string has {used}, and s has {s.count(letter)}."
    for index, (letter, following) in enumerate(pairwise(got)):
        if letter == following:
            return f"Your string has {brief(letter)} at both index {index} and index {index + 1}."
    return None


def dominated(dice: Dice, others: int, lead: int, kinds: int) -> Args:
    """One letter has `lead` more copies than all the others together."""
    common, *rest = dice.sample(ascii_lowercase, kinds + 1)
    letters = [common] * max(1, others + lead) + dice.choices(rest, k=others)
    return ("".join(dice.shuffled(letters)),)


def near_the_limit(dice: Dice, size: int) -> Args:
    others = dice.randint(0, 1 + size // 2) if size <= 6 else dice.randint(2, size)
    return dominated(dice, others, dice.choice((-3, -2, -1, 0, 1, 1, 2)), dice.randint(1, 4))


KATA = Kata(
    number=767,
    title="Reorganize String",
    difficulty="medium",
    pattern="heap",
    statement="""
        Put the letters of s in an order in which no two neighbours are the same. Use each
        letter exactly as often as s has it.

        Return any such string, or "" if there is none.
    """,
    entry=Method("reorganizeString", s=Text(1, LONGEST), returns=Text(), checker=fault_in_answer),
    examples=[
        Case("hello", gives="lehlo", why='The two l\'s are apart. "helol" is right too.'),
        Case("eerie", gives="eiere", why="The three e's need every other place."),
        Case("zzzzip", gives="", why="Four z's need three other letters between them."),
    ],
    cases=[
        Case("a", gives="a", why="one letter"),
        Case("aa", gives="", why="two equal letters"),
        Case("abb", gives="bab", why="the commonest letter is not the first"),
        Case("aabb", why="two letters in equal numbers"),
        Case("aabbcc", why="three letters in equal numbers"),
        Case("abbcc", why="the rarest letter is the first"),
        Case(ascii_lowercase, why="the whole alphabet"),
    ],
    generate=near_the_limit,
    worst=[
        Worst("a long string of many letters", lambda d, n: (d.text(n, ascii_lowercase),), LONGEST),
        Worst(
            "a long string that only just works",
            lambda d, n: dominated(d, (n - 1) // 2, 1, 25),
            LONGEST,
        ),
        Worst(
            "a long string that only just fails",
            lambda d, n: dominated(d, n // 2 - 1, 2, 25),
            LONGEST,
        ),
    ],
    # The ordinary answer needs under a millisecond, so a search of all orders is cut short.
    time_limit=1,
    growth=Growth("the length of s", "n"),
    target="O(n) time and O(n) space, for n letters",
    approaches=["brute_force", "max_heap", "every_other_place"],
    techniques={"max_heap": ["greedy", "heap"], "every_other_place": ["greedy"]},
    follow_ups=[
        FollowUp(
            "Can you tell whether there is an answer without building one?",
            """A letter with c copies needs c - 1 other letters between them. So there is an
            answer exactly when no letter has more than (n + 1) // 2 copies, for n letters in
            all.""",
        ),
        FollowUp(
            "What if equal letters must be at least d places apart?",
            """Hold each used letter in a queue, and return it to the heap only after d - 1 more
            letters have been written. If the heap runs dry while letters remain, there is no
            answer.""",
        ),
    ],
    related={
        "task_scheduler": "longer gaps, which may be filled by idling",
        "longest_happy_string": "allows pairs, and may leave letters out",
    },
    ordinary="max_heap",
    hints=Hints(
        signals="""
            Any valid order will do, so only the count of each letter matters. Arrange "abbb"
            and "aabbb" by hand. Which letter is the one that gets you into trouble?
        """,
        brute_force="""
            Build the string letter by letter, and back up when stuck. When there is no answer,
            that tries a vast number of orders before it gives up.
        """,
        insight="""
            The letter with the most copies left is the hardest to keep apart, and the others
            are what separates it. So always write the commonest letter that is not the one just
            written.
        """,
        invariant="""
            A max-heap holds every letter that has copies left, by count, except for the one
            just written. That one is held out for exactly one turn.
        """,
        outline="""
            put (count, letter) for each letter in a max-heap
            while the heap is not empty:
                pop the top, and write its letter
                push back the letter that was held out, if it has copies left
                hold out this letter, with one copy fewer
            answer "" if copies are left over, and otherwise the string
        """,
        trap="""
            If you push a letter back at once, it may be on top again. And an empty heap does
            not mean success: the held letter may still have copies.
        """,
    ),
)
