from harness.problem import Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Text, Unordered

KEYS = Alphabet("the digits 2 to 9", "23456789")

KATA = Kata(
    number=17,
    title="Letter Combinations of a Phone Number",
    difficulty="medium",
    pattern="backtracking",
    statement="""
        The keys of a phone carry these letters:

            2 abc    3 def    4 ghi    5 jkl
            6 mno    7 pqrs   8 tuv    9 wxyz

        A word fits digits if it has one letter for each digit, in the same order, and
        each letter is on that digit's key. It need not be a real word.

        Return every word that fits, each once, in any order. If digits is empty, return
        an empty list.
    """,
    entry=Method("letterCombinations", digits=Text(0, 4, KEYS), returns=Unordered(Text())),
    examples=[
        Case(
            "84",
            gives=["tg", "th", "ti", "ug", "uh", "ui", "vg", "vh", "vi"],
            why="A letter of tuv, then a letter of ghi.",
        ),
        Case("7", gives=["p", "q", "r", "s"], why="This key has four letters."),
    ],
    cases=[
        Case("", gives=[], why="no digits"),
        Case("9", gives=["w", "x", "y", "z"], why="the last key"),
        Case("22", why="the same key twice"),
        Case("2345", why="the first four keys"),
        Case("9876", why="the last four keys, falling"),
        Case("7337", why="a key comes back"),
        Case("9999", why="one long key four times"),
    ],
    generate=lambda dice, size: (dice.text(size, KEYS.letters),),
    random_cases=120,
    max_random_size=4,
    worst=[Worst("keys of four letters", lambda d, n: (("79" * n)[:n],), 4)],
    growth=Growth("the number of digits", "exponential", beyond=9),
    target="O(4ⁿ · n) time and O(n²) space besides the answer, for n digits",
    approaches=["key_by_key", "letter_by_letter", "cartesian_product"],
    techniques={
        "key_by_key": ["breadth-first search"],
        "letter_by_letter": ["backtracking"],
        "cartesian_product": ["backtracking"],
    },
    follow_ups=[
        FollowUp(
            "What if only words from a dictionary are wanted?",
            """Put the dictionary in a trie, and walk down it as you spell. Give up as soon as
            no word starts with the letters so far. For many queries, map each word's digits to
            the word in advance.""",
        ),
        FollowUp(
            "What if there are too many words to hold?",
            """Make the search a generator: yield each finished word, and use yield from for the
            deeper call. Only the word being spelt is then in memory.""",
        ),
    ],
    related={
        "subsets": "the same independent choices, with two at each step",
        "generate_parentheses": "a string built the same way, under a rule",
    },
    ordinary="letter_by_letter",
    hints=Hints(
        signals="""
            Every word is wanted, and each digit offers three or four letters, whatever the
            others give. For exactly two digits the code is easy. But you do not know how
            many there will be.
        """,
        brute_force="""
            Two digits take two nested loops, and three take three. Nothing there is wasted, but
            you would need different code for each length.
        """,
        insight="""
            A word for digits is a letter of the first key, followed by a word for the other
            digits. One loop that calls itself can be as many nested loops as you need. This
            is backtracking at its simplest.
        """,
        invariant="""
            A word of i letters fits the first i digits, so its length tells you which key
            comes next.
        """,
        outline="""
            if there are no digits: answer with no words
            spell(word):
                if it is as long as digits: keep it, and stop
                for each letter on the next digit's key:
                    spell(word with that letter added)
        """,
        trap="""
            With no digits, the search finds one word, the empty one, where none is wanted. And
            7 and 9 have four letters, so the keys are not even slices of the alphabet.
        """,
    ),
)
