from itertools import pairwise

from harness.generators.grids import board_of, in_rows
from harness.generators.trails import near_trail, trail
from harness.generators.words import random_words
from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.problem.source_patterns import marks_more_than_it_unmarks
from harness.shapes import LOWERCASE, Char, Dice, Grid, List, Text, Unordered

SIDE = 12
LONGEST = 10
MOST_WORDS = 3 * 10**4
WORD = Text(1, LONGEST)
# On a board of one letter, a search that prunes no found word takes seconds for words of 10.
LONGEST_ON_ONE_LETTER = 6


def words_on_and_near_board(dice: Dice, size: int) -> Args:
    """Some words begin others. A large board gets more letters, to keep the search short."""
    side = min(SIDE, 2 + size // 3)
    height, width = (max(dice.randint(1, side), dice.randint(1, side)) for _ in range(2))
    count = dice.choice((2, 3, 4, 6, 26) if height * width <= 12 else (4, 6, 26))
    letters = "".join(dice.sample(LOWERCASE.letters, count))
    board = in_rows(dice.text(height * width, letters), width)
    words = []
    for length in dice.ints(dice.randint(1, min(size, 8)), 1, min(LONGEST, size + 2)):
        words.append(word := (trail if dice.chance(0.4) else near_trail)(dice, board, length))
        if dice.chance(0.3):
            words.append(dice.choice((word[: dice.randint(1, len(word))], word[::-1])))
    return board, dice.shuffled(list(dict.fromkeys(words)))


def alike_at_both_ends(dice: Dice, size: int) -> Args:
    """A field of a's with the other letters round it: counting letters rules out few words."""
    others = LOWERCASE.letters[1:]
    rim = iter(dice.sample(others * 2, 4 * (SIDE - 1)))
    edges = (0, SIDE - 1)
    board = [
        [next(rim) if row in edges or col in edges else "a" for col in range(SIDE)]
        for row in range(SIDE)
    ]
    # Code that first rules out words by their pairs of letters is left with only a few.
    lines = [*board, *zip(*board)]
    touching = {pair for line in lines for way in (line, line[::-1]) for pair in pairwise(way)}
    middles = [
        middle
        for index, middle in enumerate(random_words(dice, size - 1, 4))
        if index % 20 == 0 or not touching.issuperset(pairwise(middle))
    ]
    middles.append("".join(board[-1][-6:-2]))
    words = list(dict.fromkeys(f"aaa{middle}aaa" for middle in middles))
    # Words of another length make up the number.
    return board, words + random_words(dice, size - len(words), LONGEST - 1)


def one_letter(dice: Dice, size: int) -> Args:
    found = ["a" * length for length in range(1, size + 1)]
    return in_rows("a" * SIDE * SIDE, SIDE), [*found, found[-2] + "b"]


def many_found(dice: Dice, size: int) -> Args:
    board = in_rows(dice.text(SIDE * SIDE, LOWERCASE.letters), SIDE)
    words = [trail(dice, board, length) for length in dice.ints(size, 1, LONGEST)]
    return board, list(dict.fromkeys(words))


def far_cells(dice: Dice, size: int) -> Args:
    """Words that run down and then sideways, so that their ends lie at every distance."""
    board = in_rows(dice.text(SIDE * SIDE, LOWERCASE.letters), SIDE)
    words = [
        "".join([line[0] for line in side[:row]] + side[row][: size - row])
        for side in (board, [line[::-1] for line in board])
        for row in range(size)
    ]
    return board, list(dict.fromkeys(words))


KATA = Kata(
    number=212,
    title="Word Search II",
    difficulty="hard",
    pattern="tries",
    statement="""
        board is a grid of letters. A word is on the board if you can spell it by starting in
        some cell and stepping up, down, left or right for each further letter, without leaving
        the board or coming back to a cell. Different words may share cells.

        Return those of words that are on the board, each once, in any order.
    """,
    entry=Method(
        "findWords",
        board=Grid(Char(LOWERCASE), 1, SIDE),
        words=List(WORD, 1, MOST_WORDS, distinct=True),
        returns=Unordered(Text()),
    ),
    examples=[
        Case(
            board_of("car esd"),
            ["car", "card", "care", "cards", "ace"],
            gives=["car", "card", "cards", "ace"],
            why='There is no e next to the r, so "care" is not on the board.',
        ),
        Case(
            board_of("non"),
            ["no", "noon", "non"],
            gives=["no", "non"],
            why='"no" is there twice but listed once. "noon" would need the o twice.',
        ),
    ],
    cases=[
        Case([["z"]], ["z", "zz", "a"], gives=["z"], why="one cell"),
        Case(board_of("ab cd"), ["ad", "bc", "abcd"], gives=[], why="no word is on the board"),
        Case(board_of("abc"), ["ac", "ca", "cba"], gives=["cba"], why="the ends of a row"),
        Case(board_of("a b c"), ["ac", "ca", "cba"], gives=["cba"], why="the ends of a column"),
        Case(board_of("ab dc"), ["abcda", "abcd"], gives=["abcd"], why="a loop back to the start"),
        Case(
            board_of("abxabc"), ["ab", "abc"], gives=["ab", "abc"], why="the longer word is later"
        ),
        Case(
            board_of("cbaxba"), ["abc", "ab"], gives=["abc", "ab"], why="the longer word is first"
        ),
        Case(board_of("cab"), ["ab", "ac"], gives=["ab", "ac"], why="two words from one cell"),
        Case(board_of("abe bcd"), ["abcdeb"], gives=["abcdeb"], why="a false start to the right"),
        Case(board_of("ab bc ed"), ["abcdeb"], gives=["abcdeb"], why="a false start downwards"),
        Case(
            board_of("aaa aaa aaa"),
            ["a" * 9, "a" * 10],
            gives=["a" * 9],
            why="a word that takes every cell, and one that needs more",
        ),
        Case(
            board_of("abcdefghijkl"),
            ["cdefghijkl", "lkjihgfedc", "abcdefghik"],
            gives=["cdefghijkl", "lkjihgfedc"],
            why="the longest words in the longest row",
        ),
        Case(
            board_of("qr"),
            ["qr" + letter for letter in LOWERCASE.letters],
            gives=[],
            why="a used cell is no letter",
        ),
    ],
    generate=words_on_and_near_board,
    max_random_size=32,
    worst=[
        Worst("thousands of words that look alike", alike_at_both_ends, MOST_WORDS),
        Worst("a large board of one letter", one_letter, LONGEST_ON_ONE_LETTER),
        Worst("hundreds of words that are all on the board", many_found, 600),
        Worst("long words whose ends lie far apart", far_cells, LONGEST),
    ],
    growth=Growth("the number of words", "n"),
    target="O(n·L + c·3ᴸ) time and O(n·L) space, for n words of L letters and c cells",
    approaches=["brute_force", "bisect_the_words", "walk_a_trie", "pruned_trie"],
    techniques={
        "bisect_the_words": ["backtracking", "binary search"],
        "walk_a_trie": ["tries", "backtracking"],
        "pruned_trie": ["tries", "backtracking"],
    },
    follow_ups=[
        FollowUp(
            "The board is all a's, and so are the words. How do you keep that fast?",
            """Prune the trie. Remove a word's end mark when you find it, and remove any node
            that is left empty. Once all the words below a node are found, no path enters it
            again.""",
        ),
        FollowUp(
            "Can you rule out words before the search?",
            """Drop a word that needs more of some letter than the board has, or that has two
            letters in a row which never touch on the board. Both tests take O(L) a word, once
            the board's letters and pairs are counted.""",
        ),
        FollowUp(
            "What if the same words are sought on many boards?",
            """Build the trie once, and do not delete from it. To prune all the same, keep for
            each board a count of the words found below each node, and skip a node when that
            equals its total.""",
        ),
    ],
    related={
        "word_search": "the same walk, for one word",
        "implement_trie_prefix_tree": "the tree that holds the words",
        "design_add_and_search_words_data_structure": "another search that branches in a trie",
    },
    ordinary="walk_a_trie",
    source_patterns={"never_frees_a_cell": marks_more_than_it_unmarks},
    hints=Hints(
        signals="""
            The board is small and the words are short, but there may be 30,000 of them.
            What would separate searches for "stone", "store" and "storm" do three times
            over?
        """,
        brute_force="""
            Search the board for each word in turn. Every word that starts with the same three
            letters then walks the same paths for those three letters all over again.
        """,
        insight="""
            Turn the question round: walk the board once, and ask at each step whether any word
            at all begins with the path so far. With the words in a trie, that is a single
            look-up in the node that you carry along.
        """,
        invariant="""
            The marked cells are the current path, and the trie node in your hand is the one
            that this path spells.
        """,
        outline="""
            put the words in a trie
            explore(cell, node):
                if cell is marked, or its letter is no child of node: return
                move to that child, and if a word ends there, collect it
                mark cell, explore its four neighbours, unmark it
            explore from every cell, with the root
        """,
        trap="""
            Finding a word does not end the path, since a longer word may continue it. The same
            word may also be found along several paths, and must be listed only once.
        """,
    ),
)
