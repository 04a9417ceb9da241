from itertools import product
from math import isqrt
from string import ascii_lowercase

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List, Text

WORDS = 5000
WORD = Text(1, 10)


def close_words(dice: Dice, size: int) -> Args:
    """Each word is a change to a recent one, and a few are then lost."""
    letters = dice.choice(
        ("abc", "ayz", "abcd", dice.text(3, ascii_lowercase) + "az", ascii_lowercase)
    )
    words = [dice.text(dice.choice((1, 2, 3, 3, 4, 4, 5, 10)), letters)]
    for _ in range(2 * size + 2):
        word = dice.choice(words[-2:])
        at = dice.randrange(len(word))
        words.append(word[:at] + dice.choice(letters.replace(word[at], "")) + word[at + 1 :])
    listed = [word for word in dict.fromkeys(words) if dice.chance(0.9)]
    if listed[1:] and dice.chance(0.5):
        listed.pop(0)
    return words[0], words[-1], dice.shuffled(listed) or [words[1]]


def crowded(dice: Dice, count: int) -> Args:
    """Words with many neighbours. The end is far from the start, at the tip of a short tail."""
    letters = ascii_lowercase[: 1 + isqrt(isqrt(2 * count))]
    words = ["".join(word) for word in product(letters, repeat=4)]
    tail = [words[-1][changed:] + "z" * changed for changed in range(5)][-count:]
    return "aaaa", "zzzz", dice.shuffled(dice.sample(words[:-1], count - len(tail)) + tail)


def partly_out_of_reach(dice: Dice, count: int) -> Args:
    """Long words, of which a third lie on no ladder and so are never crossed off."""
    begin, end, near = crowded(dice, count - count // 3)
    far = {"q" * 4 + dice.text(6, "rstuvwxy") for _ in range(count // 3)}
    words = ["a" * 6 + word for word in near] + sorted(far)
    return "a" * 6 + begin, "a" * 6 + end, dice.shuffled(words)


def long_ladder(dice: Dice, count: int) -> Args:
    words = ["a" * 10]
    for step in range(count):
        word, at = words[-1], step % 10
        words.append(
            word[:at] + dice.choice(ascii_lowercase.replace(word[at], "")) + word[at + 1 :]
        )
    return words[0], words[-1], dice.shuffled(words[1:])


KATA = Kata(
    number=127,
    title="Word Ladder",
    difficulty="hard",
    pattern="graphs",
    statement="""
        A ladder is a list of words that starts with beginWord and ends with endWord, in which
        each word differs from the one before at exactly one place. Every word after the first
        must be in wordList. All the words have the same length.

        Return the number of words in a shortest ladder, counting both ends, or 0 if there is no
        ladder.
    """,
    entry=Method(
        "ladderLength",
        beginWord=WORD,
        endWord=WORD,
        wordList=List(WORD, 1, WORDS, distinct=True),
        returns=Int(),
    ),
    rules=[
        Rule(
            "all the words have the same length",
            lambda begin, end, words: len({*map(len, [begin, end, *words])}) == 1,
        ),
        Rule("beginWord and endWord differ", lambda begin, end, words: begin != end),
    ],
    examples=[
        Case(
            "cold",
            "warm",
            ["cord", "word", "bold", "ward", "warm"],
            gives=5,
            why="cold, cord, word, ward, warm.",
        ),
        Case("tea", "sip", ["sea", "sep"], gives=0, why='"sip" is not in the list.'),
    ],
    cases=[
        Case("a", "z", ["z"], gives=2, why="words of one letter"),
        Case("ab", "cd", ["cd"], gives=0, why="two changes, with no word between"),
        Case("ab", "ba", ["ab", "ba"], gives=0, why="the same letters in another order"),
        Case("aa", "ab", ["aa", "ac", "ab"], gives=2, why="beginWord is in the list"),
        Case("aa", "ab", ["aa"], gives=0, why="a missing endWord that is one change away"),
        Case(
            "aaa",
            "abb",
            ["caa", "cba", "cbb", "abb"],
            gives=5,
            why="a right letter must change and change back",
        ),
    ],
    generate=close_words,
    random_cases=200,
    max_random_size=20,
    worst=[
        Worst("thousands of short words", crowded, WORDS),
        Worst("thousands of long words", partly_out_of_reach, WORDS),
        Worst("a long ladder of long words", long_ladder, 400),
    ],
    growth=Growth("the number of words", "n"),
    target="O(n·m²) time and O(n·m) space, for n words of m letters",
    approaches=["brute_force", "try_each_letter", "wildcard_patterns", "bidirectional"],
    techniques={
        "try_each_letter": ["breadth-first search"],
        "wildcard_patterns": ["breadth-first search"],
        "bidirectional": ["breadth-first search"],
    },
    ordinary="try_each_letter",
    hints=Hints(
        signals="""
            You want a shortest chain, in which every step counts the same. There are up to
            5,000 words, but each has at most 10 letters. Which of those two numbers should
            finding a word's neighbours depend on?
        """,
        brute_force="""
            Search outwards from beginWord, and compare each word that you reach with every word
            in the list. That is up to 25 million comparisons.
        """,
        insight="""
            A word has at most 10 × 25 possible neighbours. Make each of them and look it up in
            a set. Going out a layer at a time, the first ladder to reach a word is a shortest
            one.
        """,
        invariant="""
            The layer holds the words whose shortest ladder has the current length. The set
            holds just the words that no ladder has reached yet.
        """,
        outline="""
            put the words in a set; the first layer is beginWord, at length 1
            while the layer is not empty:
                return the length if the layer has endWord
                for each of its words, each place and each letter:
                    if the changed word is in the set, move it to the next layer
                add 1 to the length
            return 0
        """,
        trap="""
            Count words, not changes. endWord must be in the list, though beginWord need not be.
            Take a word out of the set as soon as you reach it, or it is queued many times.
        """,
    ),
    follow_ups=[
        FollowUp(
            "How would you list all the shortest ladders?",
            """Remove words from the set only at the end of a layer, and record every word of
            the layer before that leads to each. Then walk those links back from endWord.""",
        ),
        FollowUp(
            "What if the alphabet had thousands of letters?",
            """Trying every letter would be slow. File each word under its patterns with one
            place blanked out, so that neighbours are found whatever the alphabet.""",
        ),
    ],
    related={
        "open_the_lock": "the same search, where the forbidden states are listed",
        "design_add_and_search_words_data_structure": "matching words with a blank",
    },
)
