from string import ascii_lowercase

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Bool, Dice, List, Text

WORDS, LONGEST = 100, 20
BACKWARDS = ascii_lowercase[::-1]


def in_order(words: list[str], order: str) -> list[str]:
    return sorted(words, key=lambda word: [order.index(letter) for letter in word])


def nearly_sorted(dice: Dice, size: int) -> Args:
    order = "".join(dice.sample(ascii_lowercase, 26))
    letters = dice.choice((order[:2], order[0] + order[-1], order[8:12], dice.text(3, order)))
    stem = dice.text(dice.choice((0, 0, 1, 2, LONGEST - 4)), letters)
    count = dice.randint(2, size + 1)
    words = in_order([stem + dice.text(dice.randint(1, 4), letters) for _ in range(count)], order)
    if dice.chance(0.6):
        at = dice.randrange(count - 1)
        words[at], words[at + 1] = words[at + 1], words[at]
    return words, order


def alike(dice: Dice, count: int) -> Args:
    words = ["a" * (LONGEST - 2) + dice.text(2, BACKWARDS) for _ in range(count)]
    return in_order(words, BACKWARDS), BACKWARDS


KATA = Kata(
    number=953,
    title="Verifying an Alien Dictionary",
    difficulty="easy",
    pattern="graphs",
    statement="""
        Another language uses our 26 lowercase letters, but its alphabet runs differently. order
        lists the letters from its first to its last.

        Two words are compared at the first place where they differ: the word with the earlier
        letter there comes first. If one word runs out before they differ, the shorter comes
        first. Equal words may stand side by side.

        Return True if words is sorted in this way, and False if it is not.
    """,
    entry=Method(
        "isAlienSorted", words=List(Text(1, LONGEST), 1, WORDS), order=Text(26, 26), returns=Bool()
    ),
    rules=[Rule("order has each letter once", lambda words, order: len(set(order)) == 26)],
    examples=[
        Case(
            ["toad", "tin", "cat"],
            BACKWARDS,
            gives=True,
            why="Here o comes before i, and t before c.",
        ),
        Case(
            ["sunny", "sun"],
            BACKWARDS,
            gives=False,
            why='"sun" runs out first, so it should come first.',
        ),
    ],
    cases=[
        Case(["q"], BACKWARDS, gives=True, why="one word"),
        Case(["ab", "ab"], BACKWARDS, gives=True, why="equal words"),
        Case(["a", "az"], BACKWARDS, gives=True, why="a word, then a longer form of it"),
        Case(["az", "a"], BACKWARDS, gives=False, why="the extra letter is the alphabet's first"),
        Case(["zaa", "az"], BACKWARDS, gives=True, why="the first letter decides"),
        Case(["z", "a", "m"], BACKWARDS, gives=False, why="only the last two are out of order"),
        Case(["bb", "l"], ascii_lowercase, gives=True, why="places 1 and 1, then place 11"),
        Case(["k", "c"], ascii_lowercase, gives=False, why="place 10, then place 2"),
    ],
    generate=nearly_sorted,
    worst=[Worst("long words that are much alike", alike, WORDS)],
    growth=Growth("the number of words", "n"),
    target="O(c) time and O(1) space, for c letters in all the words",
    approaches=["sort_and_compare", "compare_neighbours"],
    techniques={
        "sort_and_compare": ["sorting"],
        "compare_neighbours": ["hashing", "arrays and strings"],
    },
    ordinary="compare_neighbours",
    hints=Hints(
        signals="""
            You are asked to check an order, not to make one. Think of how you would check a
            list of numbers, and of what is different about comparing two of these words.
        """,
        brute_force="""
            Sort a copy of the words by the new alphabet, and see whether anything moved. That
            compares far more pairs than a check needs.
        """,
        insight="""
            A list is sorted if each word may stand before the next. For two words only the
            first difference counts, and a table from letter to place settles that at once.
        """,
        invariant="""
            All the words before the current pair are in order, and the two words of the pair
            agree on every letter before the current one.
        """,
        outline="""
            note each letter's place in order
            for each word and the next:
                find the first place where they differ
                if there is one, the first word's letter must be the earlier
                if there is none, the first word must not be the longer
            return True if no pair failed
        """,
        trap="""
            Stop comparing two words at their first difference, but go on to the next pair.
            Lengths matter only when there is no difference.
        """,
    ),
    follow_ups=[
        FollowUp(
            "What if order is not given, and you must find one that fits?",
            """The first difference of each neighbouring pair says that one letter comes before
            another. Treat those facts as one-way edges, and sort the letters topologically.""",
        ),
        FollowUp(
            "What if the words arrive one at a time?",
            """Keep only the last word, and compare each new one with it. The space does not
            grow with the number of words.""",
        ),
    ],
    related={
        "alien_dictionary": "the reverse: from sorted words to the alphabet",
        "valid_anagram": "another table with a place for each letter",
    },
)
