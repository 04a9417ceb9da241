from typing import Any

from harness.generators.words import random_words
from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LOWERCASE, Alphabet, Bool, Dice, Text

LONGEST = 25
MOST_CALLS = 10**4
MOST_DOTS = 2
WORD = Text(1, LONGEST, Alphabet("lowercase English letters in addWord", LOWERCASE.letters))
PATTERN = Text(
    1, LONGEST, Alphabet("lowercase English letters and dots in search", LOWERCASE.letters + ".")
)


def few_dots(calls: list[list[Any]]) -> bool:
    return all(word.count(".") <= MOST_DOTS for _, word in calls)


def adding(*words: str) -> list[list[str]]:
    return [["addWord", word] for word in words]


def searching(*patterns: str) -> list[list[str]]:
    return [["search", pattern] for pattern in patterns]


def with_letter(word: str, index: int, letter: str) -> str:
    return word[:index] + letter + word[index + 1 :]


def dotted(dice: Dice, word: str, dots: int) -> str:
    for index in dice.ints(dots, 0, len(word) - 1):
        word = with_letter(word, index, ".")
    return word


def near_matches(dice: Dice, size: int) -> Args:
    """Words a letter apart, added or sought. An old search may return, with a new answer."""
    letters = WORD.letters(dice)
    words = [dice.text(dice.randint(1, 2 + size // 2), letters)]
    calls = adding(*words)
    for _ in range(dice.randint(size, 3 * size)):
        word, letter = dice.choice(words), dice.choice(letters)
        changed = with_letter(word, dice.randrange(len(word)), letter)
        word = dice.choice((word, changed, changed, word[:-1] or word, (word + letter)[:LONGEST]))
        words.append(word)
        if dice.chance(0.35):
            calls += adding(word)
        elif dice.chance(0.15):
            calls.append(list(dice.choice(calls)))
        else:
            calls += searching(dotted(dice, word, dice.randint(0, MOST_DOTS)))
    return (calls,)


def all_one_length(dice: Dice, size: int) -> Args:
    """Nearly every search fails, so a scan reads every word."""
    words = random_words(dice, size, 5)
    sought = [*random_words(dice, size, 5), words[-1]]
    return (adding(*words) + searching(*(dotted(dice, word, 1) for word in sought)),)


def leading_dots(dice: Dice, size: int) -> Args:
    words = random_words(dice, size, LONGEST)
    sought = [word[:-1] + dice.choice(("", "z", word[-1])) for word in words[::-5]]
    return (adding(*words) + searching(*(".." + word[2:] for word in sought)),)


def many_calls(dice: Dice, size: int) -> Args:
    words = random_words(dice, 100, 2) + random_words(dice, 100, 3)
    patterns = words + [dotted(dice, word, 1) for word in words]
    calls = searching(*dice.choices(patterns, k=size))
    calls[::100] = adding(*dice.choices(words, k=len(calls[::100])))
    return (calls,)


KATA = Kata(
    number=211,
    title="Design Add and Search Words Data Structure",
    difficulty="medium",
    pattern="tries",
    statement="""
        Write the class WordDictionary, which has no words at first.

            addWord(word)  adds word to the dictionary.
            search(word)   returns whether any word added so far matches word.

        In a search, a dot stands for exactly one letter, which may be any letter. Two dots
        need not stand for the same one. A match must cover the whole of the added word.
    """,
    entry=Design(
        "WordDictionary",
        Method("addWord", word=WORD),
        Method("search", word=PATTERN, returns=Bool()),
        max_calls=MOST_CALLS,
    ),
    rules=[Rule("a search has at most 2 dots", few_dots)],
    examples=[
        Case(
            adding("fern", "farm") + searching("f.rm", "f.r", ".er."),
            gives=[None, None, None, True, False, True],
            why='"f.r" has three letters, and both words have four.',
        ),
        Case(
            searching("o.") + adding("ox") + searching("o.", "ox."),
            gives=[None, False, None, True, False],
            why="Only the words added so far count, and a dot cannot stand for nothing.",
        ),
    ],
    cases=[
        Case(searching(".", "..", "a"), gives=[None, False, False, False], why="no words yet"),
        Case(adding("z") + searching(".", "..", "z.", ".z", "z"), why="a word of one letter"),
        Case(adding("ab") + searching(".", "a", "..", "a.."), why="too short and too long"),
        Case(adding("abc", "a") + searching(".", "..", "a.."), why="one word begins another"),
        Case(adding("ax", "by", "cz") + searching(".x", ".y", ".z"), why="any branch may match"),
        Case(adding("abx", "cdy") + searching("a.y", ".dx", "..y"), why="two words do not mix"),
        Case(adding("ab", "ab") + searching("ab", "a.", "b."), why="a word added twice"),
        Case(
            adding(*(letter * 2 for letter in LOWERCASE.letters))
            + searching(*("." + letter for letter in LOWERCASE.letters)),
            why="a dot can be each of the 26 letters",
        ),
        Case(
            adding("a" * 24 + "b")
            + searching("." + "a" * 23 + ".", "." + "a" * 24, "a" * 23 + "."),
            why="the longest word",
        ),
    ],
    generate=near_matches,
    max_random_size=24,
    worst=[
        Worst("many words of one length, and as many searches", all_one_length, 750),
        Worst("long words, sought with two dots in front", leading_dots, 500),
        Worst("a long run of calls on short words", many_calls, MOST_CALLS),
    ],
    growth=Growth("the number of words, and of searches", "n"),
    target="O(26ᵈ·L) time a search and O(n·L) space, for n words of L letters and d dots",
    approaches=["brute_force", "fill_in_the_dots", "branch_at_dots"],
    techniques={"fill_in_the_dots": ["hashing"], "branch_at_dots": ["tries", "depth-first search"]},
    follow_ups=[
        FollowUp(
            "What if a search may have any number of dots?",
            """The trie still works, and visits each node at most once, so a search costs at
            most O(n·L). Keeping one trie for each length of word skips the words that could
            never match.""",
        ),
        FollowUp(
            "What if a star may stand for any run of letters, even none?",
            """At a star, either move past it and stay at the node, or move to any child and
            stay at the star. Remember each (node, index) that has failed, since several routes
            can now lead to it.""",
        ),
        FollowUp(
            "What if searches far outnumber the words added?",
            """When a word is added, put every way of writing it with up to two dots in a set. A
            search is then one look-up, in O(L). The price is about L²/2 strings for each
            word.""",
        ),
    ],
    related={
        "implement_trie_prefix_tree": "the same tree, with no dots",
        "word_search_ii": "a board decides which children to try",
    },
    ordinary="branch_at_dots",
    hints=Hints(
        signals="""
            Many words are stored, and many searches follow. A dot leaves one letter
            unknown, but the letters before it still rule out most words. Notice how few
            dots a search may have.
        """,
        brute_force="""
            Compare the search with every stored word of the same length. With thousands of words
            and of searches, that is millions of comparisons.
        """,
        insight="""
            In a tree of letters, a known letter picks one child and discards all other
            words at once. A dot only means that you must try each child. With two dots that
            is at most 26 × 26 walks, however many words there are. Such a tree is called a
            trie.
        """,
        invariant="""
            When you stand at a node with i characters of the search used up, the path to that
            node has i letters and matches those characters.
        """,
        outline="""
            matches(node, i):
                if the search is used up: say whether a word ends at node
                if character i is a dot:
                    say whether matches(child, i + 1) holds for any child
                else: go on with that letter's child, or fail if there is none
        """,
        trap="""
            One child that fails says nothing about the next. And if you mark the end of a word
            with a special key among the children, then a dot must not take it for a letter.
        """,
    ),
)
