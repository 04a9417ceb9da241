from itertools import chain, combinations_with_replacement, cycle, islice

from harness.generators.anagrams import near_anagram, packed_twins, scrambled
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import LOWERCASE, Dice, List, Text, Unordered

LONGEST = 100
MOST = 10**4
WORD = Text(0, LONGEST, LOWERCASE)


def related_words(dice: Dice, size: int) -> Args:
    """Each word is new, an anagram of an earlier one, or nearly that."""
    words = [WORD.random(dice, 2 + size // 2)]
    for _ in range(dice.randint(size // 2, size)):
        if dice.chance(0.2):
            words.append(WORD.random(dice, 2 + size // 2))
        else:
            vary = dice.choice((scrambled, near_anagram))
            words.append(vary(dice, dice.choice(words))[:LONGEST])
    return (dice.shuffled(words),)


def long_words(dice: Dice, size: int) -> Args:
    """Overlapping cuts of one text are quick to make. Only the ends are sure to match."""
    step = 7
    text = dice.text(step * size + LONGEST, LOWERCASE.letters)
    words = [text[start : start + LONGEST] for start in range(0, step * (size - 1), step)]
    return ([*words, words[0][::-1]],)


def one_group(dice: Dice, size: int) -> Args:
    word = "".join(dice.sample(LOWERCASE.letters, 8))
    return (dice.choices([scrambled(dice, word) for _ in range(1 + size // 10)], k=size),)


def short_mixes(dice: Dice, size: int) -> Args:
    """Every choice of up to three letters: keys that add or multiply codes collide here."""
    mixes = (
        "".join(letters)
        for length in range(4)
        for letters in combinations_with_replacement(LOWERCASE.letters, length)
    )
    return (dice.shuffled(list(islice(mixes, size))),)


def two_letter_mixes(dice: Dice, size: int) -> Args:
    """Every count of a and of b: keys that pack or cap the counts collide here."""
    mixes = (
        "a" * count + "b" * (length - count)
        for length in range(LONGEST + 1)
        for count in range(length + 1)
    )
    return (dice.shuffled(list(islice(mixes, size))),)


def alike_when_packed(dice: Dice, size: int) -> Args:
    """Keys that read the counts as the digits of a number collide here, even at one length."""
    words = chain.from_iterable(packed_twins(LONGEST))
    return (list(islice(cycle(words), size)),)


KATA = Kata(
    number=49,
    title="Group Anagrams",
    difficulty="medium",
    pattern="hashing",
    statement="""
        Two words are anagrams if they have the same letters, each the same number of
        times. A word is an anagram of itself, and a word may be empty.

        Split the words of strs into groups, so that two words share a group exactly when
        they are anagrams. A word that occurs several times in strs occurs as many times in
        its group. Return the groups in any order, with the words of each in any order.
    """,
    entry=Method("groupAnagrams", strs=List(WORD, 1, MOST), returns=Unordered(Unordered(Text()))),
    examples=[
        Case(
            ["loop", "ring", "pool", "plop", "grin"],
            gives=[["loop", "pool"], ["ring", "grin"], ["plop"]],
            why="plop has the letters of loop, but in other amounts.",
        ),
        Case(
            ["on", "", "no", "on"],
            gives=[["on", "no", "on"], [""]],
            why="Both copies of on are kept, and the empty word has a group.",
        ),
    ],
    cases=[
        Case(["z"], gives=[["z"]], why="one word"),
        Case(["", ""], gives=[["", ""]], why="only empty words"),
        Case(["", "a", "aa", ""], why="words that differ only in length"),
        Case(["ad", "bc"], why="letter codes with the same sum"),
        Case(["cx", "ln"], why="letter codes with the same product"),
        Case(["aef", "bcg"], why="letter codes with the same sum, and the same sum of squares"),
        Case(["aabcc", "abbbc"], why="the same letters, length and sum of codes"),
        # With a = 2, b = 3, c = 5 and so on, only the exact product tells these apart.
        Case(["bbfimo", "aswyzz"], why="products of primes that agree modulo 10^9 + 7"),
        Case(
            ["cccccehiijqqqqv", "a" * 21 + "bggglmnst"],
            why="products of primes that round to one float",
        ),
        Case(["az", "za", "ay", "zz"], why="both ends of the alphabet"),
        Case(["a" + "b" * 11, "a" * 11 + "b"], why="counts of 1 and 11, or of 11 and 1"),
        Case(["x" * 12 + "yyy", "x" + "y" * 23], why="counts of 12 and 3, or of 1 and 23"),
        Case(["m" * 10 + "o", "m" + "o" * 10], why="counts of 10 and 1, or of 1 and 10"),
        Case(["z" * 99 + "a", "z" * 99 + "b", "a" + "z" * 99], why="long words, one letter apart"),
    ],
    generate=related_words,
    max_random_size=24,
    worst=[
        Worst("many long words, few of them anagrams", long_words, MOST),
        Worst("many words that all belong together", one_group, MOST),
        Worst("thousands of very short words", short_mixes, 3654),
        Worst("thousands of words made of two letters", two_letter_mixes, 5151),
        Worst("many words with uneven amounts of their letters", alike_when_packed, 2000),
    ],
    growth=Growth("the number of words", "n"),
    target="O(n k log k) time and O(n k) space, for n words of up to k letters",
    approaches=["brute_force", "sorted_letters", "letter_counts"],
    techniques={"sorted_letters": ["hashing", "sorting"], "letter_counts": ["hashing"]},
    follow_ups=[
        FollowUp(
            "Can you avoid sorting each word?",
            """Use a tuple of its 26 letter counts as the key. That takes O(k) for a word of k
            letters, in place of O(k log k). On short words, sorting is often quicker all the
            same.""",
        ),
        FollowUp(
            "What if the words may hold any Unicode character?",
            """The sorted key works as it is. A slot for every character would be far too many,
            so to count, keep only those that occur: frozenset(Counter(word).items()).""",
        ),
        FollowUp(
            "Could the key be a single number?",
            """Give each letter a prime, and multiply. That is exact, as a number has only one
            factorisation, but the product soon outgrows 64 bits. Under a modulus different
            words can collide, so you must then compare the words too.""",
        ),
    ],
    related={
        "valid_anagram": "the same test, for just two words",
        "encode_and_decode_strings": "packing several things into one, with only one reading",
    },
    ordinary="sorted_letters",
    hints=Hints(
        signals="""
            You must gather words that are alike in some way, and 10,000 words are too many
            to compare in pairs. What do "stop" and "pots" have in common that "spots" does
            not share?
        """,
        brute_force="""
            Test each word against one word of every group so far. When few words are
            anagrams, 10,000 words need some 50 million such tests.
        """,
        insight="""
            You need not compare two words at all. Sort the letters of each: anagrams then
            come out equal, and other words do not. So the sorted letters can be the key of
            a dict. Hashing then takes each word straight to its group.
        """,
        invariant="""
            Two words have the same key exactly when they are anagrams, and each word read so
            far is in the list under its key.
        """,
        outline="""
            start with an empty dict from key to list of words
            for each word:
                key = its letters in sorted order, joined into a string
                add the word to the list under that key
            answer with the lists
        """,
        trap="""
            A key can forget too much. A set of letters loses the amounts, a sum of codes
            confuses ad with bc, and counts glued together confuse 1, 11 with 11, 1.
        """,
    ),
)
